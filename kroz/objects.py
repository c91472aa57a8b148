"""The one table of objects, which the rules, the editor and the help screens all read."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, Flag, auto
from functools import cache, partial

from kroz.kinds import Kind


class Impact(Enum):
    """What happens when a spear, a boulder or a monster meets an object."""

    BLOCKS = auto()
    YIELDS = auto()  # The object is destroyed, and a boulder or a monster takes its cell.
    SPARED = auto()  # A spear flies over.
    MUTUAL = auto()  # Both are destroyed.
    SWALLOWS = auto()  # The boulder is gone and the object stays.
    BLOCKS_IF_SEEN = auto()  # A boulder crushes it only while it is invisible.


class Cover(Flag):
    """What may take an object's cell."""

    NOTHING = 0
    LAVA = auto()
    TREES = auto()
    QUAKE = auto()
    SURROUND = auto()
    TUNNEL_EXIT = auto()


@dataclass(frozen=True)
class ObjectType:
    kind: Kind
    char: str  # In a level's main layer. Empty for what that layer cannot hold.
    title: str
    hint: str
    group: str  # A heading for the editor's palette and the help screen.
    looks_like: Kind | None = None  # FLOOR if invisible, MYSTERY for a question mark, or a disguise.
    blocks: bool = False  # The player cannot simply walk in.
    score: int = 0  # For touching it.
    damage: int = 0  # Gems lost on contact.
    value: int = 0  # For breaking it with a whip or, if it is an enemy, for killing it.
    enemy: bool = False
    period: int = 0  # Iterations between its moves.
    toughness: int = 0  # A whip breaks it with odds of power to this. 0: never.
    bombed: bool = False
    zapped: bool = False
    spear: Impact = Impact.SPARED
    boulder: Impact = Impact.BLOCKS
    monster: Impact = Impact.BLOCKS
    cover: Cover = Cover.NOTHING
    stops_rope: bool = False

    @property
    def name(self) -> str:
        """Its name in episode files, scripts and plans."""
        return self.kind.name.lower()

    @property
    def face(self) -> Kind:
        """What is drawn for it, unless the level says otherwise."""
        return self.kind if self.looks_like is None else self.looks_like

    @property
    def visible(self) -> bool:
        return self.looks_like is not Kind.FLOOR

    @property
    def countable(self) -> bool:
        """Whether an unordered level can ask for a number of them."""
        late_activator = Kind.ACTIVATOR_5 <= self.kind <= Kind.ACTIVATOR_12
        return bool(self.char) and not late_activator and self.kind not in (Kind.FLOOR, Kind.PLAYER)


BLOCKS, YIELDS, SPARED, MUTUAL, SWALLOWS, BLOCKS_IF_SEEN = Impact
_LAVA, _TREES, _QUAKE, _SURROUND, _EXIT = Cover
_ANYTHING = ~Cover.NOTHING

# fmt: off
# Families of objects that share most of their columns.
_monster = partial(ObjectType, group="Monsters", enemy=True, toughness=1, bombed=True, zapped=True,
                   spear=YIELDS, boulder=YIELDS, cover=_LAVA | _QUAKE)
_loot = partial(ObjectType, group="Items", score=10, spear=YIELDS, boulder=YIELDS, monster=YIELDS,
                cover=_LAVA | _QUAKE)
_spell = partial(_loot, group="Spells")
_weapon = partial(ObjectType, group="Spells", spear=YIELDS, boulder=YIELDS, cover=_LAVA)
_spear = partial(_weapon, monster=YIELDS)
_precious = partial(ObjectType, group="Items", stops_rope=True)  # Never lost by accident.
_letter = partial(_precious, toughness=1, hint="Collect K, R, O and Z in that order for 10,000 points.")
_wall = partial(ObjectType, group="Walls", blocks=True, score=-20, spear=BLOCKS, stops_rope=True)
_crumbling = partial(_wall, toughness=7, bombed=True, monster=MUTUAL, cover=_LAVA)
_unseen_wall = partial(_wall, looks_like=Kind.FLOOR, score=0, bombed=True, spear=SPARED)
_terrain = partial(ObjectType, group="Terrain", stops_rope=True)
_trigger = partial(ObjectType, group="Triggers", looks_like=Kind.FLOOR, boulder=YIELDS)
_activator = partial(_trigger, bombed=True, cover=_ANYTHING,
                     hint="Holds monsters back until you step on one of the same number.")
_late_activator = partial(_activator, spear=YIELDS, cover=_QUAKE | _SURROUND | _EXIT)
_surround = partial(_trigger, bombed=True, monster=YIELDS, cover=_LAVA | _SURROUND)
_spot = partial(_trigger, stops_rope=True, hint="Open ground, until its close spell walls it up.")
_open = partial(_precious, group="Triggers", boulder=BLOCKS_IF_SEEN,
                hint="Somewhere on this level, a wall opens.")
_close = partial(_open, looks_like=Kind.FLOOR, stops_rope=False,
                 hint="Somewhere on this level, a wall closes.")
_drop_rope = partial(_precious, group="Terrain", hint="Touch it, and a rope unrolls somewhere else.")
_pushable = partial(_terrain, blocks=True, toughness=30, value=1000, spear=BLOCKS)

OBJECTS: tuple[ObjectType, ...] = (
    ObjectType(Kind.FLOOR, " ", "Floor", "Open ground.", "Terrain",
               boulder=YIELDS, monster=YIELDS, cover=_ANYTHING),
    ObjectType(Kind.PLAYER, "P", "Player start", "This is you.", "Terrain", spear=BLOCKS),
    _terrain(Kind.STAIRS, "L", "Stairs", "They lead to the next level.", spear=BLOCKS, boulder=SWALLOWS),

    _monster(Kind.RED, "1", "Red enemy", "Slow. Its touch costs 1 gem.", damage=1, value=10, period=10),
    _monster(Kind.GREEN, "2", "Bug-eyes", "Brisk. Its touch costs 2 gems.", damage=2, value=20, period=8),
    _monster(Kind.BLUE, "3", "Blue fighter", "Fast. Its touch costs 3 gems.", damage=3, value=30, period=6),
    _monster(Kind.MOSQUITO, "e", "Permian mosquito", "The fastest thing here. Its sting costs 4 gems.",
             damage=4, value=40, period=4),
    _monster(Kind.VOLVOX_POD, "v", "Volvox pod", "Harmless until a touch, a whip or a spear bursts it.",
             damage=1, value=10),
    _monster(Kind.VOLVOX_SPAWN, "u", "Volvox spawn", "Fresh from the pod. Its touch costs 1 gem.",
             damage=1, value=10, period=7),
    _monster(Kind.ALLIGATOR, "a", "Giant alligator", "It never leaves the water, but bites for 2 gems.",
             blocks=True, damage=2, value=20, period=8),
    _monster(Kind.NASTY_TREE, "n", "Nasty tree", "It lashes out for 3 gems at anyone who lingers near.",
             looks_like=Kind.TREE, blocks=True, damage=3, value=30, period=10, toughness=7, bombed=False,
             zapped=False),
    _monster(Kind.SALAMANDER, "s", "Salamander", "It leaves a trail of lava. Its touch costs 5 gems.",
             damage=5, value=50, period=12),
    _monster(Kind.WORM, "p", "Purple worm", "It bites for 5 gems. Whip its head to shorten it.",
             blocks=True, damage=5, value=100, period=8),
    _monster(Kind.GOLEM, "j", "Golem", "It walks through crumbling walls and strikes for 5 gems.",
             blocks=True, damage=5, value=100, period=14, toughness=30, zapped=False, spear=BLOCKS,
             boulder=BLOCKS),
    _monster(Kind.EXPLODER, "g", "Exploding enemy", "It blows up when it dies. Kill it from afar.",
             damage=2, value=50, period=10),
    _monster(Kind.BLINKER, "h", "Teleporting enemy", "It keeps reappearing near you, and costs 3 gems.",
             damage=3, value=50, period=8),
    _crumbling(Kind.MOVING_WALL, "M", "Moving wall", "It does no harm, but it tries to box you in.",
               group="Monsters", enemy=True, value=10, period=9, stops_rope=False),
    _wall(Kind.MOVING_ELECTRIFIED_WALL, "m", "Moving electrified wall", "It follows you. A bump costs 1 gem.",
          group="Monsters", score=-50, damage=1, period=9, boulder=MUTUAL),
    _wall(Kind.GENERATOR, "G", "Generator", "It breeds red enemies until you destroy it.",
          group="Monsters", score=0, enemy=True, value=500, toughness=1, bombed=True, stops_rope=False),
    _wall(Kind.STATUE, ">", "Statue", "It steals gems from afar. Only a lucky whip breaks it.",
          group="Monsters", score=0, value=2000, toughness=50, stops_rope=False),

    _loot(Kind.GEM, "+", "Gem", "Gems are your health."),
    _loot(Kind.WHIP, "W", "Whip", "One crack strikes all eight cells around you."),
    _loot(Kind.TELEPORT, "T", "Teleport scroll", "It takes you somewhere else on the level."),
    _loot(Kind.CHEST, "C", "Chest", "It holds gems and whips.", score=50),
    _loot(Kind.NUGGET, "*", "Golden nugget", "Worth 500 points.", score=500, cover=_LAVA | _TREES),
    _loot(Kind.POWER_RING, "Q", "Power ring", "Your whip is stronger for good.", score=50, toughness=1,
          cover=_LAVA),
    _precious(Kind.KEY, "K", "Key", "It opens one door, on this level or a later one."),
    _precious(Kind.POUCH, "?", "Gem pouch", "It holds 25 gems.", looks_like=Kind.MYSTERY, score=1000),
    _letter(Kind.LETTER_K, "<", "Letter K"),
    _letter(Kind.LETTER_R, "[", "Letter R"),
    _letter(Kind.LETTER_O, "|", "Letter O"),
    _letter(Kind.LETTER_Z, '"', "Letter Z"),
    _precious(Kind.TABLET, "!", "Tablet", "Someone left a message.", score=2500, spear=BLOCKS),
    _precious(Kind.ARTIFACT, "A", "Quest artifact", "Could this be what you came for?"),
    _precious(Kind.AMULET, "â", "Amulet", "A treasure of great age.", spear=BLOCKS),
    _precious(Kind.COMPENSATION_WHIP, "c", "Compensation whip", "A whip in need, for 5,000 points.",
              score=-5000),
    _precious(Kind.COMPENSATION_TELEPORT, "t", "Compensation teleport", "A scroll in need, for 5,000 points.",
              score=-5000),

    _spell(Kind.SLOW_TIME, "S", "Slow-time spell", "Monsters crawl for a while."),
    _spell(Kind.SPEED_TIME, "F", "Speed-time spell", "Monsters race for a while.", score=20, toughness=1,
           boulder=BLOCKS),
    _spell(Kind.FREEZE_TIME, "Z", "Freeze-time spell", "Monsters stand still for a while.", score=20),
    _spell(Kind.BLINDNESS, "I", "Blindness potion", "You cannot see yourself for a while.", score=100,
           toughness=1),
    _weapon(Kind.BOMB, "B", "Bomb", "It clears everything fragile within four cells, and spares you.",
            stops_rope=True),
    _weapon(Kind.ZAP, "%", "Zap spell", "It kills up to 50 monsters."),
    _spear(Kind.SPEAR_RIGHT, "»", "Spear, right", "It flies right, through everything soft."),
    _spear(Kind.SPEAR_LEFT, "«", "Spear, left", "It flies left, through everything soft."),
    _spear(Kind.BRIDGE_LEFT, "à", "Bridge caster, left", "It paves the pits, water or lava to its left."),
    _spear(Kind.BRIDGE_RIGHT, "å", "Bridge caster, right", "It paves the pits, water or lava to its right."),
    _spear(Kind.BRIDGE_UP, "ç", "Bridge caster, up", "It paves the pits, water or lava above it."),
    _spear(Kind.BRIDGE_DOWN, "ê", "Bridge caster, down", "It paves the pits, water or lava below it."),

    _wall(Kind.WALL, "#", "Solid wall", "No whip will break it."),
    _crumbling(Kind.BREAKABLE_WALL, "X", "Breakable wall", "Whip it, or let a monster run into it."),
    _crumbling(Kind.GREY_WALL, "Y", "Grey breakable wall", "Whip it for a few points.", value=10),
    _crumbling(Kind.EXPLODING_WALL, "O", "Exploding wall", "A hidden trigger brings it down.",
               looks_like=Kind.BREAKABLE_WALL, value=10),
    _crumbling(Kind.EXPLODING_WALL_2, "z", "Exploding wall 2", "A hidden trigger brings it down.",
               looks_like=Kind.BREAKABLE_WALL, value=10),
    _wall(Kind.DOOR, "D", "Door", "It takes a key to open.", score=20, bombed=True),
    _wall(Kind.ELECTRIFIED_WALL, "~", "Electrified wall", "A bump costs 1 gem. A boulder shorts it out.",
          score=-50, damage=1, boulder=MUTUAL),
    _wall(Kind.OPENABLE_WALL_1, "4", "Openable wall 1", "Open spell 1 removes it.", looks_like=Kind.WALL),
    _wall(Kind.OPENABLE_WALL_2, "5", "Openable wall 2", "Open spell 2 removes it.", looks_like=Kind.WALL),
    _wall(Kind.OPENABLE_WALL_3, "6", "Openable wall 3", "Open spell 3 removes it."),
    _unseen_wall(Kind.INVISIBLE_BREAKABLE_WALL, ";", "Invisible breakable wall", "A bump shows it."),
    _unseen_wall(Kind.INVISIBLE_WALL, ":", "Invisible wall", "A bump shows it."),
    _unseen_wall(Kind.INVISIBLE_DOOR, "`", "Invisible door", "A bump shows it.", spear=BLOCKS),
    _wall(Kind.TEXT, "", "Text", "Letters carved in stone.", score=0, spear=YIELDS),

    _terrain(Kind.WATER, "R", "Water", "You cannot swim.", blocks=True, score=-20, boulder=SWALLOWS),
    _terrain(Kind.LAVA, "V", "Lava", "Each step in it costs 10 gems.", score=250, damage=10,
             boulder=SWALLOWS),
    _terrain(Kind.PIT, "=", "Pit", "It has no bottom, and no number of gems will save you.",
             boulder=SWALLOWS),
    _terrain(Kind.FOREST, "/", "Forest", "One crack of the whip clears it.", blocks=True, score=-20,
             toughness=1, bombed=True, spear=YIELDS, cover=_LAVA),
    _terrain(Kind.TREE, "\\", "Tree", "It may take several whips.", blocks=True, score=-20, toughness=7,
             spear=YIELDS, cover=_LAVA),
    _terrain(Kind.MESSAGE_TREE, "ⁿ", "Message tree", "Something is carved in its bark.",
             looks_like=Kind.TREE, blocks=True, toughness=7, spear=YIELDS),
    _terrain(Kind.TUNNEL, "U", "Tunnel", "It comes out beside another tunnel.", spear=BLOCKS),
    _terrain(Kind.WANDERING_TUNNEL, "d", "Wandering tunnel", "A tunnel that will not keep still.",
             period=20, spear=BLOCKS),
    _pushable(Kind.BOULDER, "0", "Boulder", "Push it. It crushes monsters, but pushing takes time."),
    _pushable(Kind.ICE_BLOCK, "i", "Ice block", "Push it, or whip it to send it sliding. It cools lava."),
    _terrain(Kind.ROPE, "│", "Rope", "Climb it, in any direction."),
    _drop_rope(Kind.DROP_ROPE_1, "╣", "Drop-rope 1"),
    _drop_rope(Kind.DROP_ROPE_2, "║", "Drop-rope 2"),
    _drop_rope(Kind.DROP_ROPE_3, "╗", "Drop-rope 3"),
    _drop_rope(Kind.DROP_ROPE_4, "╝", "Drop-rope 4"),
    _drop_rope(Kind.DROP_ROPE_5, "╜", "Drop-rope 5"),

    _loot(Kind.TELEPORT_TRAP, ".", "Teleport trap", "It throws you somewhere else.", group="Traps",
          score=-50, toughness=1, bombed=True, cover=_LAVA | _TREES | _QUAKE),
    _trigger(Kind.QUAKE_TRAP, "E", "Quake trap", "It brings the roof down all over the level.",
             group="Traps", bombed=True, boulder=BLOCKS, cover=_LAVA | _TREES),
    _weapon(Kind.CREATION_TRAP, "]", "Creation trap", "It summons a horde of red enemies.", group="Traps",
            looks_like=Kind.MYSTERY, bombed=True),
    _trigger(Kind.WALL_VANISH, "N", "Wall-vanish trap", "Some walls turn invisible. They are still there.",
             group="Traps", cover=_LAVA | _SURROUND),
    _surround(Kind.SURROUND_WALLS, "æ", "Surround: walls", "Breakable walls spring up around you."),
    _surround(Kind.SURROUND_BOULDERS, "Æ", "Surround: boulders", "Boulders drop around you."),
    _surround(Kind.SURROUND_GEMS, "ô", "Surround: gems", "Gems appear around you."),
    _surround(Kind.SURROUND_BLINDNESS, "ö", "Surround: blindness", "Potions appear around you."),
    _surround(Kind.SURROUND_WHIPS, "ò", "Surround: whips", "Whips appear around you."),
    _surround(Kind.SURROUND_NUGGETS, "û", "Surround: nuggets", "Golden nuggets appear around you."),
    _surround(Kind.SURROUND_TREES, "ù", "Surround: trees", "Trees shoot up around you."),

    _trigger(Kind.STOP, "-", "Stop cell", "Monsters cannot cross it until you have.", toughness=1,
             bombed=True, cover=_ANYTHING),
    _trigger(Kind.REVEAL_GEMS, "&", "Reveal-gems scroll", "Gems appear all over the level.",
             cover=_LAVA | _SURROUND),
    _trigger(Kind.EXPLODING_TRIGGER, "H", "Exploding-wall trigger", "Some walls blow apart.", cover=_LAVA),
    _trigger(Kind.EXPLODING_TRIGGER_2, "ä", "Exploding-wall trigger 2", "Some walls blow apart.",
             cover=_LAVA),
    _open(Kind.OPEN_SPELL_1, "±", "Open spell 1"),
    _open(Kind.OPEN_SPELL_2, "≥", "Open spell 2"),
    _open(Kind.OPEN_SPELL_3, "≤", "Open spell 3"),
    _close(Kind.CLOSE_SPELL_1, "⌠", "Close spell 1"),
    _close(Kind.CLOSE_SPELL_2, "⌡", "Close spell 2"),
    _close(Kind.CLOSE_SPELL_3, "÷", "Close spell 3"),
    _spot(Kind.CLOSEABLE_SPOT_1, "7", "Closeable spot 1", cover=_EXIT),
    _spot(Kind.CLOSEABLE_SPOT_2, "8", "Closeable spot 2"),
    _spot(Kind.CLOSEABLE_SPOT_3, "9", "Closeable spot 3", cover=_LAVA | _EXIT),
    _activator(Kind.ACTIVATOR_1, "@", "Activator 1"),
    _activator(Kind.ACTIVATOR_2, "(", "Activator 2"),
    _activator(Kind.ACTIVATOR_3, ")", "Activator 3"),
    _activator(Kind.ACTIVATOR_4, "$", "Activator 4", cover=~_TREES),
    _late_activator(Kind.ACTIVATOR_5, "α", "Activator 5"),
    _late_activator(Kind.ACTIVATOR_6, "ß", "Activator 6"),
    _late_activator(Kind.ACTIVATOR_7, "Γ", "Activator 7"),
    _late_activator(Kind.ACTIVATOR_8, "π", "Activator 8"),
    _late_activator(Kind.ACTIVATOR_9, "Σ", "Activator 9"),
    _late_activator(Kind.ACTIVATOR_10, "σ", "Activator 10"),
    _late_activator(Kind.ACTIVATOR_11, "µ", "Activator 11"),
    _late_activator(Kind.ACTIVATOR_12, "τ", "Activator 12"),
)

_MADE_BY_THE_ENGINE = (
    _wall(Kind.WORM_BODY, "", "Worm's body", "As solid as a wall. Go for the head."),
    _wall(Kind.FENCE, "", "Electrified fence", "It surrounds every level, and stings your score.", score=0),
    ObjectType(Kind.MYSTERY, "", "Question mark", "It could be anything, good or bad.", "Items"),
)
# fmt: on

TYPE_OF: dict[int, ObjectType] = {row.kind: row for row in OBJECTS + _MADE_BY_THE_ENGINE}
BY_CHAR = {row.char: row for row in OBJECTS if row.char}
BY_NAME = {row.name: row for row in OBJECTS}


def kind_named(name: str) -> Kind:
    """The object that a file or a script names, in any letter case. Raises ValueError if there is none."""
    row = BY_NAME.get(name.lower().replace("-", "_"))
    if row is None:
        raise ValueError(f"there is no object called {name!r}")
    return row.kind


def kinds_where(test: Callable[[ObjectType], object]) -> frozenset[Kind]:
    return frozenset(row.kind for row in TYPE_OF.values() if test(row))


@cache
def covered_by(cover: Cover) -> frozenset[Kind]:
    return kinds_where(lambda row: cover in row.cover)
