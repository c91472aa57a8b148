"""A position: the typed, immutable face of the compiled rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from citadel.boards import DEFAULT_BOARD, Board, Cell, Door, Octagon
from citadel.compiler import Numbers, Records, numbers, records
from citadel.core import calls
from citadel.core.bolts import MIRROR_TURNS
from citadel.core.codes import MOST_MOVES, goal_of
from citadel.core.endings import IN_PLAY, NO_WINNER, REASONS
from citadel.core.floor import Floor, floor_of
from citadel.core.packing import kinds_at, pack, pack_move, unpack, unpack_move
from citadel.core.state import FIRST_GRUE, LOST, NOWHERE, UNSEEN, WALL, State, is_octagon, put
from citadel.core.walking import STUMBLES
from citadel.moves import Action, IllegalMoveError, Move, Record, RuleError
from citadel.notation import Setup, read_position, write_position
from citadel.outcomes import STALL_COUNT, Outcome, Score
from citadel.pieces import Kind, Piece, Side, Wall, WallState

# Given the goals of the steps that the Fool could take, draws one.
type Dice = Callable[[Sequence[Octagon]], Octagon]

DEEPEST_PERFT = 10
_SIDES = tuple(Side)


class Position:
    """Playing a move gives a new position, and leaves this one as it was.

    >>> position = Position.start()
    >>> str(position.play(Move.parse("W@1-d1", position.board)).after)
    'great 58g1x58e 39g1x8g8e1x39e ggee Wd1 FURPSMJCVGGGGGTT - ready:10 - e 1 0'
    """

    def __init__(self, board: Board, states: Records[State]) -> None:
        self.board = board
        self._floors, self._states = floor_of(board), states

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

    # The raw records, for the search and the chronicle. Neither may be changed.

    @property
    def floor(self) -> Floor:
        return self._floors[0]

    @property
    def state(self) -> State:
        return self._states[0]

    # What is where.

    @cached_property
    def setup(self) -> Setup:
        return unpack(self.state, self.board)

    @cached_property
    def to_move(self) -> Side:
        return _SIDES[int(cast(Any, self._states)["side"][0])]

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
        return Score(*map(int, calls.score_parts(self._floors, self._states, int(side))))

    @property
    def lead(self) -> int:
        return int(calls.standing(self._floors, self._states)[2])

    @cached_property
    def outcome(self) -> Outcome | None:
        reason, winner, lead = calls.standing(self._floors, self._states)
        if reason == IN_PLAY:
            return None
        return Outcome(None if winner == NO_WINNER else Side(winner), REASONS[reason], int(lead))

    # Moves.

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        moves = numbers(MOST_MOVES, "i4")
        count, _ = calls.list_moves(self._floors, self._states, moves, 0)
        return tuple(unpack_move(code, self.board) for code in _first(count, moves))

    def is_legal(self, move: Move) -> bool:
        return calls.list_moves(self._floors, self._states, numbers(MOST_MOVES, "i4"), pack_move(move))[1]

    def mover(self, move: Move) -> Kind | None:
        """The kind of piece that a legal move uses, if any."""
        return self.pieces[move.origin].kind if isinstance(move.origin, Octagon) else move.entrant

    def cost(self, move: Move) -> int:
        """The points that a move spends if it goes as planned, not counting a flyer's retreat."""
        self._require(move)
        return int(calls.cost_of(self._floors, self._states, pack_move(move)))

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
        if not (is_masked and any(self.is_legal(Move(Action.SET, goal=at)) for at in self.wall_ground[:1])):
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
        code, after, octagons = pack_move(move), records(State, 1), self.board.octagons
        stumbling = calls.act(self._floors, self._states, after, code)
        stagger: list[Octagon] = []
        while dice and stumbling and len(stagger) < STUMBLES:
            steps = numbers(MOST_MOVES, "i4")
            count = calls.list_stumbles(self._floors, after, steps)
            if not (by_goal := {octagons[goal_of(step)]: step for step in _first(count, steps)}):
                break
            stagger.append(dice(tuple(by_goal)))
            stumbling = calls.stumble(self._floors, after, by_goal[stagger[-1]])
        wall = calls.end_turn(self._states, after, code)
        record = Record(move, tuple(stagger), None if wall == NOWHERE else octagons[wall])
        return Turn(self, record, Position(self.board, after))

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
        copy = self._copy()
        put(copy.state, WALL, octagon.number if octagon else UNSEEN)
        return copy

    @cached_property
    def wall_ground(self) -> tuple[Octagon, ...]:
        """Where the Wall could be set, were it ready and Evil to move."""
        moves = numbers(MOST_MOVES, "i4")
        count = calls.list_wall_sets(self._floors, self._states, moves)
        return tuple(self.board.octagons[goal_of(move)] for move in _first(count, moves))

    def hiding(self, octagons: Iterable[Octagon]) -> Position:
        """The position with whatever stands on these octagons still in play, but nowhere in particular."""
        copy = self._copy()
        state = copy.state
        for octagon in octagons:
            put(state, int(state.occupant[octagon.number]), UNSEEN)
            if state.fresh == octagon.number:
                state.fresh = NOWHERE
        return copy

    def as_good_sees_it(self) -> Position:
        secrets = self.state.place.tolist()[FIRST_GRUE:]
        return self.hiding(self.board.octagons[place] for place in secrets if is_octagon(place))

    def after_waiting(self) -> Position:
        """What the other side would face if this one let its turn go by."""
        copy = self._copy()
        copy.state.quiet = 0  # A real move might put off the stall, so waiting must not end the game.
        return copy._carry_out(Move(Action.PASS), None).after

    def _copy(self) -> Position:
        states = records(State, 1)
        states[0] = self.state
        return Position(self.board, states)


def _first(count: int, moves: Numbers) -> list[int]:
    return cast(list[int], cast(Any, moves)[:count].tolist())


@dataclass(frozen=True)
class Turn:
    """One side's move, with the positions on either side of it."""

    before: Position
    record: Record
    after: Position

    @property
    def side(self) -> Side:
        return self.before.to_move
