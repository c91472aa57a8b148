"""SVG drawings as textures, rasterised for the window's real pixels."""

from PIL import Image
from pyglet.image import ImageData, Texture, TextureRegion
from pyglet.image.atlas import TextureBin

from client.ui.raster import Svg, rasterise

__all__ = ["Art", "Atlas", "Svg", "rasterise"]

ATLAS_WIDTH, ATLAS_HEIGHT = 2048, 512


class Atlas:
    """Packs small images into shared textures, so that they are drawn together."""

    def __init__(self) -> None:
        self._bin = TextureBin(ATLAS_WIDTH, ATLAS_HEIGHT)

    @property
    def pages(self) -> int:
        return len(self._bin.atlases)

    def add(self, image: Image.Image) -> TextureRegion:
        data = ImageData(image.width, image.height, "RGBA", image.tobytes("raw", "RGBA", 0, -1))
        if image.width < ATLAS_WIDTH // 2 and image.height < ATLAS_HEIGHT // 2:
            return self._bin.add(data, border=1)
        return data.create_texture(Texture).get_region(0, 0, image.width, image.height)


class Art:
    """The textures of one scale. The app makes a new one, and calls `Scene.on_scale`, when the window's changes."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self._atlas = Atlas()
        self._images: dict[tuple[Svg, float, float | None, tuple[float, float]], TextureRegion] = {}

    def image(
        self, svg: Svg, width: float, height: float | None = None, *, anchor: tuple[float, float] = (0, 0)
    ) -> TextureRegion:
        """A texture whose size is in logical units, so a `Sprite(..., subpixel=True)` of it needs no scaling.

        `anchor` is a share of the width and of the height, from the bottom left.
        """
        key = svg, width, height, anchor
        if key not in self._images:
            pixels = rasterise(svg, self._pixels(width), None if height is None else self._pixels(height))
            self._images[key] = self.texture(pixels, anchor)
        return self._images[key]

    def texture(self, pixels: Image.Image, anchor: tuple[float, float] = (0, 0)) -> TextureRegion:
        """Like `image`, for pixels that are already at this scale. A small one takes room for as long as this lives."""
        region = self._atlas.add(pixels)
        width, height = pixels.width / self.scale, pixels.height / self.scale
        # pyglet declares these as whole numbers, but only ever makes vertices of them.
        vars(region).update(
            width=width, height=height, anchor_x=anchor[0] * width, anchor_y=anchor[1] * height
        )
        return region

    def _pixels(self, length: float) -> int:
        return max(round(length * self.scale), 1)
