"""A notepad on screen. Long lines wrap, and a faulty one has its fault written under it."""

from collections.abc import Callable, Mapping
from textwrap import wrap
from typing import NamedTuple

from pyglet.window import key

from client.editor.model.notepad import Notepad
from client.ui import fonts, theme
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.widgets.base import draw_well
from client.ui.widgets.field import is_typing
from client.ui.widgets.lists import Scrolling

TYPE = theme.Style("mono", 15)
FAULT = theme.Style("italic", 16, theme.CRIMSON)
GUTTER = 40


class _Row(NamedTuple):
    line: int
    start: int  # In the whole text. A row that tells of a fault has none, and gives -1.
    text: str


class TextArea(Scrolling):
    def __init__(self, rect: Rect, name: str, text: str, on_change: Callable[[str], object]) -> None:
        super().__init__(rect, 21)
        self.text, self._on_change = name, on_change
        self.faults: Mapping[int, str] = {}  # By line. Set them in `on_change`, or before `load`.
        self._advance = fonts.width("m", TYPE)
        self.load(text)

    def load(self, text: str) -> None:
        self.pad = Notepad(text)
        self._lay_out()

    def on_key(self, name: str) -> bool:
        pad, window, before = self.pad, self.scene.app.window, self.pad.text
        match name:
            case "Enter" | "Num enter":
                self._insert("\n")
            case "Ctrl+A":
                pad.select_all()
            case "Ctrl+C" | "Ctrl+X" if pad.selected:
                window.set_clipboard_text(pad.selected)
                if name == "Ctrl+X":
                    pad.insert("")
            case "Ctrl+V" | "Shift+Insert":
                self._insert(window.get_clipboard_text())
            case "Ctrl+Z":
                pad.undo()
            case "Ctrl+Y" | "Ctrl+Shift+Z":
                pad.redo()
            case _ if name.startswith("Shift+") and (place := self._place(name[6:].lower())) is not None:
                pad.move(place, select=True)
            case _:
                return is_typing(name)
        self._after(before)
        return True

    def on_action(self, action: str) -> bool:
        if (place := self._place(action)) is not None:
            self.pad.move(place)
            self._reveal()
        return place is not None

    def on_text(self, text: str) -> None:
        before = self.pad.text
        self._insert(text)
        self._after(before)

    def on_text_motion(self, motion: int) -> None:
        ways = {
            key.MOTION_LEFT: "left",
            key.MOTION_RIGHT: "right",
            key.MOTION_BEGINNING_OF_LINE: "home",
            key.MOTION_END_OF_LINE: "end",
        }
        if motion in (key.MOTION_BACKSPACE, key.MOTION_DELETE):
            before = self.pad.text
            self.pad.erase(1 if motion == key.MOTION_DELETE else -1)
            self._after(before)
        elif motion in ways:
            self.on_action(ways[motion])

    def on_press(self, x: float, y: float) -> None:
        super().on_press(x, y)
        if not self._on_bar:
            self.pad.move(self.pad.caret)

    def on_drag(self, x: float, y: float) -> None:
        super().on_drag(x, y)
        if not self._on_bar:
            row = self.first + int((self.inner.top - y) // self.row_height)
            self.pad.move(self._index_at(row, round((x - self._left) / self._advance), -1), select=True)
            self._reveal()

    def draw(self, canvas: Canvas) -> None:
        draw_well(canvas, self.rect, lit=self.focused)
        for index in self.shown:
            row, rect = self._rows[index], self.row_rect(index)
            if row.line in self.faults:
                canvas.box(rect, theme.faded(theme.CRIMSON, 0.14))
            if row.start < 0:
                canvas.text(row.text, self._left, rect.centre[1], FAULT)
                continue
            if not index or self._rows[index - 1].line != row.line:
                canvas.text(
                    str(row.line), self._left - 10, rect.centre[1], TYPE.tinted(theme.DISABLED), "right"
                )
            start, end = (self._x_of(row, edge) for edge in self.pad.span)
            if start != end:
                canvas.box(Rect(start, rect.y, end - start, rect.height), theme.faded(theme.GOLD, 0.3))
            canvas.text(row.text, self._left, rect.centre[1], TYPE)
            if self.focused and index == self._caret_row:
                canvas.box(
                    Rect(self._x_of(row, self.pad.caret), rect.y + 1, 1.5, rect.height - 2), theme.GOLD
                )
        self._draw_bar(canvas)

    @property
    def _left(self) -> float:
        return self.inner.x + GUTTER

    @property
    def _caret_row(self) -> int:
        return max(index for index, row in enumerate(self._rows) if 0 <= row.start <= self.pad.caret)

    def _x_of(self, row: _Row, index: int) -> float:
        return self._left + fonts.width(row.text[: max(index - row.start, 0)], TYPE)

    def _index_at(self, row: int, column: int, onward: int) -> int:
        """Rows that tell of a fault are passed over, in the direction `onward`."""
        while 0 <= row < self.count and self._rows[row].start < 0:
            row += onward
        if not 0 <= row < self.count:
            return 0 if row < 0 else len(self.pad.text)
        return self._rows[row].start + min(max(column, 0), len(self._rows[row].text))

    def _place(self, way: str) -> int | None:
        """Where the caret would go."""
        caret, text, row = self.pad.caret, self.pad.text, self._caret_row
        if rows := self._rows_moved_by(way):
            return self._index_at(row + rows, caret - self._rows[row].start, 1 if rows > 0 else -1)
        ends = {"home": text.rfind("\n", 0, caret) + 1, "end": f"{text}\n".index("\n", caret)}
        return {"left": caret - 1, "right": caret + 1, **ends}.get(way)

    def _insert(self, text: str) -> None:
        try:
            self.pad.insert(text)
        except ValueError as error:
            self.scene.app.toast(str(error), warning=True)

    def _after(self, before: str) -> None:
        if self.pad.text != before:
            self._on_change(self.pad.text)
        self._lay_out()

    def _lay_out(self) -> None:
        room = self.inner.width - GUTTER - 8
        self._rows: list[_Row] = []
        start = 0
        for number, line in enumerate(self.pad.text.split("\n"), 1):
            for piece in wrap(line, int(room / self._advance), expand_tabs=False, drop_whitespace=False) or [
                ""
            ]:
                self._rows.append(_Row(number, start, piece))
                start += len(piece)
            start += 1
            if number in self.faults:
                self._rows += [
                    _Row(number, -1, piece) for piece in fonts.wrap(self.faults[number], FAULT, room)
                ]
        self.count = len(self._rows)
        self._reveal()

    def _reveal(self) -> None:
        row = self._caret_row
        self.scroll_to(min(max(self.first, row - self.page + 2), row))  # With the fault under it, if any.
