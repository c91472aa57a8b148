"""The whole match as a graph, which is also the way to jump to any move."""

from collections.abc import Callable, Sequence

from citadel.pieces import Side
from citadel.view import View
from client.duel.choosing.suggestion import standing
from client.duel.portraits import BRIGHT, DARK
from client.records.moments import Moment
from client.ui import theme
from client.ui.canvas import Canvas, Recording
from client.ui.geometry import Rect
from client.ui.widgets import Widget

LEGEND_WIDTH, PIN = 96, 18
TURNS_PER_TICK = 10
HALF_HEIGHT = 250  # Points. The scale shrinks outwards, so that both a narrow lead and a rout can be read.
TICK = theme.Style("body", 13, theme.MUTED)


class Timeline(Widget):
    """It shows the lead in points, until `evaluations` take its place from the left."""

    focusable = False

    def __init__(
        self, rect: Rect, story: View, go_to: Callable[[int], object], visit: Callable[[Moment], object]
    ):
        super().__init__(rect)
        self.ply = 0
        self.evaluations: tuple[int, ...] = ()
        self.moments: Sequence[Moment] = ()
        self._story, self._go_to, self._visit = story, go_to, visit
        self._leads = [story.rewound(ply).remembered.lead for ply in range(story.ply + 1)]
        self._plot = Rect(rect.x + LEGEND_WIDTH, rect.y + 5, rect.width - LEGEND_WIDTH - 16, rect.height - 11)
        self._step = self._plot.width / len(self._leads)
        self._painted: tuple[object, Recording] | None = None

    def locate(self, ply: int) -> tuple[float, float]:
        return self._plot.x + (ply + 0.5) * self._step, self._plot.centre[1]

    def on_press(self, x: float, y: float) -> None:
        if pinned := [moment for moment in self.moments if self._pin(moment).holds(x, y)]:
            self._visit(pinned[-1])
        else:
            self.on_drag(x, y)

    def on_drag(self, x: float, y: float) -> None:
        self._go_to(int((x - self._plot.x) / self._step))

    def draw(self, canvas: Canvas) -> None:
        shows = self.evaluations, self.moments, canvas.scale
        if not self._painted or self._painted[0] != shows:
            self._painted = shows, canvas.record(self._paint)
        canvas.replay(self._painted[1])
        x, y = self.locate(self.ply)
        canvas.box(Rect.around(x, y, 2, self._plot.height + 6), theme.GOLD)
        canvas.box(Rect.around(x, y, 10, 10), theme.GOLD, outline=theme.NIGHT, cut=5)
        judged, score = self.ply < len(self.evaluations), self._score(self.ply)
        ink = BRIGHT[Side.GOOD if score > 0 else Side.EVIL] if score else theme.PARCHMENT
        legend = self.rect._replace(width=LEGEND_WIDTH).inset(4, 0)
        canvas.label("Evaluation" if judged else "Lead", legend.moved(0, 12), theme.CAPTION, "centre")
        canvas.label(standing(score, Side.GOOD), legend.moved(0, -10), theme.SMALL.tinted(ink), "centre")

    def _paint(self, canvas: Canvas) -> None:
        plot, middle = self._plot, self._plot.centre[1]
        canvas.box(self.rect, theme.STONE, lower=theme.STONE_DARK)
        canvas.box(self.rect.row(0, 1), theme.GOLD_DARK)
        canvas.box(plot.inset(-2), theme.NIGHT, outline=theme.STONE_LIGHT, cut=3)
        for ply, score in enumerate(map(self._score, range(len(self._leads)))):
            side = Side.GOOD if score > 0 else Side.EVIL
            height = abs(score) / (abs(score) + HALF_HEIGHT) * plot.height / 2
            tip = BRIGHT[side] if ply < len(self.evaluations) else DARK[side]
            x = plot.x + ply * self._step
            if side is Side.GOOD:
                canvas.box(Rect(x, middle, self._step, height), tip, lower=DARK[side])
            else:
                canvas.box(Rect(x, middle - height, self._step, height), DARK[side], lower=tip)
        canvas.box(Rect(plot.x, middle, plot.width, 1), theme.EDGE)
        for ply, turn in enumerate(self._story.turns):
            if turn.side is Side.GOOD and turn.before.turn % TURNS_PER_TICK == 0:
                x = self.locate(ply)[0]
                canvas.box(Rect(x, plot.y, 1, plot.height), theme.faded(theme.MUTED, 0.25))
                canvas.text(str(turn.before.turn), x - 3, self._free_edge(ply), TICK, "right")
        for moment in self.moments:
            pin = self._pin(moment)
            canvas.box(pin, theme.NIGHT, outline=theme.GOLD_DARK, cut=5)
            canvas.picture(moment.icon, pin.inset(1))

    def _pin(self, moment: Moment) -> Rect:
        return Rect.around(self.locate(moment.ply)[0], self._free_edge(moment.ply), PIN, PIN)

    def _free_edge(self, ply: int) -> float:
        """The height at which something small stays clear of the graph."""
        return self._plot.y + PIN / 2 if self._score(ply) > 0 else self._plot.top - PIN / 2

    def _score(self, ply: int) -> int:
        return (self.evaluations if ply < len(self.evaluations) else self._leads)[ply]
