"""The dungeon adventure: its rules and file formats."""
