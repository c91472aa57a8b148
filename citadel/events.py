"""What happened in a turn, in the order that it happened. A scene draws these and decides nothing.

A `Piece` in an event is as the event left it. An event may name a Grue or the Wall and its octagon: Good sees
them at that moment, and must not be shown them afterwards.
"""

from dataclasses import dataclass

from citadel.boards import Cell, Door, Heading, Octagon, Place, Square
from citadel.outcomes import Outcome
from citadel.pieces import Kind, Piece, Side, Wall


@dataclass(frozen=True)
class Walked:
    kind: Kind
    path: tuple[Place, ...]  # From where it stood. It starts at a door to enter, and ends at one to exit.
    staggered: bool = False  # One of the Fool's random steps.


@dataclass(frozen=True)
class Flew:
    """A flight, or one leg of a dive. Only the last leg of a turn lands."""

    kind: Kind
    origin: Place
    goal: Place


@dataclass(frozen=True)
class Attacked:
    kind: Kind
    origin: Place  # The attacker's place. A flyer is over its victim, and a walker may be in the doorway.
    victim: Piece
    destroyed: bool


@dataclass(frozen=True)
class Missed:
    """A half-stoned piece struck at an empty octagon."""

    kind: Kind
    origin: Place
    octagon: Octagon


@dataclass(frozen=True)
class Blocked:
    """A step, strike or landing met something unseen that it could not attack."""

    kind: Kind
    origin: Place
    octagon: Octagon
    grue: Piece | None  # None for the Wall.


@dataclass(frozen=True)
class Fell:
    kind: Kind
    origin: Octagon
    pit: Square


@dataclass(frozen=True)
class Exited:
    kind: Kind
    door: Door
    safe: bool  # Otherwise it left by its own door, and is lost.


@dataclass(frozen=True)
class DoorTaken:
    door: Door
    side: Side


@dataclass(frozen=True)
class Coloured:
    """The cells that changed colour in the walk or flight just before."""

    side: Side
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Bolt:
    kind: Kind  # The Wizard casts the Talon, and Canuk a Spell.
    heading: Heading
    path: tuple[Octagon, ...]  # From the caster to what it hit, or to the last octagon before the edge.
    glanced: bool  # Off the upright Mirror.
    hit: bool


@dataclass(frozen=True)
class Stoned:
    piece: Piece  # Now half-stoned, or a statue.


@dataclass(frozen=True)
class Cured:
    piece: Piece  # Now whole, or half-stoned.


@dataclass(frozen=True)
class Slain:
    """The Talon destroyed the Vulture."""

    piece: Piece


@dataclass(frozen=True)
class Unharmed:
    """A bolt hit a piece and did nothing."""

    piece: Piece


@dataclass(frozen=True)
class WallHit:
    octagon: Octagon
    strength: int  # At 0 the Wall is destroyed.


@dataclass(frozen=True)
class WallWorked:
    """Evil set, lifted or readied the Wall. Neither has an octagon unless this seat can see it."""

    before: Wall
    after: Wall


@dataclass(frozen=True)
class Passed:
    side: Side


@dataclass(frozen=True)
class MirrorTurned:
    upright: bool


@dataclass(frozen=True)
class Ended:
    outcome: Outcome


Event = (
    Walked
    | Flew
    | Attacked
    | Missed
    | Blocked
    | Fell
    | Exited
    | DoorTaken
    | Coloured
    | Bolt
    | Stoned
    | Cured
    | Slain
    | Unharmed
    | WallHit
    | WallWorked
    | Passed
    | MirrorTurned
    | Ended
)
