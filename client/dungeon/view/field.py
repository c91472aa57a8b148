"""The playfield on screen. It shows pictures and events, and decides nothing."""

from collections.abc import Sequence

import numpy as np
from pyglet import gl

from client.dungeon.view.avatar import Avatar
from client.dungeon.view.camera import CLOSE_UP, Camera
from client.dungeon.view.effects import Effects
from client.dungeon.view.painter import Painter, View
from client.dungeon.view.picture import Picture
from client.dungeon.view.stamps import NO_STAMPS, Colour, Stamps, stamps
from client.dungeon.view.tileset import DRAWINGS
from client.dungeon.view.tiling import Tiler
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from kroz import events, grid
from kroz.grid import Cell

BEAT = 0.3  # Seconds for each frame of an idle animation.


def mark(drawing: str, cells: Cell | Sequence[Cell], tint: Colour, opacity: float = 1) -> Stamps:
    """For `Field.marks`: "crosshairs", "outline", "dot" or "solid" on each of some cells."""
    return stamps(cells, DRAWINGS[drawing].slot, tint=tint, opacity=opacity)


class Field:
    """Call `update` and `draw` from the scene's own. Points and rectangles are in the canvas's units."""

    def __init__(self, app: App, rect: Rect, picture: Picture) -> None:
        self.app, self.rect = app, rect
        self.marks: list[Stamps] = []  # Drawn over everything else.
        self.alive = True  # Whether monsters fidget and water ripples, which takes a few frames a second.
        self.camera = Camera()
        self.effects = Effects()
        self._painter = Painter()
        self._tiler = Tiler(picture.setting)
        self._following = False
        self._age = 0.0
        self._beat = 0
        self.show(picture)

    @property
    def in_set_piece(self) -> bool:
        """Whether play should wait, as it does for a quake."""
        return self.effects.now < self.effects.set_piece_until

    def show(self, picture: Picture) -> None:
        """Change to a picture at once."""
        self.effects.clear()
        self._avatar = None if picture.player is None else Avatar(picture.player)
        self._lay_out(picture)

    def play(self, happened: Sequence[events.Event], picture: Picture) -> None:
        """Animate the events that led to a picture."""
        if picture.player is None or self._avatar is None or any(map(_enters_level, happened)):
            self.show(picture)
        elif happened or picture != self.picture:
            self.effects.calm = self.app.general.reduced_motion
            self.effects.show(happened, self.picture.faces, picture.player)
            self._avatar.follow(happened, picture.player, self.effects.now, calm=self.effects.calm)
            self._lay_out(picture)

    def frame(self, rect: grid.Rect | None, *, at_once: bool = False) -> None:
        """Zoom to a rectangle, or with None to the whole level."""
        self.camera.rect, self.camera.follow, self._following = rect or grid.WHOLE_LEVEL, None, False
        if at_once:
            self._fit()
            self.camera.arrive()

    def follow_player(self) -> None:
        """Zoom in, and keep the player in the middle until the next `frame`."""
        self.camera.rect, self._following = CLOSE_UP, True

    def cell_at(self, x: float, y: float) -> Cell | None:
        left, bottom, _, height = self._fit()
        pixel_x, pixel_y = self.app.viewport.to_window(x, y)
        return self.camera.cell_under(pixel_x - left, bottom + height - pixel_y)

    def locate(self, cell: Cell) -> Rect:
        left, bottom, _, height = self._fit()
        pixel_x, pixel_y = self.camera.pixel_of(*grid.xy(cell))
        viewport = self.app.viewport
        middle = viewport.to_canvas(left + pixel_x, bottom + height - pixel_y)
        return Rect.around(*middle, *(length / viewport.scale for length in self.camera.cell))

    def update(self, dt: float) -> None:
        effects, camera, general = self.effects, self.camera, self.app.general
        stirring = effects.active or bool(self._avatar and effects.now < self._avatar.until)
        speed = max(general.animation_speed, 1)  # Any slower, and figures would trail the cells they are in.
        effects.now += dt * speed
        self._age += dt
        effects.calm = general.reduced_motion
        self._fit()
        if self._following and self._avatar and self.picture.player_seen:
            camera.follow = self._avatar.place(effects.now)
        if camera.moving:
            stirring = True
            camera.update(dt * speed)
            if effects.calm:
                camera.arrive()
        # While the window's edge is being dragged, the canvas keeps its old scale and so does the atlas.
        if self.app.canvas.scale == self.app.viewport.scale:
            stirring |= self._painter.sharpen(self._tiler.tileset, camera.resting_cell[0])
        beat = int(self._age / BEAT) % 60 if self.alive and not effects.calm else self._beat
        if stirring or beat != self._beat:
            self._beat = beat
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        canvas.flush()
        gl.glViewport(*self._fit())
        camera = self.camera
        x, y = np.add(camera.origin, np.multiply(self.effects.shake(), camera.cell)).tolist()
        view = View(camera.size, (x, y), camera.cell, self._beat)
        self._painter.paint(
            self._tiles.ground, self._over_the_ground(), self._tiler.tileset, view, scrolling=camera.moving
        )
        gl.glViewport(0, 0, *self.app.window.get_framebuffer_size())

    def _over_the_ground(self) -> Stamps:
        effects, tiles = self.effects, self._tiles
        seen = self._avatar if self.picture.player_seen else None
        light, player = seen.stamps(effects.now) if seen else (NO_STAMPS, NO_STAMPS)
        figures = effects.arrivals.applied(tiles.figures, tiles.figure_cells, effects.now)
        particles = effects.particles.at(effects.now)
        return np.concatenate([light, figures, player, tiles.mist, particles, *self.marks])

    def _lay_out(self, picture: Picture) -> None:
        if picture.setting != self._tiler.setting:
            self._tiler = Tiler(picture.setting)
        self.picture, self._tiles = picture, self._tiler.tile(picture)
        self.app.redraw()

    def _fit(self) -> tuple[int, int, int, int]:
        """The field's pixels in the window. The camera is told if their size has changed."""
        viewport = self.app.viewport
        left, bottom = map(round, viewport.to_window(self.rect.x, self.rect.y))
        size = round(self.rect.width * viewport.scale), round(self.rect.height * viewport.scale)
        if size != self.camera.size:
            self.camera.size = size
            self.camera.arrive()
        return left, bottom, *size


def _enters_level(event: events.Event) -> bool:
    return isinstance(event, events.LevelEntered)
