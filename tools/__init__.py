"""The site builder, the local server and the benchmarks."""
