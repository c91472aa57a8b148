"""One match on a server, from its lobby through any rematches.

`door` and `requests` decide what may happen. A room makes it happen, saves it, and tells everyone.
"""

import logging
from collections import deque
from functools import partial
from itertools import count

from msgspec.structs import replace

from citadel.boards import BOARDS
from citadel.match import Match
from citadel.moves import Move, RuleError
from citadel.pieces import Side
from net import messages as m
from net.failures import Cause
from net.limits import PING_EVERY
from net.messages import Topic
from net.server.contest import Contest
from net.server.ledger import Holder, SavedMove, SavedRoom
from net.server.seat import Seat, key_of
lazy from net.server.connection import Connection
lazy from net.server.server import Server

log = logging.getLogger(__name__)

CHAT_KEPT = 30  # Lines, for whoever joins or comes back.


class Room:
    def __init__(self, server: Server, saved: SavedRoom, moves: list[SavedMove]) -> None:
        """`moves` were played after `saved` was written."""
        latest = moves[-1] if moves else saved
        self.code, self.watch_code, self.terms = saved.code, saved.watch_code, saved.terms
        self.epoch, self.visited, self.has_twin = saved.epoch, latest.visited, saved.has_twin
        self.seats = [Seat(holder, server.reactor.seconds()) for holder in saved.holders]  # By side.
        self.watchers: list[Connection] = []
        self.newcomer: Connection | None = None  # Waiting to hear whether they may have a seat.
        self.question: m.Question | None = None
        self.contest: Contest | None = None  # None in the lobby.
        self._server = server
        self._question_numbers = count()
        self._chat: deque[m.Said] = deque(maxlen=CHAT_KEPT)
        if saved.match:
            match = Match.restore(saved.match)
            try:
                for later in moves:
                    match.play(Move.parse(later.move, match.board))  # The dice fall as they did.
            except RuleError as error:
                log.error("a match resumes early, since the rules have changed: %s", error)
            self.contest = Contest(server.reactor, match, latest.seconds_left, self._flag)

    @property
    def in_play(self) -> bool:
        return self.contest is not None and not self.contest.is_over

    @property
    def has_computer(self) -> bool:
        return self._server.new_computer is not None

    def side_of(self, peer: Connection) -> Side | None:
        good, evil = self.seats
        return Side.GOOD if good.peer is peer else Side.EVIL if evil.peer is peer else None

    def saved(self) -> SavedRoom:
        holders = tuple(seat.holder for seat in self.seats)
        saved = SavedRoom(self.code, self.watch_code, self.terms, holders, self.visited, self.epoch)
        saved.has_twin = self.has_twin
        if self.contest:
            saved.match, saved.seconds_left = self.contest.match.snapshot(), self.contest.seconds_left
        return saved

    # Coming and going.

    def seat(self, peer: Connection, side: Side, token: str) -> None:
        seat = self.seats[side]
        if seat.peer:
            seat.peer.dismiss(Cause.DISPLACED)
        self._turn_newcomer_away(Cause.MATCH_FULL)
        seat.dismiss_computer()
        seat.peer, seat.holder = peer, Holder(peer.name, key_of(token), peer.address)
        log.info("%s plays %s from %s", peer.name, side.label, peer.address)
        self._save()
        self._welcome(peer, side, token)
        self._ask_computer()

    def watch(self, peer: Connection) -> None:
        self.watchers.append(peer)
        self._welcome(peer, None, peer.token)

    def knock(self, peer: Connection, side: Side) -> None:
        peer.room, self.newcomer = self, peer
        peer.send(m.Waiting())
        self.ask(side.other, Topic.NEWCOMER, peer.name)

    def admit_newcomer(self, side: Side) -> None:
        peer, self.newcomer, self.question = self.newcomer, None, None
        assert peer
        if self.contest and self.contest.hides_wall:
            self.contest.match.assisted = True  # Nothing proves that the newcomer is not the other player.
        self.seats[side].ready = False
        self.seat(peer, side, peer.token)

    def vacate(self, peer: Connection, side: Side) -> None:
        """A player has chosen to leave. Once play has begun, their token still wins the seat back."""
        seat = self.seats[side]
        seat.holder, seat.ready = replace(seat.holder, left=True) if self.contest else Holder(), False
        self._save()
        peer.dismiss(None)
        deserted = all(seat.holder.left or not seat.holder.key for seat in self.seats)
        if (deserted and not self.in_play) or (side is self.terms.host_side and not self.contest):
            self._server.close_room(self)

    def substitute(self, side: Side) -> None:
        self.seats[side].holder.computer = True
        self._save()
        self._tell_table()
        self._ask_computer()

    def part(self, peer: Connection) -> None:
        """A connection has ended, for whatever reason."""
        side = self.side_of(peer)
        if peer is self.newcomer:
            self.newcomer = self.question = None
        elif side is None:
            self.watchers.remove(peer)
        else:
            seat = self.seats[side]
            seat.peer, seat.away_since = None, self._server.reactor.seconds()
            if self.contest and self.contest.clock and self.contest.match.to_move is side:
                self.contest.clock.stop(peer.last_heard)
            self._turn_newcomer_away(Cause.MATCH_FULL)
        self._tell_table()

    def empty(self, cause: Cause | None) -> None:
        """Send everyone away, and stop the clock and the computer."""
        for peer in [peer for peer, _ in self._audience()] + ([self.newcomer] if self.newcomer else []):
            peer.room = None
            peer.dismiss(cause)
        self.watchers, self.newcomer, self.question = [], None, None
        for seat in self.seats:
            seat.peer = None
            seat.dismiss_computer()
        if self.contest and self.contest.clock:
            self.contest.clock.run(None)

    def _welcome(self, peer: Connection, side: Side | None, token: str) -> None:
        peer.room = self
        peer.send(m.Welcome(m.VERSION, token, self.watch_code, tuple(self._chat)))
        self._tell_table()
        if self.contest:
            peer.send(self.contest.story(side, self.epoch))

    def _turn_newcomer_away(self, cause: Cause) -> None:
        if self.newcomer:
            self.newcomer.dismiss(cause)

    # Talk.

    def say(self, said: m.Said) -> None:
        self._chat.append(said)
        for peer, _ in self._audience():
            peer.send(said)

    def ask(self, side: Side, topic: Topic, asker: str) -> None:
        self.question = m.Question(next(self._question_numbers), topic, side, asker)
        self._tell_table()

    def decline(self) -> None:
        question, self.question = self.question, None
        if self.newcomer:
            self._turn_newcomer_away(Cause.DECLINED)
            return
        if question and (asker := self.seats[question.to.other].peer):
            asker.send(m.Declined(question.topic))
        self._tell_table()

    # The lobby.

    def propose(self, terms: m.Terms) -> None:
        self._set_terms(terms)
        self._save()
        self._tell_table()

    def ready(self, side: Side) -> None:
        self.seats[side].ready = True
        if all(seat.ready for seat in self.seats):
            self._begin()
        else:
            self._tell_table()

    def rematch(self) -> None:
        self._set_terms(replace(self.terms, host_side=self.terms.host_side.other))
        self._begin()

    def _set_terms(self, terms: m.Terms) -> None:
        if terms.host_side is not self.terms.host_side:
            self._turn_newcomer_away(Cause.MATCH_FULL)
            self.seats.reverse()
        self.terms = terms
        for seat in self.seats:
            seat.ready = False

    def _begin(self) -> None:
        match = self._server.new_match(BOARDS[self.terms.board])
        seconds = [self.terms.minutes * 60.0] * 2 if self.terms.minutes else []
        self.contest = Contest(self._server.reactor, match, seconds, self._flag)
        self.epoch, self.has_twin = self.epoch + 1, False
        self.retell()

    # The game.

    def play(self, move: Move) -> None:
        """Play for the side to move. Raises `RuleError`, and changes nothing, if the move is not legal."""
        contest = self.contest
        assert contest
        mover = contest.match.to_move
        contest.play(move, self.terms.increment)
        self._server.ledger.save(SavedMove(self.code, move.text, self.visited, contest.seconds_left))
        self._run_clock()
        masked, true = contest.last_move()
        for peer, side in self._audience():
            peer.send_frame(true if side is Side.EVIL else masked)
        if contest.is_over:
            self.retell()
            return
        # An offer to draw stands through its maker's own move. Any other move is the answer to an offer.
        if (
            self.question
            and not self.newcomer
            and (self.question.to is mover or self.question.topic is Topic.TAKEBACK)
        ):
            self.decline()
        self._ask_computer()

    def take_back(self, ply: int) -> None:
        assert self.contest
        self.contest.match.rewind(ply)
        self.epoch += 1
        self.retell()

    def retell(self) -> None:
        """After any change to the game but one more move: save it, and tell everyone the whole of it afresh."""
        assert self.contest
        if not self.newcomer:
            self.question = None
        for seat in self.seats:
            seat.dismiss_computer()
        self._run_clock()
        self._save()
        self._tell_table()
        for peer, side in self._audience():
            peer.send(self.contest.story(side, self.epoch))
        self._ask_computer()

    def _flag(self, side: Side) -> None:
        assert self.contest
        peer = self.seats[side].peer
        if peer and self._server.reactor.seconds() - peer.last_heard > 2 * PING_EVERY:
            peer.dismiss(Cause.SILENT)  # It was the link that failed, so the time is given back.
        else:
            self.contest.match.lose_on_time(side)
            self.retell()

    def _run_clock(self) -> None:
        """A clock stands still while its player is away, so a dropped link costs no time."""
        if self.contest and self.contest.clock:
            side = self.contest.match.to_move
            self.contest.clock.run(side if self.in_play and self.seats[side].is_attended else None)

    def _ask_computer(self) -> None:
        if not (self.contest and self._server.new_computer):
            return
        match = self.contest.match
        seat = self.seats[match.to_move]
        if seat.holder.computer and self.in_play:
            seat.computer = seat.computer or self._server.new_computer()
            answer = partial(self._computer_plays, seat, self.epoch, match.ply)
            seat.computer.ask(match.view(match.to_move), partial(self._server.reactor.callFromThread, answer))

    def _computer_plays(self, seat: Seat, epoch: int, ply: int, move: Move) -> None:
        # The answer crossed from another thread, and the game may have moved on meanwhile.
        if seat.computer and self.contest and (epoch, ply) == (self.epoch, self.contest.match.ply):
            self.play(move)

    # Saving and telling.

    def _save(self) -> None:
        self._server.ledger.save(self.saved())

    def _audience(self) -> list[tuple[Connection, Side | None]]:
        good, evil = self.seats
        players = (good.peer, Side.GOOD), (evil.peer, Side.EVIL)
        return [*((peer, side) for peer, side in players if peer), *((peer, None) for peer in self.watchers)]

    def _tell_table(self) -> None:
        self._run_clock()
        table = m.Table(
            seat=None,
            begun=self.contest is not None,
            terms=self.terms,
            players=(self.seats[Side.GOOD].occupant, self.seats[Side.EVIL].occupant),
            watchers=len(self.watchers),
            question=self.question,
            clocks=self.contest.clocks if self.contest else None,
            has_computer=self.has_computer,
        )
        for peer, side in self._audience():
            peer.send(replace(table, seat=side))
