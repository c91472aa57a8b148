"""Alpha-beta search of one position to one depth."""

from ai.search.evaluation import evaluate
from ai.search.ordering import KILLER, add_stoning_bolts, bring_forward, gain, rank_moves, reward
from ai.search.table import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    Table,
    bound_in,
    depth_in,
    key_of,
    move_in,
    probe,
    score_in,
    store,
)
from ai.search.work import DECIDED, INFINITY, MOST_PLIES, NO_MOVE, PAST, WIN, Work
from ai.warmup import SEARCH_CACHE
from citadel.compiler import compiler, inlined, wide
from citadel.core.codes import PASS, bare
from citadel.core.endings import IN_PLAY, NO_WINNER, ending
from citadel.core.state import State
from citadel.core.turns import add_moves, play

compiled = compiler(SEARCH_CACHE)

REPEAT_PENALTY = 20


@compiled
def position_key(pos: State) -> int:
    return key_of(pos)


@inlined
def make(work: Work, ply: int, move: int) -> None:
    work.nodes += 1
    work.stack[ply + 1] = work.stack[ply]
    work.played[ply + 1] = move
    play(work.floor, work.stack[ply + 1], move)


@inlined
def final_score(pos: State, winner: int, ply: int) -> int:
    return 0 if winner == NO_WINNER else WIN - ply if winner == pos.side else ply - WIN


@inlined
def is_repeated(work: Work, ply: int) -> bool:
    for back in range(4, min(wide(work.stack[ply].quiet), PAST) + 1, 2):
        if work.keys[PAST + ply - back] == work.keys[PAST + ply]:
            return True
    return False


@compiled
def quiesce(work: Work, ply: int, alpha: int, beta: int) -> int:
    """Play out the stoning bolts, so that a position is judged at rest."""
    floor, pos = work.floor, work.stack[ply]
    reason, winner = ending(floor, pos)
    if reason != IN_PLAY:
        return final_score(pos, winner, ply)
    best = evaluate(floor, pos)
    if best >= beta or ply >= MOST_PLIES:
        return best
    first = wide(work.first_move[ply])
    end = work.first_move[ply + 1] = add_stoning_bolts(floor, pos, work.moves, first)
    for index in range(first, end):
        make(work, ply, wide(work.moves[index]))
        best = max(best, -quiesce(work, ply + 1, -beta, -max(alpha, best)))
        if best >= beta:
            break
    return best


@compiled
def negamax(work: Work, memory: Table, depth: int, ply: int, alpha: int, beta: int) -> int:
    """The score of `work.stack[ply]` for the side to move. Meaningless once the node limit is reached.

    Call this only with 64-bit integers: a second signature of a recursive function crashes Numba's cache.
    """
    floor, pos = work.floor, work.stack[ply]
    work.line[ply, 0] = NO_MOVE

    # 1. Stop at the horizon, or at the end of the game.
    if depth <= 0 or ply >= MOST_PLIES:
        return quiesce(work, ply, alpha, beta)
    reason, winner = ending(floor, pos)
    if reason != IN_PLAY:
        return final_score(pos, winner, ply)

    # 2. Whoever repeats a position gets a little less than it is worth.
    key = work.keys[PAST + ply] = key_of(pos)
    if ply > 0 and is_repeated(work, ply):
        return quiesce(work, ply, alpha - REPEAT_PENALTY, beta - REPEAT_PENALTY) + REPEAT_PENALTY

    # 3. Use what the table knows.
    is_principal, known = beta - alpha > 1, probe(memory, key)
    if known != 0 and not is_principal and depth_in(known) >= depth:
        score = score_in(known, ply)
        if bound_in(known) & (AT_LEAST if score >= beta else AT_MOST):
            return score

    # 4. If even passing keeps the score above beta, a real move surely would.
    first = work.first_move[ply + 1] = wide(work.first_move[ply])
    if not is_principal and depth >= 2 and work.played[ply] != bare(PASS) and evaluate(floor, pos) >= beta:
        make(work, ply, bare(PASS))
        score = -negamax(work, memory, depth - 3 - depth // 6, ply + 1, -beta, 1 - beta)
        if score >= beta:
            return min(score, DECIDED)

    # 5. Try the moves, the likeliest first.
    end = work.first_move[ply + 1] = add_moves(floor, pos, work.moves, first)
    rank_moves(work, ply, first, end, move_in(known))
    best, best_move, bound = -INFINITY, wide(NO_MOVE), AT_MOST
    for index in range(first, end):
        tried = index - first
        if tried < 16:
            bring_forward(work, index, end)
        move, rank = wide(work.moves[index]), work.ranks[index]
        make(work, ply, move)

        # 6. After the first, a move need only be shown to be no better, and a late one at less depth.
        score = alpha + 1
        if tried > 0:
            reduction = (
                0
                if rank >= KILLER or depth < 3 or tried < 3
                else 1 + (tried > 8) + (tried > 24 and depth > 4)
            )
            score = -negamax(work, memory, depth - 1 - reduction, ply + 1, -alpha - 1, -alpha)
            if score > alpha and reduction > 0:
                score = -negamax(work, memory, depth - 1, ply + 1, -alpha - 1, -alpha)
        if tried == 0 or alpha < score < beta:
            score = -negamax(work, memory, depth - 1, ply + 1, -beta, -alpha)
        if work.nodes >= work.node_limit and work.depth > 1:
            return 0

        # 7. Keep the best, and stop at a refutation.
        best = max(best, score)
        if score > alpha:
            alpha, best_move, bound = score, move, EXACT
            if is_principal:
                extend_line(work, ply, move)
            if score >= beta:
                bound = AT_LEAST
                if gain(floor, pos, move) == 0:
                    reward(work, ply, move, depth)
                break

    store(memory, key, best_move if best_move != NO_MOVE else move_in(known), best, depth, bound, ply)
    return best


@inlined
def extend_line(work: Work, ply: int, move: int) -> None:
    work.line[ply, 0] = move
    for index in range(MOST_PLIES - ply):
        work.line[ply, index + 1] = work.line[ply + 1, index]
        if work.line[ply + 1, index] == NO_MOVE:
            break
