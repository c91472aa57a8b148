"""Which moves to try, and in what order. Alpha-beta is only as fast as its first guess is good.

Moves come in stages, because a cut-off often makes the later stages, and most of the listing, needless.
"""

from ai.search.evaluation import doors_held, home_doors, living_place
from ai.search.work import NO_MOVE, Frame, Work
from citadel.compiler import inlined, rule, table, wide
from citadel.core.attacks import destroys
from citadel.core.bits import bits_in, lowest_bit
from citadel.core.bolts import can_be_cured
from citadel.core.codes import CAST, GO, SET, action_of, casting, goal_of, landing_of, mover, origin_of
from citadel.core.doors import holds, home_side
from citadel.core.floor import PIT
from citadel.core.sets import either, no_octagons, only
from citadel.core.state import (
    ARMY,
    EVIL,
    GOOD,
    NOBODY,
    NOWHERE,
    PIECES,
    WALL,
    WIZARD,
    WORTH,
    State,
    can_act,
    flies,
    is_living_enemy,
    is_mage,
    is_octagon,
    mage_of,
    pieces_of,
)
from citadel.core.turns import add_moves, add_moves_of

HINT, BOLTS, THE_REST, LAST_RESORT, DONE = range(5)
GAINING, KILLER, POINTLESS = 1 << 29, 1 << 28, -(1 << 28)
HISTORY_LIMIT = 1 << 13
GAIT = table([0 if kind.is_mage else 1 if kind.flies else 2 for kind in ARMY])
LOW_BITS = 2**32 - 1
SORTED = 24  # Past this many moves, the order is not worth its cost.


@inlined
def begin(frame: Frame, first: int, stage: int) -> None:
    frame.first = frame.next = frame.end = first
    frame.stage = stage


@inlined
def offer(work: Work, frame: Frame, move: int, rank: int) -> None:
    work.moves[frame.end], work.ranks[frame.end] = move, rank
    frame.end += 1


@inlined
def offer_hint(work: Work, frame: Frame, hint: int) -> None:
    """The table's move, once it is found among its piece's: two positions can share a hash."""
    pos = frame.pos
    if hint != NO_MOVE and action_of(hint) <= CAST:
        piece = mover(pos, hint)
        if piece < PIECES and (piece >= mage_of(EVIL)) == pos.side:
            for index in range(frame.end, add_moves_of(work.floor, pos, piece, work.moves, frame.end)):
                if work.moves[index] == hint:
                    offer(work, frame, hint, GAINING)
                    break


@inlined
def offer_bolts(work: Work, frame: Frame, with_cures: bool) -> None:
    """The bolts that add stone or take it away."""
    pos = frame.pos
    mage, targets = mage_of(pos.side), frame.targets[pos.side]
    while targets and can_act(pos, mage):
        target = lowest_bit(targets)
        targets &= targets - 1
        if is_living_enemy(pos, target) or (with_cures and can_be_cured(pos, target)):
            move = casting(wide(pos.place[mage]), wide(frame.aim[pos.side, target]))
            if frame.end == frame.first or work.moves[frame.first] != move:
                offer(work, frame, move, GAINING + wide(WORTH[target]) * (5 if is_mage(target) else 1))


@inlined
def doors_wanted(pos: State, side: int) -> int:
    """A bit for each enemy door that a side has yet to take."""
    return home_doors(1 - side) & ~doors_held(pos, side)


@inlined
def is_at_door(work: Work, doors: int, piece: int, place: int) -> bool:
    """Whether a piece there is about to go out by one of some doors."""
    return work.chart.door_distance[doors, place] <= (0 if is_mage(piece) else 1)


@inlined
def offer_doors(work: Work, frame: Frame) -> None:
    """The exits that take an enemy door."""
    pos, side = frame.pos, wide(frame.pos.side)
    wanted = doors_wanted(pos, side)
    for piece in pieces_of(side):
        place = wide(pos.place[piece])
        if is_octagon(place) and work.chart.door_distance[wanted, place] <= (0 if is_mage(piece) else 2):
            start = frame.end
            for index in range(start, add_moves_of(work.floor, pos, piece, work.moves, start)):
                move = wide(work.moves[index])
                goal = goal_of(move)
                if action_of(move) == GO and not is_octagon(goal) and not holds(pos, side, goal):
                    offer(work, frame, move, GAINING + 200)


@inlined
def look_around(work: Work, frame: Frame) -> None:
    pos, outlook, side = frame.pos, frame.outlook, wide(frame.pos.side)
    enemies, enemy_mage = no_octagons(), living_place(pos, mage_of(1 - side))
    for piece in pieces_of(1 - side):
        if is_octagon(living_place(pos, piece)):
            enemies = either(enemies, only(pos.place[piece]))
    outlook.enemies[0], outlook.enemies[1] = enemies
    for word in range(2):
        outlook.exposed[word] = work.chart.lines[enemy_mage, word] if is_octagon(enemy_mage) else 0
    wanted = doors_wanted(pos, side)
    outlook.doors, outlook.last_door = doors_held(pos, side) ^ 15, wanted if bits_in(wanted) == 1 else 0
    outlook.answer = work.answers[side, origin_of(frame.played), goal_of(frame.played)]


@inlined
def motive_of(work: Work, frame: Frame, move: int, piece: int) -> int:
    """Sorts a move to an octagon by what it is for, so that what is learned from one holds for its like."""
    pos, chart, outlook = frame.pos, work.chart, frame.outlook
    origin, goal, victim = origin_of(move), goal_of(move), wide(pos.occupant[goal_of(move)])
    rest = goal if landing_of(move) == NOWHERE else landing_of(move)
    gait = wide(GAIT[piece])
    attack = 0 if victim >= WALL else 1 if is_mage(victim) else 2
    flees = 2 if not is_octagon(origin) else frame.targets[1 - wide(pos.side)] >> piece & 1
    exposed = outlook.exposed[rest >> 6] >> (rest & 63) & 1
    to_door = wide(chart.door_distance[outlook.doors, rest])
    if gait == 0:
        lines, enemies = chart.lines, outlook.enemies
        in_line = bits_in(lines[rest, 0] & enemies[0]) + bits_in(lines[rest, 1] & enemies[1])
        threat = min(in_line, 2) + 3 * (to_door == 0)
    else:
        threat = min(to_door, 5)
    return (((gait * 3 + attack) * 3 + flees) * 2 + exposed) * 6 + threat


@inlined
def falls(work: Work, move: int, piece: int) -> bool:
    """Whether a move to an octagon ends in a pit."""
    if flies(piece) or not is_octagon(origin_of(move)):
        return False
    back = work.floor.heading[goal_of(move), origin_of(move)]
    return work.floor.crossed[goal_of(move), back] == PIT


@inlined
def rank_of(work: Work, frame: Frame, move: int, at_root: bool) -> int:
    pos, action, goal = frame.pos, action_of(move), goal_of(move)
    if action == CAST:  # The useful ones have been tried, except at the Wall.
        aims_at_wall = frame.targets[pos.side] >> WALL & 1 and pos.side == GOOD
        return (
            -HISTORY_LIMIT
            if aims_at_wall and move == casting(origin_of(move), wide(frame.aim[GOOD, WALL]))
            else POINTLESS
        )
    if action == SET and not at_root:  # In the search Good knows where it goes, so it can only be a shield.
        wizard = living_place(pos, WIZARD)
        if not is_octagon(wizard) or work.chart.distance[wizard, goal] > 1:
            return POINTLESS
    piece = wide(WALL)
    if action == GO:
        piece = mover(pos, move)
        if not is_octagon(goal):
            if not holds(pos, wide(pos.side), goal):
                return GAINING + 200
            return POINTLESS if home_side(goal) == pos.side else KILLER + 1
        if falls(work, move, piece):
            return POINTLESS
        if pos.occupant[goal] != NOBODY and destroys(piece, wide(pos.occupant[goal])):
            return GAINING + 100
        if frame.outlook.last_door and is_at_door(work, frame.outlook.last_door, piece, goal):
            return KILLER  # It threatens to win, so it must be neither pruned nor reduced.
    if move == frame.killers[0] or move == frame.killers[1]:
        return KILLER + (move == frame.killers[0])
    rank = wide(work.history[piece, min(goal, 127)])
    if move == frame.outlook.answer:
        rank += HISTORY_LIMIT
    if action == GO:
        return rank + wide(work.motives[pos.side, motive_of(work, frame, move, piece)])
    return rank - HISTORY_LIMIT // 2


@rule
def offer_the_rest(work: Work, frame: Frame, at_root: bool) -> None:
    """The moves not yet tried: those that have a point, or as a last resort those that seem not to."""
    tried = frame.end
    look_around(work, frame)
    for index in range(tried, add_moves(work.floor, frame.pos, work.moves, tried)):
        move = wide(work.moves[index])
        if tried == frame.first or work.moves[frame.first] != move:
            rank = rank_of(work, frame, move, at_root)
            if (rank == POINTLESS) == (frame.stage == LAST_RESORT):
                offer(work, frame, move, rank)


@inlined
def take_best(work: Work, frame: Frame) -> int:
    """The best of the moves on offer, or NO_MOVE. A cut-off usually comes before a full sort would pay."""
    moves, ranks, index = work.moves, work.ranks, frame.next
    if index == frame.end:
        return wide(NO_MOVE)
    if index - frame.first < SORTED:
        # With the index in the low bits, this is a plain maximum, which compiles to vector instructions.
        top = wide(ranks[index]) << 32 | LOW_BITS - index
        for other in range(index + 1, frame.end):
            top = max(top, wide(ranks[other]) << 32 | LOW_BITS - other)
        best = LOW_BITS - (top & LOW_BITS)
        moves[index], moves[best] = moves[best], moves[index]
        ranks[index], ranks[best] = ranks[best], ranks[index]
    frame.next += 1
    return wide(moves[index])


@rule
def next_move(work: Work, frame: Frame, hint: int, at_root: bool, is_lost: bool) -> int:
    """Pointless moves come only while all else loses, so that a forced win really is forced."""
    while frame.next == frame.end and frame.stage < (DONE if is_lost else LAST_RESORT):
        if frame.stage == HINT:
            offer_hint(work, frame, hint)
        elif frame.stage == BOLTS:
            offer_bolts(work, frame, True)
        else:
            offer_the_rest(work, frame, at_root)
        frame.stage += 1
    return take_best(work, frame)


@inlined
def nudged(value: int, change: int) -> int:
    """A running score that saturates at HISTORY_LIMIT."""
    return value + change - value * abs(change) // HISTORY_LIMIT


@rule
def learn(work: Work, frame: Frame, depth: int) -> None:
    """The last move tried caused a cut-off. Favour its like from now on, over those tried before it."""
    pos, best = frame.pos, wide(work.moves[frame.next - 1])
    if action_of(best) == CAST:
        return
    if frame.killers[0] != best:
        frame.killers[1], frame.killers[0] = frame.killers[0], best
    work.answers[pos.side, origin_of(frame.played), goal_of(frame.played)] = best
    bonus = min(depth * 300, 2400)
    if frame.stage <= THE_REST:  # The cut-off came before the rest were ranked.
        look_around(work, frame)
    for index in range(frame.first, frame.next):
        move = wide(work.moves[index])
        change, goal = bonus if move == best else -bonus, goal_of(move)
        if action_of(move) != CAST:
            piece = mover(pos, move) if action_of(move) == GO else wide(WALL)
            work.history[piece, min(goal, 127)] = nudged(wide(work.history[piece, min(goal, 127)]), change)
            if action_of(move) == GO and is_octagon(goal):
                motive = motive_of(work, frame, move, piece)
                work.motives[pos.side, motive] = nudged(wide(work.motives[pos.side, motive]), change // 4)
