"""The tutorial's lessons, as assets/lessons/tutorial.toml gives them. That file explains each field."""

from fnmatch import fnmatchcase
from functools import cache
from typing import Literal

import msgspec

from assets import ASSETS
from citadel.moves import Move


class Step(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    moves: tuple[str, ...] = ()
    reply: str | None = None
    test: bool = False

    def accepts(self, move: Move) -> bool:
        # In a move, a star is a bolt and not a wildcard.
        return any(fnmatchcase(move.text, pattern.replace("*", "[*]")) for pattern in self.moves)


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str  # What a player's progress knows it by.
    title: str
    position: str
    moral: str
    steps: tuple[Step, ...] = msgspec.field(name="step")
    threats: bool = False


class _File(msgspec.Struct):
    version: Literal[1]
    lesson: tuple[Lesson, ...]


@cache
def lessons() -> tuple[Lesson, ...]:
    return msgspec.toml.decode((ASSETS / "lessons" / "tutorial.toml").read_bytes(), type=_File).lesson
