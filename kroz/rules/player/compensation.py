"""A player who has long been out of whips, or of teleports, is offered one at a price."""

from collections import deque

from kroz.episode import Item
from kroz.grid import Cell, Direction
from kroz.kinds import TUNNELS, Kind
from kroz.objects import kinds_where
from kroz.rules.destruction import conjure
from kroz.rules.player.climbing import may_step
from kroz.rules.world import World

PATIENCE = 100

_DEAD_ENDS = TUNNELS | {Kind.PIT, Kind.STAIRS, Kind.TELEPORT_TRAP}
_WALKABLE = kinds_where(lambda row: not row.blocks) - _DEAD_ENDS


def compensate(world: World) -> None:
    _offer(world, Item.WHIPS, Kind.COMPENSATION_WHIP)
    if world.features.compensate_teleports:
        _offer(world, Item.TELEPORTS, Kind.COMPENSATION_TELEPORT)


def _offer(world: World, item: Item, offer: Kind) -> None:
    waited = world.went_without.pop(item, 0) + 1
    if world.held[item] or offer in world.grid:
        return
    if waited < PATIENCE:
        world.went_without[item] = waited
    elif (cell := _nearest_floor(world)) is not None:
        conjure(world, [cell], offer)


def _nearest_floor(world: World) -> Cell | None:
    queue, seen = deque([world.player]), {world.player}
    while queue:
        cell = queue.popleft()
        here = world.under if cell == world.player else world.grid[cell]
        for direction in Direction:
            target = cell + direction
            found = world.grid[target]
            if target not in seen and found in _WALKABLE and may_step(world.features, here, direction, found):
                if found == Kind.FLOOR:
                    return target
                seen.add(target)
                queue.append(target)
    return None
