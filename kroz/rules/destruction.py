"""How objects are destroyed, and what some of them do as they go."""

from collections.abc import Iterable

from kroz.events import Appeared, Destroyed, Exploded
from kroz.grid import AROUND, Cell, Rect, distance
from kroz.kinds import Kind
from kroz.objects import TYPE_OF
from kroz.rules.world import World

BOMB_RADIUS = 4
BLAST_DAMAGE = 3


def remove(world: World, cell: Cell) -> None:
    """Take an object off the grid, for no points and with no consequences."""
    row = TYPE_OF[world.grid[cell]]
    if row.visible:
        world.events.append(Destroyed(row.kind, cell))
    world.put(cell, Kind.WATER if row.kind is Kind.ALLIGATOR else Kind.FLOOR)


def destroy(world: World, cell: Cell, *, bursting: bool = False) -> None:
    """Destroy an object, for its value if it is an enemy. With `bursting`, a volvox pod spills its spawn."""
    row = TYPE_OF[world.grid[cell]]
    if row.enemy:
        world.add_score(row.value)
    if bursting and row.kind is Kind.VOLVOX_POD:
        world.burst_pods.append(cell)
    light_fuse(world, cell)
    remove(world, cell)


def light_fuse(world: World, cell: Cell) -> None:
    """Call this on whatever is about to die, in case it explodes."""
    if world.grid[cell] == Kind.EXPLODER:
        world.fuses.append(cell)


def bury(world: World, cells: Iterable[Cell], kind: Kind) -> None:
    """Drop something on these cells. What it kills pays nothing."""
    for cell in cells:
        light_fuse(world, cell)
        world.put(cell, kind)


def explode(world: World, centre: Cell, radius: int) -> None:
    world.events.append(Exploded(centre, radius))
    victims = world.features.bomb_destroys
    for cell in Rect.around(centre, radius).cells():
        if world.grid[cell] in victims:
            destroy(world, cell)


def finish_deaths(world: World) -> None:
    """Set off the blasts, and then burst the pods, that wait for the end of an action or a monsters' move."""
    while world.fuses:
        centre = world.fuses.pop()
        explode(world, centre, 1)
        if distance(centre, world.player) <= 1:
            world.hurt(BLAST_DAMAGE, Kind.EXPLODER, centre)
    while world.burst_pods:
        pod = world.burst_pods.pop()
        spawn = [pod + step for step in AROUND if world.grid[pod + step] == Kind.FLOOR]
        conjure(world, spawn, Kind.VOLVOX_SPAWN)


def conjure(world: World, cells: list[Cell], kind: Kind) -> None:
    """Make objects appear in these cells, over whatever is there."""
    if cells:
        bury(world, cells, kind)
        world.events.append(Appeared(kind, cells))
