"""The two sides, and who fights for them."""

from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # A field would resolve a lazy import at once, and that module imports this one.
    from citadel.boards import Octagon

DOOR_VALUE = 100
WALL_VALUE = 100
WALL_STRENGTH = 10
LONGEST_STUN = 3
NO_LIMIT = 99  # More points than any walk can cost.


class Side(IntEnum):
    GOOD = 0
    EVIL = 1

    @property
    def other(self) -> Side:
        return Side(1 - self)

    @property
    def label(self) -> str:
        return self.name.title()


class Kind(Enum):
    """A kind of piece, in the order that notation lists them. The Wall is not a piece."""

    WIZARD = "W", "the Wizard", Side.GOOD, 1, NO_LIMIT, 100
    FAIRY = "F", "the Fairy", Side.GOOD, 1, 4, 80
    UNCLE = "U", "the Uncle", Side.GOOD, 1, 2, 60
    REBECCA = "R", "Rebecca", Side.GOOD, 1, 3, 60
    PUGNEY = "P", "Pugney", Side.GOOD, 1, 2, 40
    SNOOT = "S", "Snoot", Side.GOOD, 1, 2, 40
    MOADIKUM = "M", "Moadikum", Side.GOOD, 1, 2, 40
    FOOL = "J", "the Fool", Side.GOOD, 1, 0, 20  # With no points he has only the first step, which is free.
    CANUK = "C", "Canuk", Side.EVIL, 1, NO_LIMIT, 100
    VULTURE = "V", "the Vulture", Side.EVIL, 1, 4, 80
    GRUE = "G", "a Grue", Side.EVIL, 5, 2, 80
    TROLL = "T", "a Troll", Side.EVIL, 2, 2, 50

    def __init__(self, letter: str, mention: str, side: Side, count: int, points: int, worth: int) -> None:
        self.letter = letter
        self.mention = mention  # As it is named in a sentence.
        self.side = side
        self.count = count
        self.points = points  # What it may spend on one move.
        self.worth = worth  # What it adds to a score.

    def __repr__(self) -> str:
        return f"Kind.{self.name}"

    @property
    def label(self) -> str:
        return self.name.title()

    @property
    def is_mage(self) -> bool:
        return self in (Kind.WIZARD, Kind.CANUK)

    @property
    def flies(self) -> bool:
        return self in (Kind.FAIRY, Kind.VULTURE)

    @property
    def is_sturdy(self) -> bool:
        """Whether it takes two bolts to turn it to stone."""
        return self in (Kind.UNCLE, Kind.TROLL)


KINDS = tuple(Kind)
KIND_BY_LETTER = {kind.letter: kind for kind in Kind}


class Body(IntEnum):
    WHOLE = 0
    HALF_STONED = 1
    STATUE = 2


@dataclass(frozen=True)
class Piece:
    """A piece on the board."""

    kind: Kind
    octagon: Octagon
    body: Body = Body.WHOLE
    stun: int = 0

    @property
    def side(self) -> Side:
        return self.kind.side


class WallState(Enum):
    READY = "ready"
    STANDING = "standing"
    LIFTED = "lifted"
    GONE = "gone"


@dataclass(frozen=True)
class Wall:
    """The Wall of Illusion. A standing Wall has no octagon for someone who does not know where it is."""

    state: WallState = WallState.READY
    strength: int = WALL_STRENGTH
    octagon: Octagon | None = None
