"""How large each input is, and where its samples lie. Importing this loads nothing of the game."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Scale:
    unit: str
    small: int
    usual: int

    @property
    def counts(self) -> tuple[int, int, int]:
        return self.small, self.usual, 10 * self.usual

    def __str__(self) -> str:
        return "{:,}, {:,}, {:,} ".format(*self.counts) + self.unit


MOVES = Scale("moves", 2, 18)  # No match has more than 200, so it is the largest that is realistic here.
LEVELS = Scale("levels", 1, 40)
PROOFS = Scale("levels", 1, 4)  # To solve or to verify.
ACTIONS = Scale("actions", 10, 3000)
RECORDS = Scale("records", 1, 100)
SAVES = Scale("saves", 1, 20)
EPISODES = Scale("episodes", 1, 10)
SEEDS = Scale("seeds", 1, 10)
MATCHES = Scale("matches", 1, 100)
DRAWN = Scale("drawn levels", 1, 33)  # Of the 330 in a release.

RECORD, TAPE, EPISODE = "match.match", "run.tape", "episode.xml"


def home_for(samples: Path, scale: Scale, count: int) -> Path:
    """A player's home folder that holds this much, with any loose files beside it."""
    return samples / f"{scale.usual} {scale.unit}" / str(count)
