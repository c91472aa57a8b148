"""A server on a real port. This is the part to use from outside the reactor's thread."""

import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any
lazy import resource

from twisted.internet import tcp
from twisted.internet.error import CannotListenError

from citadel.match import Match
from citadel.moves import Move
from citadel.pieces import Side
from citadel.player import Player
from citadel.snapshot import Snapshot
from net.addresses import LOOPBACK, Address, confined, is_loopback, own_hosts
from net.discovery import Beacon
from net.failures import Cause, NetworkError
from net.messages import VERSION, Here, Terms
from net.reactor import in_reactor, running_reactor
from net.server.ledger import Holder, Store
from net.server.seat import key_of
from net.server.server import Server
from net.server.transport import PromptTransport
from net.text import new_token, plain

BACKLOG = 512
WILDCARDS = ("::", "0.0.0.0")


class Service:
    """Listens from the moment that it is made. Raises `NetworkError` if it cannot.

    `store_at` is asked for a store only once the port is ours, so two servers never share one.
    """

    def __init__(
        self,
        bind: str | None,
        port: int,
        store_at: Callable[[int], Store | None],
        *,
        neutral: bool,
        password: str = "",
        announce_as: str | None = None,
        new_computer: Callable[[], Player] | None = None,
    ) -> None:
        reactor = running_reactor()
        self._server = Server(reactor, neutral=neutral, password=password, new_computer=new_computer)
        self._beacon: Beacon | None = None

        def start() -> None:
            self._port = _listen(self._server, _interface(bind), port)
            bound = self._port.getHost()
            self.address = Address(bound.host, bound.port)
            try:
                self._server.start(store_at(bound.port))
            except Exception:
                self._port.stopListening()
                raise
            if announce_as is not None:
                here = Here(VERSION, new_token(), announce_as, bound.port, neutral, bool(password))
                beacon = Beacon(reactor, here, None if bound.host in WILDCARDS else bound.host)
                self._beacon = beacon if beacon.start() else None

        in_reactor(start)

    @property
    def is_announced(self) -> bool:
        return self._beacon is not None

    @property
    def local_address(self) -> Address:
        """Where the host's own window connects."""
        return Address(LOOPBACK, self.address.port) if self.address.host in WILDCARDS else self.address

    @property
    def hosts(self) -> list[str]:
        """What a guest could type."""
        return own_hosts() if self.address.host in WILDCARDS else [self.address.host]

    def open_match(self, name: str, token: str, terms: Terms, match: Snapshot | None = None) -> str:
        """Open a room whose host's seat is kept for `token`, and return its code."""
        server, host = self._server, Holder(name, key_of(token))
        return in_reactor(lambda: server.open_room(server.unused_code(), terms, host, match).code)

    def snapshot(self, code: str) -> Snapshot | None:
        """A room's game as it stands, secrets and all."""
        rooms = self._server.rooms
        return in_reactor(lambda: rooms[code].saved().match if code in rooms else None)

    def close_match(self, code: str) -> Snapshot | None:
        """Close a room for good, and return its game as it stood."""

        def close() -> Snapshot | None:
            room = self._server.rooms.get(code)
            if room:
                self._server.close_room(room)
            return room.saved().match if room else None

        return in_reactor(close)

    def stop(self) -> None:
        """Free the port. Open matches stay in the store."""

        def stop() -> Any:
            self._server.stop()
            if self._beacon:
                self._beacon.stop()
            return self._port.stopListening()

        in_reactor(stop)


def prepare_to_serve_many() -> None:
    """Compile the rules now rather than in someone's first move, and allow as many sockets as the system will."""
    match = Match(seed=0)
    for text in ("W@1-d1", "C@3-d9", "J@2-j1"):
        match.play(Move.parse(text, match.board))
    match.view(match.to_move).position.legal_moves  # noqa: B018
    match.resign(Side.GOOD)
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(8192, hard % 2**63)), hard))


class _DualStackPort(tcp.Port):
    transport = PromptTransport

    def createInternetSocket(self) -> Any:
        listener = super().createInternetSocket()  # type: ignore[no-untyped-call]
        if listener.family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, False)  # Windows' default is True.
        return listener


def _interface(bind: str | None) -> str:
    if not confined():
        return bind or ("::" if socket.has_dualstack_ipv6() else "0.0.0.0")
    if bind and not is_loopback(bind):
        raise NetworkError(Cause.CONFINED, plain(bind))
    return bind or LOOPBACK


def _listen(server: Any, interface: str, number: int) -> Any:
    port = _DualStackPort(number, server, BACKLOG, interface, server.reactor)
    try:
        port.startListening()
    except CannotListenError as error:
        if error.socketError.errno == errno.EADDRINUSE:
            raise NetworkError(Cause.PORT_IN_USE, number) from error
        where = Address(plain(interface), number)
        raise NetworkError(Cause.CANNOT_LISTEN, f"{where} ({error.socketError.strerror})") from error
    return port
