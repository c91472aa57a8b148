"""What each tool makes of a level between a press and its release."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from client.editor.model import shapes
from client.editor.model.clips import Clip, cleared
from client.editor.model.layers import BLANK, Layer, painted, rows_of
from kroz.episode import FieldEffect, FieldType, Level
from kroz.formats.census import places
from kroz.grid import Cell, Rect, cell_at
from kroz.kinds import Kind
from kroz.objects import BY_CHAR, TYPE_OF


class Outcome(NamedTuple):
    level: Level
    selection: Rect | None = None


type Gesture = Callable[[Cell], Outcome]
"""Takes each cell that the pointer reaches, and says how things would be if it let go there."""


class Brush(NamedTuple):
    grid: Layer
    char: str

    def over(self, level: Level, cells: Sequence[Cell]) -> Level:
        if self != (Layer.MAIN, TYPE_OF[Kind.PLAYER].char):
            return painted(level, self.grid, dict.fromkeys(cells, self.char))
        # A level has one start, so drawing it moves it.
        starts = {cell_at(*place): BLANK for place in places(level, {Kind.PLAYER})}
        return painted(level, self.grid, starts | {cells[-1]: self.char})


def pencil(level: Level, start: Cell, brush: Brush) -> Gesture:
    def move(cell: Cell) -> Outcome:
        nonlocal level, start
        level, start = brush.over(level, shapes.line(start, cell)), cell  # A quick hand skips cells.
        return Outcome(level)

    return move


def shape(level: Level, start: Cell, brush: Brush, cover: Callable[[Cell, Cell], list[Cell]]) -> Gesture:
    return lambda cell: Outcome(brush.over(level, cover(start, cell)))


def fill(level: Level, start: Cell, brush: Brush) -> Gesture:
    """Walls bound a fill on every layer, so that one click colours a room and all that is in it."""
    objects, own = ("".join(rows_of(level, grid)) for grid in (Layer.MAIN, brush.grid))
    walls = (BY_CHAR[char].group == "Walls" for char in objects)
    cells = shapes.flood(start, zip(walls, own, strict=True))
    filled = Outcome(brush.over(level, cells[::-1]))
    return lambda _: filled


def select(level: Level, start: Cell) -> Gesture:
    return lambda cell: Outcome(level, shapes.spanning(start, cell))


def paste(level: Level, clip: Clip, held_by: Cell) -> Gesture:
    def move(cell: Cell) -> Outcome:
        target = shapes.dragged(clip.rect, held_by, cell)
        return Outcome(clip.pasted(level, target), target)

    return move


def carry(level: Level, start: Cell, selection: Rect) -> Gesture:
    put_down = paste(cleared(level, selection), Clip(level, selection), start)

    def move(cell: Cell) -> Outcome:
        outcome = put_down(cell)
        # Putting it back would reorder the level's fields and scripts, which is a change.
        return Outcome(level, selection) if outcome.selection == selection else outcome

    return move


def field_at(level: Level, cell: Cell) -> int | None:
    """The index of the smallest field over a cell, so that one inside another can be reached."""
    over = [index for index, effect in enumerate(level.fields) if effect.rect.holds(cell)]
    return min(reversed(over), key=lambda index: len(list(level.fields[index].rect.cells())), default=None)


def with_field(level: Level, index: int, *effects: FieldEffect) -> Level:
    """The field at `index` gives way to another, or to none."""
    return replace(level, fields=(*level.fields[:index], *effects, *level.fields[index + 1 :]))


def draw_field(level: Level, start: Cell, kind: FieldType) -> Gesture:
    index = len(level.fields)
    return lambda cell: Outcome(with_field(level, index, FieldEffect(kind, shapes.spanning(start, cell))))


def adjust_field(level: Level, start: Cell, index: int) -> Gesture:
    """The bottom right corner resizes a field, and the rest of it moves it."""
    effect = level.fields[index]
    top_left, bottom_right = shapes.corners(effect.rect)

    def move(cell: Cell) -> Outcome:
        resizing = start == bottom_right
        rect = shapes.spanning(top_left, cell) if resizing else shapes.dragged(effect.rect, start, cell)
        return Outcome(with_field(level, index, replace(effect, rect=rect)))

    return move
