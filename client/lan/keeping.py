"""What LAN play keeps on disk: a server's journal, and the tickets that win a player's seats back."""

import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

import msgspec

from client import storage
from client.journal import Journal
from net.addresses import Address
from net.limits import Limits
from net.messages import MOST_OLD_TOKENS, Token
from net.text import tidy_code
lazy from net.server.ledger import LEDGER_VERSION  # A wrong code is reported without waiting for Numba.


class Ticket(msgspec.Struct, frozen=True):
    address: Address
    code: str
    token: Token
    host_level: int | None = None  # Set if this computer hosts the match: the level of its stand-in.
    opponent: str = ""
    issued: float = msgspec.field(default_factory=time.time)


TICKETS = storage.Format("LAN ticket", 1, Ticket)


def folder() -> Path:
    return storage.home() / "lan"


def journal(role: str, bind: str | None, port: int) -> Journal:
    """Named after the socket, so that whoever holds the socket is its only writer."""
    return Journal(folder() / f"{_stem(role, bind)}-{port}.journal", "match journal", LEDGER_VERSION)


def ports_with_matches(role: str, bind: str | None) -> list[int]:
    names = (path.stem.rpartition("-") for path in folder().glob("*.journal"))
    return sorted(int(port) for stem, _, port in names if stem == _stem(role, bind) and port.isdecimal())


def keep(ticket: Ticket) -> None:
    storage.write_atomically(_path(ticket.token), TICKETS.encode(ticket))


def discard(token: str) -> None:
    with suppress(storage.StorageError):  # A ticket that outlives its match only earns a refusal.
        storage.delete(_path(token))


def tickets() -> list[Ticket]:
    """The newest first, leaving out those for matches that no server would have kept so long."""
    found = []
    for path in storage.stored(folder(), ".ticket"):
        with suppress(storage.StorageError):
            found.append(TICKETS.load(path).value)
    since = time.time() - Limits().game_kept_for
    return sorted((ticket for ticket in found if ticket.issued > since), key=lambda ticket: -ticket.issued)


def old_tokens(address: Address, code: str) -> tuple[str, ...]:
    """The tokens that this computer has held as a guest in that match."""
    as_guest = [ticket for ticket in tickets() if ticket.host_level is None and ticket.address == address]
    tokens = [ticket.token for ticket in as_guest if tidy_code(ticket.code) == tidy_code(code)]
    return tuple(tokens[:MOST_OLD_TOKENS])


def _stem(role: str, bind: str | None) -> str:
    return f"{role}-{quote(bind, safe='')}" if bind else role


def _path(token: str) -> Path:
    return folder() / f"{sha256(token.encode()).hexdigest()[:16]}.ticket"
