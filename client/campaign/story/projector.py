"""Draws placed cut-outs, from textures that are made in another process at the size that each beat needs."""

import cmath
import math
from collections import Counter
from collections.abc import Iterable
from functools import partial

from PIL import Image
from pyglet.graphics import Batch
from pyglet.image import TextureRegion
from pyglet.sprite import Sprite

from client.campaign.story.beats import Beat, Moment
from client.campaign.story.cutouts import Cutout, Placed
from client.campaign.story.slides import Slide, develop, slides_of
from client.ui.art import Atlas
from client.ui.canvas import Canvas
from client.ui.geometry import HEIGHT
from client.worker import Worker


class Projector:
    """Serves one scale of the window."""

    def __init__(self, scale: float) -> None:
        self._worker, self._scale = Worker(), scale
        self._atlas, self._batch = Atlas(), Batch()
        self._slides: dict[Beat, dict[tuple[Cutout, bool], Slide]] = {}
        self._textures: dict[Slide, TextureRegion] = {}
        self._sprites: dict[tuple[Slide, int], Sprite] = {}

    def load(self, beats: Iterable[Beat]) -> None:
        """Get these ready in order, and free whatever else was loaded."""
        self._slides = {beat: slides_of(beat) for beat in beats}
        wanted = {*slides.values() for slides in self._slides.values()}
        self._textures = {slide: texture for slide, texture in self._textures.items() if slide in wanted}
        self._atlas, self._batch = Atlas(), Batch()  # Each holds on to every texture that it has met.
        for sprite in self._sprites.values():
            sprite.delete()
        self._sprites.clear()

    def poll(self) -> bool:
        """Get on with the loading. Returns whether another beat has become ready."""
        arrived = self._worker.poll()
        if not self._worker.busy and (missing := next(filter(None, map(self._missing, self._slides)), None)):
            self._worker.start(partial(develop, missing, self._scale), self._keep)
        return arrived

    def is_ready(self, beat: Beat) -> bool:
        return not self._missing(beat)

    def draw(self, canvas: Canvas, beat: Beat, moment: Moment) -> None:
        uses: Counter[Slide] = Counter()
        sprites = []
        for placed in beat.shot(moment):
            if placed.opacity > 0:
                slide = self._slides[beat][placed.cutout, placed.stone]
                uses[slide] += 1
                sprites.append(self._sprite(slide, uses[slide], placed))
        canvas.flush()
        for sprite in sprites:  # Only once all have moved, so that their vertices are uploaded once.
            sprite.draw()

    def close(self) -> None:
        self._worker.stop()
        self.load(())

    def _missing(self, beat: Beat) -> list[Slide]:
        return [slide for slide in self._slides[beat].values() if slide not in self._textures]

    def _sprite(self, slide: Slide, use: int, placed: Placed) -> Sprite:
        texture = self._textures[slide]
        if (slide, use) not in self._sprites:
            self._sprites[slide, use] = Sprite(texture, batch=self._batch, subpixel=True)
        sprite, size = self._sprites[slide, use], slide.cutout.size
        foot = placed.pose.of(slide.cutout.corner + size.imag * 1j)
        scale, turn = cmath.polar(placed.pose.factor)
        sprite.update(foot.real, HEIGHT - foot.imag, 0, math.degrees(turn), scale * size.real / texture.width)
        sprite.color = (*placed.tint[:3], round(255 * min(placed.opacity, 1)))
        return sprite

    def _keep(self, developed: dict[Slide, Image.Image]) -> None:
        self._textures |= {slide: self._atlas.add(pixels) for slide, pixels in developed.items()}
