"""Puts the layers of the hall in order."""

from functools import lru_cache

from citadel.boards import Cell, Door
from citadel.pieces import Side
from client.hall.camera import Camera
from client.hall.drawing.figures import sketch_standing
from client.hall.drawing.floor import sketch_floor
from client.hall.drawing.pointers import sketch_floor_marks, sketch_labels
from client.hall.drawing.scenery import sketch_light, sketch_room
from client.hall.drawing.sketch import Sketch
from client.hall.marks import Marks
from client.hall.stage import Stage


def backdrop(camera: Camera, stage: Stage) -> Sketch:
    """The very same sketch for as long as the camera, the colours and the doors stay as they are."""
    return _backdrop(camera, stage.green, tuple(stage.holders.items()))


def foreground(camera: Camera, stage: Stage, marks: Marks, ground: Sketch, air: Sketch) -> Sketch:
    """`ground` and `air` hold an animation's effects, under and over the figures."""
    sought = [stage.plan.spot(place) for place in (marks.hovered, marks.cursor) if place]
    standing = sketch_standing(camera, stage, sought)
    return ground + sketch_floor_marks(camera, marks) + standing + sketch_labels(camera, marks) + air


@lru_cache(maxsize=2)
def _backdrop(camera: Camera, green: frozenset[Cell], holders: tuple[tuple[Door, Side], ...]) -> Sketch:
    room, light = _scenery(camera, holders)
    return room + sketch_floor(camera.plan, green, camera.facing) + light


@lru_cache(maxsize=2)
def _scenery(camera: Camera, holders: tuple[tuple[Door, Side], ...]) -> tuple[Sketch, Sketch]:
    return sketch_room(camera, dict(holders)), sketch_light(camera, dict(holders))
