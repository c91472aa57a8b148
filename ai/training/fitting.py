"""Fits the evaluation's weights to games, by gradient descent."""

from collections.abc import Iterator
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from ai.search.chart import FAR, chart_of
from ai.search.evaluation import FEATURES, NOTHING, PER_POINT, evaluate
from ai.search.work import SLOTS, Work
from ai.weights import Weights
from citadel.boards import BOARDS
from citadel.compiler import records
from citadel.core.endings import lead
from citadel.core.floor import floor_of

Array = NDArray[Any]

SCALE = 160.0  # The lead, in points, that wins about three games in four.
BATCH = 2048
RATE, DECAY = 0.006, 6e-6  # The best of those tried, by the error on positions held back.


def chance_of(points: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-np.clip(points, -3000, 3000) / SCALE)))


def targets_of(samples: Array, hindsight: float) -> Array:
    """Good's chance at each sample: the search's score, blended with the scores that followed and the result."""
    targets, goes_on = chance_of(samples["score"].astype(float)).tolist(), samples["goes_on"].tolist()
    for index in reversed(range(len(samples) - 1)):
        if goes_on[index]:
            targets[index] += hindsight * (targets[index + 1] - targets[index])
    return np.array(targets, np.float32)


@numba.njit  # type: ignore[untyped-decorator]
def _describe(work: Work, states: Array, rows: Array, features: Array, leads: Array) -> None:
    frame = work.frames[0]
    for row in rows:
        frame.pos = states[row]
        evaluate(work, frame)
        leads[row] = lead(work.floor, frame.pos)
        for slot in range(SLOTS):
            features[row, slot] = frame.described.features[slot]


def features_of(samples: Array) -> tuple[Array, Array]:
    """Each sample's slots, read from the very code that the search runs, and its lead."""
    features, leads = np.zeros((len(samples), SLOTS), np.uint16), np.zeros(len(samples), np.float32)
    work, states = records(Work, 1)[0], np.ascontiguousarray(samples["state"])
    for index, board in enumerate(BOARDS.values()):
        work.floor, work.chart, work.sight = floor_of(board)[0], chart_of(board), FAR
        _describe(work, states, np.flatnonzero(samples["board"] == index), features, leads)
    return features, leads


class Model:
    """The weights in floating point, in units of SCALE points."""

    def __init__(self, start: Weights) -> None:
        self.weights = np.zeros(FEATURES, np.float32)
        self.weights[: len(start)] = start / (SCALE * PER_POINT)  # Features added at the end start at zero.
        self._mean, self._square = np.zeros((2, FEATURES), np.float32)

    def chances(self, features: Array, leads: Array) -> Array:
        return chance_of(leads + self.weights[features].sum(1) * SCALE)

    def loss(self, features: Array, leads: Array, targets: Array) -> float:
        return float(np.mean((self.chances(features, leads) - targets) ** 2))

    def fit(self, data: tuple[Array, ...], epochs: int) -> Iterator[int]:
        """Train on features, leads and targets. Yields after each epoch."""
        count, order = len(data[0]), np.random.default_rng(0)
        steps = max(count // BATCH, 1)
        for epoch in range(epochs):
            for step, rows in enumerate(np.array_split(order.permutation(count), steps)):
                done = (epoch * steps + step + 1) / (epochs * steps)
                self._descend([part[rows] for part in data], RATE * min(done * 20, 1.02 - done))
            yield epoch

    def whole_numbers(self) -> Weights:
        return np.rint(self.weights * SCALE * PER_POINT).clip(-32767, 32767).astype(np.int16)

    def _descend(self, batch: list[Array], rate: float) -> None:
        features, leads, targets = batch
        # The slope of cross-entropy, which keeps pulling in lopsided positions where squared error gives up.
        slopes = (self.chances(features, leads) - targets) / len(targets)
        gradient = np.bincount(features.ravel(), slopes.repeat(SLOTS), FEATURES) + DECAY * self.weights
        gradient[NOTHING] = 0
        self._mean += 0.1 * (gradient - self._mean)  # Adam.
        self._square += 0.005 * (gradient * gradient - self._square)
        self.weights -= rate * self._mean / (np.sqrt(self._square) + 1e-8)
