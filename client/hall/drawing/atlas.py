"""Every picture of the hall in one mipmapped texture, rasterised for the size that it will be seen at."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl
from pyglet.image import Texture
from pyglet.image.atlas import Allocator

from client.hall.drawing.densities import orders_for
from client.ui.raster import rasterise

_GUTTER = 4  # Each picture's edge is repeated this far, so that filtering never reaches a neighbour.
_MIPMAPS = 2
_SHEET_WIDTH = 12  # Files.


class Atlas:
    def __init__(self, density: int) -> None:
        self.density = density
        sheet, boxes = _packed([_padded(*order) for order in orders_for(density)], _SHEET_WIDTH * density)
        size = sheet.shape[1], sheet.shape[0]

        x, y, width, height = (np.array(boxes) + np.array([1, 1, -2, -2]) * _GUTTER).T
        # Each picture's bottom left corner and size, as shares of a texture whose rows run downwards.
        self.regions = (np.column_stack([x, y + height, width, -height]) / (size * 2)).astype(np.float32)
        self.texture = Texture.create(*size, min_filter=gl.GL_LINEAR_MIPMAP_NEAREST, blank_data=False)
        self.texture.bind()
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, *size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, sheet.ctypes.data
        )
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, _MIPMAPS)
        gl.glGenerateMipmap(gl.GL_TEXTURE_2D)


def _padded(source: Path, width: int) -> Image.Image:
    """With premultiplied alpha, and its gutter."""
    margins = [(_GUTTER, _GUTTER), (_GUTTER, _GUTTER), (0, 0)]
    return Image.fromarray(np.pad(np.asarray(rasterise(source, width)), margins, "edge")).convert("RGBa")


def _packed(
    pictures: list[Image.Image], width: int
) -> tuple[NDArray[np.uint8], list[tuple[int, int, int, int]]]:
    shelves = Allocator(width, sum(picture.height for picture in pictures))
    tallest_first = sorted(range(len(pictures)), key=lambda number: -pictures[number].height)
    corners = {number: shelves.alloc(*pictures[number].size) for number in tallest_first}
    boxes = [(*corners[number], *picture.size) for number, picture in enumerate(pictures)]
    # An array, which OpenGL reads in place. An image would be copied twice on the way.
    sheet = np.zeros((max(y + height for _, y, _, height in boxes), width, 4), np.uint8)
    for picture, (x, y, _, _) in zip(pictures, boxes, strict=True):
        sheet[y : y + picture.height, x : x + picture.width] = np.asarray(picture)
    return sheet, boxes
