"""One line of typed text."""

import re
from collections.abc import Callable

from pyglet.window import key

from client.ui import fonts, theme
from client.ui.bindings import is_pad
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.widgets.base import Widget, draw_well

# Keys that keep their usual meaning while the player types.
PASSED_ON = {"Enter", "Num enter", "Escape", "Tab", "Shift+Tab", "Up", "Down", "Pageup", "Pagedown"}
SHORTCUT = re.compile(r"Ctrl\+|(.*\+)?F\d+$")
# With no keyboard, right and left add and remove a character, and X and Y turn it like a combination lock.
PAD_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.:- "
PAD_TURNS = {"Pad X": 1, "Pad Y": -1}


def is_typing(name: str) -> bool:
    """Whether a key belongs to the text being typed, and so must not act as a shortcut."""
    return name not in PASSED_ON and not is_pad(name) and not SHORTCUT.match(name)


class TextField(Widget):
    """`text` is what has been typed, and `placeholder` shows while that is nothing."""

    def __init__(
        self,
        rect: Rect,
        text: str = "",
        *,
        placeholder: str = "",
        limit: int = 200,
        on_change: Callable[[str], object] | None = None,
        on_submit: Callable[[str], object] | None = None,
        tooltip: str = "",
    ) -> None:
        super().__init__(rect, text, tooltip=tooltip)
        self.placeholder, self.limit = placeholder, limit
        self.on_change, self.on_submit = on_change, on_submit
        self.all_selected = False  # If so, whatever is typed next replaces the text.
        self._after_caret = 0  # Counted from the end, so that it survives a change of `text`.

    @property
    def caret(self) -> int:
        return max(len(self.text) - self._after_caret, 0)

    def spots(self) -> dict[str, Rect]:
        return {self.placeholder: self.rect, self.text: self.rect}

    def on_key(self, name: str) -> bool:
        window = self.scene.app.window
        match name:
            case "Ctrl+V" | "Shift+Insert":
                self.on_text(fonts.printable(window.get_clipboard_text()[: 10 * self.limit]).strip())
            case "Ctrl+C":
                window.set_clipboard_text(self.text)
            case "Ctrl+A":
                self.all_selected = True
            case "Pad right":
                self.on_text(PAD_ALPHABET[0])
            case "Pad left":
                self.on_text_motion(key.MOTION_BACKSPACE)
            case "Pad X" | "Pad Y":
                index = PAD_ALPHABET.find(self.text[: self.caret][-1:].upper()) + PAD_TURNS[name]
                self._splice(max(self.caret - 1, 0), self.caret, PAD_ALPHABET[index % len(PAD_ALPHABET)])
            case _:
                return is_typing(name)
        return True

    def on_action(self, action: str) -> bool:
        if action != "accept" or not self.on_submit:
            return False
        self.on_submit(self.text)
        return True

    def on_text(self, text: str) -> None:
        self._splice(self.caret, self.caret, text)

    def on_text_motion(self, motion: int) -> None:
        caret = self.caret
        places = {
            key.MOTION_LEFT: max(caret - 1, 0),
            key.MOTION_RIGHT: min(caret + 1, len(self.text)),
            key.MOTION_BEGINNING_OF_LINE: 0,
            key.MOTION_END_OF_LINE: len(self.text),
            key.MOTION_BEGINNING_OF_FILE: 0,  # Home and End on macOS.
            key.MOTION_END_OF_FILE: len(self.text),
        }
        if motion == key.MOTION_BACKSPACE:
            self._splice(max(caret - 1, 0), caret, "")
        elif motion == key.MOTION_DELETE:
            self._splice(caret, caret + 1, "")
        elif motion in places:
            self._place_caret(places[motion])

    def on_press(self, x: float, y: float) -> None:
        first = self._first_shown()
        self._place_caret(first + fonts.fitting(self.text[first:], theme.BODY, max(x - self._room.x + 4, 0)))

    def on_lift(self, x: float, y: float) -> None:
        """A click only places the caret."""

    def draw(self, canvas: Canvas) -> None:
        draw_well(canvas, self.rect, lit=self.focused)
        room, first = self._room, self._first_shown()
        caret = Rect(
            room.x + fonts.width(self.text[first : self.caret], theme.BODY), room.centre[1] - 11, 1.5, 22
        )
        if self.all_selected and self.focused:
            width = min(fonts.width(self.text, theme.BODY), room.width)
            canvas.box(Rect(room.x, caret.y, width, caret.height), theme.faded(theme.GOLD, 0.3))
        if self.text:
            canvas.label(self.text[first:], room)
        else:
            canvas.label(self.placeholder, room.inset(4, 0), theme.NOTE)
        if self.focused:
            canvas.box(caret, theme.GOLD)
            if self.scene.app.controls.device == "pad":
                canvas.label("Right adds, left removes, X and Y change", room, theme.NOTE, "right")

    @property
    def _room(self) -> Rect:
        return self.rect.inset(12, 0)

    def _first_shown(self) -> int:
        """Long text scrolls to keep the caret in sight."""
        return self.caret - fonts.fitting(self.text[: self.caret][::-1], theme.BODY, self._room.width - 20)

    def _place_caret(self, index: int) -> None:
        self._after_caret, self.all_selected = len(self.text) - index, False

    def _splice(self, start: int, end: int, new: str) -> None:
        before, after = ("", "") if self.all_selected else (self.text[:start], self.text[end:])
        before += new[: max(self.limit - len(before) - len(after), 0)]
        self.text = before + after
        self._place_caret(len(before))
        if self.on_change:
            self.on_change(self.text)
