"""Asks before a move that the player would most likely regret."""

from collections.abc import Callable

from citadel.moves import Move
from citadel.pieces import Kind, Side
from citadel.position import Position
from citadel.threats import exposes_mage, throws_piece_away
from client.duel.choosing.words import bolt_of, sentence
from client.duel.preferences import DuelPreferences
from client.ui.app import App
from client.ui.dialogs import Question, confirm

MAGES = {Side.GOOD: Kind.WIZARD, Side.EVIL: Kind.CANUK}


def check_move(app: App, position: Position, move: Move, play: Callable[[], None]) -> None:
    """Call `play` now, or once the player has said that they mean it."""
    kind, side = position.mover(move), position.to_move

    def play_and_stop_asking() -> None:
        app.settings.change(DuelPreferences, warn_of_bolts=False)
        app.toast("Options can turn that warning back on.")
        play()

    if kind and throws_piece_away(position, move):
        fate = "leave by your own door" if move.exits else "fall into the pit"
        message = f"{sentence(kind.mention)} would {fate} and be lost, and you would gain nothing."
        confirm(app, "Throw a piece away?", message, "Do it anyway", play)
    elif app.settings.get(DuelPreferences).warn_of_bolts and _needlessly_exposes_mage(position, move):
        message = (
            f"After this move {MAGES[side.other].mention} can turn {MAGES[side].mention} to stone "
            f"with {bolt_of(side.other)}, and a mage can never be cured."
        )
        answers = {"Do it anyway": play, "Stop asking": play_and_stop_asking, "Cancel": None}
        app.push(Question(app, "Your mage is in danger", message, answers, "danger"))
    else:
        play()


def _needlessly_exposes_mage(position: Position, move: Move) -> bool:
    return exposes_mage(position, move) and not all(
        exposes_mage(position, other) for other in position.legal_moves
    )
