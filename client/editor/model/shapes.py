"""The cells that a tool covers."""

from collections.abc import Iterable
from math import hypot

from kroz.grid import AROUND, CELLS, HEIGHT, SIDES, WIDTH, Cell, Rect, cell_at, distance, xy


def nearest_cell(x: float, y: float) -> Cell:
    return cell_at(min(max(round(x), 0), WIDTH - 1), min(max(round(y), 0), HEIGHT - 1))


def spanning(one: Cell, other: Cell) -> Rect:
    (x1, x2), (y1, y2) = map(sorted, zip(xy(one), xy(other), strict=True))
    return Rect(x1, y1, x2, y2)


def shifted(rect: Rect, dx: int, dy: int) -> Rect:
    """Moved as far as it can go without leaving the level."""
    dx = min(max(dx, -rect.x1), WIDTH - 1 - rect.x2)
    dy = min(max(dy, -rect.y1), HEIGHT - 1 - rect.y2)
    return Rect(rect.x1 + dx, rect.y1 + dy, rect.x2 + dx, rect.y2 + dy)


def dragged(rect: Rect, origin: Cell, target: Cell) -> Rect:
    (x, y), (to_x, to_y) = xy(origin), xy(target)
    return shifted(rect, to_x - x, to_y - y)


def corners(rect: Rect) -> tuple[Cell, Cell]:
    """The top left and the bottom right."""
    return cell_at(rect.x1, rect.y1), cell_at(rect.x2, rect.y2)


def line(start: Cell, end: Cell) -> list[Cell]:
    (x, y), (to_x, to_y), steps = xy(start), xy(end), distance(start, end)
    shares = (step / steps for step in range(1, steps + 1))
    return [start, *(nearest_cell(x + (to_x - x) * share, y + (to_y - y) * share) for share in shares)]


def block(start: Cell, end: Cell) -> list[Cell]:
    return list(spanning(start, end).cells())


def frame(start: Cell, end: Cell) -> list[Cell]:
    return _rim(block(start, end))


def ellipse(start: Cell, end: Cell) -> list[Cell]:
    x1, y1, x2, y2 = spanning(start, end)

    def inside(x: int, y: int) -> bool:
        return hypot((2 * x - x1 - x2) / (x2 - x1 + 1), (2 * y - y1 - y2) / (y2 - y1 + 1)) <= 1

    return _rim([cell for cell in block(start, end) if inside(*xy(cell))])


def _rim(cells: list[Cell]) -> list[Cell]:
    """It has no gap that a diagonal step could slip through."""
    shape = set(cells)
    return [cell for cell in cells if not shape.issuperset(cell + step for step in AROUND)]


def flood(start: Cell, contents: Iterable[object]) -> list[Cell]:
    """The cells like `start` that join it side to side, so that a diagonal wall holds the paint."""
    unvisited = dict(zip(CELLS, contents, strict=True))
    wanted, found = unvisited.pop(start), [start]
    for cell in found:
        found += [cell + side for side in SIDES if unvisited.pop(cell + side, None) == wanted]
    return found
