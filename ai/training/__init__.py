"""Fits the evaluation to self-play. Run `python -m ai.training --help`; docs/ai.md has the recipe."""
