"""What one seat knows of a match. The screen, the hints, the AI and the wire all work from this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce

from citadel.boards import Board, Octagon, Place
from citadel.chronicle import events_of
from citadel.events import Event, WallWorked
from citadel.moves import Move, Record
from citadel.narration import narrate
from citadel.outcomes import Outcome
from citadel.pieces import Kind, Piece, Side
from citadel.position import Position, Turn


@dataclass(frozen=True)
class View:
    """Built up from the records that a seat is told, so Good's never held the place of an unmet Wall.

    Evil sees everything, so Evil's view is also the true story of a finished match.
    """

    seat: Side
    start: Position
    turns: tuple[Turn, ...] = ()
    verdict: Outcome | None = None  # An ending at the table: resignation, agreement or time.

    @staticmethod
    def of(seat: Side, start: Position, records: Iterable[Record] = ()) -> View:
        return reduce(View.after, records, View(seat, start if seat is Side.EVIL else start.with_wall(None)))

    def after(self, record: Record) -> View:
        turn = self.remembered.replay(self._told(record))
        return View(self.seat, self.start, (*self.turns, turn))

    def following(self, records: Sequence[Record]) -> View:
        """The view after a whole game's records, replaying only those that differ from this view's."""
        shared = 0
        while shared < min(self.ply, len(records)) and self.turns[shared].record == self._told(
            records[shared]
        ):
            shared += 1
        return reduce(View.after, records[shared:], self.rewound(shared))

    def rewound(self, ply: int) -> View:
        """The view as it was when `ply` moves had been played."""
        return View(self.seat, self.start, self.turns[:ply])

    def with_verdict(self, verdict: Outcome | None) -> View:
        return replace(self, verdict=verdict)

    @property
    def board(self) -> Board:
        return self.start.board

    @property
    def ply(self) -> int:
        """How many moves have been played, by both sides."""
        return len(self.turns)

    @property
    def remembered(self) -> Position:
        """The position for a perfect memory: Grues where they were seen to go, and the Wall once it is met."""
        return self.turns[-1].after if self.turns else self.start

    @cached_property
    def position(self) -> Position:
        """The position as it looks. This is the one to draw, and to preview moves on."""
        return self.remembered if self.seat is Side.EVIL else self.remembered.as_good_sees_it()

    @property
    def to_move(self) -> Side:
        return self.remembered.to_move

    @property
    def outcome(self) -> Outcome | None:
        return self.verdict or self.remembered.outcome

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves: none while it is the other's turn."""
        return self.position.legal_moves if self.to_move is self.seat and not self.verdict else ()

    def events(self, index: int = -1) -> tuple[Event, ...]:
        """What this seat saw of one turn."""
        return tuple(map(self._as_seen, events_of(self.turns[index])))

    def narration(self, index: int = -1) -> str:
        return narrate(self.events(index), self.seat)

    @property
    def last_move(self) -> tuple[Place, ...]:
        """The places to mark: where the last mover began, and where it ended. Never a secret."""
        if not self.turns:
            return ()
        turn = self.turns[-1]
        move, kind = turn.record.move, turn.before.mover(turn.record.move)
        if self.seat is Side.GOOD and kind in (Kind.GRUE, None):
            return ()
        # Not the goal, which may be where it met a Grue or the Wall.
        arrivals = [octagon for octagon in turn.after.pieces if octagon not in turn.before.pieces]
        shown = (move.origin, *arrivals, move.goal if move.exits or kind is None else None)
        return tuple(place for place in shown if place)

    @property
    def last_seen_grues(self) -> tuple[Piece, ...]:
        """For the beginner's aid: what a perfect memory would add to the board."""
        return tuple(piece for at, piece in self.remembered.pieces.items() if at not in self.position.pieces)

    @property
    def last_seen_wall(self) -> Octagon | None:
        return None if self.position.wall.octagon else self.remembered.wall.octagon

    def _told(self, record: Record) -> Record:
        return record if self.seat is Side.EVIL else record.masked()

    def _as_seen(self, event: Event) -> Event:
        if self.seat is Side.GOOD and isinstance(event, WallWorked):
            return WallWorked(replace(event.before, octagon=None), event.after)
        return event
