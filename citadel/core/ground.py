"""The colour of octagons and squares, and what it costs to move over them."""

from citadel.compiler import inlined, wide
from citadel.core.bits import bits_in
from citadel.core.floor import Floor
from citadel.core.sets import Octagons, both, either
from citadel.core.state import GOOD, NOWHERE, State

DOORWAY_COST = 1
ENTRY_COST = DOORWAY_COST + 1  # The door, and then a starting octagon.


@inlined
def is_hostile(pos: State, cell: int) -> bool:
    """Whether an octagon or square is the colour of the side that is not to move."""
    return (pos.green[cell >> 6] >> (cell & 63) & 1) == pos.side


@inlined
def paint(pos: State, cell: int) -> None:
    pos.green[cell >> 6] ^= wide(is_hostile(pos, cell)) << (cell & 63)


@inlined
def coloured_octagons(floor: Floor) -> Octagons:
    return floor.coloured[0], floor.coloured[1]


@inlined
def starting_octagons(floor: Floor) -> Octagons:
    return floor.starting[0], floor.starting[1]


@inlined
def octagons_of(floor: Floor, pos: State, side: int) -> Octagons:
    flip = 0 if side == GOOD else -1
    return both((pos.green[0] ^ flip, pos.green[1] ^ flip), coloured_octagons(floor))


@inlined
def easy_ground(floor: Floor, pos: State, side: int) -> Octagons:
    """The octagons that cost a side 1. The Mirror costs nothing, and the rest 2."""
    return either(octagons_of(floor, pos, side), starting_octagons(floor))


@inlined
def step_cost(easy: Octagons, square: int, octagon: int) -> int:
    """What a walker pays to cross a square, if there is one, onto an octagon."""
    return 2 - ((easy[0] if octagon < 64 else easy[1]) >> (octagon & 63) & 1) + (square != NOWHERE)


@inlined
def ground_of(floor: Floor, pos: State, side: int) -> int:
    """How many octagons and squares are a side's colour."""
    green = bits_in(pos.green[0]) + bits_in(pos.green[1]) + bits_in(pos.green[2]) + bits_in(pos.green[3])
    return green if side == GOOD else wide(floor.cells) - green
