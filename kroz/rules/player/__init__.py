"""What the player does: steps, pushes, whips, travels and cheats."""
