"""The file behind a draft."""

import os
import zlib
from dataclasses import dataclass
from pathlib import Path

from client import library, storage
from client.editor.model.draft import DRAWN_LEVEL
from kroz.episode import Episode
from kroz.formats.files import FormatError, read_bytes
from kroz.formats.reader import Document, read_document
from kroz.formats.writer import write_episode

SUFFIX = ".xml"
NEW_EPISODE = Episode("", (DRAWN_LEVEL,))


@dataclass
class Manuscript:
    saved: Episode | None = NEW_EPISODE  # What can be left without a question. None after a recovery.
    path: Path | None = None
    # Every save is written from the file as it was opened, so that undo brings back comments as well.
    original: Document | None = None
    checksum: int | None = None  # Of the file, when it was last read or written.
    bookmark: int = 1  # The level to open at.

    @classmethod
    def open(cls, name: str | Path) -> Manuscript:
        """The campaign and bare grids open as copies, with no path. Raises FormatError."""
        try:
            path = library.locate(name).resolve()
            data = read_bytes(path)
            document = read_document(data) if library.is_episode_file(path, data) else None
        except OSError as error:
            raise FormatError(f"{error.strerror}.", file=str(name)) from error
        except FormatError as error:
            raise error.within(file=str(name)) from None
        if document is None:
            return cls(library.load(path))
        return cls(document.episode, None if _is_campaign(path) else path, document, zlib.crc32(data))

    @classmethod
    def open_or_begin(cls, name: str) -> Manuscript:
        """As `open`, but an episode file that is not there yet is begun."""
        path = Path(name)
        try:
            library.locate(name)
        except FormatError:
            if path.suffix.lower() == SUFFIX and path.parent.is_dir() and not path.exists():
                return cls(path=path.resolve())
        return cls.open(name)

    @property
    def opening(self) -> Episode:
        """The episode to begin editing with."""
        return self.original.episode if self.original else self.saved or NEW_EPISODE

    def needs_title(self, episode: Episode) -> bool:
        """Saved games go by an episode's title, so a new one or a changed copy must have its own."""
        if self.checksum is None:
            return not episode.title
        if self.path:
            return False
        campaign = library.load(library.CAMPAIGN)  # Nothing else is read from a file and left with no path.
        return episode.title == campaign.title and episode != campaign

    def would_replace(self, path: Path) -> bool:
        """Whether saving there would destroy something that this editor has not seen."""
        try:
            return path.is_file() and (path != self.path or zlib.crc32(read_bytes(path)) != self.checksum)
        except OSError:
            return True

    def spell(self, episode: Episode) -> bytes:
        return write_episode(episode, like=self.original)

    def save(self, episode: Episode, path: Path) -> None:
        """Raises StorageError or FormatError, and then the old file is as it was."""
        if _is_campaign(path):
            raise storage.StorageError(
                "The built-in campaign stays as it is. Save your copy under another name."
            )
        data = self.spell(episode)
        storage.write_atomically(path.resolve(), data)
        self.saved, self.path, self.checksum = episode, path, zlib.crc32(data)


def path_for(typed: str) -> Path:
    """A bare name is in the episode folder, where the game's list finds it."""
    path = library.folder() / os.path.expanduser(typed)  # noqa: PTH111  (Path's raises for an unknown user)
    return path if path.suffix.lower() == SUFFIX else Path(f"{path}{SUFFIX}")


def _is_campaign(path: Path) -> bool:
    return path.resolve() == library.CAMPAIGN_PATH.resolve()
