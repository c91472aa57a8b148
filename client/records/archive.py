"""The folder of records. Everything here raises `StorageError`, which names the file."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from citadel import records
from citadel.records import MatchRecord, RecordError, Summary
from client import storage
from client.records import SUFFIX


def folder() -> Path:
    return storage.home() / "records"


def keep(record: MatchRecord, occasion: object) -> None:
    """Write a record unless it is there already. `occasion` tells apart two matches that went the same way."""
    moves = " ".join(str(turn.record) for turn in record.story.turns)
    mark = sha256(f"{occasion} {moves} {record.summary.outcome}".encode()).hexdigest()[:12]
    if not any(folder().glob(f"*-{mark}{SUFFIX}")):
        path = folder() / f"{record.summary.date:%Y-%m-%d-%H%M}-{mark}{SUFFIX}"
        storage.write_atomically(path, records.write_record(record))


def load(path: Path) -> MatchRecord:
    return _read(path, records.read_record)


def summary_of(path: Path) -> Summary:
    return _read(path, records.read_summary)


def summaries() -> dict[Path, Summary | None]:
    """Every record, newest first. One that cannot be read is None, and `load` says why."""
    found: dict[Path, Summary | None] = {}
    for path in folder().glob(f"*{SUFFIX}"):
        try:
            found[path] = summary_of(path)
        except storage.StorageError:
            found[path] = None
    return dict(
        sorted(found.items(), key=lambda item: item[1].date if item[1] else datetime.min, reverse=True)
    )


def _read[T](path: Path, read: Callable[[bytes], T]) -> T:
    try:
        with path.open("rb") as file:
            return read(file.read(records.LARGEST_RECORD + 1))
    except OSError as error:
        raise storage.StorageError(f"Could not read {path}: {error.strerror}.") from error
    except RecordError as error:
        raise storage.StorageError(f"{path}: {error}.") from error


def fortune(summary: Summary) -> str:
    """How a match went for the player in its `seat`: Won, Lost or Drawn."""
    winner = summary.outcome.winner
    return "Drawn" if winner is None else "Won" if winner is summary.seat else "Lost"


@dataclass
class Standing:
    """Matches against one kind of opponent, counted by `fortune`."""

    unaided: Counter[str] = field(default_factory=Counter)
    assisted: Counter[str] = field(default_factory=Counter)


def standings(played: Iterable[Summary | None]) -> dict[int | None, Standing]:
    """By the opponent's level, or None for a person. Two people at one screen have no standing."""
    found: dict[int | None, Standing] = {}
    for summary in played:
        if summary and summary.seat is not None:
            standing = found.setdefault(summary.players[summary.seat.other].level, Standing())
            (standing.assisted if summary.assisted else standing.unaided)[fortune(summary)] += 1
    return found
