"""Copies of unsaved work, which only a crash leaves behind."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from uuid import uuid4

import msgspec
lazy from filelock import FileLock  # It takes 5 MB, which a player who never edits can keep.

from client import storage
from client.editor.model.draft import Draft
from client.editor.model.manuscript import Manuscript
from kroz.episode import Episode
from kroz.formats.files import FormatError
from kroz.formats.reader import read_document

SUFFIX = ".recovery"
DELAY = 2.0  # Seconds from a change to its copy, which is all that a crash can lose.


class Copy(msgspec.Struct, frozen=True):
    title: str
    made: datetime
    data: bytes  # A whole episode file.
    number: int
    path: str | None
    checksum: int | None

    def manuscript(self) -> Manuscript:
        """Raises FormatError."""
        path = Path(self.path) if self.path else None
        return Manuscript(None, path, read_document(self.data), self.checksum, self.number)


FORMAT = storage.Format("recovery copy", 1, Copy)


def copies() -> list[Path]:
    return storage.stored(_folder(), SUFFIX)


def left_behind() -> list[Path]:
    """The copies that no open editor is keeping, in this window or another."""
    found = []
    for path in copies():
        claim = _Claim(path)
        if claim.take():
            found.append(path)
            claim.give_up()
    return found


class _Claim:
    """An editor's hold on its copy. The system ends it if the process dies."""

    def __init__(self, copy: Path) -> None:
        self._lock = FileLock(copy.with_suffix(".lock"), timeout=0, thread_local=False)

    def take(self) -> bool:
        """False if another editor has it. A folder that allows no lock must not keep work from being offered."""
        try:
            self._lock.acquire()
        except OSError as error:
            return not isinstance(error, TimeoutError)
        return True

    def give_up(self) -> None:
        if self._lock.is_locked:
            self._lock.release(force=True)
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()


def _folder() -> Path:
    return storage.home() / "recovery"


class Recovery:
    """Keeps one draft's copy up to date. `warn` may be called from another thread."""

    def __init__(
        self, draft: Draft, manuscript: Manuscript, warn: Callable[[str], object], path: Path | None = None
    ) -> None:
        self._draft, self._manuscript, self._warn = draft, manuscript, warn
        # Another window may have taken up `path` while this one was asking.
        if not (path and (claim := _Claim(path)).take()):
            path = _folder() / f"{uuid4().hex}{SUFFIX}"
            claim = _Claim(path)
        self._path, self._claim = path, claim
        self._scribe = ThreadPoolExecutor(1)  # With one thread, a deletion cannot overtake a write.
        self._copied = self._unsaved()
        self._waited = 0.0
        self._warned = ""

    def update(self, dt: float) -> None:
        self._waited = 0 if self._unsaved() is self._copied else self._waited + dt
        if self._waited >= DELAY or self._unsaved() is None:
            self.catch_up()

    def catch_up(self) -> None:
        if self._unsaved() is not self._copied:
            self._keep(self._unsaved())

    def close(self, *, discard: bool) -> None:
        """Waits until the copy is up to date, or gone."""
        self._keep(None if discard else self._unsaved())
        self._scribe.shutdown()
        self._claim.give_up()

    def _unsaved(self) -> Episode | None:
        return None if self._draft.episode == self._manuscript.saved else self._draft.episode

    def _keep(self, episode: Episode | None) -> None:
        self._copied, self._waited = episode, 0
        self._scribe.submit(self._write, episode, self._draft.number)

    def _write(self, episode: Episode | None, number: int) -> None:
        source = self._manuscript
        try:
            if episode is None:
                storage.delete(self._path)
            else:
                path = str(source.path) if source.path else None
                copy = Copy(
                    episode.title, datetime.now(), source.spell(episode), number, path, source.checksum
                )
                self._claim.take()
                FORMAT.save(self._path, copy)
        except (storage.StorageError, FormatError) as error:
            if str(error) != self._warned:
                self._warned = str(error)
                self._warn(f"There is no recovery copy. {error}")
