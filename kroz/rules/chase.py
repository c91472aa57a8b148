"""What all monsters share: the order in which they move, the step that each tries, and how they die of it."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from kroz.grid import HEIGHT, STRIDE, WIDTH, Cell, xy
from kroz.kinds import Kind
from kroz.objects import TYPE_OF, Impact, kinds_where
from kroz.rules.destruction import destroy, light_fuse, remove
from kroz.rules.world import World

ENTERED = kinds_where(lambda row: row.monster is Impact.YIELDS)
CRASHED_INTO = kinds_where(lambda row: row.monster is Impact.MUTUAL)
FATAL = CRASHED_INTO | {Kind.PLAYER}
# Monsters do not block the player, but they must bear one another for a stack to move as one.
FOOTING = kinds_where(lambda row: row.blocks or row.enemy)

_BIAS = STRIDE + 1  # Added to a step so that it fits in a byte.


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _chart(value: Callable[[int, int], int]) -> Callable[[Cell], bytes]:
    """Tabulate a function of a monster's offset from the player.

    The result takes the player's cell and gives the value for every cell, by slicing one double-sized table.
    """
    rows = [bytes(value(dx, dy) for dx in range(-WIDTH, WIDTH + 1)) for dy in range(-HEIGHT, HEIGHT + 1)]

    @lru_cache(maxsize=64)
    def seen_from(player: Cell) -> bytes:
        x, y = xy(player)
        left, top = WIDTH - 1 - x, HEIGHT - 1 - y
        return b"".join([row[left : left + STRIDE] for row in rows[top : top + HEIGHT + 2]])

    return seen_from


_rings = _chart(lambda dx, dy: max(abs(dx), abs(dy)))
_columns = _chart(lambda dx, dy: 2 * abs(dx) - (dx < 0))
_steps = _chart(lambda dx, dy: _BIAS - _sign(dx) - _sign(dy) * STRIDE)
_level_steps = _chart(lambda dx, dy: _BIAS - _sign(dx))


def chasers(world: World, kind: Kind) -> Iterable[tuple[Cell, Cell]]:
    """Each monster of a kind, with the one cell that it tries, from the player outward.

    Every step leads inward, to a cell whose turn has passed. So a packed line advances without gaps, and
    nothing moves twice. On a sideways level, a step with nothing under it is given as a step on the spot.
    """
    cells = world.cells_of(kind)
    if world.features.sideways:
        cells.reverse()  # The sort is stable, so each column goes from the bottom up.
        cells.sort(key=_columns(world.player).__getitem__)
        return _on_ledges(world, cells)
    steps = _steps(world.player)
    cells.sort(key=_rings(world.player).__getitem__)
    return [(cell, cell + steps[cell] - _BIAS) for cell in cells]


def _on_ledges(world: World, cells: list[Cell]) -> Iterable[tuple[Cell, Cell]]:
    # A generator, because each monster's footing depends on the moves made before its own.
    steps = _level_steps(world.player)
    for cell in cells:
        target = cell + steps[cell] - _BIAS
        yield cell, target if world.grid[target + STRIDE] in FOOTING else cell


def strike_player(world: World, cell: Cell) -> None:
    row = TYPE_OF[world.grid[cell]]
    world.meet(row.kind)
    world.hurt(row.damage, row.kind, cell)


def crash(world: World, cell: Cell, target: Cell) -> None:
    """A monster dies by running into the player, or into a wall that it takes with it."""
    if target == world.player:
        strike_player(world, cell)
        light_fuse(world, cell)
        remove(world, cell)
    else:
        remove(world, target)
        destroy(world, cell)
