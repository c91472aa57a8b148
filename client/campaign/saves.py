"""Where the player has got to in the campaign. The dungeon keeps its own saves, on its episode's shelf.

    campaign/auto.place  slot-1.place ...  best.victory

The title screen reads these, so nothing here may import the compiled rules.
"""

from datetime import datetime
from enum import StrEnum, auto
from pathlib import Path

import msgspec

from client import storage
from client.duel.preferences import LevelNumber

AUTOSAVE = "auto"


class Place(StrEnum):
    DUNGEON = auto()
    BALCONY = auto()
    QUESTION = auto()
    DUEL = auto()
    FINISHED = auto()


class Bookmark(msgspec.Struct, frozen=True):
    place: Place
    match: bytes = b""  # In the duel, a saved match in its own versioned format.
    note: str = ""  # What a list of saves says about that match.
    saved: datetime = msgspec.field(default_factory=datetime.now)


class Victory(msgspec.Struct, frozen=True):
    """The highest level at which the Mutant has been beaten."""

    level: LevelNumber
    won: datetime = msgspec.field(default_factory=datetime.now)


BOOKMARK = storage.Format("campaign save", 1, Bookmark)
VICTORY = storage.Format("record of victory", 1, Victory)


def path_of(slot: str) -> Path:
    return storage.home() / "campaign" / f"{slot}.place"


def has_begun() -> bool:
    return storage.exists(path_of(AUTOSAVE))


def is_under_way() -> bool:
    """A save that will not open counts, so that Continue can say what is wrong with it."""
    try:
        return BOOKMARK.load(path_of(AUTOSAVE)).value.place is not Place.FINISHED
    except storage.StorageError:
        return has_begun()


def is_unlocked() -> bool:
    return storage.exists(_victory_path())


def best_victory() -> Victory | None:
    try:
        return VICTORY.load(_victory_path()).value
    except storage.StorageError:
        return None


def record_victory(level: int) -> None:
    """Raises StorageError."""
    with storage.taking_turns():
        best = best_victory()
        if best is None or level > best.level:
            VICTORY.save(_victory_path(), Victory(level))


def _victory_path() -> Path:
    return path_of(AUTOSAVE).with_name("best.victory")
