"""Choosing how well the Mutant plays."""

from collections.abc import Callable

from client.campaign import saves
from client.duel.preferences import DuelPreferences
from client.duel.preparation import prepare
from client.duel.screens.new_game import LEVEL_NAMES
from client.duel.screens.rules import RulesScreen
from client.ui import theme
from client.ui.app import App
from client.ui.dialogs import Dialog
from client.ui.widgets import Choice, Label


class Challenge(Dialog):
    def __init__(self, app: App, then: Callable[[int], object], on_cancel: Callable[[], object]) -> None:
        super().__init__(app, "How well shall he play?", 620, 290)
        self._then, self._on_cancel = then, on_cancel
        last = app.settings.get(DuelPreferences).level
        self._level = self.add(Choice(self.body.row(0, 44), "Level", LEVEL_NAMES, last))
        note = (
            "You lead Good, and move first.\nAny win frees the statues, and a loss costs only your eyebrows."
        )
        if best := saves.best_victory():
            note += f"\nYour best win is at level {best.level}."
        self.add(Label(self.body.moved(0, -56).row(0, 70), note, theme.NOTE, "centre", wrap=True))
        rules = {"Rules": lambda: app.push(RulesScreen(app))}
        self.buttons({"Begin": self.closing(self._begin), **rules, "Cancel": self.cancel})

    def update(self, dt: float) -> None:
        prepare()  # While the player makes up their mind.

    def cancel(self) -> None:
        self.close()
        self._on_cancel()

    def _begin(self) -> None:
        self.app.settings.change(DuelPreferences, level=self._level.value)
        self._then(self._level.value)
