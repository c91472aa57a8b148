"""Matches between computer players, to measure which is stronger."""
