"""What a server remembers across a restart, and the rule that nothing is told before it is saved."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Protocol

import msgspec
from msgspec import Struct

from citadel.snapshot import Snapshot
from net.messages import Terms
from net.reactor import Reactor
from net.wire import encode

log = logging.getLogger(__name__)

LEDGER_VERSION = 1
ENTRIES_PER_MATCH = 500  # Past about this many, the journal is rewritten with one for each match.


class Store(Protocol):
    """A list of entries on disk. Writing returns once they are safe, or raises `OSError`."""

    def read(self) -> list[bytes]: ...
    def append(self, entries: Sequence[bytes]) -> None: ...
    def replace(self, entries: Sequence[bytes]) -> None: ...


class Holder(Struct):
    """Whose a seat is."""

    name: str = ""
    key: str = ""  # The digest of their token. Empty until a person has had the seat.
    address: str = ""
    left: bool = False
    computer: bool = False  # Whether the computer is playing it for now.


class SavedRoom(Struct, tag="room"):
    code: str
    watch_code: str
    terms: Terms
    holders: tuple[Holder, ...]
    visited: float
    epoch: int = 0
    match: Snapshot | None = None
    seconds_left: tuple[float, ...] = ()
    has_twin: bool = False  # A drop-in, whose host also keeps the match as a solo save.


class SavedMove(Struct, tag="move"):
    code: str
    move: str
    visited: float
    seconds_left: tuple[float, ...]


class SavedClosing(Struct, tag="closed"):
    code: str


type Entry = SavedRoom | SavedMove | SavedClosing


class Ledger:
    """Saves all the changes of one turn of the reactor with one write, and only then lets word of them out."""

    def __init__(
        self,
        reactor: Reactor,
        store: Store | None,
        everything: Callable[[], Iterable[SavedRoom]],
        on_failure: Callable[[], None],
    ) -> None:
        self._reactor, self._store, self._everything, self._on_failure = (
            reactor,
            store,
            everything,
            on_failure,
        )
        self._unsaved: list[bytes] = []
        self._held: list[tuple[Callable[[bytes], None], bytes]] = []
        self._due = False
        self._room_for = (
            0  # Entries until the next rewrite. The first write is one, which drops any torn tail.
        )

    def read(self) -> list[Entry]:
        decoder = msgspec.msgpack.Decoder(Entry)
        return [decoder.decode(entry) for entry in self._store.read()] if self._store else []

    def save(self, entry: Entry) -> None:
        if self._store:
            self._unsaved.append(encode(entry))
            self._commit_soon()

    def once_saved(self, write: Callable[[bytes], None], data: bytes) -> None:
        if self._unsaved:
            self._held.append((write, data))
            self._commit_soon()
        else:
            write(data)

    def commit(self) -> None:
        self._due = False
        if not (self._store and self._unsaved):
            return
        held, self._held = self._held, []
        try:
            self._write(self._store)
        except OSError as error:
            log.error("%s", error)
            self._room_for = 0
            self._on_failure()
            return
        self._unsaved = []
        for write, data in held:
            write(data)

    def finish(self) -> None:
        """Leave the store with one entry for each match, and write to it no more."""
        self.commit()
        if self._store:
            with suppress(OSError):  # What was appended still stands.
                self._store.replace([encode(room) for room in self._everything()])
        self._store = None

    def _write(self, store: Store) -> None:
        self._room_for -= len(self._unsaved)
        if self._room_for >= 0:
            store.append(self._unsaved)
        else:
            rooms = [encode(room) for room in self._everything()]
            store.replace(rooms)
            self._room_for = ENTRIES_PER_MATCH * len(rooms)

    def _commit_soon(self) -> None:
        if not self._due:
            self._due = True
            self._reactor.callLater(0, self.commit)
