"""Draws placed cut-outs, from textures that are made in the background at the size that each beat needs."""

import cmath
import math
from collections import Counter, deque
from collections.abc import Iterable
from functools import partial

from PIL import Image
from pyglet.image import TextureRegion
from pyglet.sprite import Sprite

from client.campaign.story.beats import Beat, Moment
from client.campaign.story.cutouts import Cutout, Placed
from client.campaign.story.slides import Slide, slides_of
from client.ui.app import App
from client.ui.art import Atlas
from client.ui.canvas import Canvas
from client.ui.geometry import HEIGHT
from client.worker import Worker


class Projector:
    """Serves one scale of the window."""

    def __init__(self, app: App) -> None:
        self._worker, self._scale = Worker(app.post), app.canvas.scale
        self._atlas = Atlas()
        self._slides: dict[Beat, dict[tuple[Cutout, bool], Slide]] = {}
        self._textures: dict[Slide, TextureRegion] = {}
        self._sprites: dict[tuple[Slide, int], Sprite] = {}
        self._wanted: deque[Slide] = deque()
        self._working = False

    def load(self, beats: Iterable[Beat]) -> None:
        """Get these ready in order, and give up on any others."""
        self._slides = {beat: slides_of(beat) for beat in beats}
        self._wanted = deque(slide for slides in self._slides.values() for slide in slides.values())
        self._work()

    def is_ready(self, beat: Beat) -> bool:
        return all(slide in self._textures for slide in self._slides[beat].values())

    def draw(self, canvas: Canvas, beat: Beat, moment: Moment) -> None:
        uses: Counter[Slide] = Counter()
        for placed in beat.shot(moment):
            if placed.opacity > 0:
                slide = self._slides[beat][placed.cutout, placed.stone]
                uses[slide] += 1
                canvas.batch(self._sprite(slide, uses[slide], placed))

    def close(self) -> None:
        self._worker.close()
        for sprite in self._sprites.values():
            sprite.delete()
        self._sprites.clear()

    def _sprite(self, slide: Slide, use: int, placed: Placed) -> Sprite:
        texture = self._textures[slide]
        if (slide, use) not in self._sprites:
            self._sprites[slide, use] = Sprite(texture, subpixel=True)
        sprite, size = self._sprites[slide, use], slide.cutout.size
        foot = placed.pose.of(slide.cutout.corner + size.imag * 1j)
        scale, turn = cmath.polar(placed.pose.factor)
        sprite.update(foot.real, HEIGHT - foot.imag, 0, math.degrees(turn), scale * size.real / texture.width)
        sprite.color = (*placed.tint[:3], round(255 * min(placed.opacity, 1)))
        return sprite

    def _work(self) -> None:
        while self._wanted and not self._working:
            if (slide := self._wanted.popleft()) not in self._textures:
                self._working = True
                self._worker.run(partial(slide.develop, self._scale), partial(self._keep, slide))

    def _keep(self, slide: Slide, pixels: Image.Image) -> None:
        self._textures[slide] = self._atlas.add(pixels)
        self._working = False
        self._work()
