"""The rules as Python calls them."""

from citadel.cache import RULE_SOURCES, folder_for
from citadel.compiler import Numbers, Records, compiler, wide
from citadel.core import endings, turns, walking
from citadel.core.codes import goal_of, origin_of
from citadel.core.floor import Floor
from citadel.core.state import FOOL, State

compiled = compiler(folder_for("rules", *RULE_SOURCES))

ending = compiled(endings.ending)
score_parts = compiled(endings.score_parts)
lead = compiled(endings.lead)
cost_of = compiled(turns.cost_of)
act = compiled(turns.act)
end_turn = compiled(turns.end_turn)


@compiled
def list_moves(floor: Floor, pos: State, moves: Numbers) -> int:
    if endings.ending(floor, pos)[0] != endings.IN_PLAY:
        return 0
    return turns.add_moves(floor, pos, moves, wide(0))


@compiled
def is_legal(floor: Floor, pos: State, move: int, moves: Numbers) -> bool:
    """Any number at all may be asked about: it is only compared with the moves listed."""
    for index in range(list_moves(floor, pos, moves)):  # noqa: SIM110
        if moves[index] == move:
            return True
    return False


@compiled
def list_stumbles(floor: Floor, pos: State, moves: Numbers) -> int:
    return walking.add_stumbles(floor, pos, moves, wide(0)) if pos.stumbling else 0


@compiled
def stumble(floor: Floor, pos: State, step: int) -> None:
    walking.walk(floor, pos, wide(FOOL), origin_of(step), goal_of(step))


@compiled
def perft(floor: Floor, stack: Records[State], depth: int, moves: Numbers, first: int) -> int:
    """Count the lines of play `depth` moves long from `stack[depth]`. The Fool takes only his chosen step."""
    if endings.ending(floor, stack[depth])[0] != endings.IN_PLAY:
        return 0
    end = turns.add_moves(floor, stack[depth], moves, first)
    if depth == 1:
        return end - first
    lines = 0
    for index in range(first, end):
        stack[depth - 1] = stack[depth]
        turns.play(floor, stack[depth - 1], wide(moves[index]))
        lines += perft(floor, stack, depth - 1, moves, end)
    return lines
