"""Walkers: straight lines, paid for step by step."""

from citadel.boards import FIRST_DOOR
from citadel.compiler import Numbers, inlined, rule, wide
from citadel.core.attacks import run_into
from citadel.core.codes import add, goal_of, going
from citadel.core.doors import arrive, doorstep, leave
from citadel.core.floor import PIT, Floor
from citadel.core.ground import DOORWAY_COST, ENTRY_COST, easy_ground, is_hostile, paint, step_cost
from citadel.core.sets import any_in, take_first
from citadel.core.state import (
    FOOL,
    LOST,
    NOBODY,
    NOWHERE,
    POINTS,
    State,
    is_living_enemy,
    is_mage,
    is_octagon,
    retire,
    seen_at,
)

STUMBLES = 3  # The Fool's random steps, at most.


@inlined
def add_line(
    floor: Floor, pos: State, piece: int, origin: int, at: int, heading: int, moves: Numbers, count: int
) -> int:
    """The walks that go on from `at`: the walker's own octagon, or the starting octagon that it enters by."""
    easy, points = easy_ground(floor, pos, wide(pos.side)), wide(POINTS[piece])
    spent = 0 if at == origin else ENTRY_COST
    while spent <= points:
        ahead, square = wide(floor.beyond[at, heading]), wide(floor.crossed[at, heading])
        if ahead == NOWHERE:
            door = wide(floor.door_at[at])
            # A mage must pause on the doorstep, or it could take a door from across the hall.
            may_leave = (
                spent > 0 and spent + DOORWAY_COST <= points and is_octagon(origin) and not is_mage(piece)
            )
            if may_leave and door != NOWHERE and floor.faces[door - FIRST_DOOR] == heading:
                count = add(moves, count, going(piece, origin, door, NOWHERE))
            break
        if square == PIT:  # Falling is free, whatever lies beyond.
            return add(moves, count, going(piece, origin, ahead, NOWHERE))
        cost = step_cost(easy, square, ahead)
        if ahead == floor.mirror or (spent > 0 and spent + cost > points):  # Any first step is affordable.
            break
        occupant = seen_at(pos, ahead)
        if occupant == NOBODY or is_living_enemy(pos, occupant):
            count = add(moves, count, going(piece, origin, ahead, NOWHERE))
        if occupant != NOBODY or (square != NOWHERE and is_hostile(pos, square)):
            break
        at, spent = ahead, spent + cost
    return count


@rule
def add_walks(floor: Floor, pos: State, piece: int, moves: Numbers, count: int) -> int:
    origin = wide(pos.place[piece])
    for heading in range(8):
        count = add_line(floor, pos, piece, origin, origin, heading, moves, count)
    if floor.door_at[origin] != NOWHERE:
        count = add(moves, count, going(piece, origin, wide(floor.door_at[origin]), NOWHERE))
    return count


@rule
def add_walks_in(floor: Floor, pos: State, piece: int, door: int, moves: Numbers, count: int) -> int:
    """A walker enters onto a starting octagon, or attacks what stands there. After turn 1 it may walk on."""
    starts = doorstep(floor, door)
    while any_in(starts):
        start, starts = take_first(starts)
        occupant = seen_at(pos, start)
        if occupant == NOBODY or is_living_enemy(pos, occupant):
            count = add(moves, count, going(piece, door, start, NOWHERE))
        if occupant == NOBODY and pos.turn > 1:
            count = add_line(floor, pos, piece, door, start, wide(floor.heading[door, start]), moves, count)
    return count


@inlined
def next_step(floor: Floor, at: int, goal: int) -> tuple[int, int]:
    """The square (or NOWHERE) and the place that come next on the straight way to `goal`."""
    if not is_octagon(at):
        return NOWHERE, wide(floor.threshold[at - FIRST_DOOR, goal])
    if floor.door_at[at] == goal:
        return NOWHERE, goal
    heading = floor.heading[at, goal]
    return wide(floor.crossed[at, heading]), wide(floor.beyond[at, heading])


@rule
def walk(floor: Floor, pos: State, piece: int, at: int, goal: int) -> None:
    """Walk on the true board, where something unseen may cut the walk short."""
    pos.stumbling = False
    hostile = False
    while at != goal:
        square, ahead = next_step(floor, at, goal)
        if square == PIT:
            retire(pos, piece, LOST)
            return
        if not is_octagon(ahead):
            leave(pos, piece, ahead)
            return
        if pos.occupant[ahead] != NOBODY:
            run_into(pos, piece, ahead)
            return
        if square != NOWHERE:
            hostile = is_hostile(pos, square)
            paint(pos, square)
        arrive(pos, piece, ahead)
        at = ahead
    pos.stumbling = piece == FOOL and not hostile


@rule
def walk_cost(floor: Floor, pos: State, at: int, goal: int) -> int:
    easy, cost = easy_ground(floor, pos, wide(pos.side)), 0
    while at != goal:
        square, ahead = next_step(floor, at, goal)
        if not is_octagon(at):
            cost += ENTRY_COST
        elif not is_octagon(ahead):
            cost += DOORWAY_COST
        elif square != PIT:
            cost += step_cost(easy, square, ahead)
        at = ahead
    return cost


@rule
def add_stumbles(floor: Floor, pos: State, moves: Numbers, count: int) -> int:
    """The steps from which the Fool's next is drawn: any that Good could choose for him, but an exit."""
    end = add_walks(floor, pos, FOOL, moves, count)
    return end - 1 if end > count and not is_octagon(goal_of(moves[end - 1])) else end
