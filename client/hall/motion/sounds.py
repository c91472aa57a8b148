"""The duel's sound effects, each built from a few sweeps, bells and gusts of noise."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from citadel.outcomes import Reason
from citadel.pieces import Side
from client.ui.sound import RATE

type Samples = NDArray[np.float64]


def _envelope(seconds: float, attack: float) -> Samples:
    share = np.linspace(0, 1, round(seconds * RATE))
    return np.minimum(share * seconds / attack, 1) * (1 - share) ** 2


def _phase(pitch: float, seconds: float) -> NDArray[np.float32]:
    """In single precision, whose sine is quick enough to work out between two frames."""
    return np.linspace(0, 2 * np.pi * pitch * seconds, round(seconds * RATE), dtype=np.float32)


def _sweep(start: float, end: float, seconds: float, *, wobble: float = 0, buzz: float = 0) -> Samples:
    """A tone that glides between two pitches, with `wobble` of vibrato and `buzz` of overtones."""
    envelope = _envelope(seconds, 0.006)
    vibrato = 1 + wobble * np.sin(_phase(13, seconds))
    phase = np.cumsum(np.geomspace(start, end, len(envelope)) * vibrato * 2 * np.pi / RATE).astype(np.float32)
    return np.asarray(np.sin(phase + buzz * np.sin(phase)) * envelope)


def _gust(pitch: float, seconds: float, attack: float = 0.003) -> Samples:
    """Noise in a band about an octave either side of `pitch`."""
    envelope = _envelope(seconds, attack)
    spectrum = np.fft.rfft(np.random.default_rng(round(pitch)).normal(size=len(envelope)))
    octaves_off = np.log2((np.fft.rfftfreq(len(envelope), 1 / RATE) + 1) / pitch)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves_off**2)), len(envelope))
    return np.asarray(noise / np.abs(noise).max() * envelope)


def _bell(pitch: float, seconds: float) -> Samples:
    envelope = _envelope(seconds, 0.004)
    overtones = sum(
        np.sin(_phase(pitch * n, seconds)) * loud for n, loud in ((2, 0.4), (2.76, 0.25), (5.4, 0.08))
    )
    return np.asarray((np.sin(_phase(pitch, seconds)) + overtones * envelope) * envelope * 0.6)


def _chime(notes: Sequence[int], gap: float, ring: float) -> Samples:
    """Bells in turn, in semitones from concert A."""
    return _mix(*((n * gap, _bell(440 * 2 ** (note / 12), ring)) for n, note in enumerate(notes)))


def _horns(notes: Sequence[int], gap: float) -> Samples:
    pitches = (220 * 2 ** (note / 12) for note in notes)
    return _mix(*((n * gap, _sweep(pitch, pitch, 1.3, buzz=1.4)) for n, pitch in enumerate(pitches)))


def _mix(*parts: tuple[float, Samples], peak: float = 0.5) -> Samples:
    """Each part starts at its own time."""
    mixed = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        mixed[round(start * RATE) :][: len(part)] += part
    return np.asarray(mixed * peak / np.abs(mixed).max())


def step() -> Samples:
    return _mix((0, _sweep(210, 95, 0.09)), (0, _gust(1500, 0.04) * 0.6), peak=0.3)


def stagger() -> Samples:
    return _mix((0, _sweep(260, 520, 0.2, wobble=0.1)), (0.08, _chime((26, 29, 26), 0.05, 0.15)), peak=0.35)


def slither() -> Samples:
    return _mix((0, _sweep(75, 55, 0.5, wobble=0.2, buzz=4)), (0, _gust(2600, 0.4, 0.15) * 0.4), peak=0.35)


def enter() -> Samples:
    return _mix((0, _gust(240, 0.4, 0.12)), (0.12, _chime((-5, 2), 0.1, 0.5)), peak=0.4)


def escape() -> Samples:
    return _chime((3, 7, 10, 15, 19), 0.07, 0.7)


def desert() -> Samples:
    return _chime((3, -2, -6), 0.14, 0.6)


def door() -> Samples:
    return _mix((0, _gust(130, 0.5)), (0.03, _bell(110, 1.4)), (0.2, _horns((0, 7), 0.16)), peak=0.6)


def growth() -> Samples:
    return _mix((0, _gust(4200, 0.4, 0.15)), (0.05, _sweep(520, 880, 0.3) * 0.4), peak=0.18)


def blood() -> Samples:
    return _mix(*((n * 0.08, _sweep(110 + 27 * (n % 3), 260, 0.1)) for n in range(4)), peak=0.22)


def wings() -> Samples:
    return _mix(*((n * 0.12, _gust(700 + 60 * n, 0.14, 0.04)) for n in range(4)), peak=0.3)


def perch() -> Samples:
    return _mix((0, _chime((19, 26), 0.05, 0.3)), peak=0.22)


def dive() -> Samples:
    return _mix((0, _sweep(1900, 500, 0.25, buzz=0.8)), (0, _gust(1800, 0.25, 0.15)), peak=0.35)


def blow() -> Samples:
    return _mix((0, _sweep(170, 48, 0.22, buzz=1)), (0, _gust(1100, 0.12)), peak=0.7)


def whiff() -> Samples:
    return _mix((0, _gust(1300, 0.22, 0.1)), peak=0.3)


def daze() -> Samples:
    return _mix(*((n * 0.11, _sweep(1500, 2100 - 250 * n, 0.14, wobble=0.05)) for n in range(3)), peak=0.2)


def slain() -> Samples:
    return _mix((0, _sweep(1100, 140, 0.55, wobble=0.07, buzz=2)), (0, _gust(2400, 0.4)))


def bump() -> Samples:
    return _mix((0, _sweep(120, 70, 0.16)), (0, _gust(420, 0.1)))


def fall() -> Samples:
    return _mix((0, _sweep(900, 70, 0.95, wobble=0.04)), (0, _gust(330, 0.9, 0.5)), (0.85, _gust(70, 0.4)))


def talon() -> Samples:
    return _mix((0, _sweep(500, 1500, 0.4, wobble=0.12)), (0, _gust(3000, 0.4, 0.05)), peak=0.4)


def catch() -> Samples:
    return _mix((0, _bell(1320, 0.2)), (0, _gust(900, 0.04)), peak=0.3)


def spell() -> Samples:
    return _mix(
        (0, _sweep(330, 90, 0.65, wobble=0.08, buzz=3)), (0, _sweep(466, 127, 0.65, buzz=2)), peak=0.45
    )


def glance() -> Samples:
    return _mix((0, _bell(2093, 0.7)), (0, _sweep(3200, 1700, 0.15) * 0.5), peak=0.4)


def fizzle() -> Samples:
    return _mix((0, _gust(5200, 0.3)), (0, _sweep(400, 240, 0.15) * 0.5), peak=0.25)


def stoning() -> Samples:
    cracks = ((n * 0.09, _gust(1500 - 150 * n, 0.07)) for n in range(8))
    return _mix(*cracks, (0, _gust(140, 0.9, 0.2)), (0.72, _sweep(90, 40, 0.35) * 1.5), peak=0.65)


def half_stoning() -> Samples:
    return _mix(*((n * 0.1, _gust(1900 - 250 * n, 0.07)) for n in range(4)), (0, _gust(200, 0.5, 0.1)))


def cure() -> Samples:
    return _mix((0, _gust(1700, 0.1) * 0.5), (0.05, _chime((8, 12, 15, 20, 24, 27), 0.06, 0.6)), peak=0.45)


def wall_met() -> Samples:
    return _mix((0, _sweep(147, 147, 0.6, wobble=0.06, buzz=2)), (0, _sweep(110, 55, 0.2)))


def wall_hit() -> Samples:
    return _mix((0, _bell(311, 0.7)), (0, _gust(2800, 0.25)), peak=0.55)


def wall_destroyed() -> Samples:
    return _mix(
        (0, _gust(110, 1.1)),
        (0, _gust(3800, 0.7)),
        (0.05, _chime((30, 23, 27, 18, 21, 11), 0.08, 0.4)),
        peak=0.7,
    )


def wall_worked() -> Samples:
    """The same wherever the Wall is, and whatever was done to it."""
    return _mix((0, _gust(170, 0.55, 0.2)), (0, _sweep(196, 233, 0.55, wobble=0.03) * 0.4), peak=0.35)


def passing() -> Samples:
    return _mix((0, _sweep(330, 320, 0.12)), (0.14, _sweep(262, 255, 0.16)), peak=0.22)


def mirror() -> Samples:
    clicks = ((n * 0.1, _gust(950, 0.03)) for n in range(9))
    return _mix(*clicks, (0, _sweep(660, 990, 0.9) * 0.3), (0.85, _bell(1319, 0.7) * 0.6), peak=0.35)


def ending(winner: Side | None, reason: Reason) -> Samples:
    """A fanfare for the winner, after a peal that differs with the reason."""
    tunes = {Side.GOOD: (3, 7, 10, 15, 10, 15, 19), Side.EVIL: (0, -1, -5, -9, -6, -12), None: (0, 5, 7, 0)}
    peal = list(Reason).index(reason)
    return _mix((0, _chime((peal, peal + 7), 0.15, 0.8)), (0.4, _horns(tunes[winner], 0.2)), peak=0.6)
