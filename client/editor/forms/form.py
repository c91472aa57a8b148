"""What the forms share: they change the draft as the author types, and all of that is undone as one step."""

from collections.abc import Callable

from client.dungeon.run import fresh_seed
from client.dungeon.view.field import Field
from client.dungeon.view.picture import Picture, as_played
from client.editor.model.draft import Draft
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import Dialog, Question
from client.ui.geometry import Rect
from client.ui.widgets import TextField
from kroz.game import Game

PROBLEM = theme.SMALL.tinted(theme.WARNING)


class Entry(TextField):
    """`enter` gets the text at each key. If it raises ValueError, the last sound value stays in force."""

    def __init__(
        self, rect: Rect, name: str, text: str, enter: Callable[[str], object], *, limit: int, blank: str = ""
    ) -> None:
        super().__init__(rect, text, placeholder=blank, limit=limit, on_change=self._try)
        self.name, self._enter = name, enter
        self.problem = ""

    def spots(self) -> dict[str, Rect]:
        return {self.name: self.rect}

    def on_lift(self, x: float, y: float) -> None:
        self.all_selected = self.text.isdigit()  # A number is typed anew, where words are corrected.

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.problem:
            canvas.box(self.rect, theme.faded(theme.CRIMSON, 0.12), outline=theme.CRIMSON, cut=5)

    def _try(self, text: str) -> None:
        try:
            self._enter(text)
        except ValueError as error:
            self.problem = f"{self.name}: {error}."
        else:
            self.problem = ""


class Form(Dialog):
    WAY_OUT = "Leave it out"

    def __init__(self, app: App, draft: Draft, title: str, width: float, height: float) -> None:
        super().__init__(app, title, width, height)
        self.draft = draft
        self.sitting = object()

    def problem(self) -> str:
        """What is wrong with whatever has been typed, if anything."""
        return next(
            (entry.problem for entry in self.widgets if isinstance(entry, Entry) and entry.problem), ""
        )

    def when_sound(self, then: Callable[[], object], otherwise: Callable[[], object] | None = None) -> None:
        """Ask before going on from something faulty."""
        if problem := self.problem():
            answers = {self.WAY_OUT: then, "Go back": otherwise}
            self.app.push(Question(self.app, "There is a fault", problem, answers, "danger"))
        else:
            then()

    def cancel(self) -> None:
        self.when_sound(self.close)

    def draw_over(self, canvas: Canvas) -> None:
        canvas.label(
            self.problem(), Rect(self.body.x, self.body.y - 14, self.body.width, 20), PROBLEM, "centre"
        )


class PreviewedForm(Form):
    """Shows the level as a player would find it."""

    def __init__(self, app: App, draft: Draft, title: str) -> None:
        super().__init__(app, draft, title, 1250, 690)
        self._seed = fresh_seed()
        self._shown: object = draft.episode, self._seed
        self.preview = Field(app, self.body, self.picture(Game.new(draft.episode, self._seed, draft.number)))
        self.preview.alive = False

    def finish(self, preview: Rect) -> None:
        self.preview.rect = preview
        self.buttons({"Done": self.cancel, "Reroll": self._reroll})

    def picture(self, game: Game) -> Picture:
        return as_played(game)

    def update(self, dt: float) -> None:
        self.preview.update(dt)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._shown != (self.draft.episode, self._seed):
            self._shown = self.draft.episode, self._seed
            self.preview.show(self.picture(Game.new(self.draft.episode, self._seed, self.draft.number)))
        self.preview.draw(canvas)

    def _reroll(self) -> None:
        self._seed = fresh_seed()
