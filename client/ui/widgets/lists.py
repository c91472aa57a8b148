"""Lists and text that scroll, a whole row at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import modf

from client.ui import fonts, theme
from client.ui.art import Svg
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.widgets.base import Widget, draw_well

BAR_WIDTH = 12
WHEEL_ROWS = 3


class Scrolling(Widget):
    def __init__(self, rect: Rect, row_height: float) -> None:
        super().__init__(rect)
        self.row_height = row_height
        self.count = 0
        self.first = 0
        self._on_bar = False
        self._wheel = 0.0  # Rows not yet scrolled, since a trackpad sends small fractions.

    @property
    def inner(self) -> Rect:
        return Rect(self.rect.x, self.rect.y, self.rect.width - BAR_WIDTH + 4, self.rect.height).inset(4)

    @property
    def page(self) -> int:
        return max(int(self.inner.height // self.row_height), 1)

    @property
    def shown(self) -> range:
        return range(self.first, min(self.first + self.page, self.count))

    def row_rect(self, index: int) -> Rect:
        return self.inner.row(index - self.first, self.row_height)

    def scroll_to(self, first: float) -> None:
        self.first = max(min(round(first), self.count - self.page), 0)

    def on_scroll(self, amount: float) -> bool:
        self._wheel, rows = modf(self._wheel + amount * WHEEL_ROWS)
        self.scroll_to(self.first - rows)
        return True

    def on_press(self, x: float, y: float) -> None:
        self._on_bar = x > self.inner.right
        self.on_drag(x, y)

    def on_drag(self, x: float, y: float) -> None:
        if self._on_bar:
            self.scroll_to((self.rect.top - y) / self.rect.height * self.count - self.page / 2)

    def _rows_moved_by(self, action: str) -> int:
        return {"up": -1, "down": 1, "page_up": -self.page, "page_down": self.page}.get(action, 0)

    def _draw_bar(self, canvas: Canvas) -> None:
        if self.count > self.page:
            track = Rect(self.rect.right - 8, self.rect.y + 6, 4, self.rect.height - 12)
            length = max(track.height * self.page / self.count, 16)
            drop = (track.height - length) * self.first / (self.count - self.page)
            canvas.box(track, theme.faded(theme.EDGE, 0.4))
            canvas.box(track.row(0, length).moved(0, -drop), theme.GOLD if self.lit else theme.GOLD_DARK)


@dataclass(frozen=True)
class Row[T]:
    value: T
    text: str
    detail: str = ""  # Shown on the right.
    icon: Svg | None = None


class ListBox[T](Scrolling):
    """`on_select` follows the highlight. `on_choose` is the accept key, or a click on the highlighted row.

    With no `on_select` there is nothing to preview, so the first click chooses.
    """

    style = theme.BODY

    def __init__(
        self,
        rect: Rect,
        rows: Sequence[Row[T]] = (),
        *,
        on_choose: Callable[[T], object] | None = None,
        on_select: Callable[[T], object] | None = None,
        empty: str = "",
        row_height: float = 34,
    ) -> None:
        super().__init__(rect, row_height)
        self.on_choose, self.on_select, self.empty = on_choose, on_select, empty
        self.rows: Sequence[Row[T]] = ()
        self.index = 0
        self.set_rows(rows)

    @property
    def value(self) -> T | None:
        return self.rows[self.index].value if self.rows else None

    def set_rows(self, rows: Sequence[Row[T]]) -> None:
        """The highlight stays on its value, if that is still there."""
        values = [row.value for row in rows]
        kept = self.value
        self.index = next((index for index, value in enumerate(values) if value == kept), 0)
        self.rows, self.count = rows, len(rows)
        self._reveal()

    def select(self, index: int) -> None:
        self.index = max(min(index, self.count - 1), 0)
        self._reveal()
        if self.rows and self.on_select:
            self.on_select(self.rows[self.index].value)

    def spots(self) -> dict[str, Rect]:
        return {self.rows[index].text: self.row_rect(index) for index in self.shown}

    def on_action(self, action: str) -> bool:
        if action == "accept" and self.rows and self.on_choose:
            self.on_choose(self.rows[self.index].value)
            return True
        before = self.index
        if rows := self._rows_moved_by(action):
            self.select(before + rows)
        return self.index != before

    def on_lift(self, x: float, y: float) -> None:
        index = self._row_at(x, y)
        if index is not None and not self._on_bar:
            chosen = index == self.index or not self.on_select
            self.select(index)
            if chosen:
                self.on_action("accept")

    def draw(self, canvas: Canvas) -> None:
        draw_well(canvas, self.rect, lit=self.lit and not self.hovered)
        if not self.rows:
            canvas.paragraph(self.empty, self.rect.inset(20), theme.NOTE, "centre")
        pointed = self._row_at(*self.scene.app.controls.pointer) if self.hovered else None
        for index in self.shown:
            row, rect = self.rows[index], self.row_rect(index)
            if index in (self.index, pointed):
                canvas.box(rect, theme.faded(theme.GOLD, 0.2 if index == self.index else 0.08), cut=4)
            room = rect.inset(10, 0)
            if row.icon:
                side = rect.height - 4
                canvas.picture(row.icon, Rect(room.x, rect.y + 2, side, side))
                room = Rect(room.x + side + 8, room.y, room.width - side - 8, room.height)
            style = theme.SMALL.tinted(theme.MUTED)
            taken = canvas.text(row.detail, room.right, room.centre[1], style, "right", room.width * 0.6)
            canvas.label(row.text, room._replace(width=room.width - taken - 8), self.style)
        self._draw_bar(canvas)

    def _row_at(self, x: float, y: float) -> int | None:
        return next((index for index in self.shown if self.row_rect(index).holds(x, y)), None)

    def _reveal(self) -> None:
        self.scroll_to(min(max(self.first, self.index - self.page + 1), self.index))


class TextBox(Scrolling):
    """Wrapped paragraphs. As a log, it follows what is appended unless the reader has scrolled back."""

    def __init__(self, rect: Rect, text: str = "", style: theme.Style = theme.BODY, *, framed: bool = True):
        super().__init__(rect, style.leading)
        self.style, self.framed = style, framed
        self.set_text(text)

    def set_text(self, text: str) -> None:
        self.text = ""
        self._lines: list[tuple[str, theme.Style]] = []
        self.count = 0
        if text:
            self.append(text)
        self.first = 0

    def append(self, paragraph: str, colour: theme.Colour | None = None) -> None:
        following = self.first + self.page >= self.count
        style = self.style.tinted(colour or self.style.colour)
        self._lines += [(line, style) for line in fonts.wrap(paragraph, self.style, self.inner.width - 12)]
        self.text += paragraph + "\n"
        self.count = len(self._lines)
        if following:
            self.scroll_to(self.count)

    def on_action(self, action: str) -> bool:
        before = self.first
        self.scroll_to(before + self._rows_moved_by(action))
        return self.first != before

    def draw(self, canvas: Canvas) -> None:
        if self.framed:
            draw_well(canvas, self.rect, lit=self.lit and not self.hovered)
        for index in self.shown:
            line, style = self._lines[index]
            canvas.text(line, self.inner.x + 6, self.row_rect(index).centre[1], style)
        self._draw_bar(canvas)
