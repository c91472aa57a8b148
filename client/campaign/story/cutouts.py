"""Pieces of drawings, and where they lie in a frame.

A sheet is an SVG file in assets/art/story. Each top-level group is one cut-out: `data-box` bounds it and
`data-pivot` is its joint. Points are complex numbers, x + yj, with y growing downwards as it does in SVG.
"""

import cmath
import math
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, register_namespace, tostring

from defusedxml.ElementTree import fromstring

from assets import ASSETS
from client.ui.geometry import SCREEN
from client.ui.theme import WHITE, Colour

SHEETS = ASSETS / "art" / "story"
CENTRE = complex(*SCREEN.centre)

register_namespace("", "http://www.w3.org/2000/svg")


class Cutout(NamedTuple):
    svg: str
    corner: complex
    size: complex
    pivot: complex

    @staticmethod
    def whole(path: Path, pivot: complex) -> Cutout:
        svg = path.read_text()
        return Cutout(svg, *_box(fromstring(svg).attrib["viewBox"]), pivot)


@cache
def sheet(name: str) -> dict[str, Cutout]:
    root = fromstring((SHEETS / f"{name}.svg").read_bytes())
    shared = [child for child in root if "data-box" not in child.attrib]
    cutouts = {}
    for part in deepcopy(root).iterfind("*[@data-box]"):
        part.attrib.pop("display", None)
        alone = Element(root.tag, viewBox=part.attrib["data-box"])
        alone.extend([*shared, part])
        pivot = complex(*map(float, part.get("data-pivot", "0 0").split()))
        cutouts[part.attrib["id"]] = Cutout(tostring(alone, "unicode"), *_box(alone.attrib["viewBox"]), pivot)
    return cutouts


def _box(text: str) -> tuple[complex, complex]:
    x, y, width, height = map(float, text.split())
    return complex(x, y), complex(width, height)


class Pose(NamedTuple):
    """Takes a sheet's points to the screen's. Each method gives the pose of something carried by this one."""

    origin: complex = 0
    factor: complex = 1

    def of(self, point: complex) -> complex:
        return self.origin + self.factor * point

    def moved(self, by: complex) -> Pose:
        return Pose(self.of(by), self.factor)

    def placing(self, point: complex, at: complex, scale: float = 1, degrees: float = 0) -> Pose:
        """Another sheet, with its `point` at this one's `at`."""
        factor = self.factor * cmath.rect(scale, math.radians(degrees))
        return Pose(self.of(at) - factor * point, factor)

    def turned(self, degrees: float, about: complex) -> Pose:
        return self.placing(about, about, degrees=degrees)


def camera(looking_at: complex = CENTRE, zoom: float = 1) -> Pose:
    return Pose().placing(looking_at, CENTRE, zoom)


class Placed(NamedTuple):
    """Yield one even while it is invisible, so that it is ready by the time that it shows."""

    cutout: Cutout
    pose: Pose
    opacity: float = 1
    tint: Colour = WHITE
    stone: bool = False


def prop(
    cutout: Cutout,
    on: Pose,
    at: complex,
    scale: float = 1,
    degrees: float = 0,
    opacity: float = 1,
    tint: Colour = WHITE,
) -> Placed:
    """A cut-out with its pivot at a point."""
    return Placed(cutout, on.placing(cutout.pivot, at, scale, degrees), opacity, tint)
