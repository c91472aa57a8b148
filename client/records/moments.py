"""The moments of a finished match that are worth going back to, in words: its turning points and its secrets."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ai.review import TurningPoint
from citadel.boards import Octagon, Place
from citadel.events import Attacked, Blocked, Event, WallHit
from citadel.moves import Action
from citadel.pieces import Kind, Piece, Side
from citadel.view import View
from client.duel.choosing.suggestion import in_brief, path_of
from client.duel.choosing.words import sentence
from client.duel.portraits import CRESTS, PORTRAITS, WALL_PORTRAIT
from client.ui.art import Svg

BLUNDER = 150  # Points.


@dataclass(frozen=True)
class Moment:
    ply: int
    viewer: Side  # Whose view shows it best.
    icon: Svg
    title: str
    detail: str
    comment: str
    played: tuple[Place, ...] = ()  # The path of the move that comes next.
    better: tuple[Place, ...] = ()  # The path of a better move, or the place of a secret.


def turning_point(story: View, point: TurningPoint) -> Moment:
    turn = story.turns[point.ply]
    position, move, side = turn.before, turn.record.move, turn.side
    played = f"{side.label} played {in_brief(position, move)}"
    if point.better:
        title = f"{side.label}'s {'slip' if point.gain and point.gain < BLUNDER else 'blunder'}"
        detail, margin = (f"−{point.gain}", f"{point.gain} points") if point.gain else ("", "far")
        better = in_brief(position, point.better)
        knowing = "From what Good could know, " * (side is Side.GOOD)
        comment = f"{played} (amber). {knowing}{better} (blue) was {margin} better."
    else:
        title, detail = "Bad luck", "the Wall" if turn.record.wall else "the dice"
        cause = f"the Wall stood on {turn.record.wall}" if turn.record.wall else "the Fool staggered astray"
        comment = f"{played}, which was sound from what Good could know. But {cause}."
    seen = position if side is Side.EVIL else position.as_good_sees_it()
    paths = path_of(seen, move), path_of(seen, point.better) if point.better else ()
    viewer = side if point.better else Side.EVIL
    return Moment(point.ply, viewer, CRESTS[side], f"{position.turn}. {title}", detail, comment, *paths)


def secrets(story: View) -> Iterator[Moment]:
    """Each place where the Wall was set, and each Grue that one of Good's pieces ran into."""
    found: set[Octagon] = set()  # A Grue that is attacked turn after turn is news only once.
    for index, turn in enumerate(story.turns):
        number, move = turn.before.turn, turn.record.move
        if move.action is Action.SET and move.goal:
            comment = f"Evil set the Wall on {move.goal}. {_fate_of_wall(story, index + 1)}"
            title = f"{number}. Wall on {move.goal}"
            yield Moment(index + 1, Side.EVIL, WALL_PORTRAIT, title, "secret", comment, better=(move.goal,))
        for kind, at in _grues_met(story.events(index)):
            if at not in found:
                found.add(at)
                comment = f"{sentence(kind.mention)} is about to meet the Grue that lurks on {at}."
                title = f"{number}. Grue on {at}"
                yield Moment(index, Side.EVIL, PORTRAITS[Kind.GRUE], title, "secret", comment, better=(at,))


def _grues_met(events: Iterable[Event]) -> Iterator[tuple[Kind, Octagon]]:
    for event in events:
        match event:
            case Attacked(kind, _, Piece(Kind.GRUE, at)) | Blocked(kind, _, at, Piece()):
                yield kind, at


def _fate_of_wall(story: View, since: int) -> str:
    for index, turn in enumerate(story.turns[since:], since):
        if turn.record.wall:
            shot = any(isinstance(event, WallHit) for event in story.events(index))
            return f"{'A bolt' if shot else 'A piece'} gave it away on turn {turn.before.turn}."
        if turn.record.move.action is Action.LIFT:
            return f"It was lifted on turn {turn.before.turn}, and Good never knew where it had been."
    return "It stood there to the end, and Good never found it."
