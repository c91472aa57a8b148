"""Moves and records, and how they are spelled."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache

from citadel.boards import Board, Door, Heading, Octagon, Place
from citadel.pieces import KIND_BY_LETTER, Kind

_OCTAGON = "[a-z][1-9]"
_MOVE = re.compile(
    rf"(?:(?P<entrant>[A-Z])(?P<door>@[0-9])|(?P<origin>{_OCTAGON}))"
    rf"-(?P<goal>{_OCTAGON}|@[0-9])(?:/(?P<landing>{_OCTAGON}))?"
    rf"|(?P<caster>{_OCTAGON})\*(?P<heading>[NS]?[EW]|[NS])"
    rf"|set-(?P<wall>{_OCTAGON}|\?)"
    r"|lift|ready|pass"
)
_RECORD = re.compile(rf"(?P<move>[^~!]+)(?:~(?P<stagger>(?:{_OCTAGON})+))?(?:!(?P<wall>{_OCTAGON}))?")


class RuleError(ValueError):
    """Something offered to the game cannot be used. The message gives the cause."""


class NotationError(RuleError):
    """Text does not spell a position, move or record."""


class IllegalMoveError(RuleError):
    """A well-spelled move or record cannot happen in this position."""


def quoted(text: str) -> str:
    """Someone's text, made short and safe to show in a message."""
    return ascii(text if len(text) <= 40 else text[:40] + "...")


def octagon_named(name: str, board: Board) -> Octagon:
    if name not in board.octagon_named:
        raise NotationError(f"the {board.title} has no octagon {quoted(name)}")
    return board.octagon_named[name]


def kind_lettered(letter: str) -> Kind:
    if letter not in KIND_BY_LETTER:
        raise NotationError(f"no piece has the letter {quoted(letter)}")
    return KIND_BY_LETTER[letter]


def _place_named(name: str, board: Board) -> Place:
    if name.startswith("@") and name not in board.place_named:
        raise NotationError(f"there is no door {name}")
    return board.place_named.get(name) or octagon_named(name, board)


class Action(IntEnum):
    GO = 0  # Walk, fly, attack, strike, enter or exit.
    CAST = 1
    SET = 2
    LIFT = 3
    READY = 4
    PASS = 5


@dataclass(frozen=True)
class Move:
    """What a player means to do. On the true board something unseen may cut it short."""

    action: Action
    origin: Place | None = None  # A door, to enter.
    goal: Place | None = None  # A door, to exit. None where Good is told that the Wall was set.
    landing: Octagon | None = None  # After a flyer's attack.
    entrant: Kind | None = None
    heading: Heading | None = None  # Of a bolt.

    @staticmethod
    def parse(text: str, board: Board) -> Move:
        return _parse_move(text, board)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @cached_property
    def text(self) -> str:
        if self.heading is not None:
            return f"{self.origin}*{self.heading.name}"
        if self.action is Action.SET:
            return f"set-{self.goal or '?'}"
        if self.action is not Action.GO:
            return self.action.name.lower()
        letter = self.entrant.letter if self.entrant else ""
        return f"{letter}{self.origin}-{self.goal}" + (f"/{self.landing}" if self.landing else "")

    @property
    def exits(self) -> bool:
        return isinstance(self.goal, Door)


@lru_cache(maxsize=2**14)
def _parse_move(text: str, board: Board) -> Move:
    parts = _MOVE.fullmatch(text)
    if not parts:
        raise NotationError(f"{quoted(text)} is not a move")
    if parts["goal"]:
        return Move(
            Action.GO,
            _place_named(parts["door"] or parts["origin"], board),
            _place_named(parts["goal"], board),
            octagon_named(parts["landing"], board) if parts["landing"] else None,
            kind_lettered(parts["entrant"]) if parts["entrant"] else None,
        )
    if parts["caster"]:
        return Move(Action.CAST, octagon_named(parts["caster"], board), heading=Heading[parts["heading"]])
    if parts["wall"]:
        return Move(Action.SET, goal=None if parts["wall"] == "?" else octagon_named(parts["wall"], board))
    return Move(Action[text.upper()])


@dataclass(frozen=True)
class Record:
    """A move with what chance and the Wall made of it."""

    move: Move
    stagger: tuple[Octagon, ...] = ()  # The goal of each of the Fool's random steps.
    wall: Octagon | None = None  # Where the Wall was met.

    @staticmethod
    def parse(text: str, board: Board) -> Record:
        parts = _RECORD.fullmatch(text)
        if not parts:
            raise NotationError(f"{quoted(text)} is not a move")
        return Record(
            Move.parse(parts["move"], board),
            tuple(octagon_named(name, board) for name in re.findall(_OCTAGON, parts["stagger"] or "")),
            octagon_named(parts["wall"], board) if parts["wall"] else None,
        )

    def __str__(self) -> str:
        stagger = "~" + "".join(octagon.name for octagon in self.stagger) if self.stagger else ""
        return self.move.text + stagger + (f"!{self.wall}" if self.wall else "")

    def masked(self) -> Record:
        """The record as Good is told it: without the place where the Wall was set."""
        return Record(Move(Action.SET)) if self.move.action is Action.SET else self
