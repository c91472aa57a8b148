"""How good a position looks: the score, and what the network makes of its features.

The weights in assets/ai belong to this exact list of features. After changing it, run `python -m ai.training`.
"""

from itertools import accumulate
from math import prod

from ai.search.chart import FAR, SPOTS
from ai.search.network import NOTHING, fill, output
from ai.search.work import DECIDED, Frame, Work
from citadel.boards import BOARDS
from citadel.compiler import inlined, rule, table, wide
from citadel.core.bolts import MIRROR_TURNS, bolt_end
from citadel.core.endings import lead
from citadel.core.sets import lowest_bit
from citadel.core.state import (
    ARMY,
    EVIL,
    GOOD,
    LOST,
    NOWHERE,
    PIECES,
    RESERVE,
    SAFE,
    STATUE,
    WALL,
    State,
    flyer_of,
    is_octagon,
    mage_of,
    pieces_of,
)
from citadel.outcomes import LAST_TURN, STALL_COUNT
from citadel.pieces import Kind

# Pugney, Snoot and Moadikum are alike, so they share their weights.
_ROLES = [kind for kind in Kind if kind not in (Kind.SNOOT, Kind.MOADIKUM)]
ROLE = table([_ROLES.index(kind if kind in _ROLES else Kind.PUGNEY) for kind in ARMY])
ROLES, REACH, LEADS, BOARD_COUNT = len(_ROLES), FAR + 1, 17, len(BOARDS)
# A piece's condition: whole or half-stoned with each stun, and then these.
STONE, FRESH_STONE, WAITING, ESCAPED, GONE, CONDITIONS = range(8, 14)
# Leads are told apart finely near zero, where the stall and the turn limit are decided.
LEAD_BAND = table([sum(gap >= edge for edge in (1, 12, 30, 60, 110, 180, 280, 420)) for gap in range(421)])

_SHAPES = (
    (1,),  # NOTHING
    (ROLES, CONDITIONS, 2, 2, 2),  # With the side to move, and whether each mage has it in line.
    (ROLES + 2, SPOTS),  # Statues count as a role for each side.
    (ROLES, 4, REACH, 2),  # To a door worth taking: by the doors at stake, and the side to move.
    (ROLES, REACH * REACH),  # From the enemy mage.
    (ROLES, REACH, 2, BOARD_COUNT),  # From the enemy flyer.
    (16, 2, BOARD_COUNT),  # Who holds the doors, and who is to move.
    (2, 2, 10, 2),  # For each side: whether it holds an enemy door, its reserve, and whether its mage lives.
    (2, 2, 10),  # For each side: whether exodus is possible, and how many of its pieces live.
    (4, LEADS),  # Which mages live.
    (STALL_COUNT // 3 + 1, LEADS),
    (8, LEADS),  # Turns left.
    (2 * MIRROR_TURNS,),
    (4, 4),  # Where the Wall is, roughly, and how strong.
)
(
    BY_CONDITION,
    BY_SPOT,
    BY_DOOR,
    BY_MAGE,
    BY_FLYER,
    BY_HOLDERS,
    BY_RESERVE,
    BY_LIVING,
    BY_MAGES,
    BY_QUIET,
    BY_TURNS_LEFT,
    BY_MIRROR,
    BY_WALL,
    FEATURES,
) = accumulate(map(prod, _SHAPES))
PER_PIECE = 5
SHARED = PER_PIECE * PIECES  # The first slot that is about no one piece.


@inlined
def living_place(pos: State, piece: int) -> int:
    return wide(pos.place[piece]) if pos.body[piece] != STATUE else NOWHERE


@inlined
def take_aim(work: Work, frame: Frame, side: int) -> None:
    """Note what a side's mage has in line, stunned or not."""
    pos, floor, targets = frame.pos, work.floor, 0
    origin = living_place(pos, mage_of(side))
    if is_octagon(origin):
        # Most bolts would fly off the board, so follow only those that start towards something.
        headings = 1 << (floor.heading[origin, floor.mirror] & 15)
        for piece in range(PIECES):
            headings |= 1 << (floor.heading[origin, min(wide(pos.place[piece]), 127)] & 15)
        headings &= 255
        while headings:
            heading = lowest_bit(headings)
            headings &= headings - 1
            octagon = bolt_end(floor, pos, origin, heading)
            if octagon != NOWHERE and work.chart.distance[origin, octagon] <= work.sight:
                targets |= 1 << wide(pos.occupant[octagon])
                frame.aim[side, pos.occupant[octagon]] = heading
    frame.targets[side] = targets & ~(1 << mage_of(side))


@inlined
def doors_held(pos: State, side: int) -> int:
    """A bit for each door."""
    evils = (
        wide(pos.holder[0]) | wide(pos.holder[1]) << 1 | wide(pos.holder[2]) << 2 | wide(pos.holder[3]) << 3
    )
    return evils if side == EVIL else evils ^ 15


@inlined
def home_doors(side: int) -> int:
    return 3 << 2 * side


@inlined
def condition_of(pos: State, piece: int) -> int:
    place = pos.place[piece]
    if pos.body[piece] == STATUE:
        return FRESH_STONE if place == pos.fresh else STONE
    if is_octagon(place):
        return wide(pos.body[piece]) * 4 + wide(pos.stun[piece])
    return ESCAPED if place == SAFE else GONE if place == LOST else WAITING


@inlined
def describe_side(work: Work, frame: Frame, side: int) -> None:
    pos, chart, network, sums, mover = frame.pos, work.chart, work.network, frame.sums, wide(frame.pos.side)
    enemy_mage, enemy_flyer = living_place(pos, mage_of(1 - side)), living_place(pos, flyer_of(1 - side))
    held = doors_held(pos, side)
    has_foothold, has_lost_door = held & home_doors(1 - side) != 0, ~held & home_doors(side) != 0
    stakes = 2 * has_foothold + has_lost_door
    waiting = living = doomed = 0
    for piece in pieces_of(side):
        role, place, condition = wide(ROLE[piece]), wide(pos.place[piece]), condition_of(pos, piece)
        waiting += condition == WAITING
        living += condition < STONE or condition == WAITING
        doomed |= condition == GONE
        in_line = (frame.targets[GOOD] >> piece & 1) * 2 + (frame.targets[EVIL] >> piece & 1)
        slot = PER_PIECE * piece
        feature = BY_CONDITION + ((role * CONDITIONS + condition) * 2 + mover) * 4 + in_line
        if condition >= WAITING and sums.features[slot] == feature and sums.features[slot + 1] == NOTHING:
            continue
        spot = door = mage = flyer = wide(NOTHING)
        if is_octagon(place):
            spot = BY_SPOT + (role if condition < STONE else ROLES + side) * SPOTS + chart.first_spot + place
        if condition < STONE:
            door = BY_DOOR + ((role * 4 + stakes) * REACH + chart.door_distance[held ^ 15, place]) * 2 + mover
            if is_octagon(enemy_mage):
                mage = BY_MAGE + role * REACH * REACH + chart.offset[enemy_mage, place]
            if is_octagon(enemy_flyer):
                gap = wide(chart.distance[enemy_flyer, place])
                flyer = BY_FLYER + ((role * REACH + gap) * 2 + mover) * BOARD_COUNT + chart.board
        fill(network, sums, slot, feature)
        fill(network, sums, slot + 1, spot)
        fill(network, sums, slot + 2, door)
        fill(network, sums, slot + 3, mage)
        fill(network, sums, slot + 4, flyer)
    reserve = ((side * 2 + has_foothold) * 10 + waiting) * 2 + mage_lives(pos, side)
    fill(network, sums, SHARED + side, BY_RESERVE + reserve)
    fill(network, sums, SHARED + 2 + side, BY_LIVING + (side * 2 + doomed) * 10 + living)


@inlined
def mage_lives(pos: State, side: int) -> int:
    return wide(living_place(pos, mage_of(side)) <= RESERVE)


@inlined
def describe_match(work: Work, frame: Frame, margin: int) -> None:
    pos, network, sums, slot = frame.pos, work.network, frame.sums, SHARED + 4
    band = wide(LEAD_BAND[min(abs(margin), len(LEAD_BAND) - 1)])
    band = LEADS // 2 + (band if margin > 0 else -band)
    turns_left = max(LAST_TURN - wide(pos.turn), 0)
    era = turns_left // 3 if turns_left < 12 else min(turns_left // 12 + 3, 7)
    # Where the Wall stands is left out, so that the two seats judge alike.
    wall = 0 if pos.place[WALL] < RESERVE else min(wide(pos.place[WALL]) - RESERVE + 1, 3)
    holders = (doors_held(pos, EVIL) * 2 + wide(pos.side)) * BOARD_COUNT + work.chart.board
    mages = mage_lives(pos, GOOD) * 2 + mage_lives(pos, EVIL)
    fill(network, sums, slot, BY_HOLDERS + holders)
    fill(network, sums, slot + 1, BY_MAGES + mages * LEADS + band)
    fill(network, sums, slot + 2, BY_QUIET + wide(pos.quiet) // 3 * LEADS + band)
    fill(network, sums, slot + 3, BY_TURNS_LEFT + era * LEADS + band)
    fill(network, sums, slot + 4, BY_MIRROR + (wide(pos.turn) - 1) % (2 * MIRROR_TURNS))
    fill(network, sums, slot + 5, BY_WALL + wall * 4 + wide(pos.strength) // 3)


@rule
def evaluate(work: Work, frame: Frame) -> int:
    """For the side to move, in a game that is not over. Also notes what the mages have in line."""
    margin = lead(work.floor, frame.pos)
    for side in range(2):
        take_aim(work, frame, side)
    for side in range(2):
        describe_side(work, frame, side)
    describe_match(work, frame, margin)
    value = margin + output(work.network, frame.sums, wide(frame.pos.side))
    value = min(max(value, -DECIDED // 2), DECIDED // 2)
    return value if frame.pos.side == GOOD else -value
