"""What one player or spectator knows of a LAN match, kept up to date on their own thread."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import monotonic
from typing import assert_never

from citadel.moves import Move, Record, RuleError
from citadel.pieces import Side
from net import messages as m
from net.addresses import Address
from net.client.link import Dropped, Link
from net.failures import Cause, NetworkError
from net.reactor import Reactor, running_reactor
lazy from citadel.position import Position  # A wrong address or code is reported without waiting for Numba.
lazy from citadel.view import View

CHAT_KEPT = 200
MOST_UNREAD = 3


class Session:
    """Dials when it is made. Nothing in it changes except during `poll`."""

    def __init__(
        self, address: Address, hello: m.Hello, reactor: Reactor = None, endpoint: object = None
    ) -> None:
        self.address = address
        self.welcome: m.Welcome | None = None
        self.table: m.Table | None = None
        self.game: m.Game | None = None  # As it was last told in full. `view` has the moves since.
        self.view: View | None = None  # A spectator has Good's.
        self.true_story: View | None = None  # Once the game is over.
        self.chat: deque[m.Said] = deque(maxlen=CHAT_KEPT)
        self.unread: deque[m.Said] = deque(maxlen=MOST_UNREAD)  # Take lines from here to announce them.
        self.notices: set[str] = set()  # What became of our requests. Take from this too.
        self.online = False
        self.knocking = False  # Whether the remaining player is being asked about us.
        self.trouble: NetworkError | None = None  # Why we are not online.
        self.ended = False
        self.unconfirmed: m.Play | None = None  # Our move, until the server shows that it has it.
        self._clocks: m.Clocks | None = None
        self._clocks_read = 0.0
        self._inbox: SimpleQueue[m.News | Dropped | Callable[[], None]] = SimpleQueue()
        self._reactor = reactor or running_reactor()
        self._link = Link(self._reactor, address, hello, self._inbox.put, endpoint)
        self._reactor.callFromThread(self._link.dial)

    @property
    def seat(self) -> Side | None:
        told = self.game or self.table
        return told.seat if told else None

    @property
    def in_play(self) -> bool:
        return self.view is not None and self.view.outcome is None

    @property
    def opponent(self) -> m.Occupant | None:
        return self.table.players[self.seat.other] if self.table and self.seat is not None else None

    @property
    def may_move(self) -> bool:
        view = self.view
        return bool(
            view and view.to_move is self.seat and not (view.outcome or self.unconfirmed or self.ended)
        )

    @property
    def question(self) -> m.Question | None:
        """The one that waits for our answer, if any."""
        question = self.table.question if self.table and self.online else None
        return question if question and question.to is self.seat else None

    def seconds_left(self, side: Side) -> float | None:
        if self._clocks is None:
            return None
        running = self.online and self._clocks.running is side
        return max(self._clocks.milliseconds[side] / 1000 - running * (monotonic() - self._clocks_read), 0)

    def play(self, move: Move) -> None:
        """If the link is down, or goes down, the move is sent again when it is back."""
        if self.may_move and self.game and self.view:
            self.unconfirmed = m.Play(self.game.epoch, self.view.ply, str(move))
            self.send(self.unconfirmed)

    def send(self, intent: m.Intent) -> None:
        self._reactor.callFromThread(self._link.send, intent)

    def close(self, *, leave: bool) -> None:
        self.ended, self.online = True, False
        self._reactor.callFromThread(self._link.close, leave=leave)

    def post(self, action: Callable[[], None]) -> None:
        """Have `poll` call `action`. Any thread may."""
        self._inbox.put(action)

    def poll(self, wait: float = 0) -> bool:
        """Take in all that has arrived, waiting up to `wait` seconds for something. Says whether anything had."""
        changed = False
        with suppress(Empty):
            while not self.ended:
                news = self._inbox.get(timeout=0 if changed else wait)
                changed = True
                try:
                    news() if callable(news) else self._learn(news)
                except RuleError:
                    self.trouble = NetworkError(Cause.OTHER_RULES)
                    self.close(leave=False)
        return changed

    def _learn(self, news: m.News | Dropped) -> None:
        match news:
            case m.Moved():
                self._learn_move(news)
            case m.Welcome():
                self.welcome, self.online, self.knocking, self.trouble = news, True, False, None
                self.chat = deque(news.chat, CHAT_KEPT)
            case m.Waiting():
                self.knocking = True
            case m.Table():
                self.table = news
                self._set_clocks(news.clocks)
            case m.Game():
                self._learn_game(news)
            case m.Said():
                self.chat.append(news)
                self.unread.append(news)
            case m.Declined(topic):
                self.notices.add(f"The {topic} was declined.")
            case m.Refused(objection):
                if objection in (m.Objection.ILLEGAL, m.Objection.NOT_YOUR_TURN):
                    raise RuleError("the server refused a move that is legal here")
                if objection is m.Objection.TOO_CHATTY:
                    self.notices.add("That line was not sent. Wait a moment between lines.")
            case Dropped(error, for_good):
                self.online, self.knocking, self.trouble, self.ended = False, False, error, for_good
            case _:
                assert_never(news)

    def _learn_move(self, moved: m.Moved) -> None:
        if self.view is None or moved.ply != self.view.ply:
            raise RuleError("a move came out of turn")
        self.view = self.view.after(Record.parse(moved.record, self.view.board))
        self.unconfirmed = None
        self._set_clocks(moved.clocks)

    def _learn_game(self, game: m.Game) -> None:
        start = Position.parse(game.start)
        records = [Record.parse(text, start.board) for text in game.records]
        self.game = game
        self.view = View.of(game.seat or Side.GOOD, start, records).with_verdict(game.outcome)
        self.true_story = (
            View.of(Side.EVIL, start, records).with_verdict(game.outcome) if game.outcome else None
        )
        play = self.unconfirmed
        if play and (play.epoch, play.ply) == (game.epoch, len(records)) and not game.outcome:
            self.send(play)
        else:
            self.unconfirmed = None

    def _set_clocks(self, clocks: m.Clocks | None) -> None:
        self._clocks, self._clocks_read = clocks, monotonic()
