"""Puts the layers of the hall in order, and keeps those that seldom change."""

from functools import lru_cache

from citadel.boards import Door
from citadel.pieces import Side
from client.hall.camera import Camera
from client.hall.drawing.figures import sketch_standing
from client.hall.drawing.floor import sketch_floor
from client.hall.drawing.pointers import sketch_floor_marks, sketch_labels
from client.hall.drawing.scenery import sketch_light, sketch_room
from client.hall.drawing.sketch import Sketch
from client.hall.marks import Marks
from client.hall.stage import Stage

_floor = lru_cache(maxsize=2)(sketch_floor)


@lru_cache(maxsize=2)
def _room(camera: Camera, holders: tuple[tuple[Door, Side], ...]) -> tuple[Sketch, Sketch]:
    return sketch_room(camera, dict(holders)), sketch_light(camera, dict(holders))


def compose(camera: Camera, stage: Stage, marks: Marks, ground: Sketch, air: Sketch) -> Sketch:
    """`ground` and `air` hold an animation's effects, under and over the figures."""
    sketch = Sketch(camera.facing)
    room, light = _room(camera, tuple(stage.holders.items()))
    floor = _floor(stage.plan, stage.green, camera.facing)
    for layer in (room, floor, ground, light, sketch_floor_marks(camera, marks)):
        sketch.quads += layer.quads
    sought = [stage.plan.spot(place) for place in (marks.hovered, marks.cursor) if place]
    sketch_standing(sketch, camera, stage, sought)
    for layer in (sketch_labels(camera, marks), air):
        sketch.quads += layer.quads
    return sketch
