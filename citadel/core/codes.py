"""A move as one integer. It holds just what the move's spelling does, so it means the same in any position."""

from citadel.compiler import Numbers, inlined, wide
from citadel.core.state import FIRST_OF_KIND, KIND, NOWHERE, RESERVE, State, is_octagon
from citadel.moves import Action

GO, CAST, SET, LIFT, READY, PASS = map(int, Action)
MOST_MOVES = (
    2048  # A bound on one position's moves: a flyer with four doors and every enemy in reach has < 800.
)


@inlined
def encode(action: int, origin: int, goal: int, landing: int, detail: int) -> int:
    """`detail` is the kind of an entering piece, or the heading of a bolt."""
    return origin | goal << 8 | landing << 16 | detail << 24 | action << 28


@inlined
def bare(action: int) -> int:
    return encode(action, NOWHERE, NOWHERE, NOWHERE, 0)


@inlined
def going(piece: int, origin: int, goal: int, landing: int) -> int:
    return encode(GO, origin, goal, landing, 0 if is_octagon(origin) else wide(KIND[piece]))


@inlined
def casting(origin: int, heading: int) -> int:
    return encode(CAST, origin, NOWHERE, NOWHERE, heading)


@inlined
def origin_of(move: int) -> int:
    return move & 255


@inlined
def goal_of(move: int) -> int:
    return move >> 8 & 255


@inlined
def landing_of(move: int) -> int:
    return move >> 16 & 255


@inlined
def detail_of(move: int) -> int:
    return move >> 24 & 15


@inlined
def action_of(move: int) -> int:
    return move >> 28


@inlined
def add(moves: Numbers, count: int, move: int) -> int:
    moves[count] = move
    return count + 1


@inlined
def next_in_reserve(pos: State, kind: int) -> int:
    """The piece of a kind that enters next. If none can, one of that kind that is not in reserve."""
    piece = wide(FIRST_OF_KIND[kind])
    while pos.place[piece] != RESERVE and piece + 1 < len(KIND) and KIND[piece + 1] == kind:
        piece += 1
    return piece


@inlined
def mover(pos: State, move: int) -> int:
    """The piece that a GO or CAST move names."""
    origin = origin_of(move)
    return wide(pos.occupant[origin]) if is_octagon(origin) else next_in_reserve(pos, detail_of(move))
