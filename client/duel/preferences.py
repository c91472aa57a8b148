"""What a player may choose about a duel: its section of the settings, and the demo's programme."""

from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec

from ai.levels import DEFAULT_LEVEL, LEVELS
from client.settings import Section

type LevelNumber = Annotated[int, msgspec.Meta(ge=LEVELS[0].number, le=LEVELS[-1].number)]
Sides = Literal["good", "evil", "both"]  # Not a `type` alias: settings take a Literal in any letter case.

DEMO_LEVEL = 4
GENTLE_LEVELS = 2  # How many of the lowest levels count as easy.


class DuelPreferences(Section, frozen=True):
    section = "duel"
    show_threats: bool = True
    warn_of_bolts: bool = True
    last_seen: Literal["easy", "always", "never"] = "easy"  # When to mark where Grues and the Wall were.
    top_down: bool = False
    # The last choices in the new game dialog.
    side: Sides = "good"
    level: LevelNumber = DEFAULT_LEVEL.number
    board: Literal["great", "lattice"] = "great"


@dataclass(frozen=True)
class Programme:
    """What the demo plays. With no number of `games` it plays for ever."""

    board: str = "great"
    good_level: int = DEMO_LEVEL
    evil_level: int = DEMO_LEVEL
    games: int | None = None
    seed: int | None = None
    movetime: int | None = None
