"""Coarse-to-fine search, and the tree and trellis of super-states that it refines."""
