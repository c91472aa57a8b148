"""Everything that stands on the board: figures, their badges, and the Mirror."""

import math

from pyglet.math import Vec2, Vec3

from citadel.pieces import Kind
from client.hall.camera import Camera
from client.hall.drawing.sketch import BLACK, GOLD, PLAIN, VIOLET, Paint, Sketch, above
from client.hall.stage import Figure, Stage

_FEET = 0.09  # How far up its picture a figure's feet are.
_PERCH = 0.2
_SEE_THROUGH = 0.42


def picture_of(kind: Kind | None) -> str:
    return kind.name.lower() if kind else "wall"


def stance(camera: Camera, at: Vec3) -> tuple[Vec3, float]:
    """Where a figure's feet go, and its height. Seen from above, it keeps to its own octagon."""
    if camera.flat:
        width = camera.plan.octagon_width
        return above(at, -0.3 * width), 1.04 * width
    return at, 1.36 * camera.plan.figure_scale


def covers(camera: Camera, at: Vec3, pixel: Vec2, margin: float = 0.0) -> bool:
    """Whether the body of a figure at `at` is drawn over `pixel`, or within `margin` files of it."""
    feet, height = stance(camera, at)
    x, z = camera.upright_offset(pixel, feet)
    return abs(x) < 0.24 * height + margin and 0 < z < 0.84 * height + margin


def sketch_standing(camera: Camera, stage: Stage, sought: list[Vec3]) -> Sketch:
    """From the back to the front. Whatever would hide one of the `sought` points is made see-through."""

    def clearness(at: Vec3) -> float:
        behind = (point for point in sought if camera.depth(point) > camera.depth(at) and not camera.flat)
        return _SEE_THROUGH if any(covers(camera, at, camera.project(point), 0.25) for point in behind) else 1

    sketch = Sketch(camera.facing)
    figures = sorted(stage.figures, key=lambda figure: (-camera.depth(figure.at), figure.at.z))
    for figure in figures:
        _shadow(sketch, camera, figure)
    beyond_mirror = sum(camera.depth(figure.at) > camera.plan.half_depth for figure in figures)
    for figure in figures[:beyond_mirror]:
        _figure(sketch, camera, figure, clearness(figure.at))
    _mirror(sketch, camera, stage.mirror_angle, clearness(Vec3()))
    for figure in figures[beyond_mirror:]:
        _figure(sketch, camera, figure, clearness(figure.at))
    for figure in figures:
        _badges(sketch, camera, figure)
    return sketch


def _shadow(sketch: Sketch, camera: Camera, figure: Figure) -> None:
    ground, scale = Vec3(figure.at.x, figure.at.y, 0), camera.plan.figure_scale * figure.size
    sketch.lay("glow", ground, 1.7 * scale, BLACK.faded(figure.opacity * 0.9))
    if not camera.flat:
        corner = (ground.x * sketch.facing - 0.5 * scale, ground.y * sketch.facing - 0.1, 0)
        shade = BLACK.faded(0.3 * figure.opacity * figure.footing)
        sketch.quad(picture_of(figure.kind), corner, (scale, 0, 0), (0.75 * scale, 0.95 * scale, 0), shade)


def _figure(sketch: Sketch, camera: Camera, figure: Figure, clearness: float) -> None:
    kind, (feet, height) = figure.kind, stance(camera, figure.at)
    height *= figure.size
    paint = Paint(opacity=figure.opacity * clearness, stone=figure.stone, flash=figure.flash)
    if kind is None:
        sketch.lay("glow", figure.at, 1.8, VIOLET.shining(0.5 * figure.opacity))
        feet = above(feet, -0.06)
    else:
        # The base keeps its colours under a statue, and stays solid, so it always tells whose piece is there.
        footing = PLAIN.faded(figure.opacity * figure.footing)
        base = Vec3(feet.x, feet.y, feet.z - figure.at.z) if kind.flies else feet
        sketch.stand(
            f"base_{kind.side.name.lower()}", base, height * 0.34, footing, pivot=0.46, width=height * 0.57
        )
        feet = above(feet, height * 0.02)
        if kind.flies and not camera.flat:
            sketch.stand("perch", base, _PERCH * 1.55 * figure.footing * figure.size, footing, pivot=0.1)
            feet = above(feet, _PERCH * figure.size)
    sketch.stand(picture_of(kind), feet, height, paint, pivot=_FEET, lean=figure.lean)
    if figure.stone:  # A Troll is grey enough as it is, so stone has a shape as well.
        heap = PLAIN.faded(figure.opacity * min(1, 4 * figure.stone))
        sketch.stand("rubble", stance(camera, figure.at)[0], height * 0.25, heap, pivot=0.42)


def _badges(sketch: Sketch, camera: Camera, figure: Figure) -> None:
    """Beside the head, since the feet may be behind another figure."""
    feet, height = stance(camera, figure.at)
    at, paint = above(feet, height * 0.7), PLAIN.faded(figure.opacity)
    if figure.turns_to_miss:
        for shift, rise in ((-0.24, 0.78), (-0.06, 0.9), (0.14, 0.88)):
            sketch.stand("spark", above(feet, height * rise), 0.24, GOLD.faded(figure.opacity), shift=shift)
        sketch.stand("daze", at, 0.46, paint, shift=0.34)
        sketch.number(figure.turns_to_miss, at, 0.28, BLACK.faded(figure.opacity), shift=0.34)
    if figure.no_cure:
        sketch.stand("no_cure", at, 0.36, paint, shift=-0.34)


def _mirror(sketch: Sketch, camera: Camera, angle: float, clearness: float) -> None:
    """It turns on an axle from west to east, which sinks to the floor as it comes to lie flat."""
    scale = 0.95 * camera.plan.octagon_width if camera.flat else camera.plan.figure_scale
    paint = PLAIN.faded(clearness)
    rise, run = math.sin(angle), math.cos(angle)
    width, length = 0.86 * scale, (0.95 + 0.22 * abs(rise)) * scale
    axle = 0.0 if camera.flat else 0.08 + 0.56 * scale * abs(rise)
    for hand in (-1, 1):
        foot = Vec3(hand * 0.43 * scale, 0, -0.05)
        sketch.stand("mirror_post", foot, axle + 0.16, paint, pivot=0, width=0.17 * scale)
    if camera.flat:
        rise *= 0.3  # From above, an upright mirror is little more than its edge.
    corner = (-width / 2, -run * length / 2, axle - rise * length / 2)
    for picture in ("mirror_frame", "mirror_glass"):
        sketch.quad(picture, corner, (width, 0, 0), (0, run * length, rise * length), paint)
