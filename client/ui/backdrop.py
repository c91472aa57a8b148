"""A drawing that fills the screen, and is too slow to rasterise while the player waits."""

from functools import partial
from pathlib import Path

from pyglet.image import TextureRegion

from client.ui.canvas import Canvas
from client.ui.geometry import HEIGHT, WIDTH
from client.ui.raster import is_cached, rasterise, rasterise_aside
lazy from client.ui.app import App

ROUGH_WIDTH = 160  # Pixels.


class Backdrop:
    """At a new size it shows the picture that it had, or a blurred one, until the sharp one is ready."""

    def __init__(self, app: App, svg: Path) -> None:
        self._app, self._svg = app, svg
        self._image: TextureRegion | None = None
        self._width = 0
        self.is_sharp = False

    def draw(self, canvas: Canvas) -> None:
        width = round(WIDTH * canvas.scale)
        if width != self._width:
            self._width, self.is_sharp = width, False
            if is_cached(self._svg, width):
                self._sharpen(width)
            else:
                work = partial(rasterise_aside, [(self._svg, width)])
                self._app.in_background(work, lambda _: self._sharpen(width))
        if self._image is None:
            rough = rasterise(self._svg, ROUGH_WIDTH)
            self._image = canvas.art.texture(rough.resize((width, round(HEIGHT * canvas.scale))))
        canvas.image(self._image, 0, 0)

    def _sharpen(self, width: int) -> None:
        if width == round(WIDTH * self._app.art.scale):
            self._image, self.is_sharp = self._app.art.texture(rasterise(self._svg, width)), True
