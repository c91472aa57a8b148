"""What objects do when they are set off: spells, traps, ropes and scripts."""
