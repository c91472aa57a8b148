"""LAN play: messages, server, client and discovery."""
