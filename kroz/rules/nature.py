"""What a level does by itself: statues, generators, lava, trees, water and blinking walls."""

from collections.abc import Callable, Iterator

from kroz.episode import FieldType
from kroz.grid import CELLS, SIDES, Cell
from kroz.kinds import Kind
from kroz.objects import Cover, covered_by
from kroz.rules.destruction import conjure
from kroz.rules.world import World

THEFT_ODDS = 18
SPREAD_ODDS = 10
BLINK_ODDS = 8
BLINK_SAMPLES = 100


def steal(world: World) -> None:
    if world.dice.one_in(THEFT_ODDS):
        world.meet(Kind.STATUE)
        world.hurt(1, Kind.STATUE, world.grid.find(Kind.STATUE))


def generate(world: World) -> None:
    if world.dice.one_in(world.features.generator_odds):
        free = world.cells_among(frozenset({Kind.FLOOR}), outside=FieldType.NO_SPAWN)
        conjure(world, world.dice.draw(free, 1), Kind.RED)


def spread_lava(world: World) -> None:
    _spread(world, world.features.lava_rate, Cover.LAVA, (Kind.LAVA,), lambda: Kind.LAVA)


def grow_trees(world: World) -> None:
    def sapling() -> Kind:
        return Kind.TREE if world.dice.one_in(4) else Kind.FOREST

    _spread(world, world.features.tree_rate, Cover.TREES, (Kind.FOREST, Kind.TREE), sapling)


def evaporate(world: World) -> None:
    if world.dice.one_in(SPREAD_ODDS):
        _turn_samples(world, world.features.evaporation_rate, Kind.WATER, Kind.FLOOR)


def blink_walls(world: World) -> None:
    if world.dice.one_in(BLINK_ODDS):
        _turn_samples(world, BLINK_SAMPLES, Kind.CLOSEABLE_SPOT_1, Kind.ELECTRIFIED_WALL)
        _turn_samples(world, BLINK_SAMPLES, Kind.ELECTRIFIED_WALL, Kind.CLOSEABLE_SPOT_1)


def _spread(
    world: World, rate: int, cover: Cover, sources: tuple[Kind, ...], new: Callable[[], Kind]
) -> None:
    if not world.dice.one_in(SPREAD_ODDS):
        return
    grid, open_to_it, barred = world.grid, covered_by(cover), world.areas[FieldType.NO_GROWTH]
    for cell in _samples(world, rate):
        if grid[cell] in open_to_it and cell not in barred:
            for step in SIDES:
                if grid[cell + step] in sources:
                    conjure(world, [cell], new())
                    break


def _turn_samples(world: World, count: int, old: Kind, new: Kind) -> None:
    for cell in _samples(world, count):
        if world.grid[cell] == old:
            world.put(cell, new)


def _samples(world: World, count: int) -> Iterator[Cell]:
    return (CELLS[world.dice.below(len(CELLS))] for _ in range(count))
