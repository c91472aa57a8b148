"""Flyers: any route within their points, over everything, with a retreat after each attack."""

from citadel.boards import FIRST_DOOR
from citadel.compiler import Numbers, inlined, rule, wide
from citadel.core.attacks import attack, run_into
from citadel.core.codes import add, going
from citadel.core.doors import DOORS, arrive, doorstep, leave
from citadel.core.floor import Floor
from citadel.core.ground import DOORWAY_COST, ENTRY_COST, coloured_octagons, easy_ground
from citadel.core.sets import Octagons, any_in, both, either, no_octagons, only, take_first, without
from citadel.core.state import NOBODY, NOWHERE, POINTS, State, is_living_enemy, is_octagon, seen_at, side_of

RETREAT_POINTS = 2


@inlined
def airways(floor: Floor, pos: State, octagons: Octagons) -> tuple[Octagons, Octagons]:
    """Where one step from any of `octagons` leads: with no square to pay for, and with one."""
    free, tolled, ways, upright = no_octagons(), no_octagons(), floor.airway, pos.upright
    while any_in(octagons):
        at, octagons = take_first(octagons)
        free = either(free, (ways[upright, at, 0, 0], ways[upright, at, 0, 1]))
        tolled = either(tolled, (ways[upright, at, 1, 0], ways[upright, at, 1, 1]))
    return free, tolled


@rule
def spread(floor: Floor, pos: State, side: int, start: Octagons, points: int) -> tuple[Octagons, Octagons]:
    """The octagons that `points` carry a flyer to, and those at which it still has a point to spare."""
    easy, mirror = easy_ground(floor, pos, side), only(floor.mirror)
    hard = without(coloured_octagons(floor), easy)
    reached = spare = frontier = start
    one_on = two_on = no_octagons()  # What one and two more points will buy.
    for _ in range(points):
        free, tolled = airways(floor, pos, frontier)
        if any_in(both(free, mirror)):  # The Mirror costs nothing, so its ways are open at once.
            past_free, past_tolled = airways(floor, pos, mirror)
            free, tolled = either(free, past_free), either(tolled, past_tolled)
        frontier = without(either(one_on, either(both(free, easy), both(tolled, mirror))), reached)
        one_on = either(two_on, either(both(free, hard), both(tolled, easy)))
        two_on = both(tolled, hard)
        spare, reached = reached, either(reached, frontier)
    return without(reached, mirror), spare


@inlined
def flight_range(floor: Floor, pos: State, piece: int, origin: int, points: int) -> tuple[Octagons, Octagons]:
    """As `spread`, from an octagon or through a door."""
    start = only(origin) if is_octagon(origin) else doorstep(floor, origin)
    return spread(floor, pos, side_of(piece), start, points if is_octagon(origin) else points - ENTRY_COST)


@inlined
def add_dives(
    floor: Floor, pos: State, piece: int, origin: int, victim: int, moves: Numbers, count: int
) -> int:
    """An attack on the octagon `victim`, once for each landing: within two points, or one step at any cost."""
    free, tolled = airways(floor, pos, only(victim))
    landings, _ = spread(floor, pos, side_of(piece), only(victim), RETREAT_POINTS)
    landings = both(either(landings, either(free, tolled)), coloured_octagons(floor))
    while any_in(landings):
        landing, landings = take_first(landings)
        if landing == origin or seen_at(pos, landing) == NOBODY:
            count = add(moves, count, going(piece, origin, victim, landing))
    return count


@rule
def add_flights(floor: Floor, pos: State, piece: int, origin: int, moves: Numbers, count: int) -> int:
    """The flights from an octagon, or in through a door."""
    goals, spare = flight_range(floor, pos, piece, origin, wide(POINTS[piece]))
    while any_in(goals):
        goal, goals = take_first(goals)
        occupant = seen_at(pos, goal)
        if occupant == NOBODY:
            count = add(moves, count, going(piece, origin, goal, NOWHERE))
        elif is_living_enemy(pos, occupant):
            count = add_dives(floor, pos, piece, origin, goal, moves, count)
    if is_octagon(origin):
        for door in range(FIRST_DOOR, FIRST_DOOR + DOORS):
            if any_in(both(spare, doorstep(floor, door))):
                count = add(moves, count, going(piece, origin, door, NOWHERE))
    return count


@rule
def fly(pos: State, piece: int, goal: int, landing: int) -> None:
    """Fly on the true board. A Fairy who finds her landing taken goes back to where she began."""
    if not is_octagon(goal):
        leave(pos, piece, goal)
    elif landing != NOWHERE:
        attack(pos, piece, wide(pos.occupant[goal]))
        if pos.occupant[landing] == NOBODY or pos.occupant[landing] == piece:
            arrive(pos, piece, landing)
        else:
            pos.met = landing
    elif pos.occupant[goal] == NOBODY:
        arrive(pos, piece, goal)
    else:
        run_into(pos, piece, goal)


@rule
def flight_cost(floor: Floor, pos: State, piece: int, origin: int, goal: int) -> int:
    """The price of the cheapest route, not counting a retreat."""
    target = only(goal) if is_octagon(goal) else doorstep(floor, goal)
    cost = 0 if is_octagon(origin) else ENTRY_COST
    while not any_in(both(flight_range(floor, pos, piece, origin, cost)[0], target)):
        cost += 1
    return cost if is_octagon(goal) else cost + DOORWAY_COST
