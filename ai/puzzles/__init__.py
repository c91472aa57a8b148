"""Puzzles: positions from self-play in which one side can force a goal. `python -m ai.puzzles` finds them."""
