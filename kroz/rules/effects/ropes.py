"""Drop-ropes unroll."""

from kroz.episode import FieldType
from kroz.grid import STRIDE, Cell
from kroz.kinds import CLOSE_SPELLS, Kind
from kroz.objects import kinds_where
from kroz.rules.destruction import conjure
from kroz.rules.world import World

_OBSTACLES = kinds_where(lambda row: row.stops_rope)


def drop_ropes(world: World, kind: Kind) -> None:
    coils = world.cells_of(kind)
    # Cleared first, so that a rope falls through a lower coil of its own number and leaves no gap.
    world.put_all(coils, Kind.FLOOR)
    for coil in coils:
        if world.grid[coil] != Kind.ROPE:
            conjure(world, [coil], Kind.ROPE)
            _unroll(world, coil)


def resume_ropes(world: World) -> None:
    waiting, world.waiting_ropes = world.waiting_ropes, []
    for tip in waiting:
        if (world.under if tip == world.player else world.grid[tip]) == Kind.ROPE:
            _unroll(world, tip)


def _unroll(world: World, tip: Cell) -> None:
    """Close spells are invisible, so a rope neither stops at one nor destroys it: it hangs on past."""
    obstacle = tip + STRIDE
    while world.grid[obstacle] not in _OBSTACLES:
        obstacle += STRIDE
    cells = range(tip + STRIDE, obstacle - STRIDE, STRIDE)  # One cell is left to walk under.
    conjure(world, [cell for cell in cells if world.grid[cell] not in CLOSE_SPELLS], Kind.ROPE)
    tip += len(cells) * STRIDE
    path = world.areas[FieldType.ROPE_PATH]
    if world.grid[obstacle] != Kind.FENCE and (tip in path or obstacle in path):
        world.waiting_ropes.append(tip)
