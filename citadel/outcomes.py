"""How a match ends, and how it is scored."""

from dataclasses import dataclass
from enum import Enum

from citadel.pieces import Side

LAST_TURN = 100
STALL_COUNT = 30  # Moves in a row, by either side, without progress.


class Reason(Enum):
    # On the board, in the order that the rules test them.
    DOORS = "doors"
    EXODUS = "exodus"
    TERRITORY = "territory"
    STONE = "stone"
    LIMIT = "limit"
    STALL = "stall"
    # At the table.
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    TIME = "time"


@dataclass(frozen=True)
class Outcome:
    winner: Side | None
    reason: Reason
    lead: int  # Good's score less Evil's.

    def __str__(self) -> str:
        """`WINNER REASON LEAD`, as in a `result` line."""
        winner = "draw" if self.winner is None else self.winner.name.lower()
        return f"{winner} {self.reason.value} {self.lead}"


@dataclass(frozen=True)
class Score:
    """One side's score, by its parts."""

    ground: int  # Octagons and squares of its colour.
    doors: int
    safe: int  # Its own pieces that have left by an enemy door.
    enemies: int  # Enemy pieces that are lost or stone.
    wall: int  # Good's, once the Wall is gone.

    @property
    def total(self) -> int:
        return self.ground + self.doors + self.safe + self.enemies + self.wall
