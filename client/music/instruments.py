"""Each instrument turns a pitch in hertz and a length in seconds into samples, which may ring on after it."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from client.ui.sound import RATE

type Samples = NDArray[np.float32]
type Instrument = Callable[[float, float], Samples]

TAU = np.float32(2 * np.pi)


def _times(seconds: float) -> Samples:
    return np.asarray(np.arange(round(seconds * RATE), dtype=np.float32) / RATE, np.float32)


def _shaped(wave: Samples, attack: float, release: float) -> Samples:
    """Starts and ends in silence, so that no note clicks."""
    times = _times(len(wave) / RATE)
    return np.asarray(wave * np.minimum(times / attack, 1) * np.minimum(times[::-1] / release, 1))


def _partials(phase: Samples, strengths: Iterable[float]) -> Samples:
    return np.asarray(sum(strength * np.sin(phase * n) for n, strength in enumerate(strengths, 1)))


def _struck(pitch: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Samples:
    """Each mode has a multiple of the pitch, a strength and a rate of decay."""
    times = _times(seconds)
    wave = sum(loud * np.exp(-decay * times) * np.sin(TAU * pitch * n * times) for n, loud, decay in modes)
    return _shaped(np.asarray(wave), 0.004, seconds / 4)


def _sung(pitch: float, times: Samples) -> Samples:
    """The phase of a note whose vibrato grows as it is held."""
    return np.asarray(
        TAU * pitch * times + pitch / 1200 * np.minimum(times * 2, 1) * np.sin(TAU * 5.2 * times)
    )


def harp(pitch: float, seconds: float) -> Samples:
    return _struck(pitch, seconds + 0.8, ((1, 1, 3), (2, 0.45, 5), (3, 0.22, 8), (4, 0.1, 12), (6, 0.04, 20)))


def pizzicato(pitch: float, seconds: float) -> Samples:
    return _struck(pitch, 0.5, ((1, 1.2, 8), (2, 0.7, 11), (3, 0.4, 16), (4, 0.2, 22), (5, 0.1, 30)))


def celesta(pitch: float, seconds: float) -> Samples:
    return _struck(pitch, seconds + 1, ((1, 1.2, 2.2), (2, 0.2, 4), (4, 0.22, 7), (6.27, 0.05, 16)))


def flute(pitch: float, seconds: float) -> Samples:
    return _shaped(_partials(_sung(pitch, _times(seconds + 0.06)), (0.8, 0.22, 0.09)), 0.05, 0.1)


def reed(pitch: float, seconds: float) -> Samples:
    return _shaped(
        _partials(_sung(pitch, _times(seconds)), (0.7, 0.05, 0.36, 0.04, 0.16, 0, 0.05)), 0.02, 0.07
    )


def horn(pitch: float, seconds: float) -> Samples:
    times = _times(seconds + 0.04)
    phase, brightness = _sung(pitch, times), np.minimum(times / 0.06, 1) * (0.9 + 0.7 * np.exp(-3 * times))
    return _shaped(0.85 * np.sin(phase + brightness * np.sin(phase)), 0.03, 0.1)


def organ(pitch: float, seconds: float) -> Samples:
    phase = TAU * pitch * _times(seconds + 0.05)
    return _shaped(_partials(phase, (0.6, 0.42, 0.18, 0.2, 0, 0.07, 0, 0.05)), 0.04, 0.12)


def strings(pitch: float, seconds: float) -> Samples:
    phase = TAU * pitch * _times(seconds + 0.35)
    players = (_partials(phase * tuning, (0.4, 0.2, 0.12, 0.07, 0.04)) for tuning in (0.9975, 1.003))
    return _shaped(np.asarray(sum(players)), 0.3, 0.45)


def bass(pitch: float, seconds: float) -> Samples:
    return _struck(pitch, seconds + 0.08, ((1, 1, 1.2), (2, 0.55, 2.5), (3, 0.25, 5), (4, 0.1, 8)))


def drum(pitch: float, seconds: float) -> Samples:
    times = _times(0.4)
    return _shaped(np.sin(TAU * (56 * times - 2.4 * np.exp(-32 * times))) * np.exp(-10 * times), 0.002, 0.1)


def shaker(pitch: float, seconds: float) -> Samples:
    times = _times(0.09)
    hiss = np.diff(np.random.default_rng(0).uniform(-0.5, 0.5, len(times) + 1)).astype(np.float32)
    return _shaped(hiss * np.exp(-45 * times), 0.006, 0.02)


def anvil(pitch: float, seconds: float) -> Samples:
    return _struck(784, 0.6, ((1, 0.6, 9), (2.76, 0.5, 12), (4.07, 0.3, 18), (5.4, 0.25, 26), (8.9, 0.1, 40)))
