"""Which lessons and puzzles the player has finished."""

from pathlib import Path

import msgspec

from client import storage
from client.ui.app import App


class Progress(msgspec.Struct, frozen=True):
    finished: frozenset[str] = frozenset()  # By name.


FORMAT = storage.Format("learning record", 1, Progress)


def _path() -> Path:
    return storage.home() / "learning.progress"


def is_newcomer() -> bool:
    """Whether the tutorial has never been offered."""
    return not storage.exists(_path())


def finished(app: App) -> frozenset[str]:
    if is_newcomer():
        return frozenset()
    try:
        loaded = FORMAT.load(_path())
    except storage.StorageError as error:
        app.toast(str(error), warning=True)
        return frozenset()
    if loaded.notice:
        app.toast(loaded.notice, warning=True)
    return loaded.value.finished


def record(app: App, *names: str) -> None:
    """Add to what is finished. Even with no names, the player is a newcomer no longer."""
    try:
        with storage.taking_turns():
            FORMAT.save(_path(), Progress(finished(app).union(names)))
    except storage.StorageError as error:
        app.toast(f"Your progress is not being saved. {error}", warning=True)
