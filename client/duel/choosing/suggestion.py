"""How the AI's opinions are shown: a move as an arrow or a few words, and a score as who is ahead."""

from collections.abc import Iterable, Iterator

from ai.search.work import DECIDED
from citadel.boards import Door, Place
from citadel.events import Bolt
from citadel.moves import Action, Move
from citadel.pieces import Side
from citadel.position import Position
from citadel.threats import preview
from client.duel.choosing.words import PLACELESS


def path_of(position: Position, move: Move) -> tuple[Place, ...]:
    """For `Marks.hint`."""
    if move.action is Action.CAST:
        return next(event.path for event in preview(position, move) if isinstance(event, Bolt))
    return tuple(place for place in (move.origin, move.goal, move.landing) if place)


def in_brief(position: Position, move: Move) -> str:
    if move.heading is not None:
        return f"{'Talon' if position.to_move is Side.GOOD else 'Spell'} {move.heading.label}"
    if move.action is Action.SET:
        return f"Wall on {move.goal}"
    if not (kind := position.mover(move)):
        return PLACELESS[move.action]
    if isinstance(move.goal, Door):
        return f"{kind.label} out by {move.goal.label}"
    return f"{kind.label} {'attacks' if move.goal in position.pieces else 'to'} {move.goal}"


def plan_in_brief(position: Position, plan: Iterable[Move]) -> Iterator[str]:
    """It ends early where it rests on a roll of the Fool's dice, or on a Grue that the planner forgot."""
    for move in plan:
        if not position.is_legal(move):
            return
        yield in_brief(position, move)
        position = position.play(move).after


def standing(score: int, side: Side) -> str:
    """Who is ahead, given the score for `side`."""
    leader = side if score > 0 else side.other
    return (
        f"{leader.label} wins"
        if abs(score) > DECIDED
        else f"{leader.label} +{abs(score)}"
        if score
        else "Even"
    )
