"""The benchmarks of docs/dev/benchmarks.md. Each is a module whose `measure` yields figures."""
