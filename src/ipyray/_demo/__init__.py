"""A real autoscaling Ray cluster on loopback, for the demo, the tests and the benchmarks."""
