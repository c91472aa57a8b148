"""The rules as Python calls them.

The floor and the state each come in an array of one: Numba takes ten times as long to recognise a bare record.
"""

from citadel.cache import RULE_SOURCES, folder_for
from citadel.compiler import Numbers, Records, compiler, rule, wide
from citadel.core import endings, turns, walking, wall
from citadel.core.codes import goal_of, origin_of
from citadel.core.floor import Floor
from citadel.core.state import FOOL, NOWHERE, WALL, State

compiled = compiler(folder_for("rules", *RULE_SOURCES))


@rule
def _list_moves(floor: Floor, pos: State, moves: Numbers, first: int) -> int:
    is_over = endings.ending(floor, pos)[0] != endings.IN_PLAY
    return first if is_over else turns.add_moves(floor, pos, moves, first)


@compiled
def list_moves(floor: Records[Floor], pos: Records[State], moves: Numbers, wanted: int) -> tuple[int, bool]:
    """How many moves there are, and whether `wanted` is one. It is only compared, so it may be any number."""
    count, found = _list_moves(floor[0], pos[0], moves, 0), False
    for index in range(count):
        found |= moves[index] == wanted
    return count, found


@compiled
def list_wall_sets(floor: Records[Floor], pos: Records[State], moves: Numbers) -> int:
    return wall.add_wall_sets(floor[0], pos[0], moves, 0)


@compiled
def list_stumbles(floor: Records[Floor], pos: Records[State], moves: Numbers) -> int:
    return walking.add_stumbles(floor[0], pos[0], moves, 0)


@compiled
def act(floor: Records[Floor], before: Records[State], after: Records[State], move: int) -> bool:
    """Whether the Fool has random steps to come."""
    after[0] = before[0]
    turns.act(floor[0], after[0], move)
    return after[0].stumbling != 0


@compiled
def stumble(floor: Records[Floor], pos: Records[State], step: int) -> bool:
    walking.walk(floor[0], pos[0], FOOL, origin_of(step), goal_of(step))
    return pos[0].stumbling != 0


@compiled
def end_turn(before: Records[State], after: Records[State], move: int) -> int:
    """Where the move met the Wall, or NOWHERE."""
    turns.end_turn(after[0], move)
    return wide(after[0].met) if after[0].met == before[0].place[WALL] else NOWHERE


@compiled
def standing(floor: Records[Floor], pos: Records[State]) -> tuple[int, int, int]:
    """The reason and the winner, as from `ending`, and the lead."""
    reason, winner = endings.ending(floor[0], pos[0])
    return reason, winner, endings.lead(floor[0], pos[0])


@compiled
def score_parts(floor: Records[Floor], pos: Records[State], side: int) -> tuple[int, int, int, int, int]:
    return endings.score_parts(floor[0], pos[0], side)


@compiled
def cost_of(floor: Records[Floor], pos: Records[State], move: int) -> int:
    return turns.cost_of(floor[0], pos[0], move)


@compiled
def perft(floor: Floor, stack: Records[State], depth: int, moves: Numbers, first: int) -> int:
    """Count the lines of play `depth` moves long from `stack[depth]`. The Fool takes only his chosen step."""
    end = _list_moves(floor, stack[depth], moves, first)
    if depth == 1:
        return end - first
    lines = 0
    for index in range(first, end):
        stack[depth - 1] = stack[depth]
        turns.play(floor, stack[depth - 1], moves[index])
        lines += perft(floor, stack, depth - 1, moves, end)
    return lines
