"""One game in a room: the referee, the clock, and what each listener may be told."""

from collections.abc import Callable, Sequence

from citadel.match import Match
from citadel.moves import Move
from citadel.pieces import Side
from citadel.view import View
from net.messages import Clocks, Game, Moved
from net.reactor import Reactor
from net.server.clock import GameClock
from net.wire import frame


class Contest:
    """Every word about the position leaves the server through `story` or `last_move`."""

    def __init__(
        self, reactor: Reactor, match: Match, seconds_left: Sequence[float], on_flag: Callable[[Side], None]
    ) -> None:
        self.match = match
        self.clock = GameClock(reactor, seconds_left, on_flag) if seconds_left else None

    @property
    def is_over(self) -> bool:
        return self.match.outcome is not None

    @property
    def seconds_left(self) -> tuple[float, ...]:
        return tuple(self.clock.seconds_left) if self.clock else ()

    @property
    def clocks(self) -> Clocks | None:
        return self.clock.reading() if self.clock else None

    @property
    def hides_wall(self) -> bool:
        """Whether Evil knows something that Good does not. Good can tell this too."""
        return not self.is_over and self.match.view(Side.GOOD).remembered.wall_is_unseen

    def play(self, move: Move, increment: float) -> None:
        mover = self.match.to_move
        self.match.play(move)
        if self.clock:
            self.clock.run(None)
            self.clock.seconds_left[mover] += increment

    def story(self, seat: Side | None, epoch: int) -> Game:
        match = self.match
        knows = Side.EVIL if seat is Side.EVIL or self.is_over else Side.GOOD
        start, records = View.of(knows, match.start).start, tuple(map(str, match.records(knows)))
        return Game(epoch, seat, str(start), records, match.outcome, match.assisted)

    def last_move(self) -> tuple[bytes, bytes]:
        """Framed as Good and the spectators are told it, and as Evil is."""
        ply, clocks = self.match.ply - 1, self.clocks
        (masked,), (true,) = self.match.records(Side.GOOD, ply), self.match.records(Side.EVIL, ply)
        told = frame(Moved(ply, str(masked), clocks))
        return told, told if masked is true else frame(Moved(ply, str(true), clocks))
