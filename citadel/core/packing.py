"""Between the plain values that Python uses and the numbers that compiled code does."""

from functools import lru_cache

from citadel.boards import Board, Door, Heading, Octagon
from citadel.compiler import Records, records
from citadel.core import codes
from citadel.core.bolts import is_upright
from citadel.core.floor import words_of
from citadel.core.state import ARMY, LIFTED, LOST, NOBODY, NOWHERE, RESERVE, SAFE, UNSEEN, WALL, State, put
from citadel.moves import Action, Move
from citadel.notation import Setup
from citadel.pieces import KINDS, Body, Kind, Piece, Side, Wall, WallState

_WALL_PLACES = {
    WallState.READY: RESERVE,
    WallState.LIFTED: LIFTED,
    WallState.GONE: LOST,
    WallState.STANDING: UNSEEN,
}
_WALL_STATES = {place: state for state, place in _WALL_PLACES.items()}


def pack(setup: Setup) -> Records[State]:
    """In an array of one."""
    states = records(State, 1)
    pos = states[0]
    pos.occupant.fill(NOBODY)
    pos.place.fill(LOST)
    unplaced = list(range(len(ARMY)))

    def place(kind: Kind, where: int) -> int:
        number = next(number for number in unplaced if ARMY[number] is kind)
        unplaced.remove(number)
        put(pos, number, where)
        return number

    for piece in setup.pieces.values():
        number = place(piece.kind, piece.octagon.number)
        pos.body[number], pos.stun[number] = piece.body, piece.stun
    for kinds, where in ((setup.reserve, RESERVE), (setup.safe, SAFE)):
        for kind in kinds:
            place(kind, where)
    put(pos, WALL, setup.wall.octagon.number if setup.wall.octagon else _WALL_PLACES[setup.wall.state])
    for index, word in enumerate(words_of(setup.green, len(pos.green))):
        pos.green[index] = word
    for index, side in enumerate(setup.holders):
        pos.holder[index] = side
    pos.strength, pos.fresh = setup.wall.strength, setup.fresh.number if setup.fresh else NOWHERE
    pos.side, pos.turn, pos.quiet, pos.upright = (
        setup.to_move,
        setup.turn,
        setup.quiet,
        is_upright(setup.turn),
    )
    pos.victim, pos.met = NOBODY, NOWHERE
    return states


def kinds_at(pos: State, place: int) -> tuple[Kind, ...]:
    kinds = (kind for kind, where in zip(ARMY, pos.place.tolist(), strict=False) if where == place)
    return tuple(sorted(kinds, key=KINDS.index))


def unpack(pos: State, board: Board) -> Setup:
    def octagon(number: int) -> Octagon | None:
        return board.octagons[number] if number < len(board.octagons) else None

    green, places = pos.green.tolist(), pos.place.tolist()
    standing = sorted(zip(places, range(len(ARMY)), pos.body.tolist(), pos.stun.tolist(), strict=False))
    return Setup(
        board,
        frozenset(cell for cell in board.cells if green[cell.number >> 6] >> (cell.number & 63) & 1),
        tuple(map(Side, pos.holder.tolist())),
        {
            at: Piece(ARMY[piece], at, Body(body), stun)
            for place, piece, body, stun in standing
            if (at := octagon(place))
        },
        kinds_at(pos, RESERVE),
        kinds_at(pos, SAFE),
        Wall(_WALL_STATES.get(places[WALL], WallState.STANDING), int(pos.strength), octagon(places[WALL])),
        octagon(pos.fresh),
        Side(pos.side),
        int(pos.turn),
        int(pos.quiet),
    )


@lru_cache(maxsize=2**14)
def pack_move(move: Move) -> int:
    origin = move.origin.number if move.origin else NOWHERE
    goal = move.goal.number if move.goal else UNSEEN if move.action is Action.SET else NOWHERE
    landing = move.landing.number if move.landing else NOWHERE
    detail = KINDS.index(move.entrant) if move.entrant else move.heading or 0
    return codes.encode(move.action, origin, goal, landing, detail)


@lru_cache(maxsize=2**14)
def unpack_move(code: int, board: Board) -> Move:
    action, detail, landing = Action(codes.action_of(code)), codes.detail_of(code), codes.landing_of(code)
    origin = board.place_numbered.get(codes.origin_of(code))
    return Move(
        action,
        origin,
        board.place_numbered.get(codes.goal_of(code)),
        None if landing == NOWHERE else board.octagons[landing],
        KINDS[detail] if isinstance(origin, Door) else None,
        Heading(detail) if action is Action.CAST else None,
    )
