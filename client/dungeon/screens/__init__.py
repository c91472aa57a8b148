"""The screens around play: episodes, importing, saves, help and tapes."""
