"""Passwords: the entry to a level, as a few groups of letters and digits that can be copied or typed."""

import base64
import zlib
from itertools import batched

import msgspec

from kroz.episode import Episode, Inventory, Item
from kroz.game import Entry
from kroz.grid import CELLS

VERSION = 1
LONGEST = 400  # Characters of input. A real password has under a hundred.

_CHECK_BYTES = 4
# Base 32 has no 0, 1 or 8, so those can only be misread letters.
_AS_TYPED = str.maketrans("018", "OIB")


class PasswordError(ValueError):
    """The message says what is wrong, in a player's words."""


def write_password(episode: Episode, entry: Entry) -> str:
    held = [getattr(entry.inventory, item) for item in Item]
    values = [entry.number, entry.score, entry.cell, entry.restore_cost, entry.cheated, *held]
    body = bytes([VERSION]) + _episode_mark(episode) + msgspec.msgpack.encode(values)
    letters = base64.b32encode(_checksum(body) + body).decode().rstrip("=")
    return "-".join(map("".join, batched(letters, 5, strict=False)))


def read_password(episode: Episode, text: str) -> Entry:
    """Letter case, spacing and punctuation do not matter. Raises PasswordError."""
    mistyped = PasswordError("That is not a password. Check it for a missing or mistyped letter.")
    if len(text) > LONGEST:
        raise mistyped
    letters = "".join(filter(str.isalnum, text)).translate(_AS_TYPED)
    try:
        data = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    except ValueError:
        raise mistyped from None
    body = data[_CHECK_BYTES:]
    if not body or data[:_CHECK_BYTES] != _checksum(body):
        raise mistyped
    if body[0] != VERSION:
        raise PasswordError("That password comes from a newer Citadel. Upgrade to use it.")
    if body[1:3] != _episode_mark(episode):
        raise PasswordError(f"That password is for another episode, not {episode.title}.")
    try:
        number, score, cell, restore_cost, cheated, *held = msgspec.msgpack.decode(body[3:], type=list)
        inventory = Inventory(**{item.value: count for item, count in zip(Item, held, strict=True)})
        unchecked = Entry(number, inventory, score, cell, restore_cost, cheated)
        entry = msgspec.convert(msgspec.to_builtins(unchecked), Entry)
    except ValueError, msgspec.DecodeError:
        raise mistyped from None
    if entry.cell is not None and entry.cell not in CELLS:
        raise mistyped
    if entry.number > len(episode.levels):
        raise PasswordError(f"That password is for level {entry.number}, which {episode.title} lacks.")
    return entry


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECK_BYTES)


def _episode_mark(episode: Episode) -> bytes:
    # From the title alone, so that passwords outlive repairs to the levels.
    return _checksum(episode.title.encode())[:2]
