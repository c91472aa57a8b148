"""The values that features, scripts and plans are written with. Each reader raises ValueError."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import StringIO

from kroz.grid import HEIGHT, WIDTH, Cell, Rect, cell_at
from kroz.kinds import Kind
from kroz.objects import TYPE_OF, kind_named


class LineError(ValueError):
    """A fault in a script, a plan or a tape. Lines count from 1."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(line, cause)
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


def read_number(word: str, least: int, most: int) -> int:
    try:
        number = int(word)
    except ValueError:
        raise ValueError(f"{word!r} is not a whole number") from None
    if not least <= number <= most:
        raise ValueError(f"{number} is not between {least} and {most}")
    return number


def read_choice(word: str, choices: Sequence[str]) -> str:
    if word.lower() not in choices:
        raise ValueError(f"{word!r} is not one of {', '.join(choices)}")
    return word.lower()


def read_cell(x: str, y: str) -> Cell:
    return cell_at(read_number(x, 0, WIDTH - 1), read_number(y, 0, HEIGHT - 1))


def read_rect(words: Sequence[str]) -> Rect:
    """Two opposite corners, in either order."""
    if len(words) != 4:
        raise ValueError("a rectangle is four numbers: x1 y1 x2 y2")
    x1, x2 = sorted(read_number(word, 0, WIDTH - 1) for word in words[::2])
    y1, y2 = sorted(read_number(word, 0, HEIGHT - 1) for word in words[1::2])
    return Rect(x1, y1, x2, y2)


def read_placeable(word: str) -> Kind:
    """An object that may be written into the grid during play."""
    kind = kind_named(word)
    if kind is Kind.PLAYER or not TYPE_OF[kind].char:
        raise ValueError(f"{word!r} cannot be placed during play")
    return kind


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number, stripped, but for blank ones and comments, which start with `#`."""
    for number, line in enumerate(StringIO(text.removeprefix("\ufeff"), newline=None), 1):
        if (line := line.strip()) and not line.startswith("#"):
            yield number, line


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Turn a ValueError into a LineError."""
    try:
        yield
    except ValueError as error:
        raise LineError(number, str(error)) from None
