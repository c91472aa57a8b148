"""The referee, who alone holds the true position and the dice."""

import secrets
from collections.abc import Sequence
from itertools import count
from random import Random

from citadel.boards import DEFAULT_BOARD, Board, Octagon
from citadel.moves import IllegalMoveError, Move, Record, RuleError
from citadel.outcomes import Outcome, Reason
from citadel.pieces import Side
from citadel.position import Dice, Position
from citadel.snapshot import Snapshot
from citadel.view import View


class Match:
    def __init__(self, start: Position | Board = DEFAULT_BOARD, seed: int | None = None) -> None:
        self.start = Position.start(start) if isinstance(start, Board) else start
        self.assisted = False  # Whether a player had the chance to probe a secret and then play again.
        self.verdict: Outcome | None = None
        self._seed = secrets.randbits(63) if seed is None else seed
        self._position = self.start
        self._order = self.start.to_move, self.start.to_move.other
        self._records: list[Record] = []
        self._views: dict[Side, View] = {}

    @property
    def board(self) -> Board:
        return self.start.board

    @property
    def to_move(self) -> Side:
        """The sides take strict turns, and counting them is far quicker than reading the position."""
        return self._order[len(self._records) % 2]

    @property
    def ply(self) -> int:
        """How many moves have been played, by both sides."""
        return len(self._records)

    @property
    def outcome(self) -> Outcome | None:
        return self.verdict or self._position.outcome

    def records(self, seat: Side, since: int = 0) -> list[Record]:
        """What a seat is told of each move from ply `since` on. `View.of` rebuilds its view from these."""
        records = self._records[since:]
        return records if seat is Side.EVIL else [record.masked() for record in records]

    def view(self, seat: Side) -> View:
        view = self._views.get(seat) or View.of(seat, self.start)
        for record in self.records(seat, view.ply):
            view = view.after(record)
        self._views[seat] = view
        return view.with_verdict(self.verdict) if self.verdict else view

    def play(self, move: Move) -> None:
        """Play for the side to move. A refusal depends on no secret."""
        if self.verdict:
            raise IllegalMoveError(f"{move} cannot be played: the game is over")
        turn = self._position.play(move, self._dice())
        self._position = turn.after
        self._records.append(turn.record)

    def resign(self, side: Side) -> None:
        self._adjudge(side.other, Reason.RESIGNATION)

    def lose_on_time(self, side: Side) -> None:
        self._adjudge(side.other, Reason.TIME)

    def agree_draw(self) -> None:
        self._adjudge(None, Reason.AGREEMENT)

    def last_ply_of(self, side: Side) -> int | None:
        """The ply to rewind to, to take back a side's last move. None if it has not moved."""
        ply = self.ply - (2 if self.to_move is side else 1)
        return ply if ply >= 0 else None

    def rewind(self, ply: int) -> None:
        """Take back moves until `ply` are left. The dice will fall as they did before."""
        kept = self._records[:ply]
        self._position, self._records, self.verdict, self.assisted = self.start, [], None, True
        self._replay(kept)
        self._views = {seat: view.rewound(ply) for seat, view in self._views.items()}

    def snapshot(self) -> Snapshot:
        records = tuple(map(str, self._records))
        return Snapshot(
            str(self.start), records, str(self._position), self._seed, self.assisted, self.verdict
        )

    @staticmethod
    def restore(snapshot: Snapshot) -> Match:
        """Raises `RuleError` if even the snapshot's position is unusable. Loading a save should set `assisted`."""
        position = Position.parse(snapshot.position)
        try:
            match = Match(Position.parse(snapshot.start), snapshot.seed)
            match._replay([Record.parse(text, match.board) for text in snapshot.records])
        except RuleError:
            match = Match(position, snapshot.seed)
        if str(match._position) != str(position):
            match = Match(position, snapshot.seed)
        match.assisted, match.verdict = snapshot.assisted, snapshot.verdict
        return match

    def _replay(self, records: Sequence[Record]) -> None:
        for record in records:
            turn = self._position.replay(record)
            self._position = turn.after
            self._records.append(turn.record)

    def _adjudge(self, winner: Side | None, reason: Reason) -> None:
        if self.outcome:
            raise IllegalMoveError("the game is already over")
        self.verdict = Outcome(winner, reason, self._position.lead)

    def _dice(self) -> Dice:
        """Each roll depends only on the seed and the moment, so taking a move back does not roll afresh."""
        rolls = count()

        def draw(goals: Sequence[Octagon]) -> Octagon:
            # Of Random's methods, only random() promises the same stream in every Python.
            return goals[int(Random(f"{self._seed} {self.ply} {next(rolls)}").random() * len(goals))]

        return draw
