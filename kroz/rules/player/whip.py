"""The whip."""

from kroz.episode import Item
from kroz.events import Lacked, Weakened, Whipped
from kroz.grid import AROUND, Cell
from kroz.kinds import Kind
from kroz.objects import TYPE_OF
from kroz.rules.destruction import destroy, remove
from kroz.rules.player.boulders import slide
from kroz.rules.sight import unmask
from kroz.rules.world import World

MOST_STRIKES = 2  # After this many, an object is as weak as it gets.


def crack_whip(world: World) -> bool:
    """Returns whether there was a whip to crack."""
    if not world.held[Item.WHIPS]:
        world.events.append(Lacked(Item.WHIPS))
        return False
    world.give(Item.WHIPS, -1)
    world.events.append(Whipped(world.player))
    for step in AROUND:
        _strike(world, world.player + step)
    return True


def toughness_of(world: World, kind: int) -> int:
    if kind == Kind.TEXT and world.features.whippable_text:
        kind = Kind.BREAKABLE_WALL
    return TYPE_OF[kind].toughness


def _strike(world: World, cell: Cell) -> None:
    unmask(world, cell)
    row = TYPE_OF[world.grid[cell]]
    toughness = toughness_of(world, row.kind)
    if not toughness:
        return
    if tail := world.tails.get(cell):
        remove(world, tail[-1])
        return
    strikes = world.strikes.get(cell, 0)
    if toughness == 1 or world.dice.below(toughness) < world.held[Item.POWER] * (strikes + 1):
        if not row.enemy:  # An enemy pays however it dies. A wall pays only for the whip.
            world.add_score(row.value)
        destroy(world, cell, bursting=True)
        return
    world.strikes[cell] = min(strikes + 1, MOST_STRIKES)
    world.events.append(Weakened(row.kind, cell))
    if row.kind is Kind.ICE_BLOCK:
        slide(world, cell, cell - world.player)
