"""LAN play: what is kept on disk for it, and its screens."""
