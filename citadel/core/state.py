"""A position as one flat record, so that the search can copy it in a few instructions."""

from typing import Annotated

from citadel.boards import FIRST_DOOR, FIRST_SQUARE
from citadel.compiler import Numbers, inlined, table, wide
from citadel.core.bits import where_below, where_equal
from citadel.pieces import KINDS, Body, Kind, Side

GOOD, EVIL = map(int, Side)
WHOLE, HALF_STONED, STATUE = map(int, Body)

# Each piece has a number. What Good cannot see is numbered last, so that one comparison hides it all.
ARMY = tuple(kind for kind in sorted(Kind, key=lambda kind: kind is Kind.GRUE) for _ in range(kind.count))
WIZARD, FAIRY, UNCLE, REBECCA, FOOL, CANUK, VULTURE, FIRST_GRUE = (
    ARMY.index(Kind[name])
    for name in ("WIZARD", "FAIRY", "UNCLE", "REBECCA", "FOOL", "CANUK", "VULTURE", "GRUE")
)
PIECES = WALL = len(ARMY)
NOBODY = WALL + 1

KIND = table([KINDS.index(kind) for kind in ARMY])
POINTS = table([kind.points for kind in ARMY])
WORTH = table([kind.worth for kind in ARMY])
STURDY = table([kind.is_sturdy for kind in ARMY])
FIRST_OF_KIND = table([ARMY.index(kind) for kind in KINDS])

# Where a piece or the Wall can be, other than on a known octagon. A ready Wall is in reserve.
UNSEEN, RESERVE, LIFTED, SAFE, LOST, NOWHERE = range(250, 256)


class State:
    green: Annotated[Numbers, "i8", 4]  # A bit for each octagon and square, set if it is Good's.
    place: Annotated[Numbers, "u1", PIECES + 1]  # By piece, and then the Wall.
    body: Annotated[Numbers, "u1", PIECES + 1]
    stun: Annotated[Numbers, "u1", PIECES + 1]
    holder: Annotated[Numbers, "u1", 4]
    strength: Annotated[int, "u1"]
    fresh: Annotated[int, "u1"]  # Where the last turn's bolt added stone, which cannot be cured yet.
    side: Annotated[int, "u1"]
    upright: Annotated[int, "u1"]  # The Mirror.
    spare: Annotated[int, "u2"]  # Rounds the fields above, which the search hashes, up to whole words.
    turn: Annotated[int, "i2"]
    quiet: Annotated[int, "i2"]
    # What the last move did, beyond what shows on the board.
    victim: Annotated[int, "u1"]  # The piece that it attacked.
    met: Annotated[int, "u1"]  # The octagon of whatever stopped it, or that its bolt hit.
    stumbling: Annotated[int, "u1"]  # Whether the Fool has random steps to come.
    # What follows from `place`.
    occupant: Annotated[Numbers, "u1", FIRST_SQUARE]
    occupied: Annotated[Numbers, "i8", 2]


@inlined
def side_of(piece: int) -> int:
    return GOOD if piece < CANUK else EVIL


@inlined
def pieces_of(side: int) -> range:
    return range(WIZARD if side == GOOD else CANUK, CANUK if side == GOOD else PIECES)


@inlined
def army_of(side: int) -> int:
    """A set of pieces is a bit for each."""
    return (1 << CANUK) - 1 if side == GOOD else (1 << PIECES) - (1 << CANUK)


@inlined
def pieces_at(pos: State, place: int) -> int:
    return where_equal(pos.place, place)


@inlined
def living_on_the_floor(pos: State, side: int) -> int:
    return where_below(pos.place, RESERVE) & where_below(pos.body, STATUE) & army_of(side)


@inlined
def living(pos: State, side: int) -> int:
    """On the floor or in reserve."""
    return living_on_the_floor(pos, side) | pieces_at(pos, RESERVE) & army_of(side)


@inlined
def mage_of(side: int) -> int:
    return WIZARD if side == GOOD else CANUK


@inlined
def flyer_of(side: int) -> int:
    return FAIRY if side == GOOD else VULTURE


@inlined
def is_mage(piece: int) -> bool:
    return piece == mage_of(side_of(piece))


@inlined
def flies(piece: int) -> bool:
    return piece == flyer_of(side_of(piece))


@inlined
def is_octagon(place: int) -> bool:
    return place < FIRST_DOOR


@inlined
def can_act(pos: State, piece: int) -> bool:
    """Whether a piece stands on the board, neither stone nor stunned."""
    return is_octagon(pos.place[piece]) and pos.body[piece] != STATUE and pos.stun[piece] == 0


@inlined
def is_living_enemy(pos: State, occupant: int) -> bool:
    return occupant < WALL and side_of(occupant) != pos.side and pos.body[occupant] != STATUE


@inlined
def seen_at(pos: State, octagon: int) -> int:
    """What the side to move sees on an octagon. Moves are listed from this alone, so they betray no secret."""
    occupant = wide(pos.occupant[octagon])
    return NOBODY if occupant >= (FIRST_GRUE if pos.side == GOOD else NOBODY) else occupant


@inlined
def put(pos: State, piece: int, place: int) -> None:
    """Move a piece, or the Wall, from wherever it is."""
    origin = wide(pos.place[piece])
    if is_octagon(origin):
        pos.occupant[origin] = NOBODY
        pos.occupied[origin >> 6] &= ~(wide(1) << (origin & 63))
    if is_octagon(place):
        pos.occupant[place] = piece
        pos.occupied[place >> 6] |= wide(1) << (place & 63)
    pos.place[piece] = place


@inlined
def retire(pos: State, piece: int, fate: int) -> None:
    """Take a piece off the board for good, as SAFE or LOST."""
    put(pos, piece, fate)
    pos.body[piece] = WHOLE
    pos.stun[piece] = 0


@inlined
def make_progress(pos: State) -> None:
    pos.quiet = 0
