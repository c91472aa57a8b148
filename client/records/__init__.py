"""Finished matches: keeping them, listing them, and watching them again."""

SUFFIX = ".match"
