"""A list of pictures placed in the hall, to be painted in the order that they were added."""

import math
import re
from array import array
from typing import NamedTuple

from pyglet.math import Vec3

from assets import ASSETS

_ART = ASSETS / "art"
# A picture is named by its file's stem. Its number is its place in the atlas's table.
SOURCES = sorted([*(_ART / "hall").rglob("*.svg"), *(_ART / "pieces").glob("*.svg")])
NUMBERS = {source.stem: number for number, source in enumerate(SOURCES)}
_BOXES = (re.findall(r'viewBox="0 0 (\d+) (\d+)"', source.read_text())[0] for source in SOURCES)
SIZES = [(int(width), int(height)) for width, height in _BOXES]  # In hundredths of a file.


class Paint(NamedTuple):
    red: float = 1.0
    green: float = 1.0
    blue: float = 1.0
    opacity: float = 1.0
    glow: float = 0.0  # At 1 it adds light to what is behind, and hides none of it.
    stone: float = 0.0  # How far up the picture is turned to stone.
    bare: float = 0.0  # How much of it, from the rim inwards, has yet to creep into being.
    flash: float = 0.0
    gloom: float = 0.0  # How much it darkens away from the middle of the hall.

    def faded(self, opacity: float) -> Paint:
        return self._replace(opacity=self.opacity * opacity)

    def shining(self, strength: float = 1.0) -> Paint:
        return self._replace(opacity=self.opacity * strength, glow=1.0)


PLAIN = Paint()
BLACK = Paint(0.02, 0.0, 0.05)
GOLD = Paint(1.0, 0.84, 0.32)
FIRE = Paint(1.0, 0.56, 0.2)
BLOOD = Paint(1.0, 0.16, 0.14)
ICE = Paint(0.5, 0.88, 1.0)
LEAF = Paint(0.5, 1.0, 0.42)
VIOLET = Paint(0.74, 0.5, 1.0)
DUST = Paint(0.72, 0.7, 0.76)
SIDE_LIGHT = (LEAF, BLOOD)  # By Side.

QUAD_FLOATS = 10 + len(PLAIN)  # The picture's number, a corner, two edges and the paint.
type Triple = tuple[float, float, float]


class Sketch:
    """Points are the plan's. Widths, shifts and angles are the viewer's, so no picture is ever seen reversed."""

    def __init__(self, facing: int = 1) -> None:
        self.facing = facing
        self.quads = array("f")

    def __add__(self, over: Sketch) -> Sketch:
        both = Sketch(self.facing)
        both.quads = self.quads + over.quads
        return both

    def quad(self, picture: str, corner: Triple, across: Triple, up: Triple, paint: Paint = PLAIN) -> None:
        """A picture by its bottom left corner and two edges, all as the viewer sees them."""
        self.quads.extend((NUMBERS[picture], *corner, *across, *up, *paint))

    def lay(
        self, picture: str, at: Vec3, width: float, paint: Paint = PLAIN, depth: float = 0, angle: float = 0
    ) -> None:
        """Flat on the floor, and square unless given a depth."""
        depth = depth or width
        cos, sin = math.cos(angle), math.sin(angle)
        x = at.x * self.facing - (width * cos - depth * sin) / 2
        y = at.y * self.facing - (width * sin + depth * cos) / 2
        self.quad(picture, (x, y, at.z), (width * cos, width * sin, 0), (-depth * sin, depth * cos, 0), paint)

    def stand(
        self,
        picture: str,
        at: Vec3,
        height: float,
        paint: Paint = PLAIN,
        *,
        pivot: float = 0.5,
        shift: float = 0,
        lean: float = 0,
        width: float = 0,
    ) -> None:
        """Upright and facing the viewer, with `at` the share `pivot` of the way up it."""
        natural_width, natural_height = SIZES[NUMBERS[picture]]
        width = width or height * natural_width / natural_height
        cos, sin = math.cos(lean), math.sin(lean)
        x = at.x * self.facing + shift - width * cos / 2 + height * pivot * sin
        z = at.z - width * sin / 2 - height * pivot * cos
        across, up = (width * cos, 0, width * sin), (-height * sin, 0, height * cos)
        self.quad(picture, (x, at.y * self.facing, z), across, up, paint)

    def stripe(self, picture: str, start: Vec3, end: Vec3, width: float, paint: Paint = PLAIN) -> None:
        """Level, and stretched from one point to another."""
        self.lay(picture, start.lerp(end, 0.5), start.distance(end), paint, width, self.bearing(start, end))

    def number(self, value: int, at: Vec3, height: float, paint: Paint = PLAIN, shift: float = 0) -> None:
        digits = str(value)
        for index, digit in enumerate(digits):
            along = (index - (len(digits) - 1) / 2) * height * 0.58
            self.stand(digit, at, height, paint, shift=shift + along)

    def bearing(self, start: Vec3, end: Vec3) -> float:
        """The angle at which the viewer sees one point from another, anticlockwise from the right."""
        return math.atan2((end.y - start.y) * self.facing, (end.x - start.x) * self.facing)


def above(point: Vec3, height: float) -> Vec3:
    return Vec3(point.x, point.y, point.z + height)
