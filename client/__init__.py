"""What a person touches: the command line, the window, sound, settings and saves."""
