"""The dialogs of LAN play."""
