"""The room around the board. It is the same from either end, so it is drawn as the viewer sees it."""

import math
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from pyglet.math import Vec3

from citadel.boards import Door
from citadel.pieces import Side
from client.hall.camera import GATE_HEIGHT, Camera
from client.hall.drawing.sketch import BLACK, FIRE, ICE, PLAIN, SIDE_LIGHT, Paint, Sketch, above
from client.hall.drawing.walls import balustrade, wall_tops, walls
from client.hall.plan import DOORWAY_DEPTH, Plan

_CARVING = Paint(gloom=0.3)
_BRASS = Paint(1.0, 0.9, 0.66)


class _Doorway(NamedTuple):
    at: Vec3
    width: float
    holder: Side
    number: int


def sketch_room(camera: Camera, holders: Mapping[Door, Side]) -> Sketch:
    """All that lies under or beside the board."""
    plan, sketch, doorways = camera.plan, Sketch(), _doorways(camera, holders)
    _flagstones(sketch)
    (wall_tops if camera.flat else walls)(sketch, plan)
    for doorway in doorways:
        _threshold(sketch, doorway, crest=camera.flat or doorway.at.y < 0)
    for start, end in plan.outline:
        overlap = (end - start) * 0.06  # Closes the corners.
        sketch.stripe("kerb", Vec3(*(start - overlap), 0), Vec3(*(end + overlap), 0), 0.19, Paint(gloom=0.2))
    if camera.flat:
        for x, y in product((-plan.half_width - 0.75, plan.half_width + 0.75), (-2, 2)):
            _brazier(sketch, Vec3(x, y - 0.4, 0), 0.9)
        return sketch

    sill = Vec3(0, plan.half_depth + 0.5, 0.42)
    sketch.stand("glow", above(sill, 1.2), 4.4, ICE.shining(0.3))
    sketch.stand("window", sill, 2.1, Paint(gloom=0.1), pivot=0)
    for doorway in doorways:
        if doorway.at.y > 0:
            _gate(sketch, doorway)
    _aisles(sketch, plan)
    near = [doorway for doorway in doorways if doorway.at.y < 0]
    posts = sorted(one.at.x + hand * (one.width / 2 + 0.1) for one in near for hand in (-1, 1))
    edge = -plan.half_depth - DOORWAY_DEPTH - 0.1
    balustrade(sketch, edge, posts)
    for x in posts:
        _fire(sketch, "brazier", Vec3(x, edge, 0), 0.72)
    return sketch


def sketch_light(camera: Camera, holders: Mapping[Door, Side]) -> Sketch:
    """All that lies over the board: light from the doors and the window, and the names of files and ranks."""
    plan, sketch = camera.plan, Sketch()
    for at, width, holder, _ in _doorways(camera, holders):
        sketch.lay("glow", at * 0.93, width + 3, SIDE_LIGHT[holder].shining(0.24 if at.y > 0 else 0.14), 4)
    if not camera.flat:
        sketch.quad(
            "moonbeam", (-2.2, -1.5, 0), (4.4, 0, 0), (0, plan.half_depth + 2, 1.5), ICE.shining(0.15)
        )

    files = {plan.spot(octagon).x: octagon.name[0] for octagon in plan.board.octagons}
    ranks = {plan.spot(octagon).y: octagon.name[1] for octagon in plan.board.octagons}
    labels = [(name, Vec3(x * camera.facing, -plan.half_depth - 0.2, 0)) for x, name in files.items()]
    labels += [(name, Vec3(-plan.half_width - 0.17, y * camera.facing, 0)) for y, name in ranks.items()]
    for name, at in labels:
        sketch.stand("glow", at, 0.5, BLACK.faded(0.8))
        sketch.stand(name, at, 0.23, _BRASS.faded(0.85))
    return sketch


def _doorways(camera: Camera, holders: Mapping[Door, Side]) -> list[_Doorway]:
    plan = camera.plan
    return [
        _Doorway(plan.spot(door) * camera.facing, plan.door_width(door), holders[door], number)
        for number, door in enumerate(plan.board.doors, 1)
    ]


def _flagstones(sketch: Sketch) -> None:
    for x, y in product(range(-11, 12, 2), range(-7, 8, 2)):
        if abs(x) > 5 or abs(y) > 3:  # The rest would lie under the board.
            sketch.lay("flagstones", Vec3(x, y, 0), 2, Paint(gloom=0.75))


def _threshold(sketch: Sketch, doorway: _Doorway, *, crest: bool) -> None:
    at, width, holder, number = doorway
    name, depth = holder.name.lower(), DOORWAY_DEPTH + 0.6
    middle = at - Vec3(0, math.copysign(0.15, at.y), 0)
    sketch.lay("threshold", middle, width, _CARVING, depth)
    sketch.lay(f"carpet_{name}", middle, width - 0.1, _CARVING, depth)
    if crest:
        outer = at + Vec3(0, math.copysign(0.13, at.y), 0)
        sketch.lay(f"crest_{name}", outer - Vec3(0.18, 0, 0), 0.56)
        sketch.lay(str(number), outer + Vec3(0.28, 0, 0), 0.26, _BRASS, 0.44)


def _gate(sketch: Sketch, doorway: _Doorway) -> None:
    """A far door, lit from beyond in its holder's colour."""
    name, light = doorway.holder.name.lower(), SIDE_LIGHT[doorway.holder]
    foot, width = doorway.at + Vec3(0, 0.05, 0), min(doorway.width + 0.5, 4.0)
    opening, height = width * 0.68, GATE_HEIGHT + 0.1
    sketch.stand("gate", foot, height, _CARVING, pivot=0, width=width)
    sketch.stand("gate_light", foot, height * 0.8, light.shining(0.72), pivot=0, width=opening)
    sketch.stand("glow", above(foot, 0.45), 1.6, FIRE.shining(0.55), width=opening * 0.9)
    sketch.stand("gate_stairs", foot, height * 0.8, pivot=0, width=opening)
    sketch.stand("portcullis", above(foot, height * 0.8), height * 0.3, pivot=1, width=opening)
    sketch.stand(f"crest_{name}", above(foot, height * 0.87), 0.74)
    sketch.stand("plate", above(foot, height * 0.69), 0.36)
    sketch.number(doorway.number, above(foot, height * 0.69), 0.26, _BRASS)
    for hand in (-1, 1):
        banner = foot + Vec3(hand * (width / 2 + 0.1), 0, height + 0.04)
        sketch.stand(f"banner_{name}", banner, 1.4, Paint(gloom=0.2), pivot=1)
        _fire(sketch, "torch", foot + Vec3(hand * width * 0.385, 0, 0.62), 0.95)


def _aisles(sketch: Sketch, plan: Plan) -> None:
    for hand in (-1, 1):
        x = hand * (plan.half_width + 0.68)
        sketch.stand(
            "statue_seer", Vec3(x - hand * 0.38, plan.half_depth + 0.3, 0), 2.6, _CARVING, pivot=0.04
        )
        sketch.stand("statue_knight", Vec3(x, 1.7, 0), 2.0, _CARVING, pivot=0.04)
        _brazier(sketch, Vec3(x - hand * 0.04, -0.45, 0), 1.05)
        _brazier(sketch, Vec3(x + hand * 0.3, -3.9, 0), 1.05)


def _brazier(sketch: Sketch, foot: Vec3, height: float) -> None:
    sketch.lay("glow", foot, 3.2, FIRE.shining(0.3))
    _fire(sketch, "brazier", foot, height)


def _fire(sketch: Sketch, picture: str, foot: Vec3, height: float) -> None:
    flame = above(foot, height * 0.7)
    sketch.stand("glow", flame, height * 3.4, FIRE.shining(0.4))
    sketch.stand(picture, foot, height, PLAIN, pivot=0.04)
    sketch.stand("glow", flame, height * 0.8, FIRE.shining(0.5))
