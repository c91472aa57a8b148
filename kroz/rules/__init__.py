"""The rules of play. Each module is a set of functions that change a `World` and note its events."""
