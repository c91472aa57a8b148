"""Coming in and going out."""

from citadel.boards import FIRST_DOOR
from citadel.compiler import inlined, rule
from citadel.core.floor import Floor
from citadel.core.ground import paint
from citadel.core.sets import Octagons
from citadel.core.state import EVIL, GOOD, LOST, RESERVE, SAFE, State, make_progress, put, retire

DOORS = 4


@inlined
def home_side(door: int) -> int:
    return GOOD if door < FIRST_DOOR + DOORS // 2 else EVIL


@inlined
def holds(pos: State, side: int, door: int) -> bool:
    return pos.holder[door - FIRST_DOOR] == side


@inlined
def doorstep(floor: Floor, door: int) -> Octagons:
    return floor.doorstep[door - FIRST_DOOR, 0], floor.doorstep[door - FIRST_DOOR, 1]


@inlined
def arrive(pos: State, piece: int, octagon: int) -> None:
    """Stand a piece on an octagon, which takes its colour. Coming out of reserve is progress."""
    if pos.place[piece] == RESERVE:
        make_progress(pos)
    put(pos, piece, octagon)
    paint(pos, octagon)


@rule
def leave(pos: State, piece: int, door: int) -> None:
    """An exit takes the door. The piece is safe beyond an enemy's door, and lost beyond its own."""
    safe = home_side(door) != pos.side
    if safe or not holds(pos, pos.side, door):
        make_progress(pos)
    pos.holder[door - FIRST_DOOR] = pos.side
    retire(pos, piece, SAFE if safe else LOST)
