"""A small neural network whose first layer is kept up to date, rather than worked out afresh.

A position is described by one feature in each of a fixed row of slots. Each feature has a worth of its own, and
adds to every neuron. Neighbouring positions differ in only a few slots, so only those are added and taken away.
"""

from typing import Annotated

from citadel.compiler import Numbers, inlined, narrow, rule, wide

SLOTS = 96
MOST_FEATURES = 8192
MOST_NEURONS = 64
NOTHING = 0  # The feature of an empty slot. Its weights are zero.

# Whole numbers give the same answer on every machine. These are the fixed-point scales.
FULL = 255  # A neuron's input is clipped to 0..FULL, and then squared.
PER_POINT = 16  # Worths and output weights.


class Network:
    weights: Annotated[Numbers, "i2", MOST_FEATURES, MOST_NEURONS]
    outputs: Annotated[Numbers, "i2", 2, MOST_NEURONS]  # By the side to move.
    worths: Annotated[Numbers, "i2", MOST_FEATURES]
    # Read at run time: LLVM turns a loop into vector instructions only if it cannot unroll it first.
    neurons: Annotated[int, "i8"]


class Sums:
    """The first layer, for the position described last. All zeros is the sum of nothing."""

    inputs: Annotated[Numbers, "i2", MOST_NEURONS]
    features: Annotated[Numbers, "u2", SLOTS]
    worth: Annotated[int, "i8"]


@rule
def exchange(network: Network, sums: Sums, old: int, new: int) -> None:
    sums.worth += wide(network.worths[new]) - wide(network.worths[old])
    for neuron in range(network.neurons):
        sums.inputs[neuron] += network.weights[new, neuron] - network.weights[old, neuron]


@inlined
def fill(network: Network, sums: Sums, slot: int, feature: int) -> None:
    if sums.features[slot] != feature:
        exchange(network, sums, wide(sums.features[slot]), feature)
        sums.features[slot] = feature


@inlined
def output(network: Network, sums: Sums, side: int) -> int:
    """In points, for Good."""
    total = narrow(0)
    for neuron in range(network.neurons):
        level = min(max(narrow(sums.inputs[neuron]), narrow(0)), narrow(FULL))
        total = narrow(total + (narrow(level * level) >> narrow(8)) * narrow(network.outputs[side, neuron]))
    return (sums.worth + (wide(total) >> 8)) // PER_POINT
