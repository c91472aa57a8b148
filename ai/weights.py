"""The evaluation's weights, as they are stored: a whole number for each feature."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ai.search.evaluation import BY_QUIET, BY_TURNS_LEFT, LEADS, PER_POINT
from assets import ASSETS
from citadel.pieces import Side

SHIPPED = ASSETS / "ai" / "weights.npy"
IMPATIENCE = 5  # Points, for every three plies without progress.

type Weights = NDArray[np.int16]


@cache
def load(path: Path = SHIPPED) -> Weights:
    return np.asarray(np.load(path), np.int16)


def impatient(weights: Weights, side: Side) -> Weights:
    """For a side that would rather finish a game than sit on its lead, which the fit finds to be worth a lot."""
    changed = weights.copy()
    by_quiet = changed[BY_QUIET:BY_TURNS_LEFT].reshape(-1, LEADS)
    ahead, sign = (by_quiet[:, LEADS // 2 + 1 :], 1) if side is Side.GOOD else (by_quiet[:, : LEADS // 2], -1)
    ahead[:] = ahead[0] - sign * IMPATIENCE * PER_POINT * np.arange(len(ahead))[:, None]
    return changed
