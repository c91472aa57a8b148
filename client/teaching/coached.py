"""The duel's scene with a coach under the hall, who says what to do and can point at a move."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from citadel.moves import Move
from citadel.outcomes import Outcome
from citadel.pieces import Kind
from client.duel.choosing.chooser import Token
from client.duel.choosing.suggestion import path_of
from client.duel.hud.desk import DEED, HALL
from client.duel.portraits import PORTRAITS
from client.duel.scene import DuelScene
from client.duel.table import Table
from client.hall.marks import Marks
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.widgets import Button

BANNER = HALL._replace(height=96)
WORDS = Rect(BANNER.x + 104, BANNER.y + 4, DEED.x - BANNER.x - 120, BANNER.height - 12)
BUTTON = Rect(DEED.x, BANNER.centre[1] - 22, DEED.width, 44)
WORDS_STYLE = theme.Style("body", 20)
POINTING = (128, 224, 255)  # As the hall's arrow for a suggested move.


@dataclass(frozen=True)
class Speech:
    heading: str
    words: str
    button: str = ""
    then: Callable[[], object] = lambda: None
    shown: Move | None = None  # The move to point at.


class CoachedScene(DuelScene):
    """The coach changes its `speech` only when the hall has caught up with the table."""

    has_strip = True
    hall_rect = Rect(HALL.x, BANNER.top, HALL.width, HALL.top - BANNER.top)

    def __init__(self, app: App, table: Table, coach: Kind) -> None:
        super().__init__(app, table)
        self._portrait = PORTRAITS[coach]
        self._said = Speech("", "")
        self._button = self.add(Button(BUTTON, "", lambda: self._said.then(), look="primary"))
        self._button.focusable = False

    def speech(self) -> Speech:
        raise NotImplementedError

    def caught_up(self) -> None:
        super().caught_up()
        self._speak()

    def finish(self, outcome: Outcome) -> None:
        """The coach has the last word, in place of the score sheet."""

    def headline(self) -> str:
        return super().headline() if self.chooser or self.stage.busy or self.stage.view.outcome else ""

    def marks(self) -> Marks:
        move = self._said.shown if self.chooser else None
        return replace(super().marks(), hint=path_of(self.stage.view.position, move) if move else ())

    def on_show(self) -> None:
        super().on_show()
        self._speak()

    def on_action(self, action: str) -> bool:
        if action == "accept" and self._button.visible and not self.stage.busy:
            self._said.then()
            return True
        return super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.box(BANNER, (58, 46, 40), lower=theme.STONE_DARK)
        canvas.box(BANNER.row(0, 2), theme.GOLD)
        canvas.picture(self._portrait, Rect(BANNER.x + 18, BANNER.y + 3, 66, 88))
        canvas.label(self._said.heading, WORDS.row(0, 26), theme.BUTTON.tinted(theme.GOLD))
        canvas.paragraph(self._said.words, WORDS.moved(0, -28), WORDS_STYLE)
        move, chooser = self._said.shown, self.chooser
        if (
            move
            and chooser
            and not chooser.source
            and (source := move.entrant or (not move.origin and Token.WALL))
        ):
            slot = self.desk.panels[self.stage.view.seat].slots[source]
            canvas.box(slot.inset(-3), theme.faded(POINTING, 0.15), outline=POINTING, thickness=3, cut=7)

    def _speak(self) -> None:
        if self.stage.shows(self.table.view) and (speech := self.speech()) != self._said:
            self._said = speech
            self._button.text, self._button.visible = speech.button, bool(speech.button)
            self.stage.hall.marks = self.marks()
            self.app.redraw()
