"""The adventure as a person meets it: its field, sounds, screens and saves."""
