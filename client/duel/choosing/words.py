"""What the screen says about a choice, a piece or a door. It is all worked out from one seat's position."""

from citadel.boards import Door, Octagon
from citadel.events import Attacked, Flew, MirrorTurned
from citadel.moves import Action, Move
from citadel.narration import narrate
from citadel.pieces import WALL_STRENGTH, Body, Kind, Piece, Side, WallState
from citadel.position import Position
from citadel.threats import preview
from client.duel.choosing.chooser import Chooser, Target, Token
from client.duel.screens.rulebook import gait
from client.hall.marks import Marks
from client.wording import counted

WALL_STATES = {
    WallState.READY: "ready to be set",
    WallState.STANDING: "standing",
    WallState.LIFTED: "lifted",
    WallState.GONE: "destroyed",
}
FLYERS = {Side.GOOD: Kind.FAIRY, Side.EVIL: Kind.VULTURE}
PLACELESS = {Action.LIFT: "Lift the Wall", Action.READY: "Ready the Wall", Action.PASS: "Pass"}


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def bolt_of(side: Side) -> str:
    return "the Talon" if side is Side.GOOD else "a Spell"


def instruction(chooser: Chooser) -> str:
    """What to do next."""
    kind, position = chooser.kind, chooser.position
    if chooser.aiming:
        return f"Choose a line for {bolt_of(position.to_move)}."
    if chooser.goal:
        return (
            "Choose where to retreat to after the attack."
            if kind and kind.flies
            else "Choose the door to enter by."
        )
    if chooser.source is Token.WALL:
        if position.wall.state is WallState.READY:
            return "Choose an octagon for the Wall. Good will not see it."
        return "Working the Wall takes your whole turn."
    if kind is None:
        if not chooser.sources:
            return "None of your pieces can move, so you must pass."
        return "Choose a piece in the hall, or a reserve from your panel."
    if isinstance(chooser.source, Kind):
        return f"Choose a marked octagon to bring {kind.mention} in."
    return f"Choose where {kind.mention} goes{', or aim a bolt' if chooser.source is chooser.caster else ''}."


def remark(position: Position, chooser: Chooser | None, pointed: Target | None, aids: Marks) -> str:
    """About what is being pointed at: the move that it would make, or what it is, or why it is marked."""
    ghost = ""
    if isinstance(pointed, Octagon) and pointed in aids.ghosts:
        grue = aids.ghosts[pointed]
        seen = "The Wall" if grue is None else "A stone Grue" if grue.body is Body.STATUE else "A Grue"
        ghost = f"{seen} was last seen here. "
    if chooser and (move := chooser.move_at(pointed)):
        return f"{ghost}{'Without it' if ghost else 'This move'}: {forecast(chooser, move)}"
    if chooser and pointed == chooser.source:
        return ""
    return ghost + describe(position, pointed) + _danger(position, pointed, aids)


def _danger(position: Position, pointed: Target | None, aids: Marks) -> str:
    enemy = position.to_move.other
    if pointed in aids.threatened_doors:
        return f" {enemy.label} could take it next turn."
    if not isinstance(pointed, Octagon) or pointed in position.pieces or pointed is position.board.mirror:
        return ""
    dangers = [f"{bolt_of(enemy)} could strike"] * any(pointed in line for line in aids.bolt_lines)
    dangers += [f"{FLYERS[enemy].mention} could fly"] * (pointed in aids.flyer_reach)
    return (
        f"Next turn {' or '.join(dangers)} here." if dangers and pointed is not position.wall.octagon else ""
    )


def forecast(chooser: Chooser, move: Move) -> str:
    """What a move would do if nothing unseen were in its way, and what it costs."""
    position, kind = chooser.position, chooser.kind
    events = [event for event in preview(position, move) if not isinstance(event, MirrorTurned)]
    if move.landing and not chooser.goal:
        events = [event for event in events if isinstance(event, Attacked) or not isinstance(event, Flew)]
    words = narrate(events, position.to_move)
    if kind is Kind.FOOL and not move.exits:
        return f"{words} Then he staggers at random."
    if kind and move.action is Action.GO and (cost := position.cost(move)):
        if kind.is_mage:
            return words
        return f"{words} Costs {cost} of {kind.points}{': a first step is always allowed' * (cost > kind.points)}."
    return words


def describe(position: Position, target: Target | None) -> str:
    """What something is, and how it stands. Bare floor gets no words."""
    if isinstance(target, Door):
        return f"{sentence(target.label)} is one of {target.home.label}'s. {position.holder(target).label} holds it."
    if isinstance(target, Kind):
        return f"{target.label}: {whereabouts(position, target)}. {sentence(gait(target))}."
    if target is Token.WALL or (target and target is position.wall.octagon):
        wall = position.wall
        return (
            f"The Wall of Illusion is {WALL_STATES[wall.state]}. Strength {wall.strength} of {WALL_STRENGTH}."
        )
    if target is position.board.mirror:
        return mirror_effect(position)
    if target and (piece := position.pieces.get(target)):
        return f"{sentence(piece.kind.mention)} {_condition(position, piece)}."
    return ""


def mirror_effect(position: Position) -> str:
    if position.mirror_upright:
        return "The upright Mirror turns back any bolt that is not flying east or west."
    return "Bolts and flyers pass over the flat Mirror."


def whereabouts(position: Position, kind: Kind) -> str:
    counts = {
        "in reserve": position.reserve(kind.side).count(kind),
        "safe": position.safe(kind.side).count(kind),
        "lost": position.lost(kind.side).count(kind),
    }
    counts["in the hall"] = kind.count - sum(counts.values())
    return ", ".join(
        f"{count} {place}" if kind.count > 1 else place for place, count in counts.items() if count
    )


def _condition(position: Position, piece: Piece) -> str:
    parts = []
    if piece.body is Body.STATUE:
        parts.append("is a statue" + (", and can never be cured" if piece.kind.is_mage else ""))
    if piece.body is Body.HALF_STONED:
        parts.append("is stone from the waist down, and can only strike")
    if piece.stun:
        missed = position.turns_to_miss(piece)
        parts.append(
            f"is stunned, and will miss {counted(missed, 'turn')}" if missed else "is about to recover"
        )
    if position.fresh is piece.octagon and not piece.kind.is_mage:
        parts.append("cannot be cured this turn")
    return "; ".join(parts) or gait(piece.kind)
