"""One match on a server, from its lobby through any rematches: who is there, and what they ask for."""

from __future__ import annotations

import logging
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, assert_never

from msgspec.structs import replace

from citadel.boards import BOARDS
from citadel.match import Match
from citadel.moves import Move, RuleError
from citadel.pieces import Side
from net import messages as m
from net.failures import Cause
from net.messages import Objection, Topic
from net.server.connection import Connection
from net.server.contest import Contest
from net.server.ledger import Holder, SavedMove, SavedRoom
from net.server.seat import Seat, key_of
from net.wire import frame

if TYPE_CHECKING:
    from net.server.server import Server

log = logging.getLogger(__name__)

CHAT_KEPT = 30  # Lines, for whoever joins or comes back.


class RefusalError(Exception):
    def __init__(self, objection: Objection = Objection.NOT_ALLOWED) -> None:
        self.objection = objection


def require(condition: object, objection: Objection = Objection.NOT_ALLOWED) -> None:
    if not condition:
        raise RefusalError(objection)


class Room:
    def __init__(self, server: Server, saved: SavedRoom) -> None:
        self.code, self.watch_code, self.terms = saved.code, saved.watch_code, saved.terms
        self.visited = saved.visited
        self.seats = [Seat(holder, server.reactor.seconds()) for holder in saved.holders]  # By side.
        self.watchers: list[Connection] = []
        self.newcomer: Connection | None = None  # Waiting to hear whether they may have a seat.
        self.contest: Contest | None = None  # None in the lobby.
        self._server = server
        self._epoch = saved.epoch
        self._question: m.Question | None = None
        self._question_numbers = count()
        self._chat: deque[m.Said] = deque(maxlen=CHAT_KEPT)
        if saved.match:
            self.contest = Contest(server.reactor, Match.restore(saved.match), saved.seconds_left, self._flag)

    @property
    def in_play(self) -> bool:
        return self.contest is not None and not self.contest.is_over

    def audience(self) -> Iterator[tuple[Connection, Side | None]]:
        yield from ((seat.peer, side) for side, seat in zip(Side, self.seats, strict=True) if seat.peer)
        yield from ((watcher, None) for watcher in self.watchers)

    def saved(self) -> SavedRoom:
        holders = tuple(seat.holder for seat in self.seats)
        saved = SavedRoom(self.code, self.watch_code, self.terms, holders, self.visited, self._epoch)
        if self.contest:
            saved.match, saved.seconds_left = self.contest.match.snapshot(), self.contest.seconds_left
        return saved

    def redo(self, saved: SavedMove) -> None:
        """Play a move from the journal. The dice fall as they did."""
        assert self.contest
        self.contest.match.play(Move.parse(saved.move, self.contest.match.board))
        self.visited = saved.visited
        if self.contest.clock:
            self.contest.clock.seconds_left = list(saved.seconds_left)

    # Coming and going. The door has already decided who may.

    def seat(self, peer: Connection, side: Side, token: str) -> None:
        assert peer.hello
        seat = self.seats[side]
        if seat.peer:
            seat.peer.dismiss(Cause.DISPLACED)
        self._turn_newcomer_away(Cause.MATCH_FULL)
        seat.dismiss_computer()
        seat.peer, seat.holder = peer, Holder(peer.hello.name, key_of(token), peer.address)
        log.info("%s plays %s from %s", peer.hello.name, side.label, peer.address)
        self._save()
        self._welcome(peer, side, token)
        self._ask_computer()

    def watch(self, peer: Connection, token: str) -> None:
        self.watchers.append(peer)
        self._welcome(peer, None, token)

    def knock(self, peer: Connection, name: str, side: Side) -> None:
        peer.room, self.newcomer = self, peer
        peer.send(m.Waiting())
        self._question = m.Question(next(self._question_numbers), Topic.NEWCOMER, side.other, name)
        self._tell_table()

    def part(self, peer: Connection) -> None:
        side = self._side_of(peer)
        if peer is self.newcomer:
            self.newcomer = self._question = None
        elif side is None:
            self.watchers.remove(peer)
        else:
            seat = self.seats[side]
            seat.peer, seat.away_since = None, self._server.reactor.seconds()
            self._turn_newcomer_away(Cause.MATCH_FULL)
            if self.contest and self.contest.clock and self.contest.match.to_move is side:
                self.contest.clock.stop(peer.last_heard)
        self._tell_table()

    def empty(self, cause: Cause | None) -> None:
        """Send everyone away, and stop the clock and the computer."""
        peers = [peer for peer, _ in self.audience()] + ([self.newcomer] if self.newcomer else [])
        for peer in peers:
            peer.room = None
            peer.dismiss(cause)
        self.watchers, self.newcomer, self._question = [], None, None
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
            peer.send(self.contest.story(side, self._epoch))

    def _leave(self, peer: Connection, side: Side | None) -> None:
        if side is None:
            peer.dismiss(None)
            return
        seat = self.seats[side]
        seat.ready = False
        seat.holder = replace(seat.holder, left=True) if self.contest else Holder()
        self._save()
        peer.dismiss(None)
        deserted = all(seat.holder.left or not seat.holder.key for seat in self.seats)
        if (deserted and not self.in_play) or (side is self.terms.host_side and not self.contest):
            self._server.close_room(self)

    def _turn_newcomer_away(self, cause: Cause) -> None:
        if self.newcomer:
            self.newcomer.dismiss(cause)

    def _side_of(self, peer: Connection) -> Side | None:
        good, evil = self.seats
        return Side.GOOD if good.peer is peer else Side.EVIL if evil.peer is peer else None

    # Requests.

    def hear(self, peer: Connection, intent: m.Intent) -> None:
        side = self._side_of(peer)
        try:
            if isinstance(intent, m.Leave):
                self._leave(peer, side)
            elif isinstance(intent, m.Say):
                self._say(peer, side, intent.text)
            elif side is None:
                raise RefusalError
            else:
                self._act(side, intent)
        except RefusalError as refusal:
            peer.send(m.Refused(refusal.objection))

    def _act(self, side: Side, intent: m.Action) -> None:
        match intent:
            case m.Play():
                self._play(side, intent)
            case m.Propose(terms):
                require(side is self.terms.host_side and not self.contest)
                self._set_terms(terms)
                self._save()
                self._tell_table()
            case m.Ready(terms):
                require(terms == self.terms and not self.contest, Objection.STALE)
                self.seats[side].ready = True
                if all(seat.ready for seat in self.seats):
                    self._begin()
                else:
                    self._tell_table()
            case m.Resign():
                self._game_in_play().resign(side)
                self._retell()
            case m.Offer(topic):
                self._offer(side, topic)
            case m.Answer(number, yes):
                question = self._question
                require(question and (question.number, question.to) == (number, side), Objection.STALE)
                self._answer(yes)
            case m.Substitute():
                seat = self.seats[side.other]
                require(self._server.new_computer and self.in_play and not seat.is_attended)
                seat.holder.computer = True
                self._save()
                self._tell_table()
                self._ask_computer()
            case _:
                assert_never(intent)

    def _say(self, peer: Connection, side: Side | None, text: str) -> None:
        assert peer.hello
        require(text and peer is not self.newcomer)
        self._chat.append(m.Said(peer.hello.name, side, text))
        for listener, _ in self.audience():
            listener.send(self._chat[-1])

    def _play(self, side: Side, play: m.Play) -> None:
        contest = self.contest
        if not contest or contest.is_over or play.epoch != self._epoch or play.ply != contest.match.ply:
            raise RefusalError(Objection.STALE)
        require(side is contest.match.to_move, Objection.NOT_YOUR_TURN)
        try:
            contest.play(Move.parse(play.move, contest.match.board), self.terms.increment)
        except RuleError:
            raise RefusalError(Objection.ILLEGAL) from None
        self._server.ledger.save(SavedMove(self.code, play.move, self.visited, contest.seconds_left))
        self._run_clock()
        masked, true = (frame(contest.last_move(knows)) for knows in Side)
        for peer, seat in self.audience():
            peer.send_frame(true if seat is Side.EVIL else masked)
        if contest.is_over:
            self._retell()
            return
        question = self._question
        # An offer to draw stands through its maker's own move. Any other move is the answer to an offer.
        if question and not self.newcomer and (question.to is side or question.topic is Topic.TAKEBACK):
            self._answer(False)
        self._ask_computer()

    def _offer(self, side: Side, topic: Topic) -> None:
        other = self.seats[side.other]
        require(other.is_attended and not self.newcomer and topic is not Topic.NEWCOMER)
        if topic is Topic.REMATCH:
            require(self.contest and self.contest.is_over)
        else:
            last_ply = self._game_in_play().last_ply_of(side)
            require(topic is Topic.DRAW or last_ply is not None)
        if self._question and (self._question.topic, self._question.to) == (topic, side):
            require(topic is not Topic.TAKEBACK)  # Each means a different move.
            self._answer(True)  # The same offer from both sides is an agreement.
            return
        self._question = m.Question(
            next(self._question_numbers), topic, side.other, self.seats[side].holder.name
        )
        self._tell_table()
        if other.holder.computer:
            self._answer(topic is not Topic.DRAW)

    def _answer(self, yes: bool) -> None:
        assert self._question
        topic, asker = self._question.topic, self._question.to.other
        self._question = None
        if topic is Topic.NEWCOMER and yes:
            self._admit_newcomer(asker)
        elif topic is Topic.NEWCOMER:
            self._turn_newcomer_away(Cause.DECLINED)
        elif not yes:
            if peer := self.seats[asker].peer:
                peer.send(m.Declined(topic))
            self._tell_table()
        elif topic is Topic.REMATCH:
            self._set_terms(replace(self.terms, host_side=self.terms.host_side.other))
            self._begin()
        elif topic is Topic.DRAW:
            self._game_in_play().agree_draw()
            self._retell()
        else:
            match = self._game_in_play()
            match.rewind(match.last_ply_of(asker) or 0)
            self._epoch += 1
            self._retell()

    def _admit_newcomer(self, side: Side) -> None:
        peer, self.newcomer = self.newcomer, None
        assert peer and peer.hello
        if self.contest and self.contest.hides_wall:
            self.contest.match.assisted = True  # Someone has now seen, or may have seen, from both seats.
        self.seats[side].ready = False
        self.seat(peer, side, peer.hello.token)

    # The game.

    def _game_in_play(self) -> Match:
        if not self.contest or self.contest.is_over:
            raise RefusalError
        return self.contest.match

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
        self._epoch += 1
        self._retell()

    def _flag(self, side: Side) -> None:
        self._game_in_play().lose_on_time(side)
        self._retell()

    def _run_clock(self) -> None:
        """A clock stands still while its player is away, so a dropped link costs no time."""
        if self.contest and self.contest.clock:
            side = self.contest.match.to_move
            self.contest.clock.run(side if self.in_play and self.seats[side].is_attended else None)

    def _ask_computer(self) -> None:
        if not (self.contest and self._server.new_computer):
            return
        match, reactor = self.contest.match, self._server.reactor
        seat = self.seats[match.to_move]
        if seat.holder.computer and self.in_play:
            seat.computer = seat.computer or self._server.new_computer()
            answer = partial(self._computer_plays, seat, self._epoch, match.ply)
            seat.computer.ask(match.view(match.to_move), partial(reactor.callFromThread, answer))

    def _computer_plays(self, seat: Seat, epoch: int, ply: int, move: Move) -> None:
        # The answer crossed from another thread, and the game may have moved on meanwhile.
        if seat.computer and self.contest and (epoch, ply) == (self._epoch, self.contest.match.ply):
            self._play(self.contest.match.to_move, m.Play(epoch, ply, str(move)))

    # Telling.

    def _save(self) -> None:
        self._server.ledger.save(self.saved())

    def _retell(self) -> None:
        """After anything but one more move: save the room, and tell everyone the game afresh."""
        assert self.contest
        if not self.newcomer:
            self._question = None
        for seat in self.seats:
            seat.dismiss_computer()
        self._run_clock()
        self._save()
        self._tell_table()
        for peer, side in self.audience():
            peer.send(self.contest.story(side, self._epoch))
        self._ask_computer()

    def _tell_table(self) -> None:
        self._run_clock()
        players = self.seats[Side.GOOD].occupant, self.seats[Side.EVIL].occupant
        table = m.Table(
            seat=None,
            begun=self.contest is not None,
            terms=self.terms,
            players=players,
            watchers=len(self.watchers),
            question=self._question,
            clocks=self.contest.clocks if self.contest else None,
            has_computer=self._server.new_computer is not None,
        )
        for peer, side in self.audience():
            peer.send(replace(table, seat=side))
