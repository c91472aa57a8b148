"""The playfield's geometry: cells, directions and rectangles."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

WIDTH = 64
HEIGHT = 23

# A ring of fence cells surrounds the playfield, so every cell has eight neighbours and no rule checks bounds.
STRIDE = WIDTH + 2
SIZE = STRIDE * (HEIGHT + 2)

type Cell = int
"""An index into the fenced grid. Make one with `cell_at`, read it with `xy`, and add a `Direction` to it."""


def cell_at(x: int, y: int) -> Cell:
    return (y + 1) * STRIDE + x + 1


def xy(cell: Cell) -> tuple[int, int]:
    """The column and row, from (0, 0) at the top left. The fence lies at -1, WIDTH and HEIGHT."""
    row, column = divmod(cell, STRIDE)
    return column - 1, row - 1


def distance(one: Cell, other: Cell) -> int:
    """The number of steps between two cells of an empty level."""
    return max(abs(one % STRIDE - other % STRIDE), abs(one // STRIDE - other // STRIDE))


def in_line(one: Cell, other: Cell) -> bool:
    """Whether two different cells share a row, a column or a diagonal."""
    across, down = abs(one % STRIDE - other % STRIDE), abs(one // STRIDE - other // STRIDE)
    return one != other and (across == down or 0 in (across, down))


class Direction(IntEnum):
    """What one step adds to a cell. The members are in reading order."""

    UP_LEFT = -STRIDE - 1
    UP = -STRIDE
    UP_RIGHT = -STRIDE + 1
    LEFT = -1
    RIGHT = 1
    DOWN_LEFT = STRIDE - 1
    DOWN = STRIDE
    DOWN_RIGHT = STRIDE + 1

    @classmethod
    def of(cls, dx: int, dy: int) -> Direction:
        return cls(dy * STRIDE + dx)

    @classmethod
    def toward(cls, origin: Cell, target: Cell) -> Direction:
        """The step that closes the gap on both axes. The two cells must differ."""
        (x, y), (to_x, to_y) = xy(origin), xy(target)
        return cls.of((to_x > x) - (to_x < x), (to_y > y) - (to_y < y))

    @property
    def dx(self) -> int:
        return (self + 1) % STRIDE - 1

    @property
    def dy(self) -> int:
        return (self + 1) // STRIDE

    @property
    def opposite(self) -> Direction:
        return Direction(-self)


class Rect(NamedTuple):
    """A rectangle that includes both its corners."""

    x1: int
    y1: int
    x2: int
    y2: int

    @classmethod
    def around(cls, cell: Cell, radius: int) -> Rect:
        """The square centred on `cell`, clipped to the playfield."""
        x, y = xy(cell)
        return cls(
            max(x - radius, 0), max(y - radius, 0), min(x + radius, WIDTH - 1), min(y + radius, HEIGHT - 1)
        )

    def holds(self, cell: Cell) -> bool:
        x, y = xy(cell)
        return self.x1 <= x <= self.x2 and self.y1 <= y <= self.y2

    def cells(self) -> Iterator[Cell]:
        for y in range(self.y1, self.y2 + 1):
            yield from range(cell_at(self.x1, y), cell_at(self.x2, y) + 1)


WHOLE_LEVEL = Rect(0, 0, WIDTH - 1, HEIGHT - 1)
CELLS = tuple(WHOLE_LEVEL.cells())  # In reading order.
AROUND = tuple(int(direction) for direction in Direction)  # Plain integers add faster.
SIDES = (Direction.UP, Direction.LEFT, Direction.RIGHT, Direction.DOWN)
