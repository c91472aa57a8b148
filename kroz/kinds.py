"""The names and numbers of the things that a cell can hold. `kroz.objects` says how each behaves."""

from enum import IntEnum


class Kind(IntEnum):
    """One byte of the grid. Snapshots store these numbers, so they never change."""

    # Kroz's objects keep Kroz's numbers.
    FLOOR = 0
    RED = 1
    GREEN = 2
    BLUE = 3
    BREAKABLE_WALL = 4
    WHIP = 5
    STAIRS = 6
    CHEST = 7
    SLOW_TIME = 8
    GEM = 9
    BLINDNESS = 10
    TELEPORT = 11
    KEY = 12
    DOOR = 13
    WALL = 14
    SPEED_TIME = 15
    TELEPORT_TRAP = 16
    WATER = 17
    POWER_RING = 18
    FOREST = 19
    TREE = 20
    BOMB = 21
    LAVA = 22
    PIT = 23
    ARTIFACT = 24
    TUNNEL = 25
    FREEZE_TIME = 26
    NUGGET = 27
    QUAKE_TRAP = 28
    INVISIBLE_BREAKABLE_WALL = 29
    INVISIBLE_WALL = 30
    INVISIBLE_DOOR = 31
    STOP = 32
    ACTIVATOR_1 = 33
    ZAP = 34
    CREATION_TRAP = 35
    GENERATOR = 36
    ACTIVATOR_2 = 37
    MOVING_WALL = 38
    ACTIVATOR_3 = 39
    PLAYER = 40
    REVEAL_GEMS = 41
    TABLET = 42
    EXPLODING_WALL = 43
    EXPLODING_TRIGGER = 44
    POUCH = 45
    STATUE = 46
    WALL_VANISH = 47
    LETTER_K = 48
    LETTER_R = 49
    LETTER_O = 50
    LETTER_Z = 51
    OPENABLE_WALL_1 = 52
    OPENABLE_WALL_2 = 53
    OPENABLE_WALL_3 = 54
    CLOSEABLE_SPOT_1 = 55
    CLOSEABLE_SPOT_2 = 56
    CLOSEABLE_SPOT_3 = 57
    OPEN_SPELL_1 = 58
    OPEN_SPELL_2 = 59
    OPEN_SPELL_3 = 60
    CLOSE_SPELL_1 = 61
    CLOSE_SPELL_2 = 62
    CLOSE_SPELL_3 = 63
    GREY_WALL = 64
    BOULDER = 65
    ELECTRIFIED_WALL = 66
    ACTIVATOR_4 = 67
    SURROUND_WALLS = 68
    SURROUND_BOULDERS = 69
    SURROUND_GEMS = 70
    SURROUND_BLINDNESS = 71
    SURROUND_WHIPS = 72
    SURROUND_NUGGETS = 73
    SURROUND_TREES = 74
    ROPE = 75
    DROP_ROPE_1 = 76
    DROP_ROPE_2 = 77
    DROP_ROPE_3 = 78
    DROP_ROPE_4 = 79
    DROP_ROPE_5 = 80
    AMULET = 81
    SPEAR_RIGHT = 82
    SPEAR_LEFT = 83
    ACTIVATOR_5 = 224
    ACTIVATOR_6 = 225
    ACTIVATOR_7 = 226
    ACTIVATOR_8 = 227
    ACTIVATOR_9 = 228
    ACTIVATOR_10 = 229
    ACTIVATOR_11 = 230
    ACTIVATOR_12 = 231
    MESSAGE_TREE = 252
    TEXT = 255

    # Later additions.
    MOSQUITO = 100
    VOLVOX_POD = 101
    VOLVOX_SPAWN = 102
    ALLIGATOR = 103
    NASTY_TREE = 104
    SALAMANDER = 105
    WORM = 106
    GOLEM = 107
    EXPLODER = 108
    BLINKER = 109
    MOVING_ELECTRIFIED_WALL = 110
    ICE_BLOCK = 111
    WANDERING_TUNNEL = 112
    EXPLODING_WALL_2 = 113
    EXPLODING_TRIGGER_2 = 114
    BRIDGE_LEFT = 115
    BRIDGE_RIGHT = 116
    BRIDGE_UP = 117
    BRIDGE_DOWN = 118
    COMPENSATION_WHIP = 119
    COMPENSATION_TELEPORT = 120

    # The engine makes these, and no level can place them.
    WORM_BODY = 240
    FENCE = 241
    MYSTERY = 242  # The question mark. It is only ever a face, never in the grid.


DROP_ROPES = frozenset(kind for kind in Kind if kind.name.startswith("DROP_ROPE"))
ACTIVATORS = frozenset(kind for kind in Kind if kind.name.startswith("ACTIVATOR"))
CLOSEABLE_SPOTS = frozenset({Kind.CLOSEABLE_SPOT_1, Kind.CLOSEABLE_SPOT_2, Kind.CLOSEABLE_SPOT_3})
CLOSE_SPELLS = frozenset({Kind.CLOSE_SPELL_1, Kind.CLOSE_SPELL_2, Kind.CLOSE_SPELL_3})
COMPENSATIONS = frozenset({Kind.COMPENSATION_WHIP, Kind.COMPENSATION_TELEPORT})
DOORS = frozenset({Kind.DOOR, Kind.INVISIBLE_DOOR})
TUNNELS = frozenset({Kind.TUNNEL, Kind.WANDERING_TUNNEL})
PUSHABLE = frozenset({Kind.BOULDER, Kind.ICE_BLOCK})
LETTERS = (Kind.LETTER_K, Kind.LETTER_R, Kind.LETTER_O, Kind.LETTER_Z)
