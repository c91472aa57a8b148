"""This computer's part in one LAN match: the session, the ticket that outlives it, and any server it runs."""

from collections.abc import Callable
from functools import partial

from ai.levels import LEVELS, Level
from citadel.pieces import Side
from client.lan import keeping
from client.lan.keeping import Ticket
from client.storage import StorageError
from net.addresses import Address
from net.client.session import Session
from net.failures import Cause
from net.messages import VERSION, Hello, Terms
from net.text import new_token
lazy from ai.player import Computer
lazy from citadel.snapshot import Snapshot
lazy from net.server.service import Service


class Visit:
    """Its constructors raise `NetworkError` or `StorageError` if a server cannot be started."""

    def __init__(
        self, address: Address, hello: Hello, service: Service | None = None, level: Level | None = None
    ) -> None:
        self.code, self.service, self.level = hello.code, service, level
        self.session = Session(address, hello)
        self._token = hello.token
        self._ticket_names: str | None = None  # The opponent on the ticket, once there is one.

    @staticmethod
    def join(
        address: Address,
        code: str,
        name: str,
        password: str = "",
        side: Side | None = None,
        *,
        watch: bool = False,
    ) -> Visit:
        old_tokens = keeping.old_tokens(address, code)
        return Visit(
            address, Hello(VERSION, name, code, new_token(), password, side, watch, old_tokens=old_tokens)
        )

    @staticmethod
    def host(name: str, port: int, terms: Terms, level: Level, match: Snapshot | None = None) -> Visit:
        """Open a lobby, or with `match`, a game against the computer into which a guest may drop."""
        service, token = _serve(name, port, level), new_token()
        code = service.open_match(name, token, terms, match)
        return Visit(service.local_address, Hello(VERSION, name, code, token, returning=True), service, level)

    @staticmethod
    def resume(ticket: Ticket, name: str) -> Visit:
        hello = Hello(VERSION, name, ticket.code, ticket.token, returning=True)
        if ticket.host_level is None:
            return Visit(ticket.address, hello)
        level = LEVELS[ticket.host_level - 1]
        return Visit(ticket.address, hello, _serve(name, ticket.address.port, level), level)

    def poll(self, warn: Callable[[str], object], wait: float = 0) -> bool:
        """As `Session.poll`, but it passes on notices and keeps the ticket in step."""
        session = self.session
        if not session.poll(wait):
            return False
        while session.notices:
            warn(session.notices.pop())
        if session.trouble and session.trouble.cause in (Cause.SEAT_GONE, Cause.CLOSED):
            keeping.discard(self._token)
        elif session.welcome and session.opponent and session.opponent.name != self._ticket_names:
            self._token, self._ticket_names = session.welcome.token, session.opponent.name
            level = self.level.number if self.level else None
            try:
                keeping.keep(Ticket(session.address, self.code, self._token, level, self._ticket_names))
            except StorageError as error:
                warn(f"{error} The seat will be lost if the game is closed.")
        return True

    def end(self) -> None:
        """Go, keeping the way back only to a game that is still being played."""
        session = self.session
        if session.seat is not None and (session.in_play or session.ended):
            self.suspend()
        else:
            self.leave()

    def suspend(self) -> None:
        """Go, and be able to come back. To the others it is a dropped link."""
        self.session.close(leave=False)
        self._stop_serving()

    def leave(self) -> Snapshot | None:
        """Go for good. A host closes the match, and gets its game as it stood."""
        match = self.service.close_match(self.code) if self.service else None
        self.session.close(leave=True)
        self._stop_serving()
        keeping.discard(self._token)
        return match

    def _stop_serving(self) -> None:
        if self.service:
            self.service.stop()
            self.service = None


def _serve(name: str, port: int, level: Level) -> Service:
    store_at = partial(keeping.journal, "host", None)
    return Service(
        None, port, store_at, neutral=False, announce_as=name, new_computer=partial(Computer, level)
    )
