"""A position: the typed, immutable face of the compiled rules."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from citadel.boards import DEFAULT_BOARD, Board, Cell, Door, Octagon
from citadel.compiler import numbers, records
from citadel.core import calls
from citadel.core.bolts import MIRROR_TURNS
from citadel.core.codes import MOST_MOVES, PASS, bare, goal_of
from citadel.core.endings import IN_PLAY, NO_WINNER, REASONS
from citadel.core.floor import floor_of
from citadel.core.packing import kinds_at, pack, pack_move, unpack, unpack_move
from citadel.core.state import FIRST_GRUE, LOST, NOWHERE, PIECES, UNSEEN, WALL, State, is_octagon, put
from citadel.core.walking import STUMBLES
from citadel.moves import Action, IllegalMoveError, Move, Record, RuleError
from citadel.notation import Setup, read_position, write_position
from citadel.outcomes import STALL_COUNT, Outcome, Score
from citadel.pieces import Kind, Piece, Side, Wall, WallState

# Given the goals of the steps that the Fool could take, draws one.
Dice = Callable[[Sequence[Octagon]], Octagon]

DEEPEST_PERFT = 10


class Position:
    """Playing a move gives a new position, and leaves this one as it was.

    >>> position = Position.start()
    >>> str(position.play(Move.parse("W@1-d1", position.board)).after)
    'great 58g1x58e 39g1x8g8e1x39e ggee Wd1 FURPSMJCVGGGGGTT - ready:10 - e 1 0'
    """

    def __init__(self, board: Board, state: State) -> None:
        self.board = board
        self.floor = floor_of(board)
        self.state = state  # For the search, which copies it.

    @staticmethod
    def start(board: Board = DEFAULT_BOARD) -> Position:
        return Position(board, pack(Setup.opening(board)))

    @staticmethod
    def parse(text: str) -> Position:
        setup = read_position(text)
        return Position(setup.board, pack(setup))

    def __str__(self) -> str:
        return write_position(self.setup)

    def __repr__(self) -> str:
        return f"<Position {self}>"

    # What is where.

    @cached_property
    def setup(self) -> Setup:
        return unpack(self.state, self.board)

    @cached_property
    def to_move(self) -> Side:
        return Side(self.state.side)

    @property
    def turn(self) -> int:
        return self.setup.turn

    @property
    def pieces(self) -> Mapping[Octagon, Piece]:
        return self.setup.pieces

    @property
    def wall(self) -> Wall:
        return self.setup.wall

    @property
    def fresh(self) -> Octagon | None:
        """The no-cure mark: where the last move added stone."""
        return self.setup.fresh

    def colour(self, cell: Cell) -> Side | None:
        return self.setup.colour(cell)

    def holder(self, door: Door) -> Side:
        return self.setup.holders[self.board.doors.index(door)]

    def reserve(self, side: Side) -> tuple[Kind, ...]:
        return tuple(kind for kind in self.setup.reserve if kind.side is side)

    def safe(self, side: Side) -> tuple[Kind, ...]:
        return tuple(kind for kind in self.setup.safe if kind.side is side)

    def lost(self, side: Side) -> tuple[Kind, ...]:
        return tuple(kind for kind in kinds_at(self.state, LOST) if kind.side is side)

    @property
    def unseen_grues(self) -> int:
        """How many Grues are on the board but left out of `pieces`."""
        return len(kinds_at(self.state, UNSEEN))

    def turns_to_miss(self, piece: Piece) -> int:
        """The turns that a stun will cost if it is not renewed. Its last point wears off after the enemy moves."""
        return piece.stun if piece.side is self.to_move else max(piece.stun - 1, 0)

    @property
    def mirror_upright(self) -> bool:
        return bool(self.state.upright)

    @property
    def turns_until_mirror_turns(self) -> int:
        """Counting this one."""
        return MIRROR_TURNS - (self.turn - 1) % MIRROR_TURNS

    @property
    def moves_until_stall(self) -> int:
        """Counting both sides' moves, if none makes progress."""
        return max(STALL_COUNT - self.setup.quiet, 0)

    # How the game stands.

    def score(self, side: Side) -> Score:
        return Score(*map(int, calls.score_parts(self.floor, self.state, int(side))))

    @property
    def lead(self) -> int:
        return int(calls.lead(self.floor, self.state))

    @cached_property
    def outcome(self) -> Outcome | None:
        reason, winner = calls.ending(self.floor, self.state)
        if reason == IN_PLAY:
            return None
        return Outcome(None if winner == NO_WINNER else Side(winner), REASONS[reason], self.lead)

    # Moves.

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        moves = numbers(MOST_MOVES, "i4")
        count = calls.list_moves(self.floor, self.state, moves)
        return tuple(unpack_move(int(moves[index]), self.board) for index in range(count))

    def is_legal(self, move: Move) -> bool:
        return calls.is_legal(self.floor, self.state, pack_move(move), numbers(MOST_MOVES, "i4"))

    def mover(self, move: Move) -> Kind | None:
        """The kind of piece that a legal move uses, if any."""
        return self.pieces[move.origin].kind if isinstance(move.origin, Octagon) else move.entrant

    def cost(self, move: Move) -> int:
        """The points that a move spends if it goes as planned, not counting a flyer's retreat."""
        self._require(move)
        return int(calls.cost_of(self.floor, self.state, pack_move(move)))

    def play(self, move: Move, dice: Dice | None = None) -> Turn:
        """With no dice, the Fool takes only his chosen step."""
        self._require(move)
        return self._carry_out(move, dice)

    def replay(self, record: Record) -> Turn:
        """Repeat a recorded move. If it met a Wall whose place was unknown, the Wall is put there first."""
        move, steps = record.move, list(record.stagger)
        position = self.with_wall(record.wall) if record.wall and self.wall_is_unseen else self

        def recorded(goals: Sequence[Octagon]) -> Octagon:
            if not steps:
                raise IllegalMoveError(f"in {record} the Fool stops too soon")
            if steps[0] not in goals:
                raise IllegalMoveError(f"in {record} the Fool cannot step to {steps[0]}")
            return steps.pop(0)

        is_masked = move.action is Action.SET and move.goal is None
        if not (is_masked and any(other.action is Action.SET for other in self.legal_moves)):
            position._require(move)
        turn = position._carry_out(move, recorded if steps else None)
        if steps:
            raise IllegalMoveError(f"in {record} there is no random step left to take to {steps[0]}")
        if record.wall and turn.record.wall is not record.wall:
            raise IllegalMoveError(f"{move} does not meet the Wall at {record.wall}")
        return turn

    def perft(self, depth: int) -> int:
        """How many lines of play are `depth` moves long, with the Fool taking only his chosen steps."""
        if not 0 <= depth <= DEEPEST_PERFT:
            raise RuleError(f"perft counts to a depth of 0 to {DEEPEST_PERFT}, not {depth}")
        if depth == 0:
            return 1
        stack = records(State, depth + 1)
        stack[depth] = self.state
        return int(calls.perft(self.floor, stack, depth, numbers(MOST_MOVES * depth, "i4"), 0))

    def _require(self, move: Move) -> None:
        if not self.is_legal(move):
            why = "the game is over" if self.outcome else f"it is not one of {self.to_move.label}'s moves"
            raise IllegalMoveError(f"{move} cannot be played: {why}")

    def _carry_out(self, move: Move, dice: Dice | None) -> Turn:
        code, state = pack_move(move), self._copy()
        calls.act(self.floor, state, code)
        stagger: list[Octagon] = []
        while dice and state.stumbling and len(stagger) < STUMBLES:
            steps = numbers(16, "i4")
            count = calls.list_stumbles(self.floor, state, steps)
            by_goal = {self.board.octagons[goal_of(step)]: step for step in steps.tolist()[:count]}
            if not by_goal:
                break
            stagger.append(dice(tuple(by_goal)))
            calls.stumble(self.floor, state, by_goal[stagger[-1]])
        calls.end_turn(state, code)
        met = int(state.met)
        wall = self.board.octagons[met] if met != NOWHERE and met == self.state.place[WALL] else None
        return Turn(self, Record(move, tuple(stagger), wall), Position(self.board, state))

    # What a side knows, and what it fears.

    @property
    def wall_is_unseen(self) -> bool:
        return bool(self.state.place[WALL] == UNSEEN)

    def with_wall(self, octagon: Octagon | None) -> Position:
        """The position with a standing Wall on another octagon, or with None at an unknown one."""
        if self.wall.state is not WallState.STANDING:
            return self
        if octagon in self.pieces or octagon is self.board.mirror:
            raise IllegalMoveError(f"the Wall cannot be standing on {octagon}")
        state = self._copy()
        put(state, WALL, octagon.number if octagon else UNSEEN)
        return Position(self.board, state)

    def as_good_sees_it(self) -> Position:
        """The position with the Wall and the Grues still in play, but nowhere in particular."""
        state = self._copy()
        for hidden in range(FIRST_GRUE, PIECES + 1):
            if is_octagon(state.place[hidden]):
                if state.fresh == state.place[hidden]:
                    state.fresh = NOWHERE
                put(state, hidden, UNSEEN)
        return Position(self.board, state)

    def after_waiting(self) -> Position:
        """What the other side would face if this one let its turn go by."""
        state = self._copy()
        state.quiet = 0  # A real move might put off the stall, so waiting must not end the game.
        calls.act(self.floor, state, bare(PASS))
        calls.end_turn(state, bare(PASS))
        return Position(self.board, state)

    def _copy(self) -> State:
        return cast(State, cast(Any, self.state).copy())


@dataclass(frozen=True)
class Turn:
    """One side's move, with the positions on either side of it."""

    before: Position
    record: Record
    after: Position

    @property
    def side(self) -> Side:
        return self.before.to_move
