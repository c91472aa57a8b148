"""Reads what the hall would draw, from its sketch or from real pixels."""

from collections import namedtuple

import numpy as np

from client.hall.drawing.sketch import QUAD_FLOATS, SOURCES, Paint
from client.hall.hall import Hall
from client.ui.scene import Scene

Quad = namedtuple("Quad", "picture shape paint")


class Silent(list):
    """Stands in for the loudspeaker, and keeps the names of the sounds."""

    def __call__(self, synth, *arguments):
        self.append(synth.__name__)


def hall_of(position, sounds=None):
    hall = Hall(position, Silent() if sounds is None else sounds)
    hall.place(0, 0, 1020, 620, 1)
    return hall


def look_of(hall):
    """Equal for two frames only if they hold the same pictures in the same places."""
    return b"".join(sketch.quads.tobytes() for sketch in hall.sketches())


def quads(hall, *pictures):
    rows = np.frombuffer(look_of(hall), np.float32).reshape(-1, QUAD_FLOATS)
    wanted = [number for number, source in enumerate(SOURCES) if source.stem in pictures]
    assert len(wanted) == len(pictures)
    chosen = rows[np.isin(rows[:, 0], wanted)].tolist()
    found = (Quad(SOURCES[int(row[0])].stem, tuple(row[1:10]), Paint(*row[10:])) for row in chosen)
    return [quad for quad in found if quad.paint.opacity > 0]


def upright(hall, picture):
    """Leaves out a figure's shadow, which is the same picture laid on the floor."""
    return [quad for quad in quads(hall, picture) if quad.shape[7] == 0]


def frames(hall, dt=1 / 30):
    """Stops at each frame of what the hall is playing."""
    for _ in range(10_000):
        hall.update(dt)
        if not hall.busy:
            return
        yield hall
    raise AssertionError("the animation never ends")


class HallScene(Scene):
    """The hall alone, in part of the window."""

    RECTANGLE = (40, 50, 1020, 620)

    def __init__(self, app, position):
        super().__init__(app)
        self.hall = Hall(position, app.sound.play)
        self.picked = None

    def draw(self, canvas):
        x, y, width, height = self.RECTANGLE
        left, bottom, scale = self.app.viewport
        self.hall.place(x + left / scale, y + bottom / scale, width, height, scale)
        canvas.batch(self.hall)

    def on_press(self, x, y, button):
        left, bottom, scale = self.app.viewport
        self.picked = self.hall.pick(x + left / scale, y + bottom / scale)

    def on_leave(self):
        self.hall.delete()
