"""Alpha-beta search of one position to one depth."""

from math import log

from ai.search.evaluation import evaluate
from ai.search.ordering import (
    DONE,
    HINT,
    HISTORY_LIMIT,
    KILLER,
    begin,
    doors_wanted,
    is_at_door,
    learn,
    next_move,
    offer_bolts,
    offer_doors,
    take_best,
)
from ai.search.table import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    Table,
    bound_in,
    depth_in,
    fetch,
    key_of,
    mix,
    move_in,
    probe,
    score_in,
    store,
    timed,
)
from ai.search.work import DECIDED, INFINITY, MOST_PLIES, NO_MOVE, PAST, WIN, Frame, Work
from ai.warmup import SEARCH_CACHE
from citadel.compiler import compiler, inlined, rule, table, wide
from citadel.core.bits import bits_in
from citadel.core.codes import PASS, bare, goal_of, origin_of
from citadel.core.endings import IN_PLAY, NO_WINNER, ending
from citadel.core.state import (
    FOOL,
    WHOLE,
    State,
    is_octagon,
    mage_of,
    pieces_of,
)
from citadel.core.turns import act, end_turn
from citadel.core.walking import STUMBLES, add_stumbles, walk

compiled = compiler(SEARCH_CACHE)

REPEAT_PENALTY = 10
SAFE_MARGIN = 40  # Points that a ply of search is unlikely to take from a score.
HOPE, HOPE_A_PLY = 90, 50  # Points that a quiet move is unlikely to add to one.
SURE_THING = 1200  # Averaged in with other throws of the dice, a win counts for this much.
LUCK = 150  # Beyond the root, a throw matters only to within this many points of the scores in question.
LOGS = table([0, *(round(19 * log(number)) for number in range(1, 256))])


@rule
def make(work: Work, ply: int, move: int, throw: int) -> bool:
    """Play a move into the next frame. Returns whether the Fool staggered, by the dice numbered `throw`."""
    floor, frame, child = work.floor, work.frames[ply], work.frames[ply + 1]
    work.nodes += 1
    child.pos, child.played, child.first = frame.pos, move, frame.end
    act(floor, child.pos, move)
    by_chance = child.pos.stumbling != 0
    if by_chance:
        dice = work.keys[PAST + ply] + move + throw
        for _ in range(STUMBLES):
            end = add_stumbles(floor, child.pos, work.moves, frame.end) if child.pos.stumbling else frame.end
            if end > frame.end:
                dice = mix(dice, dice, 0x2545F4914F6CDD1D)
                step = wide(work.moves[frame.end + (dice >> 40) % (end - frame.end)])
                walk(floor, child.pos, FOOL, origin_of(step), goal_of(step))
    end_turn(child.pos, move)
    return by_chance


@inlined
def final_score(pos: State, winner: int, ply: int) -> int:
    return 0 if winner == NO_WINNER else WIN - ply if winner == pos.side else ply - WIN


@inlined
def is_repeated(work: Work, ply: int) -> bool:
    for back in range(4, min(wide(work.frames[ply].pos.quiet), PAST) + 1, 2):
        if work.keys[PAST + ply - back] == work.keys[PAST + ply]:
            return True
    return False


@inlined
def leaning(work: Work, move: int) -> int:
    for index in range(work.leaning_count):
        if work.leaning_moves[index] == move:
            return wide(work.leanings[index])
    return wide(0)


@inlined
def is_mage_in_peril(frame: Frame) -> bool:
    """Whether the mage of the side to move is stunned in the enemy's line: the duel's "check"."""
    mage = mage_of(frame.pos.side)
    return frame.pos.stun[mage] > 0 and frame.targets[1 - wide(frame.pos.side)] >> mage & 1 == 1


@inlined
def is_last_door_in_peril(work: Work, pos: State) -> bool:
    """Whether the side that has just moved needs only one more door, and has a piece at it."""
    enemy = 1 - wide(pos.side)
    wanted = doors_wanted(pos, enemy)
    if bits_in(wanted) == 1:
        for piece in pieces_of(enemy):
            place = wide(pos.place[piece])
            can_run = is_octagon(place) and pos.body[piece] == WHOLE and pos.stun[piece] <= 1
            if can_run and is_at_door(work, wanted, piece, place):
                return True
    return False


@inlined
def reduction_for(depth: int, tried: int, rank: int, is_principal: bool) -> int:
    """Plies to take off a quiet move: more the deeper the search, the later the move and the worse its record."""
    if depth < 2 or rank >= KILLER:
        return 0
    lateness = 600 + wide(LOGS[depth]) * wide(LOGS[min(tried + 1, len(LOGS) - 1)])
    plies = (lateness - rank * 800 // HISTORY_LIMIT) // 512 - is_principal
    return min(max(plies, 0), depth - 1)


@inlined
def extend_line(frame: Frame, child: Frame, move: int) -> None:
    frame.line[0] = move
    for index in range(MOST_PLIES + 1):
        frame.line[index + 1] = child.line[index]
        if child.line[index] == NO_MOVE:
            break


@compiled
def quiesce(work: Work, ply: int, alpha: int, beta: int) -> int:
    """Play out the stoning bolts and the runs on doors, so that a position is judged at rest."""
    frame = work.frames[ply]
    reason, winner = ending(work.floor, frame.pos)
    if reason != IN_PLAY:
        return final_score(frame.pos, winner, ply)
    best = evaluate(work, frame)
    if best >= beta or ply >= MOST_PLIES:
        return best
    begin(frame, frame.first, DONE)
    offer_bolts(work, frame, False)
    offer_doors(work, frame)
    while best < beta and frame.next < frame.end:
        make(work, ply, take_best(work, frame), 0)
        best = max(best, -quiesce(work, ply + 1, -beta, -max(alpha, best)))
    return best


@compiled
def negamax(work: Work, memory: Table, depth: int, ply: int, alpha: int, beta: int) -> int:
    """The score of the position at `ply`, for the side to move. Meaningless once the node limit is reached.

    Call this only with 64-bit integers: a second signature of a recursive function crashes Numba's cache.
    """
    frame = work.frames[ply]
    pos, frame.line[0] = frame.pos, NO_MOVE

    # 1. Stop at the horizon, or at the end of the game.
    if depth <= 0 or ply >= MOST_PLIES:
        return quiesce(work, ply, alpha, beta)
    reason, winner = ending(work.floor, pos)
    if reason != IN_PLAY:
        return final_score(pos, winner, ply)

    # 2. Shuffling gains nothing: whoever repeats a position gets a little less than it is worth.
    work.keys[PAST + ply] = key_of(pos)
    if ply > 0 and is_repeated(work, ply):
        score = quiesce(work, ply, alpha - REPEAT_PENALTY, beta - REPEAT_PENALTY)
        return score + REPEAT_PENALTY if abs(score) < DECIDED else score

    # 3. Use what the table knows. Evaluating fills the wait for it.
    key, is_principal = timed(work.keys[PAST + ply], pos), beta - alpha > 1 or ply == 0
    fetch(memory, key)
    standing = evaluate(work, frame)
    known = probe(memory, key)
    if known != 0 and not is_principal and depth_in(known) >= depth:
        score = score_in(known, ply)
        if bound_in(known) & (AT_LEAST if score >= beta else AT_MOST):
            return score
    begin(frame, frame.first, HINT)
    in_peril = is_mage_in_peril(frame)
    if in_peril and ply < work.depth:
        depth += 1
    in_peril = in_peril or is_last_door_in_peril(work, pos)

    if not is_principal and not in_peril and abs(beta) < DECIDED:
        # 4. Far enough above beta, near the horizon, nothing will bring the score down.
        if depth <= 4 and standing - SAFE_MARGIN * depth >= beta:
            return standing
        # 5. If even passing keeps the score above beta, a real move surely would.
        if depth >= 2 and standing >= beta and frame.played != bare(PASS):
            make(work, ply, bare(PASS), 0)
            score = -negamax(work, memory, depth - 3 - depth // 4, ply + 1, -beta, 1 - beta)
            if score >= beta:
                return min(score, DECIDED)

    # 6. With no hint from the table the order will be poor, so look less far this time.
    if depth >= 3 and ply > 0 and move_in(known) == NO_MOVE:
        depth -= 1

    best, best_move, bound, tried = -INFINITY, move_in(known), AT_MOST, 0
    while True:
        move = next_move(work, frame, move_in(known), ply == 0, best < -DECIDED)
        if move == NO_MOVE:
            break
        rank = wide(work.ranks[frame.next - 1])

        # 7. Near the horizon, give up on late moves, and on quiet ones when the score is far below alpha.
        if ply > 0 and best > -DECIDED and rank < KILLER and depth <= 5:
            if tried >= 4 + 3 * depth * depth:
                break
            if tried >= 1 and standing + HOPE + HOPE_A_PLY * depth <= alpha:
                break

        # 8. After the first, a move need only be shown to be no better, and a late one at less depth.
        bias = leaning(work, move) if ply == 0 else 0
        low, high = max(alpha - bias, -INFINITY), min(beta - bias, INFINITY)
        by_chance = make(work, ply, move, 0)
        score = low + 1
        if tried > 0:
            reduction = reduction_for(depth, tried, rank, is_principal)
            score = -negamax(work, memory, depth - 1 - reduction, ply + 1, -low - 1, -low)
            if score > low and reduction > 0:
                score = -negamax(work, memory, depth - 1, ply + 1, -low - 1, -low)
        if tried == 0 or (low < score < high and not by_chance):
            score = -negamax(work, memory, depth - 1, ply + 1, -high, -low)

        # 9. The Fool cannot choose his steps: if one throw of the dice looked good, take the mean of several.
        if by_chance and score > max(low, -DECIDED):
            throws, luck, total = (12, 2 * INFINITY, 0) if ply == 0 else (3, LUCK, 0)
            least = max(min(low, SURE_THING) - luck, -SURE_THING)
            most = min(max(high, -SURE_THING) + luck, SURE_THING)
            for throw in range(1, throws + 1):
                make(work, ply, move, throw)
                score = -negamax(work, memory, min(depth - 1, depth // 2), ply + 1, -most, -least)
                total += min(max(score, -SURE_THING), SURE_THING)
            score, work.frames[ply + 1].line[0] = total // throws, NO_MOVE
        if work.nodes >= work.node_limit and work.depth > 1:
            return 0

        # 10. Keep the best, and stop at a refutation.
        score += bias if abs(score) < DECIDED else 0
        best, tried = max(best, score), tried + 1
        if score > alpha:
            alpha, best_move, bound = score, move, EXACT
            if is_principal:
                extend_line(frame, work.frames[ply + 1], move)
            if score >= beta:
                bound = AT_LEAST
                learn(work, frame, depth)
                break

    # The root's score includes its leanings, which hold nowhere else.
    store(memory, key, best_move, best, depth if ply > 0 else 0, bound, ply)
    return best


@compiled
def position_key(pos: State) -> int:
    return key_of(pos)
