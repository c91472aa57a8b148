"""How good a position looks: the score, plus mages, flyers and nearness to doors."""

from citadel.boards import FIRST_DOOR
from citadel.compiler import inlined, rule, table, wide
from citadel.core.doors import holds
from citadel.core.endings import lead
from citadel.core.floor import Floor
from citadel.core.state import (
    EVIL,
    GOOD,
    RESERVE,
    STATUE,
    WHOLE,
    State,
    flies,
    is_mage,
    is_octagon,
    pieces_of,
)

MAGE, FLYER, ON_BOARD, STUN, MAGE_STUN = 350, 50, 6, 4, 25
NEAR_DOOR = table([45, 30, 20, 14, 10, 7, 5, 3, 2, 1, 0, 0, 0, 0])


@inlined
def promise(floor: Floor, pos: State, side: int) -> int:
    total, door = 0, FIRST_DOOR + 2 * (1 - side)
    for piece in pieces_of(side):
        place = wide(pos.place[piece])
        if place > RESERVE or pos.body[piece] == STATUE:
            continue
        total += MAGE if is_mage(piece) else FLYER if flies(piece) else 0
        if is_octagon(place):
            total += ON_BOARD - wide(pos.stun[piece]) * (MAGE_STUN if is_mage(piece) else STUN)
            if pos.body[piece] == WHOLE:
                near = 0
                for target in range(door, door + 2):
                    if not holds(pos, side, target):
                        near = max(near, wide(NEAR_DOOR[floor.door_distance[target - FIRST_DOOR, place]]))
                total += near // 4 if is_mage(piece) else near
    return total


@rule
def evaluate(floor: Floor, pos: State) -> int:
    """For the side to move."""
    value = lead(floor, pos) + promise(floor, pos, wide(GOOD)) - promise(floor, pos, wide(EVIL))
    return value if pos.side == GOOD else -value
