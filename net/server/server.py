"""A server's rooms and connections. It knows no socket, so tests drive it with a fake clock and transports."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from twisted.internet.protocol import Factory
from twisted.internet.task import LoopingCall

from citadel.boards import Board
from citadel.match import Match
from citadel.pieces import Side
from citadel.player import Player
from citadel.snapshot import Snapshot
from net.failures import Cause, NetworkError
from net.limits import BEING_TURNED_AWAY, Limits
from net.messages import Terms
from net.reactor import Reactor
from net.server.connection import Connection
from net.server.door import Door
from net.server.ledger import Holder, Ledger, SavedClosing, SavedMove, SavedRoom, Store
from net.server.room import Room
from net.text import new_code

ROUNDS_EVERY = 1.0


class Server(Factory):
    """On a neutral server the first to give a code makes its match. Otherwise only the host can open one."""

    noisy = False

    def __init__(
        self,
        reactor: Reactor,
        *,
        neutral: bool,
        password: str = "",
        limits: Limits | None = None,
        new_computer: Callable[[], Player] | None = None,
        new_match: Callable[[Board], Match] = Match,
        new_code: Callable[[], str] = new_code,
    ) -> None:
        self.reactor, self.neutral, self.limits = reactor, neutral, limits or Limits()
        self.new_computer, self.new_match, self._new_code = new_computer, new_match, new_code
        self.rooms: dict[str, Room] = {}
        self.watched: dict[str, Room] = {}  # The same rooms, by the code for watching.
        self.door = Door(self, password)
        self._connections: set[Connection] = set()
        self._per_address: Counter[str] = Counter()
        self._rounds = LoopingCall(self._make_rounds)
        self._rounds.clock = reactor

    def start(self, store: Store | None) -> None:
        """Resume the matches in `store`, and save to it from now on."""
        self.ledger = Ledger(
            self.reactor,
            store,
            everything=lambda: (room.saved() for room in self.rooms.values()),
            on_failure=lambda: self._dismiss_everyone(Cause.CANNOT_SAVE),
        )
        # Only each room's last full entry is worth the cost of replaying its game.
        latest: dict[str, tuple[SavedRoom, list[SavedMove]]] = {}
        for entry in self.ledger.read():
            match entry:
                case SavedRoom():
                    latest[entry.code] = entry, []
                case SavedMove():
                    latest[entry.code][1].append(entry)
                case SavedClosing():
                    del latest[entry.code]
        for saved, moves in latest.values():
            room = self._add(saved, moves)
            if room.has_twin and room.contest and room.in_play:
                room.contest.match.assisted = (
                    True  # Meanwhile the host could finish the twin, and see the Wall.
                )
        self._rounds.start(ROUNDS_EVERY)

    def stop(self) -> None:
        """Hang up without a goodbye, so that clients keep trying until the server is back."""
        self._rounds.stop()
        self.ledger.finish()
        self._dismiss_everyone(None)

    def unused_code(self, besides: str = "") -> str:
        codes = iter(self._new_code, None)
        return next(
            code for code in codes if not (code in self.rooms or code in self.watched or code == besides)
        )

    def open_room(self, code: str, terms: Terms, host: Holder, match: Snapshot | None = None) -> Room:
        """Open a lobby, or with `match`, a game in which the computer has the other seat until a guest comes."""
        if len(self.rooms) >= self.limits.matches:
            raise NetworkError(Cause.SERVER_FULL)
        guest = Holder(computer=match is not None)
        holders = (host, guest) if terms.host_side is Side.GOOD else (guest, host)
        watch_code = self.unused_code(besides=code)
        saved = SavedRoom(code, watch_code, terms, holders, self.reactor.seconds(), match=match)
        saved.has_twin = match is not None
        self.ledger.save(saved)
        return self._add(saved, [])

    def close_room(self, room: Room) -> None:
        del self.rooms[room.code], self.watched[room.watch_code]
        self.ledger.save(SavedClosing(room.code))
        room.empty(Cause.CLOSED)

    def buildProtocol(self, addr: Any) -> Connection | None:
        if len(self._connections) >= self.limits.connections + BEING_TURNED_AWAY:
            return None
        # A socket that serves both families shows an IPv4 peer as IPv6.
        return Connection(self, addr.host.removeprefix("::ffff:"))

    def connected(self, peer: Connection) -> None:
        self._connections.add(peer)
        self._per_address[peer.address] += 1
        crowded = self._per_address[peer.address] > self.limits.connections_per_address
        if crowded or len(self._connections) > self.limits.connections:
            peer.dismiss(Cause.SERVER_FULL)

    def disconnected(self, peer: Connection) -> None:
        self._connections.remove(peer)
        self._per_address[peer.address] -= 1
        if not self._per_address[peer.address]:
            del self._per_address[peer.address]

    def _add(self, saved: SavedRoom, moves: list[SavedMove]) -> Room:
        room = self.rooms[saved.code] = self.watched[saved.watch_code] = Room(self, saved, moves)
        return room

    def _dismiss_everyone(self, cause: Cause | None) -> None:
        for room in self.rooms.values():
            room.empty(cause)
        for peer in list(self._connections):
            peer.dismiss(cause)

    def _make_rounds(self) -> None:
        now, limits = self.reactor.seconds(), self.limits
        for peer in list(self._connections):
            peer.check_pulse(now)
        for room in list(self.rooms.values()):
            if any(seat.peer for seat in room.seats):
                room.visited = now
            elif now - room.visited > (limits.game_kept_for if room.in_play else limits.idle_match_kept_for):
                self.close_room(room)
        self.door.forget_old_guesses(now)
