"""Stamps that change with time. Each class works out a whole frame in a few array operations."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from client.dungeon.view.stamps import EXTENT, NO_STAMPS, OPACITY, PLACE, Stamps
from kroz.grid import SIZE


class Arrivals:
    """Figures on their way into their cells: gliding, falling or swelling."""

    def __init__(self) -> None:
        self._offset = np.zeros((SIZE, 2), np.float32)
        self._shrunk = np.zeros(SIZE, np.float32)
        self._end = np.zeros(SIZE)
        self._seconds = np.ones(SIZE)
        self.until = 0.0

    def start(
        self, cells: ArrayLike, when: ArrayLike, seconds: float, offset: ArrayLike = 0, *, swell: bool = False
    ) -> None:
        """Each figure waits at its `offset` until `when`. One that swells is unseen until then."""
        index = np.asarray(cells, np.intp)
        self._offset[index], self._shrunk[index] = offset, swell
        self._end[index], self._seconds[index] = np.add(when, seconds), seconds
        self.until = float(self._end.max())

    def applied(self, figures: Stamps, cells: NDArray[np.intp], now: float) -> Stamps:
        if now >= self.until:
            return figures
        left = ((self._end[cells] - now) / self._seconds[cells]).clip(0, 1)[:, None]
        moved = figures.copy()
        moved[:, PLACE] += self._offset[cells] * left
        moved[:, EXTENT] *= 1 - self._shrunk[cells, None] * left**2
        return moved


class Particles:
    """Short-lived stamps, each of which slows from one state to another as it fades."""

    def __init__(self) -> None:
        self._first = self._last = NO_STAMPS
        self._timing = np.empty((0, 2))  # When each appears, and for how many seconds.

    def __bool__(self) -> bool:
        return len(self._timing) > 0

    def add(self, first: Stamps, last: Stamps, when: ArrayLike, seconds: ArrayLike) -> None:
        timing = np.empty((len(first), 2))
        timing[:, 0], timing[:, 1] = when, seconds
        self._first, self._last = np.concatenate([self._first, first]), np.concatenate([self._last, last])
        self._timing = np.concatenate([self._timing, timing])

    def at(self, now: float) -> Stamps:
        """The stamps to draw now. Those that have run their course are forgotten."""
        if not self:
            return NO_STAMPS
        age = (now - self._timing[:, 0]) / self._timing[:, 1]
        alive = age < 1
        if not alive.all():
            self._first, self._last, self._timing = self._first[alive], self._last[alive], self._timing[alive]
            age = age[alive]
        way = (1 - (1 - age) ** 2).astype(np.float32)
        shown: Stamps = self._first + (self._last - self._first) * way[:, None]
        shown[:, OPACITY] *= 1 - age**3
        return shown[age >= 0]
