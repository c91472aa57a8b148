"""Choosing sides, levels and a board."""

from collections.abc import Callable

from ai.levels import LEVELS
from citadel.boards import BOARDS
from citadel.pieces import Kind
from client.duel.portraits import PORTRAITS
from client.duel.preferences import DuelPreferences, Sides
from client.duel.preparation import prepare
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import Dialog
from client.ui.geometry import Rect
from client.ui.widgets import Choice

LEVEL_NAMES = {level.number: f"{level.number} · {level.name}" for level in LEVELS}
BOARD_NAMES = {name: board.title for name, board in BOARDS.items()}
SIDE_NAMES: dict[Sides, str] = {"good": "Good", "evil": "Evil", "both": "Two people, one screen"}
SIDE_NOTES = {
    "good": "You lead the Wizard and seven friends, and move first.\nYou cannot see the Grues or the Wall.",
    "evil": "You lead Canuk and his creatures.\nYou see everything, and your Grues and Wall are hidden.",
    "both": "The hall is covered between turns, so that Evil keeps its secrets.",
}
CASTS = {
    "good": (Kind.UNCLE, Kind.FAIRY, Kind.WIZARD, Kind.REBECCA, Kind.FOOL),
    "evil": (Kind.TROLL, Kind.VULTURE, Kind.CANUK, Kind.GRUE, Kind.TROLL),
    "both": (Kind.FAIRY, Kind.WIZARD, Kind.CANUK, Kind.VULTURE),
}


class NewGame(Dialog):
    """The choices are remembered in the preferences, which `then` is given."""

    def __init__(self, app: App, then: Callable[[DuelPreferences], object], note: str = "") -> None:
        super().__init__(app, "New Game", 620, 530)
        self._then, self._note = then, note
        last = app.settings.get(DuelPreferences)
        rows = [self.body.moved(0, -196).row(index, 44, 2) for index in range(3)]
        self._side = self.add(Choice(rows[0], "Play as", SIDE_NAMES, last.side))
        self._level = self.add(Choice(rows[1], "Opponent", LEVEL_NAMES, last.level))
        self._board: Choice[str] = self.add(Choice(rows[2], "Board", BOARD_NAMES, last.board))
        self.buttons({"Begin": self.closing(self._begin), "Cancel": self.cancel})

    def update(self, dt: float) -> None:
        prepare()  # While the player makes up their mind.

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        side = self._side.value
        self._level.enabled = side != "both"
        for index, kind in enumerate(CASTS[side]):
            x = self.body.centre[0] + (index - (len(CASTS[side]) - 1) / 2) * 104
            canvas.picture(PORTRAITS[kind], Rect.around(x, self.body.top - 62, 102, 136))
        canvas.paragraph(SIDE_NOTES[side], self.body.inset(40, 0).moved(0, -140), theme.NOTE, "centre")
        canvas.label(self._note, self.body._replace(height=28), theme.NOTE, "centre")

    def _begin(self) -> None:
        settings = self.app.settings
        settings.change(
            DuelPreferences, side=self._side.value, level=self._level.value, board=self._board.value
        )
        self._then(settings.get(DuelPreferences))
