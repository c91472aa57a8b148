"""Several lines of text, with a caret, a selection and an undo of their own."""

import re

from kroz.formats.files import LONGEST_LINE

MOST_LINES = 1000
MOST_IN_LINE = LONGEST_LINE - 2  # A faulty line is stored behind "# ".


def plain(line: str) -> str:
    """With a space for each character that does not print, since XML cannot hold them all."""
    return "".join(char if char.isprintable() else " " for char in line)


class Notepad:
    def __init__(self, text: str = "") -> None:
        self.text = text
        self.caret = self.anchor = len(text)
        self._done: list[tuple[str, int]] = []
        self._undone: list[tuple[str, int]] = []

    @property
    def span(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def move(self, index: int, *, select: bool = False) -> None:
        self.caret = min(max(index, 0), len(self.text))
        if not select:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, new: str) -> None:
        """In place of the selection. Raises ValueError if the text would grow past what a file holds."""
        start, end = self.span
        new = "\n".join(map(plain, re.split("\r\n?|\n", new)))
        text = self.text[:start] + new + self.text[end:]
        if new and (text.count("\n") >= MOST_LINES or max(map(len, text.split("\n"))) > MOST_IN_LINE):
            raise ValueError(f"There is room for {MOST_LINES:,} lines of {MOST_IN_LINE:,} characters.")
        if text != self.text:
            self._done.append((self.text, self.caret))
            self._undone.clear()
        self.text = text
        self.move(start + len(new))

    def erase(self, step: int) -> None:
        """The selection, or else the character that way from the caret."""
        if not self.selected:
            self.move(self.caret + step, select=True)
        self.insert("")

    def undo(self) -> None:
        self._travel(self._done, self._undone)

    def redo(self) -> None:
        self._travel(self._undone, self._done)

    def _travel(self, source: list[tuple[str, int]], trail: list[tuple[str, int]]) -> None:
        if source:
            trail.append((self.text, self.caret))
            self.text, caret = source.pop()
            self.move(caret)
