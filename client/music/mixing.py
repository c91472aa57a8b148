"""Turns a tune into stereo samples. Whatever rings past the end wraps round to the start, so it loops unheard."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np

from client.music.instruments import Instrument, Samples
from client.music.notation import Note, Tune
from client.ui.sound import RATE

LEAD_LOUDNESS, OFFBEAT = 1.0, 0.85
LEVEL = 0.11  # Root mean square. The same for every tune, and under the sound effects.
LONGEST_RING = 3 * RATE
# Seconds after which each ear hears the walls. No two share a measure, or the echoes would ring.
ECHOES = (0.043, 0.097, 0.163, 0.251, 0.367, 0.509), (0.059, 0.113, 0.191, 0.277, 0.401, 0.557)


def mix(tune: Tune) -> Samples:
    quaver = 60 / tune.quavers_a_minute
    length = round(
        sum(len(verse.strain.chords.split()) for verse in tune.verses) * tune.bar_length * quaver * RATE
    )

    @cache
    def sound(instrument: Instrument, pitch: int, quavers: int) -> Samples:
        return instrument(440 * 2 ** ((pitch - 69) / 12), quavers * quaver)

    ears = np.zeros((2, length + LONGEST_RING), np.float32)
    for instrument, note, loudness, pan in _played(tune):
        samples = sound(instrument, note.pitch, note.length)
        loudness *= OFFBEAT if note.start % tune.bar_length else 1
        for ear, share in zip(ears, (1 - pan, 1 + pan), strict=True):
            ear[round(note.start * quaver * RATE) :][: len(samples)] += samples * (loudness * share**0.5)
    heard = ears[0, :-RATE] + ears[1, :-RATE]
    for ear, delays in zip(ears, ECHOES, strict=True):
        for index, delay in enumerate(delays):
            ear[round(delay * RATE) :][: len(heard)] += heard * (0.13 * (-0.75) ** index)
    ears[:, :LONGEST_RING] += ears[:, length:]
    loop = ears[:, :length]
    loop *= LEVEL / math.sqrt(sum(ear @ ear for ear in loop) / loop.size)
    return loop.T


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
