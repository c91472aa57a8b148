"""The Talon and the Spell, and the Mirror that turns them aside."""

from citadel.compiler import Numbers, inlined, rule, wide
from citadel.core.codes import add, casting
from citadel.core.floor import E, Floor, S, W
from citadel.core.state import (
    CANUK,
    HALF_STONED,
    LOST,
    NOBODY,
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
def bolt_step(floor: Floor, pos: State, at: int, heading: int) -> tuple[int, int]:
    """A bolt's next octagon, or NOWHERE, and its heading. The upright Mirror swaps north and south."""
    if at == floor.mirror and pos.upright and heading != E and heading != W:
        heading = (S - heading) & 7
    return wide(floor.beyond[at, heading]), heading


@inlined
def bolt_end(floor: Floor, pos: State, origin: int, heading: int) -> int:
    """The octagon of the first thing that a bolt hits, or NOWHERE."""
    at, heading = bolt_step(floor, pos, origin, heading)
    while at != NOWHERE and pos.occupant[at] == NOBODY:
        at, heading = bolt_step(floor, pos, at, heading)
    return at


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
