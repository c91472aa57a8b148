"""Episodes and their levels, as authors make them. Nothing here changes during play."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Annotated

import msgspec

from kroz.features import Features
from kroz.grid import HEIGHT, WIDTH, Rect
from kroz.kinds import Kind
from kroz.words import read_choice, read_number

MOST_HELD = 999_999  # Of any one item.
SCRIPTED = (Kind.TABLET, Kind.ARTIFACT, Kind.AMULET, Kind.MESSAGE_TREE)

_Held = Annotated[int, msgspec.Meta(ge=0, le=MOST_HELD)]


class Item(StrEnum):
    """What the player carries. Each is also a field of `Inventory`."""

    GEMS = auto()
    WHIPS = auto()
    TELEPORTS = auto()
    KEYS = auto()
    POWER = auto()


@dataclass(frozen=True)
class Inventory:
    gems: _Held = 20
    whips: _Held = 10
    teleports: _Held = 0
    keys: _Held = 0
    power: _Held = 2


class FieldType(StrEnum):
    TELEPORT_TARGET = auto()
    NO_TELEPORT = auto()
    ROPE_PATH = auto()
    CONFUSION = auto()
    NO_QUAKE = auto()
    NO_VANISH = auto()
    NO_SPAWN = auto()
    NO_GROWTH = auto()
    ZOOM = auto()
    SCRIPT = auto()


@dataclass(frozen=True)
class FieldEffect:
    type: FieldType
    rect: Rect
    script: str = ""  # Only for FieldType.SCRIPT, which runs it on first entry.


@dataclass(frozen=True)
class Script:
    """What touching one of the `SCRIPTED` objects does: the one at (x, y), or else any on the level."""

    source: str
    kind: Kind = Kind.TABLET
    at: tuple[int, int] | None = None
    footnote: bool = False  # A tablet of background remarks, which scores nothing.


@dataclass(frozen=True)
class Level:
    """Each layer is either empty, or HEIGHT rows of WIDTH characters as made by `layer`."""

    title: str = ""
    main: tuple[str, ...] = ()  # The objects' level characters. Empty on an unordered level.
    text: tuple[str, ...] = ()  # Anything but a space is a text block, whatever `main` holds there.
    colour: tuple[str, ...] = ()  # A hex digit of the PC palette, or a space.
    counts: Mapping[Kind, int] = frozendict()  # Scattered over the floor at load.
    features: Mapping[str, str] = frozendict()
    fields: tuple[FieldEffect, ...] = ()
    scripts: tuple[Script, ...] = ()
    plan: str = ""  # Advice for the solver.
    tape: str = ""  # A recording that wins this level.

    @property
    def ordered(self) -> bool:
        return bool(self.main)


@dataclass(frozen=True)
class Episode:
    title: str
    levels: tuple[Level, ...]
    author: str = ""
    description: str = ""
    inventory: Inventory = Inventory()
    features: Mapping[str, str] = frozendict()  # For every level that does not set its own.
    tape: str = ""  # One unbroken run from the first level to victory.

    def level(self, number: int) -> Level:
        """Levels count from 1. Raises ValueError if there is no such level."""
        if not 1 <= number <= len(self.levels):
            raise ValueError(f"There is no level {number}: the episode has {len(self.levels)}.")
        return self.levels[number - 1]

    def with_level(self, number: int, level: Level) -> Episode:
        return replace(self, levels=(*self.levels[: number - 1], level, *self.levels[number:]))

    def features_of(self, number: int) -> Features:
        return Features().overridden(self.features).overridden(self.level(number).features)


def layer(rows: Iterable[str]) -> tuple[str, ...]:
    """Pad rows with spaces to a full layer. Raises ValueError if they do not fit."""
    padded = [row.ljust(WIDTH) for row in rows]
    if len(padded) > HEIGHT or any(len(row) > WIDTH for row in padded):
        raise ValueError(f"a layer has at most {HEIGHT} rows of {WIDTH} characters")
    return (*padded, *[" " * WIDTH] * (HEIGHT - len(padded)))


def read_inventory(words: Sequence[str], base: Inventory) -> Inventory:
    """`base` as changed by words such as `gems 30 keys 1`. Raises ValueError."""
    if len(words) % 2:
        raise ValueError("write an inventory as items and numbers, such as: gems 30 keys 1")
    items = (read_choice(word, list(Item)) for word in words[::2])
    counts = (read_number(word, 0, MOST_HELD) for word in words[1::2])
    return replace(base, **dict(zip(items, counts, strict=True)))


def write_inventory(inventory: Inventory) -> str:
    return " ".join(f"{item} {getattr(inventory, item)}" for item in Item)
