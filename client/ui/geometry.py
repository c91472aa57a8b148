"""Rectangles on the logical canvas, and where that canvas lies in the window."""

from typing import NamedTuple

WIDTH, HEIGHT = 1280, 720


class Rect(NamedTuple):
    """`x` and `y` are the bottom left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @staticmethod
    def around(x: float, y: float, width: float, height: float) -> Rect:
        return Rect(x - width / 2, y - height / 2, width, height)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.top

    def inset(self, x: float, y: float | None = None) -> Rect:
        y = x if y is None else y
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def moved(self, x: float, y: float) -> Rect:
        return Rect(self.x + x, self.y + y, self.width, self.height)

    def row(self, index: float, height: float, gap: float = 0) -> Rect:
        """One of a stack of rows that starts at the top."""
        return Rect(self.x, self.top - height - index * (height + gap), self.width, height)

    def columns(self, count: int, gap: float = 0) -> list[Rect]:
        width = (self.width - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]


SCREEN = Rect(0, 0, WIDTH, HEIGHT)


class Viewport(NamedTuple):
    """The largest centred part of a window that has the canvas's shape. `scale` is pixels per logical unit."""

    x: int
    y: int
    scale: float

    @staticmethod
    def fitting(width: int, height: int) -> Viewport:
        scale = max(min(width / WIDTH, height / HEIGHT), 0.1)
        return Viewport(round((width - WIDTH * scale) / 2), round((height - HEIGHT * scale) / 2), scale)

    def to_canvas(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.x) / self.scale, (y - self.y) / self.scale

    def to_window(self, x: float, y: float) -> tuple[float, float]:
        return x * self.scale + self.x, y * self.scale + self.y
