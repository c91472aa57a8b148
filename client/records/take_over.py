"""Playing on from any move of a finished match."""

import secrets
from collections.abc import Callable

from citadel.match import Match
from citadel.pieces import Side
from citadel.snapshot import Snapshot
from citadel.view import View
from client.duel.preferences import DuelPreferences, Sides
from client.duel.saves import Lineup
from client.duel.screens.new_game import LEVEL_NAMES, SIDE_NAMES
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import Dialog
from client.ui.widgets import Choice

NOTE = "This begins a new match, which counts as assisted. The record stays as it is."


def match_from(story: View) -> Match:
    """A record has no seed, so from here on the dice fall afresh."""
    moves = tuple(str(turn.record) for turn in story.turns)
    snapshot = Snapshot(str(story.start), moves, str(story.remembered), secrets.randbits(63), assisted=True)
    return Match.restore(snapshot)


class TakeOver(Dialog):
    """`story` is the true story up to the chosen move, and `level` that of the computer which played in it."""

    def __init__(
        self, app: App, story: View, side: Side, level: int | None, then: Callable[[Match, Lineup], object]
    ) -> None:
        super().__init__(app, f"Take Over at Turn {story.position.turn}", 640, 300)
        level = level if level in LEVEL_NAMES else app.settings.get(DuelPreferences).level
        mine: Sides = "good" if side is Side.GOOD else "evil"
        self._side = self.add(Choice(self.body.row(0, 44, 2), "Play as", SIDE_NAMES, mine))
        self._level = self.add(Choice(self.body.row(1, 44, 2), "Opponent", LEVEL_NAMES, level))

        def begin() -> None:
            then(match_from(story), Lineup(self._side.value, self._level.value))

        self.buttons({"Play on": self.closing(begin), "Cancel": self.cancel})

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._level.enabled = self._side.value != "both"
        canvas.label(NOTE, self.body._replace(height=28), theme.NOTE, "centre")
