"""Reading and painting the cells of a level."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any
from unicodedata import category

from kroz.episode import Level, layer
from kroz.grid import Cell, xy
from kroz.objects import BY_CHAR

BLANK = " "
HEX_DIGITS = "0123456789abcdef"
_EMPTY = layer([])


class Layer(StrEnum):
    """Each is also a field of `Level`."""

    MAIN = auto()
    TEXT = auto()
    COLOUR = auto()
    FIELDS = auto()


GRIDS = (Layer.MAIN, Layer.TEXT, Layer.COLOUR)  # The layers with a character in each cell.


def rows_of(level: Level, grid: Layer) -> tuple[str, ...]:
    return getattr(level, grid) or _EMPTY


def char_at(level: Level, grid: Layer, cell: Cell) -> str:
    x, y = xy(cell)
    return rows_of(level, grid)[y][x]


def can_hold(grid: Layer, char: str) -> bool:
    if grid is Layer.TEXT:
        return char.isprintable() and not category(char).startswith("M")  # An accent needs a letter.
    return char in (BY_CHAR if grid is Layer.MAIN else BLANK + HEX_DIGITS)


def painted(level: Level, grid: Layer, chars: Mapping[Cell, str]) -> Level:
    """A layer that ends up blank is dropped, so a level with no object drawn is an unordered one."""
    before = rows_of(level, grid)
    rows = list(before)
    for cell, char in chars.items():
        x, y = xy(cell)
        if rows[y][x] != char:
            rows[y] = rows[y][:x] + char + rows[y][x + 1 :]
    if (after := tuple(rows)) == before:
        return level
    changes: dict[str, Any] = {grid: () if after == _EMPTY else after}
    return replace(level, **changes)
