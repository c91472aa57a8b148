"""The evaluation's weights, as they are stored: a whole number for each feature."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assets import ASSETS

SHIPPED = ASSETS / "ai" / "weights.npy"

Weights = NDArray[np.int16]


@cache
def load(path: Path = SHIPPED) -> Weights:
    return np.asarray(np.load(path), np.int16)
