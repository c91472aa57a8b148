"""The dialogs for whatever is written rather than drawn."""
