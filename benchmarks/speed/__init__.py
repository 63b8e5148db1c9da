"""The speed and scale benchmarks."""
