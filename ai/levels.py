"""How hard the AI tries, and how it errs. Importing this does not load Numba."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    number: int
    name: str
    nodes: int  # A budget of nodes rather than of time, so that a level plays alike on any machine.
    whim: int = 0  # It misjudges each of its moves by about this many points.
    careless: float = 0  # The share of its turns on which it overlooks long bolts, its own and the enemy's.
    memory: int | None = None  # As Good, it forgets a Grue that has kept still for this many turns.
    cautious: bool = True  # As Good, whether it weighs its moves against where the Wall might be.
    ambushes: bool = True  # As Evil, whether it sets the Wall to catch Good's next move.


LEVELS = (
    Level(1, "Novice", 1, whim=300, careless=0.7, memory=1, cautious=False, ambushes=False),
    Level(2, "Apprentice", 1, whim=60, careless=0.5, memory=1, cautious=False, ambushes=False),
    Level(3, "Squire", 300, whim=30, careless=0.25, memory=2, cautious=False, ambushes=False),
    Level(4, "Knight", 1_000, whim=15, careless=0.08, memory=4, cautious=False, ambushes=False),
    Level(5, "Champion", 3_000, whim=8, memory=8, cautious=False, ambushes=False),
    Level(6, "Sorcerer", 15_000, whim=3),
    Level(7, "Archmage", 120_000),
    Level(8, "Mutant", 1_200_000),
)
DEFAULT_LEVEL = LEVELS[1]
TOP_LEVEL = LEVELS[-1]
