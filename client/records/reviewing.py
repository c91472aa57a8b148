"""The review's panel, which stands in place of the log: its progress, and the moments that it has found."""

from collections.abc import Callable

from ai.review import Review
from citadel.view import View
from client.records.moments import Moment, secrets, turning_point
from client.ui import theme
from client.ui.geometry import Rect
from client.ui.scene import Scene
from client.ui.widgets import Label, ListBox, Progress, Row

HEADING_HEIGHT = 30


class ReviewPanel:
    """Making one starts the review."""

    def __init__(self, scene: Scene, rect: Rect, story: View, visit: Callable[[Moment], object]) -> None:
        self.review = Review(story)
        self.running = True
        self.moments: list[Moment] = []
        self._app, self._story = scene.app, story
        self._secrets = list(secrets(story))
        heading = rect.row(0, HEADING_HEIGHT).inset(10, 0)
        self._title = Label(heading, "Reviewing", theme.CAPTION)
        self._bar = Progress(Rect(heading.x + 90, heading.y + 10, heading.width - 90, 10))
        below = rect._replace(height=rect.height - HEADING_HEIGHT)
        self._list = ListBox[Moment](below, on_choose=visit, row_height=31)
        self._list.focusable = False
        self.widgets = [scene.add(widget) for widget in (self._title, self._bar, self._list)]
        self._list_moments()
        scene.app.in_background(self.review.run, self._conclude)

    def update(self) -> None:
        if self.running and self._bar.share != self.review.progress:
            self._bar.share = self.review.progress
            self._app.redraw()

    def highlight(self, moment: Moment) -> None:
        self._list.select(self.moments.index(moment))

    def _conclude(self, _: None) -> None:
        self.running = self._bar.visible = False
        self._title.text = "Turning points and secrets"
        self._list.empty = "No single move turned this match, and it hid no secrets."
        self._list_moments()

    def _list_moments(self) -> None:
        points = [turning_point(self._story, point) for point in self.review.turning_points]
        self.moments = sorted([*self._secrets, *points], key=lambda moment: moment.ply)
        self._list.set_rows(
            [Row(moment, moment.title, moment.detail, moment.icon) for moment in self.moments]
        )
