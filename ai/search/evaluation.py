"""How good a position looks: the score, and the fitted weights of its features.

The weights in assets/ai belong to this exact list of features. After changing it, run `python -m ai.training`.
"""

from itertools import accumulate
from math import prod

from ai.search.chart import FAR, SPOTS
from ai.search.work import DECIDED, Frame, Work
from citadel.boards import BOARDS
from citadel.compiler import inlined, rule, table, wide
from citadel.core.bits import bits_in, lowest_bit, where_equal
from citadel.core.bolts import MIRROR_TURNS, bolt_end, line_from, obstacles
from citadel.core.endings import lead
from citadel.core.sets import any_in, both, first_of, without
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
    army_of,
    flyer_of,
    is_octagon,
    living_on_the_floor,
    mage_of,
    pieces_at,
)
from citadel.outcomes import LAST_TURN, STALL_COUNT
from citadel.pieces import Kind

# Pugney, Snoot and Moadikum are alike, so they share their weights.
_ROLES = [kind for kind in Kind if kind not in (Kind.SNOOT, Kind.MOADIKUM)]
ROLE = table([_ROLES.index(kind if kind in _ROLES else Kind.PUGNEY) for kind in ARMY])
ROLES, REACH, LEADS, BOARD_COUNT = len(_ROLES), FAR + 1, 17, len(BOARDS)
ERAS = 8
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
    (ERAS, LEADS),  # Turns left.
    (2 * MIRROR_TURNS,),
    (4, 4),  # Where the Wall is, roughly, and how strong.
    (5, 5, 2, 2),  # Each mage's stun or death, whether they are in line, and the side to move.
    (2, 5, 4, 2),  # For each side: its mage's stun or death, the enemies in its line, and the side to move.
    (2, ERAS, 10),  # For each side: turns left, and its statues.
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
    BY_DUEL,
    BY_FORK,
    BY_STATUES,
    FEATURES,
) = accumulate(map(prod, _SHAPES))
NOTHING = 0  # The feature of an empty slot. Its weight is zero.
PER_POINT = 16  # Weights are whole numbers, which give the same answer on every machine.
PER_PIECE, PER_ARMY = 5, 4  # Slots.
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
        ahead = both((work.chart.lines[origin, 0], work.chart.lines[origin, 1]), obstacles(floor, pos))
        while any_in(ahead):
            heading = wide(floor.heading[origin, first_of(ahead)])
            ahead = without(ahead, line_from(floor, origin, heading))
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
def changed_pieces(work: Work, frame: Frame) -> int:
    """Those whose features may differ from what the frame last described."""
    pos, last = frame.pos, frame.described
    setting = BY_HOLDERS + (doors_held(pos, EVIL) * 2 + wide(pos.side)) * BOARD_COUNT + work.chart.board
    changed = ~(
        where_equal(pos.place, last.pos.place)
        & where_equal(pos.body, last.pos.body)
        & where_equal(pos.stun, last.pos.stun)
    )
    if pos.fresh != last.pos.fresh:
        changed |= where_equal(pos.body, STATUE)
    moved = changed
    for side in range(2):
        changed |= frame.targets[side] ^ last.targets[side]
        if moved & (1 << mage_of(side) | 1 << flyer_of(side)):
            changed |= living_on_the_floor(pos, 1 - side)
        last.targets[side] = frame.targets[side]
    if setting != last.setting:
        changed = -1
    last.pos, last.setting = pos, setting
    return changed


@inlined
def weigh(work: Work, frame: Frame, slot: int, feature: int) -> int:
    """A feature's weight. Training reads the slots, so that it fits just what is searched."""
    frame.described.features[slot] = feature
    return wide(work.weights[feature])


@inlined
def update_pieces(work: Work, frame: Frame, side: int, changed: int) -> None:
    pos, chart, mover = frame.pos, work.chart, wide(frame.pos.side)
    enemy_mage, enemy_flyer = living_place(pos, mage_of(1 - side)), living_place(pos, flyer_of(1 - side))
    held = doors_held(pos, side)
    stakes = 2 * has_foothold(pos, side) + has_foothold(pos, 1 - side)
    changed &= army_of(side)
    while changed:
        piece = lowest_bit(changed)
        changed &= changed - 1
        role, place, condition = wide(ROLE[piece]), wide(pos.place[piece]), condition_of(pos, piece)
        in_line = (frame.targets[GOOD] >> piece & 1) * 2 + (frame.targets[EVIL] >> piece & 1)
        state = BY_CONDITION + ((role * CONDITIONS + condition) * 2 + mover) * 4 + in_line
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
        slot = PER_PIECE * piece
        frame.described.worths[piece] = (
            weigh(work, frame, slot, state)
            + weigh(work, frame, slot + 1, spot)
            + weigh(work, frame, slot + 2, door)
            + weigh(work, frame, slot + 3, mage)
            + weigh(work, frame, slot + 4, flyer)
        )


@inlined
def has_foothold(pos: State, side: int) -> bool:
    return doors_held(pos, side) & home_doors(1 - side) != 0


@inlined
def mage_lives(pos: State, side: int) -> int:
    return wide(living_place(pos, mage_of(side)) <= RESERVE)


@inlined
def daze_of(pos: State, side: int) -> int:
    """A mage's stun, or 4 if it is stone or gone."""
    return wide(pos.stun[mage_of(side)]) if mage_lives(pos, side) else 4


@inlined
def weigh_army(work: Work, frame: Frame, side: int, era: int) -> int:
    pos, army, slot = frame.pos, army_of(side), SHARED + PER_ARMY * side
    waiting, doomed = bits_in(pieces_at(pos, RESERVE) & army), pieces_at(pos, LOST) & army != 0
    standing, statues = bits_in(living_on_the_floor(pos, side)), bits_in(where_equal(pos.body, STATUE) & army)
    reserve = ((side * 2 + has_foothold(pos, side)) * 10 + waiting) * 2 + mage_lives(pos, side)
    in_line = min(bits_in(frame.targets[side] & living_on_the_floor(pos, 1 - side)), 3)
    fork = ((side * 5 + daze_of(pos, side)) * 4 + in_line) * 2 + wide(pos.side)
    return (
        weigh(work, frame, slot, BY_RESERVE + reserve)
        + weigh(work, frame, slot + 1, BY_LIVING + (side * 2 + doomed) * 10 + standing + waiting)
        + weigh(work, frame, slot + 2, BY_FORK + fork)
        + weigh(work, frame, slot + 3, BY_STATUES + (side * ERAS + era) * 10 + statues)
    )


@inlined
def weigh_match(work: Work, frame: Frame, margin: int, era: int) -> int:
    pos, slot = frame.pos, SHARED + 2 * PER_ARMY
    band = wide(LEAD_BAND[min(abs(margin), len(LEAD_BAND) - 1)])
    band = LEADS // 2 + (band if margin > 0 else -band)
    # Where the Wall stands is left out, so that the two seats judge alike.
    wall = 0 if pos.place[WALL] < RESERVE else min(wide(pos.place[WALL]) - RESERVE + 1, 3)
    mages = mage_lives(pos, GOOD) * 2 + mage_lives(pos, EVIL)
    dazes = daze_of(pos, GOOD) * 5 + daze_of(pos, EVIL)
    duel = (dazes * 2 + (frame.targets[GOOD] >> mage_of(EVIL) & 1)) * 2 + wide(pos.side)
    return (
        weigh(work, frame, slot, frame.described.setting)
        + weigh(work, frame, slot + 1, BY_MAGES + mages * LEADS + band)
        + weigh(work, frame, slot + 2, BY_QUIET + wide(pos.quiet) // 3 * LEADS + band)
        + weigh(work, frame, slot + 3, BY_TURNS_LEFT + era * LEADS + band)
        + weigh(work, frame, slot + 4, BY_MIRROR + (wide(pos.turn) - 1) % (2 * MIRROR_TURNS))
        + weigh(work, frame, slot + 5, BY_WALL + wall * 4 + wide(pos.strength) // 3)
        + weigh(work, frame, slot + 6, BY_DUEL + duel)
    )


@rule
def evaluate(work: Work, frame: Frame) -> int:
    """For the side to move, in a game that is not over. Also notes what the mages have in line."""
    take_aim(work, frame, GOOD)
    take_aim(work, frame, EVIL)
    changed = changed_pieces(work, frame)
    update_pieces(work, frame, GOOD, changed)
    update_pieces(work, frame, EVIL, changed)
    margin, turns_left = lead(work.floor, frame.pos), max(LAST_TURN - wide(frame.pos.turn), 0)
    era = turns_left // 3 if turns_left < 12 else min(turns_left // 12 + 3, ERAS - 1)
    worth = weigh_army(work, frame, GOOD, era) + weigh_army(work, frame, EVIL, era)
    worth += weigh_match(work, frame, margin, era)
    for piece in range(PIECES):
        worth += wide(frame.described.worths[piece])
    value = min(max(margin + worth // PER_POINT, -DECIDED // 2), DECIDED // 2)
    return value if frame.pos.side == GOOD else -value
