"""Teleports and tunnels."""

from functools import lru_cache

from kroz.episode import FieldType, Item
from kroz.events import Lacked, Teleported, Tunnelled, Walked
from kroz.grid import AROUND, CELLS, Cell
from kroz.kinds import TUNNELS, Kind
from kroz.objects import Cover, covered_by
from kroz.rules.dice import Dice
from kroz.rules.world import World


def read_scroll(world: World) -> bool:
    """Returns whether the player went anywhere. If not, the scroll is kept."""
    if world.held[Item.TELEPORTS] and teleport(world):
        world.give(Item.TELEPORTS, -1)
        return True
    world.events.append(Lacked(Item.TELEPORTS))
    return False


def teleport(world: World) -> bool:
    """Go to the next open cell in the level's shuffled round of all cells, if there is one."""
    order = _shuffled_cells(world.teleport_seed)
    targets, barred = world.areas[FieldType.TELEPORT_TARGET], world.areas[FieldType.NO_TELEPORT]
    for turn in range(world.teleport_cursor, world.teleport_cursor + len(order)):
        cell = order[turn % len(order)]
        if world.grid[cell] == Kind.FLOOR and cell not in barred and (not targets or cell in targets):
            world.teleport_cursor = (turn + 1) % len(order)
            world.events.append(Teleported(world.player, cell))
            world.place_player(cell)
            return True
    return False


def tunnel_exits(world: World, entrance: Cell) -> list[tuple[int, Cell, Cell]]:
    """Each way out that is open now: its turn in the tunnel's round, the far mouth and the cell beside it."""
    usable = covered_by(Cover.TUNNEL_EXIT)
    mouths = [mouth for mouth in world.cells_among(TUNNELS) if mouth != entrance]
    round_ = enumerate((mouth, mouth + step) for mouth in mouths for step in AROUND)
    return [(turn, mouth, cell) for turn, (mouth, cell) in round_ if world.grid[cell] in usable]


def take_tunnel(world: World, entrance: Cell, *, fell: bool) -> bool:
    """Returns whether there was a way out."""
    exits = tunnel_exits(world, entrance)
    if not exits:
        return False
    if world.features.random_tunnels:
        chosen = world.dice.choice(sorted({mouth for _, mouth, _ in exits}))
        _, mouth, cell = world.dice.choice([way for way in exits if way[1] == chosen])
    else:
        cursor = world.turns.get(entrance, 0)
        turn, mouth, cell = next((way for way in exits if way[0] >= cursor), exits[0])
        world.turns[entrance] = turn + 1
    world.events += [Walked(world.player, entrance, fell), Tunnelled(entrance, mouth, cell)]
    world.place_player(cell)
    return True


@lru_cache(maxsize=8)
def _shuffled_cells(seed: int) -> list[Cell]:
    # Made on demand from a number rolled at load, since most levels see no teleport.
    return Dice.seeded(seed).draw(list(CELLS), len(CELLS))
