"""Ways to keep a game: snapshots, passwords and tapes."""
