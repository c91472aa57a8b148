"""The puzzles that come with the game, easiest first. Importing this does not load Numba."""

import json
import zlib
from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import Literal

import msgspec

from assets import ASSETS
from citadel.notation import Setup, read_position

FILE = ASSETS / "lessons" / "puzzles.toml"


class Goal(Enum):
    WIN = "win"
    MAGE = "mage"  # Turn the enemy's mage to stone. Winning outright will also do.


class Puzzle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    position: str
    goal: Goal
    moves: int  # The solver's own. No fewer will do.
    solution: str  # A first move that works. There may be others.

    @property
    def setup(self) -> Setup:
        return read_position(self.position)

    @property
    def name(self) -> str:
        """What a player's progress knows it by, whatever its place in the list."""
        return f"{zlib.crc32(self.position.encode()):08x}"


class _File(msgspec.Struct):
    version: Literal[1]
    puzzle: tuple[Puzzle, ...]


@cache
def puzzles() -> tuple[Puzzle, ...]:
    return msgspec.toml.decode(FILE.read_bytes(), type=_File).puzzle


def write_puzzles(found: Iterable[Puzzle]) -> str:
    lines = ["# Written by `python -m ai.puzzles`.", "version = 1"]
    for puzzle in found:
        fields = msgspec.to_builtins(puzzle).items()
        lines += ["", "[[puzzle]]", *(f"{name} = {json.dumps(value)}" for name, value in fields)]
    return "\n".join([*lines, ""])
