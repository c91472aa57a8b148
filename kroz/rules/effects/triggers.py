"""What each spell, trap and trigger does, whether the player steps on it or a script fires it."""

from collections.abc import Callable
from functools import partial

from kroz.episode import FieldType, Item
from kroz.events import Quaked, SpearFlew, Triggered
from kroz.grid import AROUND, WHOLE_LEVEL, Direction, Rect
from kroz.kinds import ACTIVATORS, DROP_ROPES, Kind
from kroz.objects import TYPE_OF, Cover, Impact, covered_by, kinds_where
from kroz.rules.destruction import BOMB_RADIUS, bury, conjure, destroy, explode, remove
from kroz.rules.effects.ropes import drop_ropes
from kroz.rules.player.travel import teleport
from kroz.rules.world import World

SPELL_TIMES = {Kind.SLOW_TIME: 100, Kind.SPEED_TIME: 80, Kind.FREEZE_TIME: 60, Kind.BLINDNESS: 120}
ZAP_VICTIMS = 50
ZAP_BONUS = 150
QUAKE_DEBRIS = 50
CREATED_ENEMIES = 45
REVEALED_GEMS = 21
VANISHED_WALLS = 75

# The trigger, the objects that it changes, and what they become. It also erases all of its own kind.
SWITCHES = {
    Kind.EXPLODING_TRIGGER: (Kind.EXPLODING_WALL, Kind.FLOOR),
    Kind.EXPLODING_TRIGGER_2: (Kind.EXPLODING_WALL_2, Kind.FLOOR),
    Kind.OPEN_SPELL_1: (Kind.OPENABLE_WALL_1, Kind.FLOOR),
    Kind.OPEN_SPELL_2: (Kind.OPENABLE_WALL_2, Kind.FLOOR),
    Kind.OPEN_SPELL_3: (Kind.OPENABLE_WALL_3, Kind.FLOOR),
    Kind.CLOSE_SPELL_1: (Kind.CLOSEABLE_SPOT_1, Kind.WALL),
    Kind.CLOSE_SPELL_2: (Kind.CLOSEABLE_SPOT_2, Kind.WALL),
    Kind.CLOSE_SPELL_3: (Kind.CLOSEABLE_SPOT_3, Kind.WALL),
}
_SURROUNDS = {
    Kind.SURROUND_WALLS: Kind.BREAKABLE_WALL,
    Kind.SURROUND_BOULDERS: Kind.BOULDER,
    Kind.SURROUND_GEMS: Kind.GEM,
    Kind.SURROUND_BLINDNESS: Kind.BLINDNESS,
    Kind.SURROUND_WHIPS: Kind.WHIP,
    Kind.SURROUND_NUGGETS: Kind.NUGGET,
    Kind.SURROUND_TREES: Kind.TREE,
}
BRIDGES = {
    Kind.BRIDGE_LEFT: Direction.LEFT,
    Kind.BRIDGE_RIGHT: Direction.RIGHT,
    Kind.BRIDGE_UP: Direction.UP,
    Kind.BRIDGE_DOWN: Direction.DOWN,
}
_OPPOSED = {Kind.SLOW_TIME: Kind.SPEED_TIME, Kind.SPEED_TIME: Kind.SLOW_TIME}
_VANISHED = {Kind.BREAKABLE_WALL: Kind.INVISIBLE_BREAKABLE_WALL, Kind.WALL: Kind.INVISIBLE_WALL}
_ZAPPED = kinds_where(lambda row: row.zapped)


def fire(world: World, kind: Kind) -> None:
    world.events.append(Triggered(kind, world.player))
    _EFFECTS[kind](world, kind)


def change(world: World, old: Kind, new: Kind, rect: Rect = WHOLE_LEVEL) -> None:
    cells = world.cells_of(old)
    if world.under is old:
        cells.append(world.player)
    world.put_all(cells if rect == WHOLE_LEVEL else filter(rect.holds, cells), new)


def _cast_spell(world: World, spell: Kind) -> None:
    world.spell_ends[spell] = world.clock + SPELL_TIMES[spell]
    if spell in _OPPOSED:
        world.spell_ends.pop(_OPPOSED[spell], None)


def _throw_switch(world: World, kind: Kind) -> None:
    old, new = SWITCHES[kind]
    change(world, kind, Kind.FLOOR)
    change(world, old, new)


def _throw_spear(direction: Direction, world: World, kind: Kind) -> None:
    cell = world.player + direction
    while (row := TYPE_OF[world.grid[cell]]).spear is not Impact.BLOCKS:
        if row.spear is Impact.YIELDS:
            destroy(world, cell, bursting=True)
            if row.kind in (Kind.RED, Kind.GREEN, Kind.BLUE):
                world.put(cell, Kind.STOP)
        cell += direction
    world.events.append(SpearFlew(world.player, cell - direction))


def _zap(world: World, kind: Kind) -> None:
    victims = world.dice.draw(world.cells_among(_ZAPPED), ZAP_VICTIMS)
    for cell in victims:
        remove(world, cell)
    if len(victims) == ZAP_VICTIMS:
        world.add_score(ZAP_BONUS)


def _quake(world: World, kind: Kind) -> None:
    exposed = world.cells_among(covered_by(Cover.QUAKE), outside=FieldType.NO_QUAKE)
    cells = world.dice.draw(exposed, QUAKE_DEBRIS)
    bury(world, cells, world.features.quake_drops)
    world.events.append(Quaked(world.features.quake_drops, cells))


def _create_enemies(world: World, kind: Kind) -> None:
    if not world.features.sideways:
        free = world.cells_among(frozenset({Kind.FLOOR, Kind.ACTIVATOR_5}), outside=FieldType.NO_SPAWN)
        conjure(world, world.dice.draw(free, CREATED_ENEMIES), Kind.RED)
        world.add_score(20 * world.number)
    elif world.held[Item.GEMS] > 13:  # Monsters would hang in the air here, so it robs those who can pay.
        world.hurt(3, kind, world.player)


def _reveal_gems(world: World, kind: Kind) -> None:
    conjure(world, world.dice.draw(world.cells_of(Kind.FLOOR), REVEALED_GEMS), Kind.GEM)


def _vanish_walls(world: World, kind: Kind) -> None:
    walls = world.cells_among(frozenset(_VANISHED), outside=FieldType.NO_VANISH)
    for cell in world.dice.draw(walls, VANISHED_WALLS):
        world.put(cell, _VANISHED[Kind(world.grid[cell])])


def _surround(world: World, kind: Kind) -> None:
    around = (world.player + step for step in AROUND)
    exposed = covered_by(Cover.SURROUND)
    conjure(world, [cell for cell in around if world.grid[cell] in exposed], _SURROUNDS[kind])


def _cast_bridge(world: World, kind: Kind) -> None:
    cell = world.player + BRIDGES[kind]
    while world.grid[cell] in (Kind.PIT, Kind.WATER, Kind.LAVA, Kind.ALLIGATOR):
        if world.grid[cell] == Kind.ALLIGATOR:  # It is in the water, so it does not break the run.
            destroy(world, cell)
        world.put(cell, Kind.FLOOR)
        cell += BRIDGES[kind]


_EFFECTS: dict[Kind, Callable[[World, Kind], object]] = {
    **dict.fromkeys(SPELL_TIMES, _cast_spell),
    **dict.fromkeys(SWITCHES, _throw_switch),
    **dict.fromkeys(ACTIVATORS, lambda world, kind: change(world, kind, Kind.FLOOR)),
    **dict.fromkeys(_SURROUNDS, _surround),
    **dict.fromkeys(BRIDGES, _cast_bridge),
    **dict.fromkeys(DROP_ROPES, drop_ropes),
    Kind.BOMB: lambda world, kind: explode(world, world.player, BOMB_RADIUS),
    Kind.SPEAR_LEFT: partial(_throw_spear, Direction.LEFT),
    Kind.SPEAR_RIGHT: partial(_throw_spear, Direction.RIGHT),
    Kind.ZAP: _zap,
    Kind.TELEPORT_TRAP: lambda world, kind: teleport(world),
    Kind.QUAKE_TRAP: _quake,
    Kind.CREATION_TRAP: _create_enemies,
    Kind.REVEAL_GEMS: _reveal_gems,
    Kind.WALL_VANISH: _vanish_walls,
}
