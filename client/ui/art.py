"""SVG drawings as textures, rasterised for the window's real pixels and cached on disk."""

import io
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import platformdirs
import resvg_py
from PIL import Image
from pyglet.image import ImageData, Texture, TextureRegion
from pyglet.image.atlas import TextureBin

from assets import ASSETS
from client import storage

Svg = str | Path  # The drawing itself, or its file.

ATLAS_WIDTH, ATLAS_HEIGHT = 2048, 512
CACHE = platformdirs.user_cache_path("citadel", appauthor=False) / "art"
CACHE_DAYS = 60
WORTH_CACHING = 0.01  # Seconds. A simpler drawing is quicker to draw again than to write.


def rasterise(svg: Svg, width: int, height: int | None = None) -> Image.Image:
    """The drawing at a size in pixels, as large as fits with its own shape. Safe in any thread."""
    source = svg.read_text(encoding="utf-8") if isinstance(svg, Path) else svg
    name = sha256(f"{resvg_py.__version__} {width} {height} {source}".encode()).hexdigest()[:32]
    cached = CACHE / f"{name}.png"
    with suppress(OSError), Image.open(cached) as image:
        return image.convert("RGBA")
    start = time.process_time()
    png = resvg_py.svg_to_bytes(
        source, width=width, height=height, skip_system_fonts=True, font_dirs=[str(ASSETS / "fonts")]
    )
    if time.process_time() - start > WORTH_CACHING:
        with suppress(storage.StorageError):  # Without a cache the next start is only slower.
            storage.write_atomically(cached, png)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def prune_cache() -> None:
    """Each window size leaves its own pictures behind."""
    with suppress(OSError):
        for file in CACHE.iterdir():
            if file.stat().st_mtime < time.time() - CACHE_DAYS * 24 * 3600:
                file.unlink()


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
        """Like `image`, and not remembered, for pixels that are already at this scale."""
        region = self._atlas.add(pixels)
        width, height = pixels.width / self.scale, pixels.height / self.scale
        # pyglet declares these as whole numbers, but only ever makes vertices of them.
        vars(region).update(
            width=width, height=height, anchor_x=anchor[0] * width, anchor_y=anchor[1] * height
        )
        return region

    def _pixels(self, length: float) -> int:
        return max(round(length * self.scale), 1)
