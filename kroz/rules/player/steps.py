"""The player walks or falls into a cell, and whatever is there responds."""

from kroz.episode import SCRIPTED, Item
from kroz.events import Bumped, ChestOpened, Collected, DoorOpened, Lacked, LetterBonus, Walked
from kroz.grid import Cell, Direction
from kroz.kinds import ACTIVATORS, CLOSEABLE_SPOTS, LETTERS, PUSHABLE, TUNNELS, Kind
from kroz.objects import TYPE_OF, ObjectType
from kroz.rules.destruction import destroy
from kroz.rules.effects.scripts import read_object
from kroz.rules.effects.triggers import fire
from kroz.rules.player.boulders import push
from kroz.rules.player.climbing import may_push, may_step
from kroz.rules.player.travel import take_tunnel
from kroz.rules.sight import usual_face
from kroz.rules.world import World
from kroz.script import FIREABLE

LETTER_BONUS = 10_000

GIFTS = {
    Kind.GEM: (Item.GEMS, 1),
    Kind.POUCH: (Item.GEMS, 25),
    Kind.WHIP: (Item.WHIPS, 1),
    Kind.COMPENSATION_WHIP: (Item.WHIPS, 1),
    Kind.TELEPORT: (Item.TELEPORTS, 1),
    Kind.COMPENSATION_TELEPORT: (Item.TELEPORTS, 1),
    Kind.KEY: (Item.KEYS, 1),
    Kind.POWER_RING: (Item.POWER, 1),
}
REVEALED_AS = {
    Kind.INVISIBLE_BREAKABLE_WALL: Kind.BREAKABLE_WALL,
    Kind.INVISIBLE_WALL: Kind.WALL,
    Kind.INVISIBLE_DOOR: Kind.DOOR,
}
_UNNOTICED = CLOSEABLE_SPOTS | ACTIVATORS | {Kind.FLOOR, Kind.STOP}  # A hint would give these away.


def step(world: World, direction: Direction) -> bool:
    """Returns whether the player moved."""
    target = world.player + direction
    row = TYPE_OF[world.grid[target]]
    if not may_step(world.features, world.under, direction, row.kind):
        return False
    if row.kind in PUSHABLE and may_push(world.under, direction) and push(world, target, direction):
        world.meet(row.kind)
        _walk(world, target, fell=False)
        return True
    if row.kind is Kind.DOOR and world.held[Item.KEYS]:
        world.give(Item.KEYS, -1)
        world.events.append(DoorOpened(target))
    elif _stops_player(world, row):
        _bump(world, row, target)
        return False
    return _enter(world, row, target, fell=False)


def feel_gravity(world: World) -> None:
    if world.under is Kind.ROPE:
        return
    world.fall_wait += 1
    if world.fall_wait <= world.features.gravity_rate:
        return
    world.fall_wait = 0
    below = world.player + Direction.DOWN
    row = TYPE_OF[world.grid[below]]
    if row.kind in REVEALED_AS:
        _bump(world, row, below)
    elif not _stops_player(world, row) and row.kind is not Kind.ROPE:
        _enter(world, row, below, fell=True)


def descend(world: World) -> None:
    """Leave the level. Stairs on the last one lead out of the dungeon."""
    if world.number == len(world.episode.levels):
        world.win()
    else:
        world.add_score(10 * (world.number + 1))
        world.descending = True


def _stops_player(world: World, row: ObjectType) -> bool:
    return row.blocks or (row.kind is Kind.PIT and world.invulnerable)


def _bump(world: World, row: ObjectType, cell: Cell) -> None:
    kind = row.kind
    # A disguise holds, unless the object is invisible and so has nothing else to be taken for.
    seems = usual_face(world, kind) or kind
    world.events.append(Bumped(kind, cell))
    world.meet(seems)
    if kind is Kind.DOOR:
        world.events.append(Lacked(Item.KEYS))
    elif kind is Kind.FENCE:
        world.add_score(-10 * (world.number // 2))
    elif kind in REVEALED_AS:
        world.put(cell, REVEALED_AS[kind])
    elif kind is Kind.MESSAGE_TREE:
        read_object(world, kind, cell)
    else:
        world.add_score(row.score)
        if row.damage and not row.enemy:
            world.hurt(row.damage, kind, cell)


def _walk(world: World, target: Cell, *, fell: bool) -> None:
    world.events.append(Walked(world.player, target, fell))
    world.place_player(target)


def _enter(world: World, row: ObjectType, cell: Cell, *, fell: bool) -> bool:
    kind = row.kind
    if kind in TUNNELS:
        world.meet(kind)
        travelled = take_tunnel(world, cell, fell=fell)
        if not travelled and not fell:
            world.events.append(Bumped(kind, cell))
        return travelled
    if row.enemy:
        destroy(world, cell, bursting=True)
    _walk(world, cell, fell=fell)
    if kind not in _UNNOTICED:
        world.meet(kind)
    if kind:
        _take_effect(world, row, cell)
    return True


def _take_effect(world: World, row: ObjectType, cell: Cell) -> None:
    kind = row.kind
    if row.group == "Items" and kind is not Kind.CHEST:
        world.events.append(Collected(kind, cell))
    if kind in SCRIPTED:
        read_object(world, kind, cell)
        return
    world.add_score(row.score)
    if row.damage:
        world.hurt(row.damage, kind, cell)
    elif kind in GIFTS:
        world.give(*GIFTS[kind])
    elif kind in FIREABLE:
        fire(world, kind)
    elif kind in LETTERS:
        _take_letter(world, kind)
    elif kind is Kind.CHEST:
        _open_chest(world, cell)
    elif kind is Kind.PIT:
        world.die(kind)
    elif kind is Kind.STAIRS:
        descend(world)


def _take_letter(world: World, letter: Kind) -> None:
    if letter is LETTERS[world.letters]:
        world.letters = (world.letters + 1) % len(LETTERS)
        if world.letters == 0:
            world.add_score(LETTER_BONUS)
            world.events.append(LetterBonus(LETTER_BONUS))


def _open_chest(world: World, cell: Cell) -> None:
    whips, gems = world.dice.between(2, 4), world.dice.between(2, 9)
    world.give(Item.WHIPS, whips)
    world.give(Item.GEMS, gems)
    world.events.append(ChestOpened(cell, gems, whips))
