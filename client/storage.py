"""Everything that the game keeps on disk is written here: atomically, and with a version."""

import os
import shutil
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgpack
import msgspec
import platformdirs
lazy from filelock import FileLock  # Slow to import, and a start seldom needs it.

LARGEST_FILE = 64 * 2**20
# Windows will not rename a file that another program has open, as a virus scanner does for a moment.
RENAME_WAITS = (0.01, 0.05, 0.2) if sys.platform == "win32" else ()

_claims: dict[Path, object] = {}  # The stamp of each claimed file, as this process last left it.


class StorageError(Exception):
    """A file cannot be read or written. The message names the file and the cause, in a player's words."""


class NewerVersionError(StorageError):
    """A later release wrote the file, so this one must neither read nor replace it."""


def home() -> Path:
    """The folder of settings, saves, records and imported episodes."""
    return Path(os.environ.get("CITADEL_HOME") or platformdirs.user_data_path("citadel", appauthor=False))


@contextmanager
def taking_turns() -> Iterator[None]:
    """Keep other copies of the game waiting while this one reads a file, changes it and writes it. Do not nest."""
    with ExitStack() as stack:
        # A folder that cannot be written is reported by the write, and a copy that is stuck is not waited for.
        with suppress(OSError):
            stack.enter_context(FileLock(home() / ".lock", timeout=5))
        yield


def claim(path: Path) -> None:
    """Take up an autosave. If another copy of the game then saves there, this one will not write over it."""
    _claims[path] = _stamp(path)


def is_overtaken(path: Path) -> bool:
    """Whether another copy of the game has written a file since this one claimed it."""
    return path in _claims and _stamp(path) not in (_claims[path], None)


def _stamp(path: Path) -> object:
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size
    return None


def backup_of(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def write_atomically(path: Path, data: bytes, *, backup: bool = False) -> None:
    """Replace `path` so that a crash or a full disk leaves the old contents or the new, never a mixture.

    With `backup` the old file is kept, and a crash between the two renames leaves only that backup.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".tmp")
        draft = Path(name)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):  # Asking first would race with a second copy of the game.
                shutil.copymode(path, draft)  # A new file is private, but one that was shared stays so.
                if backup:
                    _rename(path, backup_of(path))
            _rename(draft, path)
            _flush_folder(path.parent)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Could not write {path}: {error.strerror}.") from error


def _rename(source: Path, target: Path) -> None:
    for wait in RENAME_WAITS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(wait)
    source.replace(target)


def _flush_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows, and some file systems, offer no way to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


class _Envelope(msgspec.Struct):
    format: str
    version: int
    checksum: int
    body: bytes


@dataclass(frozen=True)
class Loaded[T]:
    value: T
    notice: str | None = None  # Set when the backup had to stand in. Show it to the player.


@dataclass(frozen=True)
class Format[T]:
    """One kind of msgpack file, which holds a value of a type that msgspec can validate.

    `upgrades[n]` turns the plain data of version n into that of version n + 1.
    """

    name: str
    version: int
    holds: type[T]
    upgrades: Mapping[int, Callable[[Any], Any]] = frozendict()

    def encode(self, value: T) -> bytes:
        body = msgpack.packb(msgspec.to_builtins(value, builtin_types=[bytes]))
        envelope = _Envelope(self.name, self.version, zlib.crc32(body), body)
        return bytes(msgpack.packb(msgspec.structs.asdict(envelope)))

    def decode(self, data: bytes, source: str) -> T:
        """The inverse of `encode`. `source` names the data in an error."""
        try:
            envelope = msgspec.msgpack.decode(data, type=_Envelope)  # Which builds nothing of a foreign file.
        except (ValueError, RecursionError) as error:
            raise StorageError(f"{source} is damaged, or is not a Citadel {self.name}.") from error
        if envelope.format != self.name:
            raise StorageError(f"{source} is not a Citadel {self.name}.")
        if envelope.version > self.version:
            raise NewerVersionError(
                f"{source} comes from a newer Citadel: it has format {envelope.version}, "
                f"and this release reads up to {self.version}. Upgrade to open it."
            )
        if zlib.crc32(envelope.body) != envelope.checksum:
            raise StorageError(f"{source} is damaged: its checksum does not match.")
        try:
            plain = msgpack.unpackb(envelope.body, strict_map_key=False)
            for version in range(envelope.version, self.version):
                plain = self.upgrades[version](plain)
            return msgspec.convert(plain, self.holds)
        except (ValueError, TypeError, KeyError) as error:
            raise StorageError(f"{source} is damaged: {error}.") from error

    def save(self, path: Path, value: T) -> None:
        """Write `value`, and keep the previous file as the backup unless it is damaged."""
        try:
            self._read(path)
            sound = True
        except NewerVersionError:
            raise
        except StorageError:
            sound = False
        if sound and is_overtaken(path):
            raise StorageError(
                "Another window has taken up this game, so here it can be saved only to a slot."
            )
        write_atomically(path, self.encode(value), backup=sound)
        if path in _claims:
            claim(path)

    def load(self, path: Path) -> Loaded[T]:
        """Read `path`, or its backup if it is damaged or missing."""
        try:
            return Loaded(self._read(path))
        except NewerVersionError:
            raise
        except StorageError as error:
            with suppress(StorageError):
                return Loaded(self._read(backup_of(path)), f"{error} The copy before it was opened instead.")
            raise

    def _read(self, path: Path) -> T:
        try:
            if path.stat().st_size > LARGEST_FILE:
                raise StorageError(f"{path} is larger than {LARGEST_FILE // 2**20} MB.")
            return self.decode(path.read_bytes(), str(path))
        except OSError as error:
            raise StorageError(f"Could not read {path}: {error.strerror}.") from error


def exists(path: Path) -> bool:
    """Whether `Format.load` has anything to try."""
    return path.exists() or backup_of(path).exists()


def stored(folder: Path, suffix: str) -> list[Path]:
    """The files in `folder` that end in `suffix`, counting those of which only the backup is left."""
    backups = {path.with_suffix("") for path in folder.glob(f"*{suffix}.bak")}
    return sorted(backups.union(folder.glob(f"*{suffix}")))


def delete(path: Path) -> None:
    """Remove a file and its backup."""
    try:
        backup_of(path).unlink(missing_ok=True)
        path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Could not delete {path}: {error.strerror}.") from error
