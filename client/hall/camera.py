"""Where a point of the hall falls in its rectangle, and back again.

Like an architect's drawing the view keeps verticals vertical, so a figure is a plain upright quad.
"""

from dataclasses import dataclass
from functools import cached_property

from pyglet.math import Vec2, Vec3

from citadel.pieces import Side
from client.hall.plan import DOORWAY_DEPTH, Plan

GATE_HEIGHT = 2.45
_TILT = 0.68  # How much the nearest rank is foreshortened. The middle one is seen from about 37 degrees.
_RECESSION = 0.023  # How much farther from the eye each rank is than the one before.


@dataclass(frozen=True)
class Camera:
    plan: Plan
    width: float
    height: float
    side: Side = Side.GOOD
    flat: bool = False

    @cached_property
    def facing(self) -> int:
        """Multiplies x and y, to turn the board so that this side's doors are nearest."""
        return 1 if self.side is Side.GOOD else -1

    @property
    def tilt(self) -> float:
        return 1.0 if self.flat else _TILT

    @property
    def recession(self) -> float:
        return 0.0 if self.flat else _RECESSION

    @cached_property
    def unit(self) -> float:
        """The width of a file at the near edge of the board."""
        bottom, top = self._extent
        return min(self.width / (2 * self.plan.half_width + 0.6), self.height / (top - bottom))

    @cached_property
    def origin(self) -> Vec2:
        """Where the middle of the board's near edge falls. Spare height goes mostly to the far wall."""
        bottom, top = self._extent
        spare = self.height - (top - bottom) * self.unit
        return Vec2(self.width / 2, spare * (0.5 if self.flat else 0.2) - bottom * self.unit)

    def depth(self, point: Vec3) -> float:
        """Ranks beyond the near edge."""
        return point.y * self.facing + self.plan.half_depth

    def scale(self, point: Vec3) -> float:
        return self.unit * self._shrink(self.depth(point))

    def project(self, point: Vec3) -> Vec2:
        return self.origin + Vec2(
            point.x * self.facing, self.depth(point) * self.tilt + point.z
        ) * self.scale(point)

    def floor_under(self, pixel: Vec2) -> Vec3:
        x, y = (pixel - self.origin) / self.unit
        depth = y / max(self.tilt - y * self.recession, 1e-6)  # Above the horizon is endlessly far.
        return Vec3(x / self._shrink(depth), depth - self.plan.half_depth, 0.0) * self.facing

    def upright_offset(self, pixel: Vec2, foot: Vec3) -> Vec2:
        """How far `pixel` is to the right of and above `foot`, in the upright plane that stands there."""
        return (pixel - self.project(foot)) / self.scale(foot)

    def _shrink(self, depth: float) -> float:
        return 1 / (1 + depth * self.recession)

    @cached_property
    def _extent(self) -> tuple[float, float]:
        """The lowest and highest things that must be in sight, in units above the near edge."""
        near, far = -DOORWAY_DEPTH - 0.1, 2 * self.plan.half_depth + DOORWAY_DEPTH + 0.1
        top = far if self.flat else (far * self.tilt + GATE_HEIGHT) * self._shrink(far)
        return near * self.tilt * self._shrink(near), top
