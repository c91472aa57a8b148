"""How marks look. Each has a shape of its own, so none depends on telling colours apart."""

from collections.abc import Sequence
from itertools import pairwise

from pyglet.math import Vec3

from citadel.boards import Door, Place, Square
from citadel.pieces import Body
from client.hall.camera import Camera
from client.hall.drawing.figures import picture_of, stance
from client.hall.drawing.sketch import BLACK, FIRE, GOLD, ICE, PLAIN, VIOLET, Paint, Sketch, above
from client.hall.marks import Marks
from client.hall.plan import DOORWAY_DEPTH, Plan

_DANGER = Paint(1.0, 0.62, 0.95, 0.85)
_GHOST = Paint(opacity=0.75, flash=0.2)  # Both secrets are dark, and would be lost on the crimson floor.


def sketch_floor_marks(camera: Camera, marks: Marks) -> Sketch:
    """Those that lie under the figures."""
    plan, sketch = camera.plan, Sketch(camera.facing)

    def lay(picture: str, place: Place | Square, paint: Paint) -> None:
        if isinstance(place, Door):
            frame = "door_fill" if picture == "fill" else "door_ring"
            outwards = Vec3(0, 0.06 * place.faces.offset[1], 0)
            sketch.lay(
                frame, plan.spot(place) + outwards, plan.door_width(place), paint, DOORWAY_DEPTH + 0.12
            )
        else:
            sketch.lay(picture, plan.spot(place), plan.octagon_width, paint)

    for octagon, heat in marks.heat.items():
        lay("fill", octagon, Paint(0.3 + 0.7 * heat, 0.4 + 0.5 * heat, 1 - 0.7 * heat, 0.9 * heat**0.5))
    for octagon in marks.flyer_reach:
        corner = plan.spot(octagon) + Vec3(0, -0.27 * plan.octagon_width * camera.facing, 0)
        sketch.lay("wing", corner, 0.36, Paint(1.0, 0.85, 0.62, 0.9))
    for line in marks.bolt_lines:
        _trail(sketch, plan, line, 0.06, _DANGER, arrows=0.26)
    for place in marks.last_move:
        lay("fill", place, GOLD.faded(0.4))
    _trail(sketch, plan, marks.last_move, 0.09, GOLD.faded(0.9), arrows=0.36)
    for door in marks.threatened_doors:
        lay("ring", door, FIRE)

    for place in marks.choices:
        lay("fill", place, GOLD.shining(0.16))
        lay("dashes", place, GOLD)
    for place in marks.destinations:
        lay("fill", place, PLAIN.shining(0.2))
        lay("ring", place, PLAIN.faded(0.9))
    for octagon in marks.retreats:
        lay("fill", octagon, Paint(0.15, 0.55, 1.0, 0.6))
        lay("ring", octagon, ICE)
        sketch.lay("wing", plan.spot(octagon), 0.48)
    for octagon in marks.attacks:
        lay("fill", octagon, FIRE.faded(0.6))
        lay("target", octagon, GOLD)
    for octagon in marks.aims:
        lay("fill", octagon, ICE.faded(0.3))
        sketch.lay("aim", plan.spot(octagon), 0.34)
    for place in (*marks.hint[:1], *marks.hint[-1:]):
        lay("fill", place, Paint(0.2, 0.65, 1.0, 0.7))
        lay("ring", place, ICE)
    _trail(sketch, plan, marks.hint, 0.12, ICE, arrows=0.36)
    _trail(sketch, plan, marks.bolt, 0.14, ICE, arrows=0.32)
    if len(marks.bolt) > 1:
        lay("target", marks.bolt[-1], ICE)

    if marks.selected:
        sketch.lay("glow", plan.spot(marks.selected), 2.6, GOLD.shining(0.55))
        lay("fill", marks.selected, GOLD.faded(0.75))
        lay("ring", marks.selected, GOLD)
    if marks.hovered:
        lay("fill", marks.hovered, PLAIN.shining(0.25))
        if marks.invites(marks.hovered):
            lay("ring", marks.hovered, GOLD)
    if marks.cursor:
        lay("fill", marks.cursor, ICE.shining(0.35))
        lay("cursor", marks.cursor, PLAIN)

    for place in marks.destinations:
        _cost(sketch, plan, marks, place, 0.33, PLAIN)
    for octagon, grue in marks.ghosts.items():
        feet, height = stance(camera, plan.spot(octagon))
        lay("fill", octagon, VIOLET.faded(0.5))
        lay("dashes", octagon, PLAIN)
        is_stone = grue is not None and grue.body is Body.STATUE
        paint = _GHOST._replace(stone=is_stone)
        sketch.stand(picture_of(grue.kind if grue else None), feet, height * 0.85, paint, pivot=0.12)
        if is_stone:
            sketch.stand("rubble", feet, height * 0.22, pivot=0.42)
        sketch.stand("question", above(feet, 0.12), 0.36, shift=0.3)
    return sketch


def sketch_labels(camera: Camera, marks: Marks) -> Sketch:
    """Those that no figure may hide."""
    plan, sketch = camera.plan, Sketch(camera.facing)
    for place in filter(None, (marks.hovered, marks.cursor)):
        _cost(sketch, plan, marks, place, 0.46, GOLD)
    for octagon in marks.attacks:
        feet, height = stance(camera, plan.spot(octagon))
        sketch.stand("swords", above(feet, 0.42 * height), 0.36, shift=-0.34)
    for peril in marks.perils:
        sketch.stand("peril", plan.spot(peril), 0.38)
    for door in marks.threatened_doors:
        for hand in (-1, 1):
            sketch.stand("warning", plan.spot(door), 0.4, pivot=0.72, shift=hand * 1.05)
    return sketch


def _cost(sketch: Sketch, plan: Plan, marks: Marks, place: Place, size: float, paint: Paint) -> None:
    if (cost := marks.destinations.get(place)) is not None and place not in marks.perils:
        sketch.stand("coin", plan.spot(place), size, paint)
        sketch.number(cost, plan.spot(place), size * (0.68 if cost < 10 else 0.56), paint)


def _trail(
    sketch: Sketch, plan: Plan, path: Sequence[Place], width: float, paint: Paint, arrows: float
) -> None:
    for start, end in pairwise(map(plan.spot, path)):
        sketch.stripe("line", start, end, width * 2.4, BLACK.faded(0.5 * paint.opacity))
        sketch.stripe("line", start, end, width, paint)
        sketch.lay("arrow", start.lerp(end, 0.6), arrows, paint, angle=sketch.bearing(start, end))
