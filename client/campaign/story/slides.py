"""Cut-outs as pixels, at the size that a beat shows them."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image, ImageOps

from client.campaign.story.beats import Beat, Moment
from client.campaign.story.cutouts import Cutout
from client.ui.art import rasterise

SAMPLES = 8  # Moments of a beat at which its cut-outs are measured.
MOST_ZOOM, LONGEST_SIDE = 3, 1850  # Anything larger is a blur of light or fire, and is stretched.
STONE = (22, 18, 36), (226, 226, 240), (128, 126, 152)  # Shadows, highlights and middle tones.


class Slide(NamedTuple):
    cutout: Cutout
    stone: bool
    zoom: float


def develop(slides: Iterable[Slide], scale: float) -> dict[Slide, Image.Image]:
    """`scale` is the window's pixels to a logical unit."""
    return {slide: _pixels(slide, scale) for slide in slides}


def _pixels(slide: Slide, scale: float) -> Image.Image:
    pixels = rasterise(slide.cutout.svg, math.ceil(slide.cutout.size.real * slide.zoom * scale))
    if not slide.stone:
        return pixels
    shadows, highlights, middle = STONE
    stone = ImageOps.colorize(pixels.convert("L"), shadows, highlights, middle)
    stone.putalpha(pixels.getchannel("A"))
    return stone


def slides_of(beat: Beat) -> dict[tuple[Cutout, bool], Slide]:
    zooms: dict[tuple[Cutout, bool], float] = {}
    for sample in range(SAMPLES + 1):
        for placed in beat.shot(Moment(beat.seconds * sample / SAMPLES)):
            key = placed.cutout, placed.stone
            zooms[key] = max(zooms.get(key, 0.1), abs(placed.pose.factor))
    return {key: Slide(*key, _stepped(zoom, key[0].size)) for key, zoom in zooms.items()}


def _stepped(zoom: float, size: complex) -> float:
    """In steps of half an octave, so that beats with much the same framing share their textures."""
    step = math.pow(2, math.ceil(2 * math.log2(zoom) - 0.3) / 2)
    return min(step, MOST_ZOOM, LONGEST_SIDE / max(size.real, size.imag))
