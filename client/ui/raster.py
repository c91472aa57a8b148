"""SVG drawings as pixels, cached on disk.

resvg holds the interpreter's lock, so even on a thread a slow drawing would freeze the window. Those are left to a
child process, which runs this module and fills the cache.
"""

import atexit
import io
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import platformdirs
import resvg_py
from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from assets import ASSETS
from client import storage

type Svg = str | Path  # The drawing itself, or its file.
type Order = tuple[Path, int]  # A drawing, and its width in pixels.

CACHE = platformdirs.user_cache_path("citadel", appauthor=False) / "art"
CACHE_DAYS = 60
WORTH_CACHING = 0.01  # Seconds. A simpler drawing is quicker to draw again than to write.


def rasterise(svg: Svg, width: int, height: int | None = None, *, keep: bool = False) -> Image.Image:
    """The drawing at a size in pixels, as large as fits with its own shape. With `keep`, even a quick one is cached."""
    source = svg.read_text() if isinstance(svg, Path) else svg
    cached = _cache_file(source, width, height)
    if image := _read_cached(cached):
        return image
    start = time.process_time()
    png = resvg_py.svg_to_bytes(
        source, width=width, height=height, skip_system_fonts=True, font_dirs=[str(ASSETS / "fonts")]
    )
    if keep or time.process_time() - start > WORTH_CACHING:
        with suppress(storage.StorageError):  # Without a cache the next start is only slower.
            storage.write_atomically(cached, png)
    return PngImageFile(io.BytesIO(png)).convert("RGBA")


def is_cached(svg: Path, width: int) -> bool:
    return _cache_file(svg.read_text(), width, None).exists()


def rasterise_aside(orders: Sequence[Order]) -> None:
    """Put drawings in the cache without holding up other threads. Returns when they are there."""
    lines = "".join(f"{width} {svg}\n" for svg, width in orders if not is_cached(svg, width))
    if lines:
        command = [sys.executable, "-P", "-X", "utf8", "-m", __name__]
        # If the child fails, this process draws for itself, and so meets and reports the same error.
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8"
        ) as child:
            atexit.register(child.kill)
            child.communicate(lines)


def prune_cache() -> None:
    """Each window size leaves its own pictures behind."""
    with suppress(OSError):
        for file in CACHE.iterdir():
            if file.stat().st_mtime < time.time() - CACHE_DAYS * 24 * 3600:
                file.unlink()


def _read_cached(file: Path) -> Image.Image | None:
    """A damaged picture is thrown away."""
    try:
        png = file.read_bytes()
        PngImageFile(io.BytesIO(png)).verify()  # Decoding does not look at the checksums.
        return PngImageFile(io.BytesIO(png)).convert("RGBA")
    except OSError, SyntaxError, ValueError:  # Pillow raises each of them.
        with suppress(OSError):
            file.unlink()
        return None


def _cache_file(source: str, width: int, height: int | None) -> Path:
    name = sha256(f"{resvg_py.__version__} {width} {height} {source}".encode()).hexdigest()[:32]
    return CACHE / f"{name}.png"


if __name__ == "__main__":
    for line in sys.stdin.read().splitlines():
        pixels, file = line.split(" ", 1)
        rasterise(Path(file), int(pixels), keep=True)
