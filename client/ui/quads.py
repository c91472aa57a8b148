"""The OpenGL under the canvas: a list of rectangles, each a picture or a shaded box with cut corners."""

import ctypes
from array import array
from collections.abc import Sequence

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.image import Texture

VERTEX = """#version 330 core
layout(location = 0) in vec4 bounds;  // left, bottom, right, top
layout(location = 1) in vec4 source;  // the same in the texture
layout(location = 2) in vec4 upper;
layout(location = 3) in vec4 lower;
layout(location = 4) in vec4 outline;
layout(location = 5) in vec4 form;    // corner cut, outline width, softness (0 for a picture), unused
uniform WindowBlock { mat4 projection; mat4 view; } window;
out vec2 uv, offset;
out vec4 fill;
flat out vec4 edge;
flat out vec3 shape;
flat out vec2 reach;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = window.projection * window.view * vec4(mix(bounds.xy, bounds.zw, corner), 0, 1);
    uv = mix(source.xy, source.zw, corner);
    reach = (bounds.zw - bounds.xy) / 2;
    offset = (2 * corner - 1) * reach;
    fill = mix(lower, upper, corner.y) / 255;
    edge = outline / 255;
    shape = form.xyz;
}
"""
FRAGMENT = """#version 330 core
uniform sampler2D picture;
in vec2 uv, offset;
in vec4 fill;
flat in vec4 edge;
flat in vec3 shape;
flat in vec2 reach;
out vec4 colour;

void main() {
    if (shape.z == 0) {
        colour = textureLod(picture, uv, 0) * fill;
        return;
    }
    vec2 inside = reach - abs(offset);
    float depth = min(min(inside.x, inside.y), (inside.x + inside.y - shape.x) * 0.7071);
    colour = shape.y > 0 ? mix(edge, fill, clamp((depth - shape.y) / shape.z + 0.5, 0, 1)) : fill;
    colour.a *= smoothstep(0, 1, depth / shape.z + 0.5 * step(shape.z, 2));
}
"""
ATTRIBUTES = 6
FLOATS = 4 * ATTRIBUTES


class Quads:
    """Rectangles in drawing order, in runs that share a texture."""

    def __init__(self) -> None:
        self.runs: list[tuple[Texture | None, array[float]]] = []

    def add(self, texture: Texture | None, values: Sequence[float]) -> None:
        """`values` are the vertex shader's inputs, in order. A box has no texture, and joins any run."""
        if not self.runs or (texture is not None and texture is not self.runs[-1][0]):
            self.runs.append((texture, array("f")))
        self.runs[-1][1].extend(values)


class QuadRenderer:
    def __init__(self) -> None:
        self._program = ShaderProgram(Shader(VERTEX, "vertex"), Shader(FRAGMENT, "fragment"))
        self._layout, self._buffer = gl.GLuint(), gl.GLuint()
        gl.glGenVertexArrays(1, self._layout)
        gl.glGenBuffers(1, self._buffer)
        gl.glBindVertexArray(self._layout)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        for index in range(ATTRIBUTES):
            gl.glEnableVertexAttribArray(index)
            gl.glVertexAttribPointer(index, 4, gl.GL_FLOAT, False, 4 * FLOATS, 16 * index)
            gl.glVertexAttribDivisor(index, 1)

    def draw(self, quads: Quads) -> None:
        if not quads.runs:
            return
        self._program.use()
        gl.glBindVertexArray(self._layout)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
        for texture, values in quads.runs:
            if texture is not None:
                gl.glBindTexture(gl.GL_TEXTURE_2D, texture.id)
            address, count = values.buffer_info()
            gl.glBufferData(gl.GL_ARRAY_BUFFER, 4 * count, ctypes.c_void_p(address), gl.GL_STREAM_DRAW)
            gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, count // FLOATS)
        self._program.stop()
