"""The Wall of Illusion: set, lifted, readied and mended by Evil."""

from citadel.compiler import Numbers, inlined, rule
from citadel.core.codes import LIFT, READY, SET, action_of, add, bare, encode, goal_of
from citadel.core.floor import Floor
from citadel.core.ground import octagons_of, starting_octagons
from citadel.core.sets import Octagons, any_in, take_first, without
from citadel.core.state import EVIL, LIFTED, LOST, NOBODY, NOWHERE, RESERVE, WALL, State, put
from citadel.pieces import WALL_STRENGTH


@inlined
def wall_ground(floor: Floor, pos: State) -> Octagons:
    """The Wall stands only on crimson, and never where it would plug a door."""
    return without(octagons_of(floor, pos, EVIL), starting_octagons(floor))


@rule
def add_wall_work(floor: Floor, pos: State, moves: Numbers, count: int) -> int:
    place = pos.place[WALL]
    if place == RESERVE:
        ground = wall_ground(floor, pos)
        while any_in(ground):
            octagon, ground = take_first(ground)
            if pos.occupant[octagon] == NOBODY:
                count = add(moves, count, encode(SET, NOWHERE, octagon, NOWHERE, 0))
    elif place != LOST:
        count = add(moves, count, bare(READY if place == LIFTED else LIFT))
    return count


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
