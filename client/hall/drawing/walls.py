"""The hall's stone walls, whose bays and buttresses repeat the outline of the board."""

import math
from collections.abc import Iterator
from itertools import pairwise

from pyglet.math import Vec2, Vec3

from client.hall.drawing.sketch import Paint, Sketch
from client.hall.plan import DOORWAY_DEPTH, Plan

_AISLE = 1.4  # Between the board and a side wall.
_HEIGHT = 4.2
_THICKNESS = 0.42
_LIGHT = Vec2(-0.75, -0.66)  # Towards where it comes from, as it does on the figures.


def walls(sketch: Sketch, plan: Plan) -> None:
    for right, left in sorted(_faces(plan), key=lambda face: -face[0].y - face[1].y):
        if min(left.y, right.y) >= -plan.half_depth:
            along = right - left
            light = 0.78 + 0.42 * along.normalize().rotate(-math.pi / 2).dot(_LIGHT)
            sketch.quad(
                "masonry", (*left, 0), (*along, 0), (0, 0, _HEIGHT), Paint(light, light, light, gloom=0.8)
            )


def wall_tops(sketch: Sketch, plan: Plan) -> None:
    """The walls as they look from above."""
    faces = [(Vec3(*start, 0), Vec3(*end, 0)) for start, end in _faces(plan)]
    for start, end in faces:
        sketch.stripe("coping", start, end, _THICKNESS, Paint(gloom=0.5))
    for start, _ in faces:
        sketch.lay("capstone", start, _THICKNESS * 1.1, Paint(gloom=0.5))


def balustrade(sketch: Sketch, y: float, gateposts: list[float]) -> None:
    """The near wall is cut down to a railing, so that it hides nothing."""
    ends = [-12.0, *gateposts, 12.0]
    for left, right in zip(ends[::2], ends[1::2], strict=True):
        count = math.ceil((right - left) / 0.75)
        length = (right - left) / count
        for n in range(count):
            foot = Vec3(left + (n + 0.5) * length, y, 0)
            sketch.stand("balustrade", foot, 0.42, Paint(gloom=0.5), pivot=0, width=length)


def _faces(plan: Plan) -> Iterator[tuple[Vec2, Vec2]]:
    """The board's outline moved out to the walls, in lengths of at most one column of masonry."""

    def moved(point: Vec2) -> Vec2:
        x = math.copysign(_AISLE, point.x) if abs(point.x) > plan.half_width - 0.5 else 0
        y = math.copysign(DOORWAY_DEPTH, point.y) if abs(point.y) > plan.half_depth - 0.5 else 0
        return point + Vec2(x, y)

    for edge in plan.outline:
        start, end = map(moved, edge)
        count = math.ceil(start.distance(end) / 0.6)
        yield from pairwise(start.lerp(end, n / count) for n in range(count + 1))
