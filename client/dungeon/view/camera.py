"""Which part of the level is in view, and how large."""

import math

from client.dungeon.view.tileset import ASPECT, cell_size
from kroz.grid import HEIGHT, WHOLE_LEVEL, WIDTH, Cell, Rect, cell_at

MARGIN = 0.45  # Cells kept in view around a framed rectangle, which is enough to show the fence.
CLOSEST = 14  # Cells across the view, at the strongest zoom.
EASE = 11  # The gap to the goal shrinks by a factor of e this many times a second.


class Camera:
    """Works in pixels from the top left of the view. At rest, cells lie on whole pixels and stay sharp."""

    def __init__(self) -> None:
        self.size = (1, 1)
        self.rect = WHOLE_LEVEL
        self.follow: tuple[float, float] | None = None  # A point to centre on, instead of the rectangle.
        self._pose = self._goal()

    @property
    def resting_cell(self) -> tuple[int, int]:
        """The pixels of a cell once the camera has arrived."""
        width, height = self.size
        across, down = self.rect.x2 - self.rect.x1 + 1, self.rect.y2 - self.rect.y1 + 1
        widest = min(width / max(across + 2 * MARGIN, CLOSEST), height // (down + 2 * MARGIN) / ASPECT)
        return cell_size(max(int(widest), 1))

    @property
    def cell(self) -> tuple[float, float]:
        return self._pose[0], self._pose[1]

    @property
    def origin(self) -> tuple[float, float]:
        """The pixel at the middle of the top left cell."""
        cell_width, cell_height, x, y = self._pose
        left = round(self.size[0] / 2 - (x + 0.5) * cell_width)
        top = round(self.size[1] / 2 - (y + 0.5) * cell_height)
        return left + cell_width / 2, top + cell_height / 2

    @property
    def moving(self) -> bool:
        return self._pose != self._goal()

    def arrive(self) -> None:
        self._pose = self._goal()

    def update(self, seconds: float) -> None:
        goal, left = self._goal(), math.exp(-EASE * seconds)
        self._pose = tuple(to + (at - to) * left for at, to in zip(self._pose, goal, strict=True))
        if math.dist(self._pose, goal) < 0.03:
            self._pose = goal

    def pixel_of(self, x: float, y: float) -> tuple[float, float]:
        (left, top), (width, height) = self.origin, self.cell
        return left + x * width, top + y * height

    def cell_under(self, pixel_x: float, pixel_y: float) -> Cell | None:
        (left, top), (width, height) = self.origin, self.cell
        x, y = math.floor((pixel_x - left) / width + 0.5), math.floor((pixel_y - top) / height + 0.5)
        in_view = 0 <= pixel_x < self.size[0] and 0 <= pixel_y < self.size[1]
        return cell_at(x, y) if in_view and 0 <= x < WIDTH and 0 <= y < HEIGHT else None

    def _goal(self) -> tuple[float, ...]:
        width, height = self.resting_cell
        x, y = self.follow or ((self.rect.x1 + self.rect.x2) / 2, (self.rect.y1 + self.rect.y2) / 2)
        return (
            width,
            height,
            _kept_in(x, self.size[0] / width, WIDTH),
            _kept_in(y, self.size[1] / height, HEIGHT),
        )


def _kept_in(middle: float, seen: float, cells: int) -> float:
    """The nearest middle for a view of `seen` cells that shows nothing beyond the fence."""
    centre, slack = (cells - 1) / 2, max((cells - seen) / 2 + MARGIN, 0)
    return min(max(middle, centre - slack), centre + slack)


CLOSE_UP = Rect(0, 0, WIDTH // 2 - 1, HEIGHT // 2 - 1)  # The size of the view that follows the player.
