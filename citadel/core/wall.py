"""The Wall of Illusion: set, lifted, readied and mended by Evil."""

from citadel.compiler import Numbers, inlined, rule
from citadel.core.codes import LIFT, READY, SET, action_of, add, bare, encode, goal_of
from citadel.core.floor import Floor
from citadel.core.ground import octagons_of, starting_octagons
from citadel.core.sets import any_in, take_first, without
from citadel.core.state import EVIL, LIFTED, LOST, NOBODY, NOWHERE, RESERVE, WALL, State, put
from citadel.pieces import WALL_STRENGTH


@rule
def add_wall_sets(floor: Floor, pos: State, moves: Numbers, count: int) -> int:
    """The Wall stands only on empty crimson, and never where it would plug a door."""
    ground = without(octagons_of(floor, pos, EVIL), starting_octagons(floor))
    while any_in(ground):
        octagon, ground = take_first(ground)
        if pos.occupant[octagon] == NOBODY:
            count = add(moves, count, encode(SET, NOWHERE, octagon, NOWHERE, 0))
    return count


@inlined
def add_wall_work(floor: Floor, pos: State, moves: Numbers, count: int) -> int:
    place = pos.place[WALL]
    if place == RESERVE:
        return add_wall_sets(floor, pos, moves, count)
    return count if place == LOST else add(moves, count, bare(READY if place == LIFTED else LIFT))


@inlined
def work_wall(pos: State, move: int) -> None:
    action = action_of(move)
    put(pos, WALL, goal_of(move) if action == SET else LIFTED if action == LIFT else RESERVE)


@inlined
def mend_wall(pos: State, move: int) -> None:
    """The Wall mends after each of Evil's turns that it spends wholly off the board."""
    rested = (pos.place[WALL] == LIFTED or pos.place[WALL] == RESERVE) and action_of(move) != LIFT
    if pos.side == EVIL and rested and pos.strength < WALL_STRENGTH:
        pos.strength += 1
