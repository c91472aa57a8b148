"""Boulders and ice blocks in motion."""

from kroz.events import Pushed
from kroz.grid import Cell
from kroz.kinds import Kind
from kroz.objects import TYPE_OF, Impact
from kroz.rules.destruction import destroy, remove
from kroz.rules.sight import face_at
from kroz.rules.world import World


def impact_at(world: World, cell: Cell) -> Impact:
    """What a boulder would do on meeting this cell."""
    impact = TYPE_OF[world.grid[cell]].boulder
    if impact is Impact.BLOCKS_IF_SEEN:
        return Impact.BLOCKS if face_at(world, cell) else Impact.YIELDS
    return impact


def push(world: World, cell: Cell, step: int) -> bool:
    """Push the block in `cell` one step on, if it will go."""
    if impact_at(world, cell + step) is Impact.BLOCKS:
        return False
    kind = Kind(world.grid[cell])
    survived = _roll(world, cell, cell + step)
    world.events.append(Pushed(kind, cell, cell + step, gone=not survived))
    world.pushed = True
    return True


def slide(world: World, origin: Cell, step: int) -> None:
    """Send an ice block on until something stops it or swallows it."""
    cell, survived = origin, True
    while survived and impact_at(world, cell + step) is not Impact.BLOCKS:
        survived = _roll(world, cell, cell + step)
        cell += step
    if cell != origin:
        world.events.append(Pushed(Kind.ICE_BLOCK, origin, cell, gone=not survived))


def _roll(world: World, cell: Cell, target: Cell) -> bool:
    """Returns whether the block is still there afterwards."""
    if world.grid[target] and impact_at(world, target) is Impact.YIELDS:
        destroy(world, target)  # This may leave water, if it was an alligator.
    impact = impact_at(world, target)
    if impact is Impact.YIELDS:
        world.move(cell, target)
        return True
    if impact is Impact.MUTUAL or (world.grid[cell], world.grid[target]) == (Kind.ICE_BLOCK, Kind.LAVA):
        remove(world, target)
    world.put(cell, Kind.FLOOR)
    return False
