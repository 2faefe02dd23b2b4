"""The site builder, the benchmarks, the conformance suite and the bots' training."""
