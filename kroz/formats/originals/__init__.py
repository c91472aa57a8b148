"""The importer of the original Kroz games, from a player's own copy of Apogee's source release."""
