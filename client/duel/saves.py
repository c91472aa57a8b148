"""Matches on disk: those saved by name, and the one file that each unfinished match keeps up to date.

The compiled rules are imported only to open a match, so that a list of saves appears at once.
"""

import secrets
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ai.levels import LEVELS
from citadel.moves import RuleError
from citadel.pieces import Side
from citadel.snapshot import Snapshot
from client import storage
from client.duel.preferences import LevelNumber, Sides
from client.duel.start import AUTOSAVE, SAVE, saves_folder
lazy from citadel.match import Match
lazy from client.duel.table import Seat


class Lineup(msgspec.Struct, frozen=True):
    """Which side is played at this screen, and the level of the computer if it plays the other."""

    side: Sides
    level: LevelNumber

    def seats(self) -> dict[Side, Seat]:
        if self.side == "both":
            return {Side.GOOD: Seat.person("First player"), Side.EVIL: Seat.person("Second player")}
        mine = Side[self.side.upper()]
        return {mine: Seat.person(), mine.other: Seat.computer(LEVELS[self.level - 1])}

    def __str__(self) -> str:
        return (
            "Two people"
            if self.side == "both"
            else f"{self.side.title()} against {LEVELS[self.level - 1].name}"
        )


class SavedMatch(msgspec.Struct, frozen=True):
    name: str
    saved_at: float  # Seconds since 1970.
    turn: int
    lineup: Lineup
    snapshot: Snapshot


FORMAT = storage.Format("saved match", 1, SavedMatch)


def new_path(suffix: str) -> Path:
    """A save's name is the player's text, so it is kept inside the file and never in the file's name."""
    return saves_folder() / f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(4)}{suffix}"


def packed(name: str, match: Match, lineup: Lineup) -> SavedMatch:
    return SavedMatch(name, time.time(), match.view(Side.GOOD).position.turn, lineup, match.snapshot())


def unpacked(saved: SavedMatch, source: str) -> Match:
    """`source` names the save in a StorageError."""
    try:
        return Match.restore(saved.snapshot)
    except RuleError as error:
        raise storage.StorageError(f"{source} is damaged: {error}.") from error


def save(path: Path, name: str, match: Match, lineup: Lineup) -> None:
    FORMAT.save(path, packed(name, match, lineup))


def load(path: Path) -> tuple[Match, Lineup, str | None]:
    """The match, who plays it, and anything that the player should be told about the file."""
    loaded = FORMAT.load(path)
    match = unpacked(loaded.value, str(path))
    # Going back to a named save can probe a secret. Carrying on where one stopped cannot.
    match.assisted |= path.suffix != AUTOSAVE
    return match, loaded.value.lineup, loaded.notice


def mark_as_assisted(copy: Match) -> None:
    """Mark the unfinished match that `copy` was saved from, since what is learnt in the copy holds there too."""
    seed = copy.snapshot().seed
    for path, saved in listing().items():
        if saved and path.suffix == AUTOSAVE and saved.snapshot.seed == seed and not saved.snapshot.assisted:
            with suppress(storage.StorageError):  # A full disk must not keep a save from opening.
                FORMAT.save(path, replace(saved, snapshot=replace(saved.snapshot, assisted=True)))


def listing() -> dict[Path, SavedMatch | None]:
    """Every save, newest first. One that cannot be read is None, and `load` says why."""
    found: dict[Path, SavedMatch | None] = {}
    for path in [*storage.stored(saves_folder(), SAVE), *storage.stored(saves_folder(), AUTOSAVE)]:
        try:
            found[path] = FORMAT.load(path).value
        except storage.StorageError:
            found[path] = None
    return dict(sorted(found.items(), key=lambda item: -item[1].saved_at if item[1] else 0))
