"""A turn: what may be played, and carrying it out."""

from citadel.boards import FIRST_DOOR
from citadel.compiler import Numbers, inlined, rule, wide
from citadel.core.attacks import add_strikes, strike, wear_off_stuns
from citadel.core.bolts import add_bolts, cast, is_upright
from citadel.core.codes import (
    CAST,
    GO,
    PASS,
    action_of,
    add,
    bare,
    detail_of,
    goal_of,
    landing_of,
    mover,
    next_in_reserve,
    origin_of,
)
from citadel.core.doors import DOORS, holds
from citadel.core.floor import Floor
from citadel.core.flying import add_flights, flight_cost, fly
from citadel.core.state import (
    EVIL,
    HALF_STONED,
    KIND,
    NOBODY,
    NOWHERE,
    RESERVE,
    State,
    can_act,
    flies,
    is_mage,
    living_on_the_floor,
    pieces_of,
)
from citadel.core.walking import add_walks, add_walks_in, walk, walk_cost
from citadel.core.wall import add_wall_work, mend_wall, work_wall


@rule
def add_moves_of(floor: Floor, pos: State, piece: int, moves: Numbers, count: int) -> int:
    """Everything that one piece of the side to move can do. Turn 1 is for bringing in the mage."""
    if pos.turn == 1 and not (is_mage(piece) and pos.place[piece] == RESERVE):
        return count
    if pos.place[piece] == RESERVE:
        if piece != next_in_reserve(pos, wide(KIND[piece])):  # Its twin's moves are its own.
            return count
        for door in range(FIRST_DOOR, FIRST_DOOR + DOORS):
            if holds(pos, pos.side, door):
                if flies(piece):
                    count = add_flights(floor, pos, piece, door, moves, count)
                else:
                    count = add_walks_in(floor, pos, piece, door, moves, count)
        return count
    if not can_act(pos, piece):
        return count
    if pos.body[piece] == HALF_STONED:
        return add_strikes(floor, pos, piece, moves, count)
    if flies(piece):
        return add_flights(floor, pos, piece, wide(pos.place[piece]), moves, count)
    if is_mage(piece):
        count = add_bolts(floor, pos, piece, moves, count)
    return add_walks(floor, pos, piece, moves, count)


@rule
def add_moves(floor: Floor, pos: State, moves: Numbers, count: int) -> int:
    """Every legal move in a game that is not over."""
    first = count
    for piece in pieces_of(pos.side):
        count = add_moves_of(floor, pos, piece, moves, count)
    # Evil may not hide in reserve and shuffle the Wall.
    if pos.side == EVIL and pos.turn > 1 and (count == first or living_on_the_floor(pos, EVIL) != 0):
        count = add_wall_work(floor, pos, moves, count)
    return count if count > first else add(moves, count, bare(PASS))


@rule
def act(floor: Floor, pos: State, move: int) -> None:
    """Carry out a move. The Fool's random steps come next, if he is `stumbling`, and then `end_turn`."""
    pos.victim, pos.met, pos.stumbling = NOBODY, NOWHERE, False
    pos.quiet += 1  # Unless the move makes progress.
    action, fresh = action_of(move), wide(NOWHERE)
    if action == GO:
        piece = mover(pos, move)
        if pos.body[piece] == HALF_STONED:
            strike(pos, piece, goal_of(move))
        elif flies(piece):
            fly(pos, piece, goal_of(move), landing_of(move))
        else:
            walk(floor, pos, piece, origin_of(move), goal_of(move))
    elif action == CAST:
        fresh = cast(floor, pos, origin_of(move), detail_of(move))
    elif action != PASS:
        work_wall(pos, move)
    pos.fresh = fresh


@inlined
def end_turn(pos: State, move: int) -> None:
    wear_off_stuns(pos)
    mend_wall(pos, move)
    pos.turn += pos.side == EVIL
    pos.side = 1 - pos.side
    pos.upright = is_upright(wide(pos.turn))


@inlined
def play(floor: Floor, pos: State, move: int) -> None:
    """A whole turn, in which the Fool takes only his chosen step."""
    act(floor, pos, move)
    end_turn(pos, move)


@rule
def cost_of(floor: Floor, pos: State, move: int) -> int:
    """The points that a legal move spends, if it goes as planned."""
    if action_of(move) != GO:
        return 0
    piece = mover(pos, move)
    if pos.body[piece] == HALF_STONED:
        return 0
    if flies(piece):
        return flight_cost(floor, pos, piece, origin_of(move), goal_of(move))
    return walk_cost(floor, pos, origin_of(move), goal_of(move))
