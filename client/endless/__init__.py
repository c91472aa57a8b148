"""Endless mode: choosing a seed, and playing a dungeon that is dug ahead of the player."""
