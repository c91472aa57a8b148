"""Art, fonts, boards and episodes, installed as package data."""

from pathlib import Path

ASSETS = Path(__file__).parent
