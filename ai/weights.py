"""The evaluation's weights, as they are stored."""

from functools import cache
from pathlib import Path
from typing import Any, cast

import numpy as np

from ai.search.evaluation import FEATURES
from ai.search.network import Network
from assets import ASSETS
from citadel.compiler import records

SHIPPED = ASSETS / "ai" / "weights.npz"


def network_of(weights: Any, worths: Any, outputs: Any) -> Network:
    """From arrays of whole numbers, shaped (features, neurons), (features,) and (2, neurons)."""
    network = cast(Any, records(Network, 1)[0])
    network.neurons = neurons = weights.shape[1]
    network.weights[:FEATURES, :neurons] = weights
    network.worths[:FEATURES] = worths
    network.outputs[:, :neurons] = outputs
    return cast(Network, network)


@cache
def load(path: Path = SHIPPED) -> Network:
    with np.load(path) as arrays:
        return network_of(**arrays)
