"""An episode being edited, and all that can be done to it. Nothing here needs a window."""
