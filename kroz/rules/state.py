"""Everything about a game that changes, as plain data that msgspec can validate and store."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from kroz.episode import Inventory, Item
from kroz.grid import Cell
from kroz.kinds import Kind
from kroz.rules.dice import Dice

RESTART_COST = 1000
MOST_SCORE = 10**15  # Either side of zero. It keeps every number within what saves and passwords hold.
MOST_SEED = 2**64 - 1
GEM_COLOURS = (1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15)  # The PC palette, less black and dark grey.

type Count = Annotated[int, Meta(ge=0)]
type Points = Annotated[int, Meta(ge=-MOST_SCORE, le=MOST_SCORE)]


class Status(StrEnum):
    PLAYING = auto()
    DEAD = auto()
    WON = auto()


class Entry(Struct, frozen=True):
    """How the player came into a level. Restarts, saves, passwords and tapes all begin from one."""

    number: Annotated[int, Meta(ge=1)]
    inventory: Inventory
    score: Points = 0
    cell: Cell | None = None  # Where the last level ended, which an unordered level keeps.
    restore_cost: Annotated[int, Meta(ge=0, le=MOST_SCORE)] = 1000
    cheated: bool = False


class State(Struct, kw_only=True):
    # What outlasts a level.
    entry: Entry
    dice: Dice
    score: Points
    held: dict[Item, Count]
    met: set[Kind] = set()
    status: Status = Status.PLAYING
    invulnerable: bool = False
    iterations: Count = 0

    # The level.
    grid: bytearray  # A Kind for each cell.
    player: Cell
    under: Kind = Kind.FLOOR  # What the player's cell goes back to.
    started: bool = False
    settings: dict[str, str] = {}  # The features that scripts have set.
    gem_colour: Annotated[int, Meta(ge=0, le=15)] = 15
    letters: Annotated[int, Meta(ge=0, le=3)] = 0
    teleport_seed: int = 0
    teleport_cursor: Count = 0
    fields_entered: set[int] = set()
    waiting_ropes: list[Cell] = []  # The lowest cell of each.

    # Time. Counters and timers are kept as the clock reading at which they run out, so that one addition
    # winds them all down.
    clock: Count = 0
    due: dict[Kind, int] = {}  # When each kind of mover next moves.
    spell_ends: dict[Kind, int] = {}
    fall_wait: Count = 0
    went_without: dict[Item, Count] = {}  # Iterations in a row with none of the item.

    # What particular objects carry, by their cell.
    masks: dict[Cell, Kind] = {}  # A face that overrides the usual one until the cell changes.
    strikes: dict[Cell, Count] = {}  # Whip strikes survived.
    turns: dict[Cell, Count] = {}  # A tunnel's place in its round, or a teleporting enemy's.
    tails: dict[Cell, tuple[Cell, ...]] = {}  # Each worm's body, from the neck back.
