"""The board game: its rules, notation and referee."""
