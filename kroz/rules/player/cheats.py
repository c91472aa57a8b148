"""Cheats. Using one marks the game for good, saves and passwords included."""

from msgspec.structs import replace

from kroz.actions import Action
from kroz.episode import Item
from kroz.grid import AROUND
from kroz.kinds import Kind
from kroz.rules.destruction import remove
from kroz.rules.player.steps import descend
from kroz.rules.world import World

SUPPLIES = {Item.GEMS: 100, Item.WHIPS: 50, Item.TELEPORTS: 20, Item.KEYS: 5}

_NEVER_CLEARED = {Kind.FLOOR, Kind.FENCE, Kind.STAIRS, Kind.ARTIFACT, Kind.AMULET}


def cheat(world: World, action: Action) -> None:
    world.entry = replace(world.entry, cheated=True)
    match action:
        case Action.CHEAT_INVULNERABLE:
            world.invulnerable = not world.invulnerable
        case Action.CHEAT_SKIP:
            descend(world)
        case Action.CHEAT_SUPPLIES:
            for item, count in SUPPLIES.items():
                world.give(item, count)
        case Action.CHEAT_CLEAR:
            for step in AROUND:
                if world.grid[world.player + step] not in _NEVER_CLEARED:
                    remove(world, world.player + step)
