"""What one of the demo's players is thinking: how deep it has looked, who it thinks is ahead, and its plan."""

from ai.searcher import Report
from citadel.pieces import Side
from citadel.position import Position
from client.duel.choosing.suggestion import plan_in_brief, standing
from client.duel.portraits import BRIGHT, DARK
from client.ui import fonts, theme
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.widgets import Widget

HEIGHT, PLAN_LINES, PLAN_MOVES = 80, 3, 6
PLAN = theme.Style("body", 14)


class Thoughts(Widget):
    focusable = False

    def __init__(self, rect: Rect, side: Side) -> None:
        super().__init__(
            rect, tooltip=f"Depth is how many moves {side.label} looks ahead, counting both sides'."
        )
        self.side = side
        self.report: Report | None = None
        self.secret = False
        self._plan = ""

    def show(self, position: Position, report: Report) -> None:
        """`position` is the one that was searched."""
        self.report, self._plan = report, ""
        for words in plan_in_brief(position, report.plan[:PLAN_MOVES]):
            longer = f"{self._plan}, {words}" if self._plan else f"Plan: {words}"
            if len(fonts.wrap(longer, PLAN, self._inner.width)) > PLAN_LINES:
                break
            self._plan = longer

    @property
    def _inner(self) -> Rect:
        return self.rect.inset(10, 4)

    def draw(self, canvas: Canvas) -> None:
        side, report, top = self.side, self.report, self._inner.row(0, 20)
        canvas.box(self.rect, theme.faded(DARK[side], 0.5), lower=theme.STONE_DARK, outline=DARK[side], cut=7)
        if self.secret or not report:
            words = "thoughts are secret in this view" if self.secret else "first move is to come"
            canvas.label(f"{side.label}'s {words}.", self._inner, PLAN.tinted(theme.MUTED), "centre")
            return
        canvas.label(f"Depth {report.depth}", top, theme.CAPTION.tinted(BRIGHT[side]))
        canvas.label(standing(report.score, side), top, theme.CAPTION, "right")
        canvas.paragraph(self._plan, self._inner.moved(0, -19), PLAN)
