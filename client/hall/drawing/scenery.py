"""The room around the board. It is the same from either end, so it is drawn as the viewer sees it."""

import math
from collections.abc import Iterator, Mapping
from itertools import pairwise, product

from pyglet.math import Vec2, Vec3

from citadel.boards import Door
from citadel.pieces import Side
from client.hall.camera import GATE_HEIGHT, Camera
from client.hall.drawing.sketch import BLACK, FIRE, ICE, PLAIN, SIDE_LIGHT, Paint, Sketch, above
from client.hall.plan import DOORWAY_DEPTH, Plan

_AISLE = 1.25  # Between the board and a side wall.
_WALL_HEIGHT = 4.2
_STONE = Paint(gloom=0.8)


def sketch_room(camera: Camera, holders: Mapping[Door, Side]) -> Sketch:
    plan, sketch = camera.plan, Sketch()
    doors = [(plan.spot(door) * camera.facing, plan.door_width(door), side) for door, side in holders.items()]
    for x, y in product(range(-11, 12, 2), range(-7, 8, 2)):
        if abs(x) > 4 or abs(y) > 2:  # The rest would lie under the board.
            sketch.lay("flagstones", Vec3(x, y, 0), 2, _STONE)
    if camera.flat:
        _wall_tops(sketch, plan)
    else:
        _walls(sketch, plan)
    for at, width, holder in doors:
        _doorway(sketch, at, width, holder, crest=camera.flat or at.y < 0)
    for start, end in plan.outline:
        sketch.stripe("kerb", Vec3(*start, 0), Vec3(*end, 0), 0.15, Paint(gloom=0.4))
    if camera.flat:
        return sketch

    sketch.stand("window", Vec3(0, plan.half_depth + 0.5, 0.5), 2.3, Paint(gloom=0.15), pivot=0)
    sketch.stand("glow", Vec3(0, plan.half_depth + 0.5, 1.7), 4, ICE.shining(0.22))
    for at, width, holder in doors:
        if at.y > 0:
            _gate(sketch, at, width, holder)
    _aisles(sketch, plan)
    _balustrade(sketch, plan, [door for door in doors if door[0].y < 0])
    return sketch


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


def _walls(sketch: Sketch, plan: Plan) -> None:
    for right, left in sorted(_faces(plan), key=lambda face: -face[0].y - face[1].y):
        if min(left.y, right.y) < -plan.half_depth:
            continue
        along = right - left
        # Faces that turn to the left catch the light, as the figures do.
        light = 0.92 - 0.3 * along.normalize().y * (1 if along.x > 0.01 else 0) - 0.2 * (along.x <= 0.01)
        paint = Paint(light, light, light, gloom=0.86)
        sketch.quad("masonry", (*left, 0), (*along, 0), (0, 0, _WALL_HEIGHT), paint)


def _wall_tops(sketch: Sketch, plan: Plan) -> None:
    for start, end in _faces(plan):
        outwards = (end - start).normalize().rotate(-math.pi / 2)
        sketch.quad("coping", (*start, 0), (*(end - start), 0), (*(outwards * 0.4), 0), Paint(gloom=0.55))


def _doorway(sketch: Sketch, at: Vec3, width: float, holder: Side, *, crest: bool) -> None:
    name, lit = holder.name.lower(), Paint(gloom=0.2)
    inwards = Vec3(0, -math.copysign(0.15, at.y), 0)
    sketch.lay("threshold", at + inwards, width, lit, DOORWAY_DEPTH + 0.4)
    sketch.lay(f"carpet_{name}", at + inwards, width - 0.1, lit, DOORWAY_DEPTH + 0.4)
    if crest:
        sketch.lay(f"crest_{name}", at, 0.78)


def _gate(sketch: Sketch, at: Vec3, width: float, holder: Side) -> None:
    """A far door, lit from beyond in its holder's colour."""
    name, light = holder.name.lower(), SIDE_LIGHT[holder]
    foot, width = at + Vec3(0, 0.05, 0), min(width + 0.5, 4.3)
    opening, height = width * 0.68, GATE_HEIGHT + 0.1
    sketch.stand("gate", foot, height, Paint(gloom=0.3), pivot=0, width=width)
    sketch.stand("gate_light", foot, height * 0.8, light.shining(0.8), pivot=0, width=opening)
    sketch.stand("glow", above(foot, 0.5), 1.5, FIRE.shining(0.45), width=opening * 0.8)
    sketch.stand("portcullis", above(foot, height * 0.8), height * 0.3, pivot=1, width=opening)
    sketch.stand(f"crest_{name}", above(foot, height * 0.87), 0.78)
    for hand in (-1, 1):
        _fire(sketch, "torch", foot + Vec3(hand * width * 0.385, 0, 0.75), 0.95)
        banner = foot + Vec3(hand * (width / 2 + 0.12), 0, height + 0.1)
        sketch.stand(f"banner_{name}", banner, 1.45, Paint(gloom=0.3), pivot=1)


def _fire(sketch: Sketch, picture: str, foot: Vec3, height: float, light: Paint = FIRE) -> None:
    flame = above(foot, height * 0.7)
    sketch.stand("glow", flame, height * 2.8, light.shining(0.42))
    sketch.stand(picture, foot, height, PLAIN, pivot=0.04)
    sketch.stand("glow", flame, height * 0.8, light.shining(0.5))


def _aisles(sketch: Sketch, plan: Plan) -> None:
    for hand in (-1, 1):
        x = hand * (plan.half_width + 0.55)
        corner = Vec3(hand * (plan.half_width + 0.05), plan.half_depth + 0.35, 0)
        sketch.stand("statue_seer", corner, 2.5, Paint(gloom=0.4), pivot=0.04)
        for y, picture in (
            (2.9, "brazier"),
            (0.7, "statue_knight"),
            (-1.5, "brazier"),
            (-3.7, "statue_seer"),
        ):
            foot = Vec3(x, y, 0)
            if picture == "brazier":
                sketch.lay("glow", foot, 3, FIRE.shining(0.3))
                _fire(sketch, picture, foot, 1.15)
            else:
                sketch.stand(picture, foot, 2.1, Paint(gloom=0.4), pivot=0.04)


def _balustrade(sketch: Sketch, plan: Plan, doors: list[tuple[Vec3, float, Side]]) -> None:
    """The near wall is cut down to a railing, so that it hides nothing."""
    y = -plan.half_depth - DOORWAY_DEPTH - 0.05
    posts = sorted(at.x + hand * (width / 2 + 0.1) for at, width, _ in doors for hand in (-1, 1))
    ends = [-12.0, *posts, 12.0]
    for left, right in zip(ends[::2], ends[1::2], strict=True):
        count = math.ceil((right - left) / 0.75)
        length = (right - left) / count
        sketch.lay("glow", Vec3((left + right) / 2, y, 0), right - left + 1, BLACK.faded(0.7), 1.2)
        for n in range(count):
            foot = Vec3(left + (n + 0.5) * length, y, 0)
            sketch.stand("balustrade", foot, 0.42, Paint(gloom=0.55), pivot=0, width=length)
    for x in posts:
        _fire(sketch, "brazier", Vec3(x, y, 0), 0.72)
