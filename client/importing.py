"""Imports the original games, or a bare text grid, as episode files."""

import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

from client import library, storage
from kroz.episode import Episode
from kroz.formats.drawing import read_grid
from kroz.formats.files import FormatError, printable, read_bytes
from kroz.formats.originals.convert import convert
from kroz.formats.originals.editions import EDITIONS
from kroz.formats.originals.release import read_release
from kroz.formats.writer import write_episode

type Progress = Callable[[int, int, str], object]
"""Told how many episodes are done, how many there are, and the title of the one in hand."""


class Outcome(StrEnum):
    WRITTEN = auto()
    UNCHANGED = auto()  # The very same file was there already.
    KEPT = auto()  # A different file was there, perhaps edited by the player, and was left alone.
    REPLACED = auto()  # A different file was there, and is now a backup.


@dataclass(frozen=True)
class Imported:
    name: str
    title: str
    path: Path
    levels: int
    outcome: Outcome
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Converted:
    name: str
    episode: Episode
    data: bytes
    notes: tuple[str, ...] = ()


def import_episodes(
    source: Path, out: Path | None = None, *, replace: bool = False, progress: Progress = lambda *_: None
) -> list[Imported]:
    """Import a folder, a zip or a grid into `out`, or else into the player's episode folder.

    Nothing is written unless everything converts. Raises FormatError or StorageError.
    """
    try:
        whole_games = source.is_dir() or source.suffix.lower() == ".zip" or zipfile.is_zipfile(source)
        converted = list(_originals(source, progress)) if whole_games else [_grid(source)]
        return [_store(episode, out or library.folder(), replace) for episode in converted]
    except OSError as error:
        raise FormatError(f"{error.strerror}.", file=str(error.filename or source)) from error
    except FormatError as error:
        raise error.within(file=error.file or str(source)) from None


def _originals(source: Path, progress: Progress) -> Iterator[_Converted]:
    sources = read_release(source)
    editions = [edition for edition in EDITIONS if edition.name in sources]
    for done, edition in enumerate(editions):
        progress(done, len(editions), edition.title)
        try:
            episode, notes = convert(edition, sources[edition.name])
            yield _Converted(edition.name, episode, write_episode(episode), tuple(notes))
        except FormatError as error:
            # A line number would be one of the file that was never written.
            raise FormatError(error.cause, level=error.level, file=f"{source}, {edition.title}") from None
    progress(len(editions), len(editions), "")


def _grid(source: Path) -> _Converted:
    data = read_bytes(source)
    if library.is_episode_file(source, data):
        raise FormatError(f"This is an episode already. Play it as it is, or copy it to {library.folder()}.")
    episode = read_grid(data, printable(source.stem))
    return _Converted(source.stem, episode, write_episode(episode))


def _store(converted: _Converted, folder: Path, replace: bool) -> Imported:
    path = folder / f"{converted.name}.xml"
    if not path.exists():
        outcome = Outcome.WRITTEN
    elif read_bytes(path) == converted.data:
        outcome = Outcome.UNCHANGED
    else:
        outcome = Outcome.REPLACED if replace else Outcome.KEPT
    if outcome in (Outcome.WRITTEN, Outcome.REPLACED):
        storage.write_atomically(path, converted.data, backup=True)
    episode = converted.episode
    return Imported(converted.name, episode.title, path, len(episode.levels), outcome, converted.notes)
