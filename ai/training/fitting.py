"""Gradient descent on the network, in floating point, and its conversion to whole numbers."""

from collections.abc import Iterator
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from ai.search.chart import FAR, chart_of
from ai.search.evaluation import FEATURES, evaluate
from ai.search.network import FULL, NOTHING, PER_POINT, SLOTS
from ai.search.work import Work
from citadel.boards import BOARDS
from citadel.compiler import records
from citadel.core.endings import lead
from citadel.core.floor import floor_of

Array = NDArray[Any]

SCALE = 160.0  # The lead, in points, that wins about three games in four.
BATCH = 2048
MOST_WEIGHT = 1.3  # Keeps the sum of a full row of slots within 16 bits.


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
            features[row, slot] = frame.sums.features[slot]


def features_of(samples: Array) -> tuple[Array, Array]:
    """Each sample's slots, read from the very code that the search runs, and its lead."""
    features, leads = np.zeros((len(samples), SLOTS), np.uint16), np.zeros(len(samples), np.float32)
    work, states = records(Work, 1)[0], np.ascontiguousarray(samples["state"])
    for index, board in enumerate(BOARDS.values()):
        work.floor, work.chart, work.sight = floor_of(board)[0], chart_of(board), FAR
        _describe(work, states, np.flatnonzero(samples["board"] == index), features, leads)
    return features, leads


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def _gather(table: Array, features: Array) -> Array:
    sums = np.zeros((len(features), table.shape[1]), np.float32)
    for row in range(len(features)):
        for feature in features[row]:
            if feature != NOTHING:
                for column in range(table.shape[1]):
                    sums[row, column] += table[feature, column]
    return sums


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def _scatter(slopes: Array, features: Array) -> Array:
    table = np.zeros((FEATURES, slopes.shape[1]), np.float32)
    for row in range(len(features)):
        for feature in features[row]:
            if feature != NOTHING:
                for column in range(slopes.shape[1]):
                    table[feature, column] += slopes[row, column]
    return table


class Model:
    """The network in units of SCALE points. The last column of `table` is each feature's own worth."""

    def __init__(self, neurons: int, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self.table = self._random.normal(0.004, 0.02, (FEATURES, neurons + 1)).astype(np.float32)
        self.table[NOTHING] = self.table[:, -1] = 0
        self.outputs = np.tile(self._random.normal(0, 0.3, neurons).astype(np.float32), (2, 1))
        self._moments = [(np.zeros_like(part), np.zeros_like(part)) for part in (self.table, self.outputs)]

    def loss(self, features: Array, leads: Array, sides: Array, targets: Array) -> float:
        return float(np.mean((self._forward(features, leads, sides)[1] - targets) ** 2))

    def fit(self, data: tuple[Array, ...], epochs: int, rate: float, decay: float) -> Iterator[int]:
        """Train on features, leads, sides and targets. Yields after each epoch."""
        count = len(data[0])
        steps = max(count // BATCH, 1)
        for epoch in range(epochs):
            for step, rows in enumerate(np.array_split(self._random.permutation(count), steps)):
                done = (epoch * steps + step + 1) / (epochs * steps)
                self._descend([part[rows] for part in data], rate * min(done * 20, 1.02 - done), decay)
            yield epoch

    def whole_numbers(self) -> dict[str, Array]:
        scaled = {
            "weights": self.table[:, :-1] * FULL,
            "worths": self.table[:, -1] * SCALE * PER_POINT,
            "outputs": self.outputs * SCALE * PER_POINT * (256 / FULL) ** 2,
        }
        return {name: np.rint(part).clip(-32767, 32767).astype(np.int16) for name, part in scaled.items()}

    def _forward(self, features: Array, leads: Array, sides: Array) -> tuple[Array, Array]:
        sums = _gather(self.table, features)
        levels = sums[:, :-1].clip(0, 1)
        value = sums[:, -1] + np.einsum("ij,ij->i", levels * levels, self.outputs[sides])
        return levels, chance_of(leads + value * np.float32(SCALE))

    def _descend(self, batch: list[Array], rate: float, decay: float) -> None:
        features, leads, sides, targets = batch
        levels, chances = self._forward(features, leads, sides)
        # The slope of cross-entropy, which keeps pulling in lopsided positions where squared error gives up.
        slope = ((chances - targets) / len(targets)).astype(np.float32)[:, None]
        into_sums = np.hstack([slope * self.outputs[sides] * 2 * levels * (levels < 1), slope])
        into_outputs = slope * levels * levels
        slopes = (
            _scatter(into_sums, features),
            np.stack([into_outputs[sides == side].sum(0) for side in (0, 1)]),
        )
        for part, gradient, (mean, square) in zip(
            (self.table, self.outputs), slopes, self._moments, strict=True
        ):
            if part is self.table:
                gradient += np.float32(decay) * part
            mean += np.float32(0.1) * (gradient - mean)  # Adam.
            square += np.float32(0.005) * (gradient * gradient - square)
            part -= np.float32(rate) * mean / (np.sqrt(square) + np.float32(1e-8))
        self.table[:, :-1].clip(-MOST_WEIGHT, MOST_WEIGHT, out=self.table[:, :-1])
