"""A player's or a spectator's end of the wire."""
