"""Paints a sketch with one texture and one instanced draw call, over a kept copy of the backdrop."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.graphics.vertexarray import VertexArray
from pyglet.graphics.vertexbuffer import BufferObject
from pyglet.image.buffer import Framebuffer, Renderbuffer
from pyglet.math import Vec2, Vec3

from assets import ASSETS
from client.hall.camera import Camera
from client.hall.drawing.atlas import Atlas
from client.hall.drawing.densities import density_for
from client.hall.drawing.sketch import QUAD_FLOATS, Sketch

DARKNESS = (0.035, 0.025, 0.07)
_ATTRIBUTE_SIZES = (3, 3, 3, 4, 4, 1, 4)  # By location in quad.vert.


class Renderer:
    def __init__(self) -> None:
        folder = ASSETS / "art" / "hall" / "shaders"
        self._program = ShaderProgram(
            Shader((folder / "quad.vert").read_text(), "vertex"),
            Shader((folder / "quad.frag").read_text(), "fragment"),
        )
        self._atlas: Atlas | None = None
        # The room and the floor are most of the pixels and seldom change, so they are painted once and copied.
        self._copy, self._copy_pixels = Framebuffer(), Renderbuffer(1, 1, gl.GL_RGBA8)
        self._copy.attach_renderbuffer(self._copy_pixels)
        self._copied: tuple[Sketch, Camera, int, int] | None = None
        self._instances = BufferObject(0)
        self._layout = VertexArray()
        with self._layout:
            self._instances.bind()
            stride = 4 * sum(_ATTRIBUTE_SIZES)
            for location, size in enumerate(_ATTRIBUTE_SIZES):
                offset = 4 * sum(_ATTRIBUTE_SIZES[:location])
                gl.glEnableVertexAttribArray(location)
                gl.glVertexAttribPointer(location, size, gl.GL_FLOAT, False, stride, offset)
                gl.glVertexAttribDivisor(location, 1)

    def paint(
        self, backdrop: Sketch, foreground: Sketch, camera: Camera, corner: Vec2, pixels_per_unit: float
    ) -> None:
        """Fill the camera's rectangle, at `corner` of the window, and touch nothing outside it."""
        left, bottom = (round(edge * pixels_per_unit) for edge in corner)
        right, top = (round(edge * pixels_per_unit) for edge in corner + Vec2(camera.width, camera.height))
        width, height = right - left, top - bottom
        atlas = self._atlas_for(camera.unit * camera.plan.figure_scale * pixels_per_unit)
        if self._copied != (backdrop, camera, width, height):
            self._renew_copy(backdrop, camera, width, height, atlas)
        with _confined(left, bottom, width, height):
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._copy.id)
            gl.glBlitFramebuffer(
                0, 0, width, height, left, bottom, right, top, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
            )
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)
            self._draw(foreground, atlas)

    def delete(self) -> None:
        if self._atlas:
            self._atlas.texture.delete()
        for resource in (self._copy, self._copy_pixels, self._layout, self._instances, self._program):
            resource.delete()

    def _renew_copy(self, backdrop: Sketch, camera: Camera, width: int, height: int, atlas: Atlas) -> None:
        """Painting all of it takes several frames' time without a graphics card, and a move colours few cells."""
        old, self._copied = self._copied, (backdrop, camera, width, height)
        if old and old[1:] == self._copied[1:] and len(old[0].quads) == len(backdrop.quads):
            stale = _changed_pixels(old[0], backdrop, camera, width, height)
        else:
            stale = 0, 0, width, height
            self._aim(camera)
            self._copy_pixels.bind()
            gl.glRenderbufferStorage(gl.GL_RENDERBUFFER, gl.GL_RGBA8, width, height)
        self._copy.bind()
        with _confined(0, 0, width, height):
            gl.glScissor(*stale)
            gl.glClearBufferfv(gl.GL_COLOR, 0, (gl.GLfloat * 4)(*DARKNESS, 1))
            self._draw(backdrop, atlas)
        self._copy.unbind()

    def _draw(self, sketch: Sketch, atlas: Atlas) -> None:
        quads = _rows(sketch)
        instances = np.hstack([quads[:, 1:], atlas.regions[quads[:, 0].astype(int)]])
        self._instances.bind()
        gl.glBufferData(gl.GL_ARRAY_BUFFER, instances.nbytes, instances.ctypes.data, gl.GL_STREAM_DRAW)
        atlas.texture.bind()
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        with self._program, self._layout:
            gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, len(instances))

    def _atlas_for(self, pixels_per_file: float) -> Atlas:
        density = density_for(pixels_per_file)
        if self._atlas and self._atlas.density == density:
            return self._atlas
        if self._atlas:
            self._atlas.texture.delete()
        self._atlas = Atlas(density)
        return self._atlas

    def _aim(self, camera: Camera) -> None:
        program, (x, y) = self._program, camera.origin
        program["origin"] = (2 * x / camera.width - 1, 2 * y / camera.height - 1)
        program["unit"] = (2 * camera.unit / camera.width, 2 * camera.unit / camera.height)
        program["half_depth"] = camera.plan.half_depth
        program["tilt"] = camera.tilt
        program["recession"] = camera.recession
        program["darkness"] = DARKNESS


def _rows(sketch: Sketch) -> NDArray[np.float32]:
    return np.frombuffer(sketch.quads, np.float32).reshape(-1, QUAD_FLOATS)


def _changed_pixels(
    old: Sketch, new: Sketch, camera: Camera, width: int, height: int
) -> tuple[int, int, int, int]:
    """A rectangle that holds every picture which differs between two sketches of the same length."""
    before, after = _rows(old), _rows(new)
    differs = (before != after).any(axis=1)
    if not differs.any():
        return 0, 0, 0, 0
    corner, across, up = np.hsplit(np.vstack([before[differs], after[differs]])[:, 1:10], 3)
    as_seen = np.vstack([corner, corner + across, corner + up, corner + across + up])
    points = {Vec3(x * camera.facing, y * camera.facing, z) for x, y, z in as_seen.tolist()}
    pixels = np.array([camera.project(point) for point in points]) * (
        width / camera.width,
        height / camera.height,
    )
    (left, bottom), (right, top) = pixels.min(axis=0) - 1, pixels.max(axis=0) + 1
    return floor(left), floor(bottom), ceil(right) - floor(left), ceil(top) - floor(bottom)


@contextmanager
def _confined(*rectangle: int) -> Iterator[None]:
    viewport, scissor = (gl.GLint * 4)(), (gl.GLint * 4)()
    gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)
    gl.glGetIntegerv(gl.GL_SCISSOR_BOX, scissor)
    was_cutting = gl.glIsEnabled(gl.GL_SCISSOR_TEST)
    gl.glViewport(*rectangle)
    gl.glScissor(*rectangle)
    gl.glEnable(gl.GL_SCISSOR_TEST)
    yield
    gl.glViewport(*viewport)
    gl.glScissor(*scissor)
    if not was_cutting:
        gl.glDisable(gl.GL_SCISSOR_TEST)
