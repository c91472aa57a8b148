"""What the player keeps of one episode: saves, high scores and tapes.

    adventures/TITLE-1a2b3c4d/
        auto.save  slot-1.save ...  high.scores
        5e6f7a8b9c0d1e2f/episode.xml  2027-01-02 16.40.11 c0ffee.tape ...

The folder is found by title and author, so it does not matter where the episode's file is. Each edition that
has been played is copied there, so saves and tapes outlive any change to that file.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec

from client import library, storage
from kroz.episode import Episode
from kroz.formats.files import FormatError
from kroz.formats.writer import write_episode
from kroz.game import Entry
from kroz.saving.snapshot import Snapshot
from kroz.saving.tape import Tape, write_tape

AUTOSAVE = "auto"
SLOTS = tuple(f"slot-{number}" for number in range(1, 7))
EDITION_FILE = "episode.xml"
MOST_SCORES = 10


class Save(msgspec.Struct, frozen=True):
    edition: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{16}$")]
    began: datetime  # When the new game was started, which tells it from others in the high scores.
    saved: datetime
    entries: list[Entry]  # To each level reached.
    snapshot: Snapshot
    tape: Tape
    tape_began: datetime

    @property
    def entry(self) -> Entry:
        return self.snapshot.state.entry


class Score(msgspec.Struct, frozen=True):
    began: datetime
    points: int
    level: int
    won: bool


SAVE = storage.Format("adventure save", 1, Save)
SCORES = storage.Format("table of high scores", 1, list[Score])


@dataclass(frozen=True)
class Shelf:
    """Each method raises StorageError if it cannot read or write."""

    folder: Path

    @classmethod
    def of(cls, episode: Episode) -> Shelf:
        words = re.findall("[a-z0-9]+", episode.title[:40].lower())
        mark = sha256(f"{episode.title}\n{episode.author}".encode()).hexdigest()[:8]
        return cls(_root() / "-".join([*words, mark]))

    def has(self, slot: str) -> bool:
        return storage.exists(self._path(slot))

    def load(self, slot: str) -> storage.Loaded[Save]:
        return SAVE.load(self._path(slot))

    def save(self, slot: str, save: Save) -> None:
        SAVE.save(self._path(slot), save)

    def claim_autosave(self) -> None:
        storage.claim(self._path(AUTOSAVE))

    def keep_edition(self, episode: Episode) -> str:
        """Copy the episode as it is now, and return the name of that edition."""
        try:
            data = write_episode(episode)
        except FormatError as error:
            raise storage.StorageError(f"This episode cannot be saved. {error.cause}") from error
        edition = sha256(data).hexdigest()[:16]
        storage.write_atomically(self.folder / edition / EDITION_FILE, data)
        return edition

    def edition(self, name: str) -> Episode | None:
        """None if the copy has been lost."""
        with suppress(FormatError):
            return library.load(self.folder / name / EDITION_FILE)
        return None

    def keep_tape(self, save: Save) -> None:
        if save.tape.stretches:
            name = f"{save.tape_began:%Y-%m-%d %H.%M.%S} {save.tape.seed % 16**6:06x}.tape"
            storage.write_atomically(self.folder / save.edition / name, write_tape(save.tape).encode())

    def tapes(self) -> list[Path]:
        """The newest first."""
        return sorted(self.folder.glob("*/*.tape"), key=lambda path: path.name, reverse=True)

    def scores(self) -> list[Score]:
        """The best first."""
        path = self.folder / "high.scores"
        return SCORES.load(path).value if storage.exists(path) else []

    def post(self, score: Score) -> None:
        """A game has one line, for its best showing: a win if it has one, and then its highest score."""
        with storage.taking_turns():
            self._post(score)

    def _post(self, score: Score) -> None:
        before = self.scores()
        best = max(
            (score, *(old for old in before if old.began == score.began)), key=lambda s: (s.won, s.points)
        )
        others = (old for old in before if old.began != score.began)
        after = sorted([*others, best], key=lambda line: -line.points)[:MOST_SCORES]
        if after != before:
            SCORES.save(self.folder / "high.scores", after)

    def _path(self, slot: str) -> Path:
        return self.folder / f"{slot}.save"


def played_elsewhere(installed: list[Episode]) -> list[library.Listing]:
    """Episodes that have been played but are not installed, each from its latest copy."""
    known = {Shelf.of(episode).folder for episode in installed}
    listings = []
    for folder in sorted(set(_root().glob("*")) - known):
        for path in sorted(folder.glob(f"*/{EDITION_FILE}"), key=lambda path: -path.stat().st_mtime):
            if episode := Shelf(folder).edition(path.parent.name):
                listings.append(library.Listing(folder.name, path, episode))
                break
    return listings


def _root() -> Path:
    return storage.home() / "adventures"
