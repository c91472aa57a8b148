"""The OpenGL under the field: an array of stamps goes to the screen in one call."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.graphics.vertexarray import VertexArray
from pyglet.graphics.vertexbuffer import BufferObject
from pyglet.image import ImageData, Texture
from pyglet.image.buffer import Framebuffer

from client.dungeon.view.stamps import HIGH, NO_STAMPS, WIDE, Stamps, X, Y, stamps
from client.dungeon.view.tileset import ASPECT, COLUMNS, Tileset, cell_size
from kroz.grid import WIDTH, cell_at

SHARPEST = 128  # Pixels across a cell. Beyond this the atlas is stretched.
TALLEST_ATLAS = 8192
ATLASES_KEPT = 4

VERTEX = """#version 330 core
layout(location = 0) in vec4 place;  // x, y, width, height
layout(location = 1) in vec4 show;   // turn, slot, frames, phase
layout(location = 2) in vec4 colour;
uniform vec2 view, origin, cell, slots;
uniform float beat;
out vec2 corner;
flat out vec2 slot;
flat out vec4 tint;

void main() {
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    mat2 turn = mat2(cos(show.x), sin(show.x), -sin(show.x), cos(show.x));
    vec2 pixel = origin + place.xy * cell + turn * ((corner - 0.5) * place.zw * cell);
    gl_Position = vec4((2 * pixel / view - 1) * vec2(1, -1), 0, 1);
    int number = int(show.y + 0.5) + int(beat + show.w) % int(show.z + 0.5);
    slot = vec2(number % int(slots.x), number / int(slots.x));
    tint = colour;
}
"""
FRAGMENT = """#version 330 core
uniform sampler2D atlas;
uniform vec2 slots, half_texel;
in vec2 corner;
flat in vec2 slot;
flat in vec4 tint;
out vec4 colour;

void main() {
    // Staying half a texel inside the slot keeps its neighbours from bleeding in.
    colour = textureLod(atlas, (slot + clamp(corner, half_texel, 1 - half_texel)) / slots, 0) * tint;
}
"""


_ONE_STAMP = stamps(cell_at(0, 0), slot=0)


class View(NamedTuple):
    """How stamps are put on screen. Lengths are in pixels, from the top left."""

    size: tuple[int, int]
    origin: tuple[float, float]  # The middle of the top left cell.
    cell: tuple[float, float]
    beat: int  # Counts the frames of idle animations.

    def culled(self, these: Stamps) -> Stamps:
        """Without those that a zoom has left out of sight."""
        if self.cell[0] * WIDTH <= self.size[0]:
            return these
        near = np.ones(len(these), bool)
        for place, extent in ((X, WIDE), (Y, HIGH)):
            half, cell = self.size[place] / 2, self.cell[place]
            near &= (
                abs(these[:, place] - (half - self.origin[place]) / cell)
                < half / cell + abs(these[:, extent]) / 2
            )
        return these.compress(near, axis=0)


class _Backdrop:
    """A texture that can be drawn into."""

    def __init__(self) -> None:
        self.texture = Texture.create(1, 1)
        self._target = Framebuffer()

    @contextmanager
    def redrawing(self, size: tuple[int, int]) -> Iterator[None]:
        if size != (self.texture.width, self.texture.height):
            self.texture = Texture.create(*size, blank_data=False)
            self._target.attach_texture(self.texture)
        viewport = (gl.GLint * 4)()
        gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)
        self._target.bind()
        gl.glViewport(0, 0, *size)
        gl.glDisable(gl.GL_SCISSOR_TEST)
        gl.glClearBufferfv(gl.GL_COLOR, 0, (gl.GLfloat * 4)())
        yield
        self._target.unbind()
        gl.glViewport(*viewport)
        gl.glEnable(gl.GL_SCISSOR_TEST)


class _Atlas:
    """A tile set at one size, which can be filled a row at a time."""

    def __init__(self, tileset: Tileset, cell_width: int) -> None:
        self.tileset, self.cell = tileset, cell_size(cell_width)
        self.texture = Texture.create(COLUMNS * self.cell[0], tileset.rows * self.cell[1])
        self._rows_left = list(range(tileset.rows))

    @property
    def ready(self) -> bool:
        return not self._rows_left

    def fill_row(self) -> None:
        row = self._rows_left.pop()
        image = self.tileset.row(row, self.cell)
        self.texture.bind()
        self.texture.blit_into(ImageData(*image.size, "RGBA", image.tobytes()), 0, row * self.cell[1], 0)


class Painter:
    def __init__(self) -> None:
        self._program = ShaderProgram(Shader(VERTEX, "vertex"), Shader(FRAGMENT, "fragment"))
        self._layout, self._buffer = VertexArray(), BufferObject(1)
        self._atlases: dict[tuple[Tileset, int], _Atlas] = {}  # The most recently wanted is last.
        self._backdrop = _Backdrop()
        self._ground = NO_STAMPS
        self._ground_seen: tuple[_Atlas, View] | None = None
        with self._layout:
            self._buffer.bind()
            for index in range(3):
                gl.glEnableVertexAttribArray(index)
                gl.glVertexAttribPointer(index, 4, gl.GL_FLOAT, False, 4 * NO_STAMPS.shape[1], 16 * index)
                gl.glVertexAttribDivisor(index, 1)

    def sharpen(self, tileset: Tileset, cell_width: int) -> bool:
        """Work a little on the atlas for a new size, so that a zoom never stalls. Returns whether it did."""
        atlas = self._want(tileset, cell_width)
        if atlas.ready:
            return False
        atlas.fill_row()
        return True

    def paint(self, ground: Stamps, rest: Stamps, tileset: Tileset, view: View, *, scrolling: bool) -> None:
        """Fill the current viewport, which must be of the view's size."""
        atlas = next(self._usable(tileset), None) or self._want(tileset, round(view.cell[0]))
        while not atlas.ready:
            atlas.fill_row()
        slots = COLUMNS, tileset.rows
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(
            gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA
        )
        with self._program, self._layout:
            self._buffer.bind()
            if scrolling:
                self._stamp(view.culled(np.concatenate([ground, rest])), atlas.texture, slots, view)
                return
            # The ground is most of the stamps and seldom changes, so a view at rest keeps it as one picture.
            if ground is not self._ground or self._ground_seen != (atlas, view):
                self._ground, self._ground_seen = ground, (atlas, view)
                with self._backdrop.redrawing(view.size):
                    self._stamp(view.culled(ground), atlas.texture, slots, view)
            width, height = view.size
            whole = View(view.size, origin=(width / 2, height / 2), cell=(width, -height), beat=0)
            self._stamp(_ONE_STAMP, self._backdrop.texture, (1, 1), whole)
            self._stamp(view.culled(rest), atlas.texture, slots, view)

    def _stamp(self, these: Stamps, texture: Texture, slots: tuple[int, int], view: View) -> None:
        program = self._program
        program["view"], program["origin"], program["cell"], program["beat"] = view
        program["slots"] = slots
        program["half_texel"] = 0.5 * slots[0] / texture.width, 0.5 * slots[1] / texture.height
        texture.bind()
        gl.glBufferData(gl.GL_ARRAY_BUFFER, these.nbytes, these.ctypes.data, gl.GL_STREAM_DRAW)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, len(these))

    def _usable(self, tileset: Tileset) -> Iterator[_Atlas]:
        return (
            atlas for atlas in reversed(self._atlases.values()) if atlas.ready and atlas.tileset == tileset
        )

    def _want(self, tileset: Tileset, cell_width: int) -> _Atlas:
        key = tileset, min(cell_width, SHARPEST, int(TALLEST_ATLAS // tileset.rows / ASPECT))
        self._atlases[key] = self._atlases.pop(key) if key in self._atlases else _Atlas(*key)
        if len(self._atlases) > ATLASES_KEPT:
            del self._atlases[next(iter(self._atlases))]
        return self._atlases[key]
