"""Proves that a goal can be forced, by playing out every defence and every stagger of the Fool.

Nothing is evaluated and nothing is pruned. Moves that worked before are only tried first.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ai.puzzles.collection import Goal
from citadel.boards import Octagon
from citadel.moves import Action, Move, Record
from citadel.pieces import Body, Side
from citadel.position import Position, Turn

# The positions that the solver cannot tell apart. For Good there are many once the Wall has been set.
Worlds = Sequence[Position]

_TRIED_FIRST = 6


class TooHardError(Exception):
    """The proof needs more turns to be played than it was allowed."""


@dataclass(frozen=True)
class Defence:
    move: Move
    refutes: bool  # Otherwise it only holds out for as long as any.


def every_turn(position: Position, move: Move) -> Iterator[Turn]:
    """Each way that the dice could make a move turn out."""
    pending: list[list[Octagon]] = [[]]
    drawn: list[Octagon] = []

    def dice(goals: Sequence[Octagon]) -> Octagon:
        if len(drawn) == len(script):
            pending.extend([*drawn, goal] for goal in goals[1:])
            script.append(goals[0])
        drawn.append(script[len(drawn)])
        return drawn[-1]

    while pending:
        script = pending.pop()
        drawn.clear()
        yield position.play(move, dice)


def achieves(turn: Turn, solver: Side, goal: Goal) -> bool:
    if outcome := turn.after.outcome:
        return outcome.winner is solver
    if goal is Goal.WIN or turn.record.move.action is not Action.CAST:
        return False
    mages = (piece for piece in turn.after.pieces.values() if piece.kind.is_mage)
    return any(mage.side is not solver and mage.body is Body.STATUE for mage in mages)


class Prover:
    """The solver must succeed on what it has been told. The defender may be as lucky as it likes."""

    def __init__(self, solver: Side, goal: Goal, most_turns: int | None = None) -> None:
        self._solver, self._goal, self._most_turns = solver, goal, most_turns
        self.turns_played = 0
        self._worked: dict[tuple[Side, int], list[Move]] = defaultdict(list)

    def solutions(self, position: Position, moves: int) -> Iterator[Move]:
        """The solver's moves that force the goal within `moves` of its own."""
        return self._solutions([position], moves)

    def forces(self, position: Position, move: Move, moves: int) -> bool:
        return self._forces([position], move, moves)

    def defence(self, position: Position, moves: int) -> Defence:
        """The defender's best move, when the solver has `moves` to come."""
        best = position.legal_moves[0]
        for needed in range(1, moves + 1):
            escape = self._escape([position], needed)
            if escape is None:
                return Defence(best, refutes=False)
            best = escape
        return Defence(best, refutes=True)

    def _solutions(self, worlds: Worlds, moves: int) -> Iterator[Move]:
        # No secret changes which moves are legal, so any of the worlds can list them.
        for move in self._ordered(worlds[0], moves):
            if self._forces(worlds, move, moves):
                self._remember(self._solver, moves, move)
                yield move

    def _forces(self, worlds: Worlds, move: Move, moves: int) -> bool:
        unfinished = []
        for turn in self._turns(worlds, [move]):
            if not achieves(turn, self._solver, self._goal):
                if moves == 1 or turn.after.outcome:
                    return False
                unfinished.append(turn)
        return not any(self._escape(after, moves - 1) for after in self._as_told(unfinished))

    def _escape(self, worlds: Worlds, moves: int) -> Move | None:
        """A defence after which the goal cannot be forced within `moves`."""
        replies = dict.fromkeys(*self._ordered(world, moves) for world in worlds)
        alike: dict[Record, list[Move]] = defaultdict(list)
        for reply in replies:
            alike[self._told(Record(reply))].append(reply)
        for group in alike.values():
            turns = [
                turn for turn in self._turns(worlds, group) if not achieves(turn, self._solver, self._goal)
            ]
            if not all(any(self._solutions(after, moves)) for after in self._as_told(turns)):
                reply = self._most_stubborn(turns, moves) if len(group) > 1 else group[0]
                self._remember(self._solver.other, moves, reply)
                return reply
        return None

    def _most_stubborn(self, turns: Sequence[Turn], moves: int) -> Move:
        """Of the places for the Wall, one that would hold even if it were seen, or else any."""
        holding = (turn for turn in turns if not any(self._solutions([turn.after], moves)))
        return next(holding, turns[0]).record.move

    def _turns(self, worlds: Worlds, moves: Sequence[Move]) -> Iterator[Turn]:
        for world in worlds:
            for move in moves if len(worlds) == 1 else filter(world.is_legal, moves):
                for turn in every_turn(world, move):
                    self.turns_played += 1
                    if self._most_turns and self.turns_played > self._most_turns:
                        raise TooHardError
                    yield turn

    def _as_told(self, turns: Iterable[Turn]) -> Iterable[Worlds]:
        """Where the turns lead, in groups that look the same to the solver. An ending is always seen."""
        groups: dict[tuple[Record, bool], list[Position]] = defaultdict(list)
        for turn in turns:
            groups[self._told(turn.record), turn.after.outcome is None].append(turn.after)
        return groups.values()

    def _told(self, record: Record) -> Record:
        return record.masked() if self._solver is Side.GOOD else record

    def _ordered(self, position: Position, moves: int) -> Iterator[Move]:
        first = [move for move in self._worked[position.to_move, moves] if position.is_legal(move)]
        yield from first
        yield from (move for move in position.legal_moves if move not in first)

    def _remember(self, side: Side, moves: int, move: Move) -> None:
        others = [other for other in self._worked[side, moves] if other != move]
        self._worked[side, moves] = [move, *others][:_TRIED_FIRST]
