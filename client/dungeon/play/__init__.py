"""The scene in which the adventure is played, and its controls, bars and menus."""
