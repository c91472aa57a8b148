"""What it would cost Good to run into the Wall, wherever it may be."""

from ai.search.alphabeta import SURE_THING, compiled, quiesce
from ai.search.work import Work
from citadel.compiler import Numbers, inlined, rule, wide
from citadel.core.state import UNSEEN, WALL, put
from citadel.core.turns import play


@inlined
def try_move(work: Work, move: int, wall: int) -> None:
    child = work.frames[1]
    child.pos, child.first = work.frames[0].pos, 0
    put(child.pos, WALL, wall)
    play(work.floor, child.pos, move)


@rule
def at_rest(work: Work) -> int:
    """For the side that has just moved."""
    return -min(max(quiesce(work, wide(1), -wide(SURE_THING), wide(SURE_THING)), -SURE_THING), SURE_THING)


@compiled
def measure_swings(work: Work, moves: Numbers, places: Numbers, swings: Numbers) -> None:
    """For each of Good's moves at the root and each empty place, the difference that the Wall makes there."""
    for row in range(len(moves)):
        unhindered, is_measured = 0, False
        for column in range(len(places)):
            try_move(work, moves[row], places[column])
            if work.frames[1].pos.met == places[column]:
                hindered = at_rest(work)
                if not is_measured:
                    try_move(work, moves[row], UNSEEN)
                    unhindered, is_measured = at_rest(work), True
                swings[row, column] = hindered - unhindered
