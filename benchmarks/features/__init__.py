"""Every feature, timed through the interface that people use, on a small input, a usual one and ten times that."""
