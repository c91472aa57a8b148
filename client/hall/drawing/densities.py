"""The sizes that the hall's pictures are rasterised at. Importing this is quick, and needs no window."""

from client.hall.drawing.sketch import SIZES, SOURCES
from client.ui.raster import Order, rasterise_aside

# Pixels to a file. A few steps are enough, and spare a window that is being resized from rasterising again.
_DENSITIES = (96, 144, 216, 300)


def density_for(pixels_per_file: float) -> int:
    return next((density for density in _DENSITIES if density >= pixels_per_file), _DENSITIES[-1])


def orders_for(density: int) -> list[Order]:
    return [(source, round(width * density / 100)) for source, (width, _) in zip(SOURCES, SIZES, strict=True)]


def rasterise_hall() -> None:
    """On a thread, fill the cache for every size of window, so that the hall never keeps the player waiting."""
    rasterise_aside([*orders_for(density) for density in _DENSITIES])
