"""How hard the AI tries. Importing this does not load Numba."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    number: int
    name: str
    nodes: int  # A budget of nodes rather than of time, so that a level plays alike on any machine.


LEVELS = (
    Level(1, "Novice", 100),
    Level(2, "Apprentice", 600),
    Level(3, "Squire", 3_000),
    Level(4, "Knight", 12_000),
    Level(5, "Champion", 50_000),
    Level(6, "Sorcerer", 200_000),
    Level(7, "Archmage", 1_000_000),
    Level(8, "Mutant", 5_000_000),
)
DEFAULT_LEVEL = LEVELS[1]
TOP_LEVEL = LEVELS[-1]
