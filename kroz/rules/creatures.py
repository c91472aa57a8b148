"""The movers with ways of their own.

Each behaviour takes the creature's cell and the cell that a plain monster would try. It returns the cell that
the creature moved to, if it moved.
"""

from collections.abc import Callable

from kroz.grid import AROUND, Cell, Direction, Rect, distance
from kroz.kinds import Kind
from kroz.rules.chase import CRASHED_INTO, ENTERED, FATAL, FOOTING, crash, strike_player
from kroz.rules.destruction import remove
from kroz.rules.world import World

LONGEST_TAIL = 6
MOVES_PER_JUMP = 4


def _alligator(world: World, cell: Cell, target: Cell) -> Cell | None:
    if distance(cell, world.player) == 1:
        strike_player(world, cell)
    elif world.grid[target] == Kind.WATER:
        world.move(cell, target, leaving=Kind.WATER)
        return target
    return None


def _nasty_tree(world: World, cell: Cell, target: Cell) -> None:
    if distance(cell, world.player) == 1:
        world.masks[cell] = Kind.NASTY_TREE
        strike_player(world, cell)


def _salamander(world: World, cell: Cell, target: Cell) -> Cell | None:
    if world.grid[target] in (Kind.FLOOR, Kind.LAVA):
        world.move(cell, target, leaving=Kind.LAVA)
        return target
    if world.grid[target] in FATAL:
        crash(world, cell, target)
        world.put(cell, Kind.LAVA)
    return None


def _worm(world: World, cell: Cell, target: Cell) -> Cell | None:
    if target == world.player:
        strike_player(world, cell)
    elif world.grid[target] in CRASHED_INTO:
        crash(world, cell, target)
    elif world.grid[target] == Kind.FLOOR:
        body = (cell, *world.tails.pop(cell, ()))
        world.move(cell, target, leaving=Kind.WORM_BODY)
        world.put_all(body[LONGEST_TAIL:], Kind.FLOOR)
        world.tails[target] = body[:LONGEST_TAIL]
        return target
    return None


def _golem(world: World, cell: Cell, target: Cell) -> Cell | None:
    if target == world.player:
        strike_player(world, cell)
        return None
    if world.grid[target] in CRASHED_INTO:
        remove(world, target)
    return _enter(world, cell, target)


def _blinker(world: World, cell: Cell, target: Cell) -> Cell | None:
    world.turns[cell] = turn = (world.turns.get(cell, 0) + 1) % MOVES_PER_JUMP
    if turn == 0 and (landings := _landings(world)):
        target = world.dice.choice(landings)
    if world.grid[target] in FATAL:
        crash(world, cell, target)
        return None
    return _enter(world, cell, target)


def _landings(world: World) -> list[Cell]:
    grid = world.grid
    return [
        cell
        for cell in Rect.around(world.player, 4).cells()
        if not grid[cell]
        and distance(cell, world.player) >= 2
        and (not world.features.sideways or grid[cell + Direction.DOWN] in FOOTING)
    ]


def _wandering_tunnel(world: World, cell: Cell, target: Cell) -> Cell | None:
    free = [cell + step for step in AROUND if world.grid[cell + step] == Kind.FLOOR]
    return _enter(world, cell, world.dice.choice(free)) if free else None


def _enter(world: World, cell: Cell, target: Cell) -> Cell | None:
    if world.grid[target] not in ENTERED:
        return None
    world.move(cell, target)
    return target


BEHAVIOURS: dict[Kind, Callable[[World, Cell, Cell], Cell | None]] = {
    Kind.ALLIGATOR: _alligator,
    Kind.NASTY_TREE: _nasty_tree,
    Kind.SALAMANDER: _salamander,
    Kind.WORM: _worm,
    Kind.GOLEM: _golem,
    Kind.BLINKER: _blinker,
    Kind.WANDERING_TUNNEL: _wandering_tunnel,
}
