"""Draws a level, for play, replays and the editor alike.

A `Picture` says what each cell looks like. `tiling` turns it into stamps, which are rows of numbers that
each place one drawing of the tile set. `Field` animates them in a window, and `still` makes an image.
"""
