"""The score, and the ways in which a game ends."""

from citadel.boards import FIRST_DOOR
from citadel.compiler import inlined, rule, wide
from citadel.core.doors import DOORS, holds
from citadel.core.floor import Floor
from citadel.core.ground import ground_of
from citadel.core.state import (
    EVIL,
    GOOD,
    LOST,
    SAFE,
    STATUE,
    WALL,
    WORTH,
    State,
    army_of,
    living,
    pieces_at,
    pieces_of,
)
from citadel.outcomes import LAST_TURN, STALL_COUNT, Reason
from citadel.pieces import DOOR_VALUE, WALL_VALUE

IN_PLAY, NO_WINNER = -1, -1
REASONS = tuple(Reason)
BY_DOORS, BY_EXODUS, BY_TERRITORY, BY_STONE, BY_LIMIT, BY_STALL = range(6)


@rule
def score_parts(floor: Floor, pos: State, side: int) -> tuple[int, int, int, int, int]:
    """The fields of a `Score`."""
    doors = safe = enemies = 0
    for door in range(FIRST_DOOR, FIRST_DOOR + DOORS):
        doors += DOOR_VALUE * holds(pos, side, door)
    for piece in pieces_of(side):
        safe += wide(WORTH[piece]) * (pos.place[piece] == SAFE)
    for piece in pieces_of(1 - side):
        halves = STATUE if pos.place[piece] == LOST else wide(pos.body[piece])
        enemies += wide(WORTH[piece]) * halves // STATUE
    wall = WALL_VALUE if side == GOOD and pos.place[WALL] == LOST else 0
    return ground_of(floor, pos, side), doors, safe, enemies, wall


@rule
def lead(floor: Floor, pos: State) -> int:
    return sum(score_parts(floor, pos, GOOD)) - sum(score_parts(floor, pos, EVIL))


@inlined
def ending(floor: Floor, pos: State) -> tuple[int, int]:
    """Why the game is over (or IN_PLAY), and the winner. The side that has just moved is the one not to move."""
    waiting = wide(pos.side)
    moved = 1 - waiting
    enemy_door = FIRST_DOOR + waiting * (DOORS // 2)
    if holds(pos, moved, enemy_door) and holds(pos, moved, enemy_door + 1):
        return BY_DOORS, moved
    if army_of(moved) & ~pieces_at(pos, SAFE) == 0:
        return BY_EXODUS, moved
    if ground_of(floor, pos, waiting) == 0:
        return BY_TERRITORY, moved
    if not living(pos, waiting):
        return BY_STONE, moved
    if not living(pos, moved):
        return BY_STONE, waiting
    if pos.turn > LAST_TURN or pos.quiet >= STALL_COUNT:
        margin = lead(floor, pos)
        winner = GOOD if margin > 0 else EVIL if margin < 0 else NO_WINNER
        return (BY_LIMIT if pos.turn > LAST_TURN else BY_STALL), winner
    return IN_PLAY, NO_WINNER
