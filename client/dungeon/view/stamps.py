"""A stamp places one drawing. Stamps are rows of an array, so that a whole level is handled at once."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kroz.grid import SIZE, STRIDE

type Stamps = NDArray[np.float32]
type Colour = tuple[float, float, float]

# The columns. Positions and sizes are in cells: the middle of the top left cell is (0, 0), and y runs down.
X, Y, WIDE, HIGH, TURN, SLOT, FRAMES, PHASE, RED, GREEN, BLUE, OPACITY = range(12)
PLACE, EXTENT, TINT = slice(X, Y + 1), slice(WIDE, HIGH + 1), slice(RED, BLUE + 1)

WHITE: Colour = (1, 1, 1)
_PLAIN = np.array([0, 0, 1, 1, 0, 0, 1, 0, 1, 1, 1, 1], np.float32)
NO_STAMPS: Stamps = np.empty((0, len(_PLAIN)), np.float32)

_AT_CELL = np.tile(_PLAIN, (SIZE, 1))
_AT_CELL[:, X] = np.arange(SIZE) % STRIDE - 1
_AT_CELL[:, Y] = np.arange(SIZE) // STRIDE - 1


def stamps(
    cells: ArrayLike,
    slot: ArrayLike,
    *,
    frames: ArrayLike = 1,
    size: float = 1,
    tint: ArrayLike = WHITE,
    opacity: ArrayLike = 1,
) -> Stamps:
    """One stamp on each of `cells`, which may be a single cell. The rest are one value, or one for each."""
    made: Stamps = _AT_CELL.take(np.asarray(cells, np.intp).reshape(-1), axis=0)
    made[:, SLOT], made[:, FRAMES], made[:, EXTENT] = slot, frames, size
    made[:, TINT], made[:, OPACITY] = tint, opacity
    return made


def colour(code: str) -> Colour:
    """From `#rrggbb`."""
    red, green, blue = bytes.fromhex(code[1:])
    return red / 255, green / 255, blue / 255
