"""Which moves to try first. Alpha-beta is only as fast as its first guess is good."""

from ai.search.work import Work
from citadel.compiler import Numbers, inlined, rule, wide
from citadel.core.attacks import destroys
from citadel.core.bolts import bolt_end, can_be_cured
from citadel.core.codes import CAST, GO, action_of, add, casting, detail_of, goal_of, mover, origin_of
from citadel.core.doors import holds
from citadel.core.floor import Floor
from citadel.core.state import (
    NOBODY,
    NOWHERE,
    WALL,
    WORTH,
    State,
    can_act,
    is_living_enemy,
    is_mage,
    is_octagon,
    mage_of,
)

HINTED, GAINING, KILLER, POINTLESS = 1 << 30, 1 << 29, 1 << 28, -(1 << 28)
HISTORY_LIMIT = 1 << 14


@inlined
def bolt_gain(floor: Floor, pos: State, origin: int, heading: int) -> int:
    """Roughly the points that a bolt wins."""
    octagon = bolt_end(floor, pos, origin, heading)
    if octagon == NOWHERE:
        return 0
    target = wide(pos.occupant[octagon])
    if is_living_enemy(pos, target) or can_be_cured(pos, target):
        return wide(WORTH[target]) * (5 if is_mage(target) else 1)
    return 0


@inlined
def gain(floor: Floor, pos: State, move: int) -> int:
    """Roughly the points that a move wins at once."""
    if action_of(move) == CAST:
        return bolt_gain(floor, pos, origin_of(move), detail_of(move))
    if action_of(move) != GO:
        return 0
    goal = goal_of(move)
    if not is_octagon(goal):
        return 0 if holds(pos, wide(pos.side), goal) else 200
    target = wide(pos.occupant[goal])
    return 100 if target != NOBODY and destroys(mover(pos, move), target) else 0


@inlined
def history_slot(pos: State, move: int) -> tuple[int, int]:
    action = action_of(move)
    if action == GO:
        return mover(pos, move), goal_of(move)
    return wide(WALL), (goal_of(move) if is_octagon(goal_of(move)) else 120 + action)


@rule
def rank_moves(work: Work, ply: int, first: int, end: int, hint: int) -> None:
    pos = work.stack[ply]
    for index in range(first, end):
        move = wide(work.moves[index])
        points = gain(work.floor, pos, move)
        if move == hint:
            rank = HINTED
        elif points > 0:
            rank = GAINING + points
        elif move == work.killers[ply, 0] or move == work.killers[ply, 1]:
            rank = KILLER
        elif action_of(move) == CAST:
            rank = POINTLESS
        else:
            piece, goal = history_slot(pos, move)
            rank = work.history[piece, goal]
        work.ranks[index] = rank


@inlined
def bring_forward(work: Work, first: int, end: int) -> None:
    """Swap the best of the remaining moves to `first`. A cut-off usually comes before a full sort would pay."""
    moves, ranks, best = work.moves, work.ranks, first
    for index in range(first + 1, end):
        if ranks[index] > ranks[best]:
            best = index
    moves[first], moves[best] = moves[best], moves[first]
    ranks[first], ranks[best] = ranks[best], ranks[first]


@inlined
def reward(work: Work, ply: int, move: int, depth: int) -> None:
    """Remember a quiet move that caused a cut-off."""
    if work.killers[ply, 0] != move:
        work.killers[ply, 1] = work.killers[ply, 0]
        work.killers[ply, 0] = move
    piece, goal = history_slot(work.stack[ply], move)
    bonus = min(depth * depth * 8, HISTORY_LIMIT)
    work.history[piece, goal] += bonus - work.history[piece, goal] * bonus // HISTORY_LIMIT


@inlined
def add_stoning_bolts(floor: Floor, pos: State, moves: Numbers, count: int) -> int:
    mage = mage_of(wide(pos.side))
    if can_act(pos, mage):
        origin = wide(pos.place[mage])
        for heading in range(8):
            octagon = bolt_end(floor, pos, origin, heading)
            if octagon != NOWHERE and is_living_enemy(pos, wide(pos.occupant[octagon])):
                count = add(moves, count, casting(origin, heading))
    return count
