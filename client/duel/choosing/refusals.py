"""Why a pick is not allowed. The rules have already refused it: this only looks for the plainest cause.

It knows only the position as the chooser's seat sees it, so no cause can give a secret away.
"""

from citadel.boards import Door, Heading, Octagon, Place, Step
from citadel.pieces import Body, Kind, Side, WallState
from citadel.position import Position
from client.duel.choosing.chooser import Chooser, Target, Token
from client.duel.choosing.words import describe, instruction, sentence
from client.duel.screens.rulebook import gait


def objection(chooser: Chooser | None, pointed: Target | None) -> str:
    """What to say at once, before any click, of a place that the piece in hand cannot go to."""
    if not chooser or not chooser.source or not isinstance(pointed, Place) or pointed is chooser.goal:
        return ""
    return "" if chooser.pick(pointed) else refusal(chooser, pointed)


def refusal(chooser: Chooser, target: Target) -> str:
    """Why picking `target` does nothing."""
    position, side = chooser.position, chooser.position.to_move
    piece = position.pieces.get(target) if isinstance(target, Octagon) else None
    if position.turn == 1 and not isinstance(target, Place):
        return "On the first turn only your mage may enter."
    if piece and piece.side is side and not chooser.goal:
        is_hindered = piece.stun or piece.body
        return describe(position, target) if is_hindered else f"{sentence(piece.kind.mention)} has no move."
    if isinstance(target, Kind) and target in position.reserve(side):
        return f"{sentence(target.mention)} has no way in: your doors are blocked or taken."
    if target is Token.WALL and side is Side.EVIL and position.wall.state is not WallState.GONE:
        return "The Wall cannot be worked now: bring a piece into the hall first."
    if not isinstance(target, Place) or chooser.source is None:
        return describe(position, target) or instruction(chooser)
    if chooser.aiming:
        return "A bolt flies only along the marked lines."
    if chooser.kind is None:
        if position.wall.state is not WallState.READY:
            return "The Wall must be lifted, and then made ready, before it is set again."
        return "The Wall needs an empty crimson octagon that is not in front of a door."
    return _why_not_there(chooser, chooser.kind, target)


def _why_not_there(chooser: Chooser, kind: Kind, place: Place) -> str:
    position, source, name = chooser.position, chooser.source, sentence(kind.mention)
    if chooser.goal:
        return "A retreat is short, and ends on an empty octagon." if kind.flies else instruction(chooser)
    if place is position.board.mirror:
        return "Nothing can stand on the Mirror."
    if place is position.wall.octagon:
        return "The Wall is in the way."
    if isinstance(place, Octagon) and place in position.pieces and position.pieces[place].body is Body.STATUE:
        return "A statue cannot be attacked."
    if position.turn == 1:
        return "On the first turn a mage stops just inside its door. Choose a marked octagon."
    if not isinstance(source, Octagon):
        if isinstance(place, Door):
            return f"Choose the octagon for {kind.mention} to enter on, not the door."
        entry = ", and entering costs 2" if kind.points else ""
        return f"Out of reach from your doors. {name} {gait(kind)}{entry}."
    if position.pieces[source].body is Body.HALF_STONED:
        return f"{name} is stone from the waist down, and can only strike at a touching octagon."
    if isinstance(place, Door):
        if kind.is_mage or not kind.points:
            return f"{name} can leave only from an octagon just in front of the door."
        facing = "" if kind.flies else ", facing it,"
        return f"{name} must reach an octagon in front of the door{facing} with 1 point to spare."
    cause = "" if kind.flies else _what_ends_the_walk(position, source, place)
    return cause or f"Out of reach. {name} {gait(kind)}."


def _what_ends_the_walk(position: Position, origin: Octagon, goal: Octagon) -> str:
    way = _straight_way(position, origin, goal)
    if not way:
        return f"A walker cannot turn, and {goal} is not in a straight line from {origin}."
    for step in way[:-1]:
        if step.square and step.square.is_pit:
            return "A pit is in the way."
        if obstacle := _obstacle(position, step.octagon):
            return f"{sentence(obstacle)} is in the way."
        if step.square and position.colour(step.square) is position.to_move.other:
            return f"Crossing a square of the enemy's colour ends a walk, here on {step.octagon}."
    return ""


def _straight_way(position: Position, origin: Octagon, goal: Octagon) -> list[Step]:
    for heading in Heading:
        steps = list(position.board.line(origin, heading))
        for count, step in enumerate(steps, 1):
            if step.octagon is goal:
                return steps[:count]
    return []


def _obstacle(position: Position, octagon: Octagon) -> str:
    if piece := position.pieces.get(octagon):
        return "a statue" if piece.body is Body.STATUE else piece.kind.mention
    return (
        "the Wall" if octagon is position.wall.octagon else "the Mirror" * (octagon is position.board.mirror)
    )
