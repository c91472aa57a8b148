"""Plays a turn's events on the stage, with their sounds."""
