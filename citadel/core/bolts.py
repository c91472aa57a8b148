"""The Talon and the Spell, and the Mirror that turns them aside."""

from citadel.compiler import Numbers, inlined, rule, wide
from citadel.core.codes import add, casting
from citadel.core.floor import NW, E, Floor, S, W
from citadel.core.sets import Octagons, any_in, both, either, first_of, last_of, only
from citadel.core.state import (
    CANUK,
    HALF_STONED,
    LOST,
    NOWHERE,
    STATUE,
    STURDY,
    VULTURE,
    WALL,
    WHOLE,
    State,
    is_living_enemy,
    is_mage,
    make_progress,
    put,
    retire,
    side_of,
)

MIRROR_TURNS = 3  # It stays upright this long, and then flat as long.


@inlined
def is_upright(turn: int) -> bool:
    return (turn - 1) % (2 * MIRROR_TURNS) < MIRROR_TURNS


@inlined
def add_bolts(floor: Floor, pos: State, mage: int, moves: Numbers, count: int) -> int:
    origin = wide(pos.place[mage])
    for heading in range(8):
        if floor.beyond[origin, heading] != NOWHERE:
            count = add(moves, count, casting(origin, heading))
    return count


@inlined
def past_the_mirror(pos: State, heading: int) -> int:
    """A bolt's new heading. The upright Mirror swaps north and south."""
    return (S - heading) & 7 if pos.upright and heading != E and heading != W else heading


@inlined
def obstacles(floor: Floor, pos: State) -> Octagons:
    return either((pos.occupied[0], pos.occupied[1]), only(floor.mirror))


@inlined
def line_from(floor: Floor, origin: int, heading: int) -> Octagons:
    return floor.line[origin, heading, 0], floor.line[origin, heading, 1]


@inlined
def first_in_line(floor: Floor, pos: State, origin: int, heading: int) -> int:
    """The nearest octagon that way that is occupied or is the Mirror, or NOWHERE."""
    ahead = both(line_from(floor, origin, heading), obstacles(floor, pos))
    if not any_in(ahead):
        return wide(NOWHERE)
    return first_of(ahead) if heading <= E or heading == NW else last_of(ahead)  # Board order runs north.


@inlined
def bolt_end(floor: Floor, pos: State, origin: int, heading: int) -> int:
    """The octagon of the first thing that a bolt hits, or NOWHERE."""
    at = first_in_line(floor, pos, origin, heading)
    return first_in_line(floor, pos, at, past_the_mirror(pos, heading)) if at == floor.mirror else at


@inlined
def can_be_cured(pos: State, occupant: int) -> bool:
    """Whether a bolt of the side to move would take stone from what it hit."""
    is_friend = occupant != WALL and side_of(occupant) == pos.side and not is_mage(occupant)
    return is_friend and pos.body[occupant] != WHOLE and pos.place[occupant] != pos.fresh


@rule
def cast(floor: Floor, pos: State, origin: int, heading: int) -> int:
    """Cast a bolt, and return the octagon where it added stone, or NOWHERE."""
    octagon = bolt_end(floor, pos, origin, heading)
    if octagon == NOWHERE:
        return octagon
    pos.met = octagon
    target = wide(pos.occupant[octagon])
    if target == WALL:
        pos.strength -= 1
        if pos.strength == 0:
            put(pos, target, LOST)
            make_progress(pos)
    elif can_be_cured(pos, target):
        # One cure frees anyone but a stone Troll.
        stone_troll = target > CANUK and STURDY[target] and pos.body[target] == STATUE
        pos.body[target] = HALF_STONED if stone_troll else WHOLE
    elif is_living_enemy(pos, target):
        make_progress(pos)
        if target == VULTURE:
            retire(pos, target, LOST)
            return NOWHERE
        if STURDY[target] and pos.body[target] == WHOLE:
            pos.body[target] = HALF_STONED
        else:
            pos.body[target] = STATUE
            pos.stun[target] = 0
        return octagon
    return NOWHERE
