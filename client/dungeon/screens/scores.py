"""An episode's high scores."""

from datetime import datetime

from client.dungeon.shelf import MOST_SCORES, Shelf
from client.storage import StorageError
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import Answer, Dialog
from client.ui.widgets import Label

ROW_HEIGHT = 34


class HighScores(Dialog):
    """The game that `began` at that moment is picked out."""

    def __init__(
        self,
        app: App,
        shelf: Shelf,
        title: str = "High scores",
        note: str = "",
        began: datetime | None = None,
        then: Answer = None,
    ) -> None:
        super().__init__(app, title, 640, 570)
        self._began, self._then = began, then
        try:
            self._scores = shelf.scores()
        except StorageError as error:
            self._scores, note = [], str(error)
        note = note or (
            "The best games of this episode, on this computer." if self._scores else "No scores yet."
        )
        self.add(Label(self.body.row(0, 56), note, align="centre", wrap=True))
        self.buttons({"Close": self.cancel})

    def cancel(self) -> None:
        self.closing(self._then)()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        table = self.body._replace(height=MOST_SCORES * ROW_HEIGHT)
        for index, score in enumerate(self._scores):
            row, ours = table.row(index, ROW_HEIGHT), score.began == self._began
            if ours or index % 2 == 0:
                canvas.box(row, theme.faded(theme.GOLD, 0.25 if ours else 0.06), cut=4)
            y = row.centre[1]
            canvas.text(str(index + 1), row.x + 34, y, theme.NOTE, "right")
            canvas.text(f"{score.points:,}", row.x + 190, y, theme.BOLD.tinted(theme.GOLD), "right")
            canvas.text("Won" if score.won else f"Level {score.level}", row.x + 250, y)
            canvas.text(f"{score.began:%d %B %Y}", row.right - 14, y, theme.NOTE, "right")
