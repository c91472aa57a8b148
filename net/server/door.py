"""Who is let in, and to which seat."""

from collections import defaultdict
from hmac import compare_digest

from citadel.pieces import Side
from net.failures import Cause, NetworkError
from net.limits import Allowance
from net.messages import Hello, Terms
from net.server.connection import Connection
from net.server.ledger import Holder
from net.server.room import Room
from net.server.seat import key_of
from net.text import tidy_code
lazy from net.server.server import Server


class Door:
    def __init__(self, server: Server, password: str) -> None:
        self._server, self._password = server, password
        limits = server.limits
        self._all_guesses = Allowance(limits.all_guesses)
        self._guesses: dict[str, Allowance] = defaultdict(lambda: Allowance(limits.guesses))
        self._new_matches: dict[str, Allowance] = defaultdict(lambda: Allowance(limits.new_matches))

    def greet(self, peer: Connection, hello: Hello) -> None:
        try:
            self._admit(peer, hello)
        except NetworkError as error:
            peer.dismiss(error.cause)

    def forget_old_guesses(self, now: float) -> None:
        for by_address in (self._guesses, self._new_matches):
            for address in [address for address, allowance in by_address.items() if not allowance.spent(now)]:
                del by_address[address]

    def _admit(self, peer: Connection, hello: Hello) -> None:
        server, code = self._server, tidy_code(hello.code)
        room = server.rooms.get(code)
        # A token cannot be guessed, so no number of bad guesses by others keeps its owner out.
        if room and not hello.watch and self._regain_seat(room, peer, hello):
            return
        # Right guesses are refused too, or the refusal would tell them from wrong ones.
        allowances = self._all_guesses, self._guesses[peer.address], self._new_matches[peer.address]
        if any(allowance.is_used_up(peer.last_heard) for allowance in allowances):
            raise NetworkError(Cause.TOO_MANY_GUESSES)
        if self._password and not compare_digest(hello.password.encode(), self._password.encode()):
            raise self._wrong_guess(peer, Cause.SEAT_GONE if hello.returning else Cause.WRONG_PASSWORD)
        if watched := server.watched.get(code):
            self._show_to_gallery(watched, peer)
        elif hello.returning:
            raise self._wrong_guess(peer, Cause.SEAT_GONE)
        elif room and not hello.watch:
            self._offer_seat(room, peer, hello)
        elif server.neutral and code and not hello.watch:
            self._new_matches[peer.address].spend(peer.last_heard)
            side = hello.side or Side.GOOD
            server.open_room(code, Terms(host_side=side), Holder()).seat(peer, side, hello.token)
        else:
            raise self._wrong_guess(peer, Cause.WRONG_CODE)

    def _wrong_guess(self, peer: Connection, cause: Cause) -> NetworkError:
        self._all_guesses.spend(peer.last_heard)
        self._guesses[peer.address].spend(peer.last_heard)
        return NetworkError(cause)

    def _regain_seat(self, room: Room, peer: Connection, hello: Hello) -> bool:
        sides = {room.seats[side].holder.key: side for side in Side}
        for token in (hello.token, *hello.old_tokens):
            side = sides.get(key_of(token))
            if side is None:
                continue
            # An old token may belong to another window on the same computer, which must keep its seat.
            if token == hello.token or (not room.seats[side].peer and hello.side in (None, side)):
                room.seat(peer, side, token)
                return True
        return False

    def _show_to_gallery(self, room: Room, peer: Connection) -> None:
        if len(room.watchers) >= self._server.limits.watchers:
            raise NetworkError(Cause.GALLERY_FULL)
        room.watch(peer)

    def _offer_seat(self, room: Room, peer: Connection, hello: Hello) -> None:
        side = next((side for side in Side if self._is_to_be_had(room, side, peer.last_heard)), None)
        if side is None:
            raise NetworkError(Cause.MATCH_FULL)
        if hello.side not in (None, side):
            raise NetworkError(Cause.SIDE_TAKEN)
        from_goods_computer = side is Side.EVIL and peer.address == room.seats[Side.GOOD].holder.address
        could_peek = from_goods_computer and room.contest and room.contest.hides_wall
        if not room.seats[side].holder.key:
            if could_peek and room.contest:
                # A drop-in on the host's own computer, which as the referee holds the secret anyway.
                room.contest.match.assisted = True
            room.seat(peer, side, hello.token)
        elif could_peek:
            raise NetworkError(Cause.NO_PEEKING)
        else:
            room.knock(peer, side)

    def _is_to_be_had(self, room: Room, side: Side, now: float) -> bool:
        """Either nobody has had the seat, or its holder is gone and the other player is there to be asked."""
        seat = room.seats[side]
        if not seat.holder.key:
            return True
        if seat.peer or room.newcomer or not room.seats[side.other].peer:
            return False
        return seat.holder.left or now - seat.away_since >= self._server.limits.seat_kept_for
