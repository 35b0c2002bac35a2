"""Benchmarks of captionlab and its peers. docs/speed.md has the method and results."""
