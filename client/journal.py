"""An append-only file, for a server that must save each move before it acknowledges it.

It is a versioned header and then entries, each behind its length and checksum. A crash can tear only the
last write, which was never acknowledged, so reading stops at a torn tail and keeps all that came before.
"""

import os
import struct
import zlib
from collections.abc import Sequence
from pathlib import Path

from client.storage import Format, StorageError, write_atomically

_PREFIX = struct.Struct(">II")  # An entry's length, and the checksum of that length and the entry.


class Journal:
    """Reading raises `StorageError`, and writing `OSError`. After a crash, write first with `replace`."""

    def __init__(self, path: Path, name: str, version: int) -> None:
        self.path = path
        self._header = Format(name, version, type(None))

    def read(self) -> list[bytes]:
        try:
            data = self.path.read_bytes()
        except FileNotFoundError:
            return []
        except OSError as error:
            raise StorageError(f"Could not read {self.path}: {error.strerror}.") from error
        entries, at = [], 0
        while (entry := _entry_at(data, at)) is not None:
            entries.append(entry)
            at += _PREFIX.size + len(entry)
        # A sound entry after a bad one means damage, not a torn tail: going on would lose acknowledged moves.
        if not entries or any(_entry_at(data, later) is not None for later in range(at + 1, len(data))):
            raise StorageError(f"{self.path} is damaged. Move it away to start without its matches.")
        self._header.decode(entries[0], str(self.path))
        return entries[1:]

    def append(self, entries: Sequence[bytes]) -> None:
        with self.path.open("r+b") as file:
            file.seek(0, os.SEEK_END)
            file.write(_pack(entries))
            file.flush()
            os.fsync(file.fileno())

    def replace(self, entries: Sequence[bytes]) -> None:
        """With no entries, the file is removed."""
        if not entries:
            self.path.unlink(missing_ok=True)
            return
        try:
            write_atomically(self.path, _pack([self._header.encode(None), *entries]))
        except StorageError as error:
            raise OSError(str(error)) from error


def _checksum(entry: bytes) -> int:
    # Seeded, so that the zeros which a power cut can leave do not pass for empty entries.
    return zlib.crc32(entry, len(entry) + 1)


def _pack(entries: Sequence[bytes]) -> bytes:
    return b"".join(_PREFIX.pack(len(entry), _checksum(entry)) + entry for entry in entries)


def _entry_at(data: bytes, at: int) -> bytes | None:
    start = at + _PREFIX.size
    if start > len(data):
        return None
    length, checksum = _PREFIX.unpack_from(data, at)
    if start + length > len(data):
        return None
    entry = data[start : start + length]
    return entry if _checksum(entry) == checksum else None
