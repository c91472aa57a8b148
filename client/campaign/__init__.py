"""The campaign: the dungeon, the Final Confrontation and the duel, joined into one story."""
