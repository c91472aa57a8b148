"""What happened, in order, for a scene to animate and sound. The grid itself is read from the game."""

from collections.abc import Sequence

from msgspec import Struct

from kroz.episode import Item
from kroz.grid import Cell
from kroz.kinds import Kind


class LevelEntered(Struct, frozen=True):
    """By the stairs, a restart or a cheat. Earlier events belong to the level that was left."""

    number: int


class Walked(Struct, frozen=True):
    origin: Cell
    target: Cell
    fell: bool = False


class Bumped(Struct, frozen=True):
    """The player's step was blocked. The fence and electrified walls give a shock."""

    kind: Kind
    cell: Cell


class Lacked(Struct, frozen=True):
    """There was no whip or key to use, or no teleport that could be used."""

    item: Item


class Collected(Struct, frozen=True):
    """The player took an item, a letter, a tablet or an artifact."""

    kind: Kind
    cell: Cell


class ChestOpened(Struct, frozen=True):
    cell: Cell
    gems: int
    whips: int


class DoorOpened(Struct, frozen=True):
    cell: Cell


class Triggered(Struct, frozen=True):
    """A spell, a trap or a trigger went off. Its consequences follow."""

    kind: Kind
    cell: Cell


class Whipped(Struct, frozen=True):
    cell: Cell  # The player's.


class Weakened(Struct, frozen=True):
    kind: Kind
    cell: Cell


class Destroyed(Struct, frozen=True):
    kind: Kind
    cell: Cell


class Pushed(Struct, frozen=True):
    """A boulder or an ice block moved, by one cell or by a long slide."""

    kind: Kind
    origin: Cell
    target: Cell
    gone: bool  # It did not survive its arrival.


class Moved(Struct, frozen=True):
    """Monsters, walls or tunnels of one kind moved, each from its first cell to its second."""

    kind: Kind
    moves: Sequence[tuple[Cell, Cell]]


class Hurt(Struct, frozen=True):
    """The player lost gems to a monster, lava, a shock, a blast, a trap or a thieving statue."""

    kind: Kind
    cell: Cell  # Where the harm came from.
    gems: int


class Teleported(Struct, frozen=True):
    origin: Cell
    target: Cell


class Tunnelled(Struct, frozen=True):
    entrance: Cell
    mouth: Cell
    target: Cell


class Exploded(Struct, frozen=True):
    cell: Cell
    radius: int


class SpearFlew(Struct, frozen=True):
    origin: Cell
    target: Cell


class Quaked(Struct, frozen=True):
    kind: Kind
    cells: Sequence[Cell]


class Appeared(Struct, frozen=True):
    """New objects were spawned, grown, unrolled or conjured."""

    kind: Kind
    cells: Sequence[Cell]


class LetterBonus(Struct, frozen=True):
    points: int


class Said(Struct, frozen=True):
    """A message from a script, to be shown with the clock stopped."""

    text: str
    footnote: bool = False


class Met(Struct, frozen=True):
    """The first meeting with this kind in the game, which calls for its hint."""

    kind: Kind


class Died(Struct, frozen=True):
    cause: Kind


class Won(Struct, frozen=True):
    bonus: int  # For what the player still carried. It is already in the score.


type Event = (
    LevelEntered
    | Walked
    | Bumped
    | Lacked
    | Collected
    | ChestOpened
    | DoorOpened
    | Triggered
    | Whipped
    | Weakened
    | Destroyed
    | Pushed
    | Moved
    | Hurt
    | Teleported
    | Tunnelled
    | Exploded
    | SpearFlew
    | Quaked
    | Appeared
    | LetterBonus
    | Said
    | Met
    | Died
    | Won
)
