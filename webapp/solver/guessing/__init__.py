"""The best cell to open when none is provably safe."""
