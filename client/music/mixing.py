"""Turns a tune into stereo samples. Whatever rings past the end wraps round to the start, so it loops unheard."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from client.music.instruments import Instrument
from client.music.notation import Note, Tune
from client.ui.sound import RATE

LEAD_LOUDNESS, OFFBEAT = 1.0, 0.85
LEVEL = 0.11  # Root mean square. The same for every tune, and under the sound effects.
LONGEST_RING = 3 * RATE
# Seconds after which each ear hears the walls. No two share a measure, or the echoes would ring.
ECHOES = (0.043, 0.097, 0.163, 0.251, 0.367, 0.509), (0.059, 0.113, 0.191, 0.277, 0.401, 0.557)


def mix(tune: Tune) -> NDArray[np.float16]:
    quaver = 60 / tune.quavers_a_minute
    length = round(
        sum(len(verse.strain.chords.split()) for verse in tune.verses) * tune.bar_length * quaver * RATE
    )

    # Half precision, since a tune is mixed just as a duel fills the memory. Its error is too quiet to hear.
    ears = np.zeros((2, length + LONGEST_RING), np.float16)
    # Like notes are played together, so that each sound is computed once and only one is held at a time.
    alike = defaultdict[tuple[Instrument, int, int], list[tuple[int, float, float]]](list)
    for instrument, note, loudness, pan in _played(tune):
        loudness *= OFFBEAT if note.start % tune.bar_length else 1
        alike[instrument, note.pitch, note.length].append((round(note.start * quaver * RATE), loudness, pan))
    for (instrument, pitch, quavers), notes in alike.items():
        samples = instrument(440 * 2 ** ((pitch - 69) / 12), quavers * quaver)
        for start, loudness, pan in notes:
            for ear, share in zip(ears, (1 - pan, 1 + pan), strict=True):
                ear[start:][: len(samples)] += samples * (loudness * share**0.5)
    _echo(ears)
    ears[:, :LONGEST_RING] += ears[:, length:]
    loop = ears[:, :length]
    loop *= LEVEL / math.sqrt(np.einsum("ij,ij->", loop, loop, dtype=np.float64) / loop.size)
    return loop.T


def _echo(ears: NDArray[np.float16]) -> None:
    """A second at a time, since a whole tune is large, and from the end, so that no echo is echoed."""
    dry = ears[:, :-RATE]
    for start in reversed(range(0, dry.shape[1], RATE)):
        heard = dry[:, start : start + RATE].sum(axis=0, dtype=np.float32)
        echoes = np.zeros((2, len(heard) + RATE), np.float32)
        for ear, delays in zip(echoes, ECHOES, strict=True):
            for index, delay in enumerate(delays):
                ear[round(delay * RATE) :][: len(heard)] += heard * (0.13 * (-0.75) ** index)
        ears[:, start : start + echoes.shape[1]] += echoes


def _played(tune: Tune) -> Iterator[tuple[Instrument, Note, float, float]]:
    """Every note, with its loudness and its place between the ears."""
    begun = 0
    for verse in tune.verses:
        for start, length, pitch in verse.strain.notes(tune.bar_length):
            yield verse.lead, Note(begun + start, length, pitch + 12 * verse.octave), LEAD_LOUDNESS, 0
        for part in verse.backing:
            for note in part.notes(verse.strain, tune.bar_length):
                yield part.instrument, note._replace(start=begun + note.start), part.loudness, part.pan
        begun += len(verse.strain.chords.split()) * tune.bar_length
