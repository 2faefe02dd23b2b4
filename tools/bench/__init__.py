"""The benchmarks of docs/benchmarks.md. Each is a module whose `measure` yields figures."""
