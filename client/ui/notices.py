"""Words that float over every scene: toasts and tooltips."""

from dataclasses import dataclass

from client.ui import fonts, theme
from client.ui.canvas import Canvas
from client.ui.geometry import HEIGHT, WIDTH, Rect

MOST_TOASTS = 4
PADDING = 12


@dataclass
class _Toast:
    text: str
    warning: bool
    seconds: float


class Toasts:
    def __init__(self) -> None:
        self._queue: list[_Toast] = []

    def add(self, text: str, *, warning: bool) -> None:
        reading_time = 2 + len(text) / 18
        self._queue = [toast for toast in self._queue if toast.text != text]
        self._queue.append(_Toast(text, warning, reading_time))

    def update(self, dt: float) -> bool:
        """Returns whether any went away."""
        before = len(self._queue)
        for toast in self._queue[:MOST_TOASTS]:
            toast.seconds -= dt
        self._queue = [toast for toast in self._queue if toast.seconds > 0]
        return len(self._queue) != before

    def draw(self, canvas: Canvas) -> None:
        top = HEIGHT - 44.0
        for toast in self._queue[:MOST_TOASTS]:
            width, height = _size(toast.text, theme.BODY, 680)
            rect = Rect((WIDTH - width) / 2, top - height, width, height)
            _bubble(canvas, toast.text, rect, theme.BODY, theme.WARNING if toast.warning else theme.GOLD_DARK)
            top -= height + 8


def draw_tooltip(canvas: Canvas, text: str, beside: Rect) -> None:
    """Under `beside` if there is room, and otherwise over it."""
    width, height = _size(text, theme.SMALL, 320)
    x = min(max(beside.centre[0] - width / 2, 6), WIDTH - width - 6)
    y = beside.y - height - 6 if beside.y > height + 12 else beside.top + 6
    _bubble(canvas, text, Rect(x, y, width, height), theme.SMALL, theme.GOLD_DARK)


def _size(text: str, style: theme.Style, room: float) -> tuple[float, float]:
    lines = fonts.wrap(text, style, room)
    return max(fonts.width(line, style) for line in lines) + 2 * PADDING + 1, len(
        lines
    ) * style.leading + PADDING


def _bubble(canvas: Canvas, text: str, rect: Rect, style: theme.Style, outline: theme.Colour) -> None:
    canvas.glow(rect, (0, 0, 0, 150), 8)
    canvas.box(rect, theme.STONE_DARK, lower=theme.NIGHT, outline=outline, cut=6)
    canvas.paragraph(text, rect.inset(PADDING, PADDING / 2), style)
