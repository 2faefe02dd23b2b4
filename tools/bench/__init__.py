"""The benchmarks. See docs/benchmarks.md."""
