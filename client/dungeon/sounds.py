"""The adventure's sounds. Each is one square wave that changes pitch, as a PC speaker's did."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, assert_never

import numpy as np
from numpy.typing import NDArray

from client.dungeon.view.effects import SHOCKING
from client.ui.sound import RATE, Sound
from kroz import events
from kroz.kinds import Kind
from kroz.objects import TYPE_OF

LOUDNESS = 0.22
SMOOTHING = 7  # Samples averaged, which takes off the edge as a small paper cone did.
MOST_AT_ONCE = 3


class Tone(NamedTuple):
    """A slide from one pitch to another, in hertz. `grit` scatters the pitch by up to so many octaves."""

    start: float
    end: float
    seconds: float
    grit: float = 0


def notes(seconds: float, *semitones: int) -> list[Tone]:
    """Counted from middle C."""
    return [Tone(pitch, pitch, seconds) for pitch in (261.63 * 2 ** (step / 12) for step in semitones)]


TUNES: dict[str, list[Tone]] = {
    "step": [Tone(260, 140, 0.018, 0.7)],
    "pickup": notes(0.03, 12, 19, 24),
    "gem": notes(0.028, 26, 31),
    "treasure": notes(0.045, 12, 16, 19, 24, 28, 31),
    "bump": [Tone(110, 55, 0.07)],
    "shock": [Tone(2400, 1500, 0.05, 1.2), Tone(120, 120, 0.02)] * 3,
    "nothing": [Tone(330, 330, 0.05), Tone(196, 185, 0.11)],
    "whip": [Tone(180, 2600, 0.1, 0.25), Tone(3600, 1200, 0.035, 1)],
    "crack": [Tone(220, 150, 0.05, 0.8)],
    "break": [Tone(900, 120, 0.14, 1.3)],
    "kill": [Tone(700, 1000, 0.03), Tone(900, 160, 0.08, 0.2)],
    "monster step": [Tone(75, 60, 0.02)],
    "monster hit": [Tone(420, 90, 0.07, 0.3), Tone(300, 70, 0.1, 0.3)],
    "door": [Tone(70, 120, 0.05, 0.2), Tone(90, 170, 0.06, 0.2), Tone(120, 260, 0.08, 0.2), *notes(0.07, 12)],
    "chest": notes(0.04, 7, 12, 11, 16, 14, 19, 24) + notes(0.12, 28),
    "slow time": [Tone(1200 * 0.75**n, 1100 * 0.75**n, 0.04 + 0.025 * n) for n in range(6)],
    "speed time": [Tone(260 * 1.3**n, 290 * 1.3**n, 0.11 * 0.78**n) for n in range(8)],
    "freeze": notes(0.022, 36, 31, 35, 30, 34, 29, 33, 28) + notes(0.2, 24),
    "blindness": [Tone(800, 500, 0.08), Tone(640, 320, 0.1), Tone(420, 110, 0.2)],
    "zap": [Tone(3000, 300, 0.06, 0.3)] * 5,
    "open": notes(0.06, 0, 5, 9) + notes(0.16, 17),
    "close": [*notes(0.06, 5, 0, -5), Tone(90, 45, 0.2, 0.4)],
    "vanish": [Tone(300, 2400, 0.14), Tone(500, 3000, 0.12), Tone(900, 3600, 0.1)],
    "conjure": notes(0.025, 19, 24, 21, 26, 23, 28, 26, 31),
    "click": [Tone(1400, 900, 0.015), Tone(500, 500, 0.02)],
    "teleport": [Tone(200 + 130 * n, 900 + 330 * n, 0.05) for n in range(7)],
    "tunnel": [Tone(520, 80, 0.18, 0.15), Tone(80, 620, 0.18, 0.15)],
    "bomb": [Tone(2000, 500, 0.07, 1), Tone(420, 38, 0.6, 1.4)],
    "quake": [Tone(60, 110, 0.3, 1), Tone(110, 42, 0.6, 1.2)],
    "lava": [Tone(3200, 1400, 0.14, 0.9), Tone(500, 110, 0.22, 0.6)],
    "pit": [Tone(1900, 130, 0.95), Tone(90, 40, 0.16, 1)],
    "boulder": [Tone(70, 95, 0.13, 0.6)],
    "spear": [Tone(2600, 700, 0.26, 0.12), Tone(150, 90, 0.04, 0.5)],
    "rope": notes(0.028, 24, 21, 19, 16, 14, 12, 9, 7),
    "spawn": [Tone(90, 330, 0.07), Tone(130, 480, 0.07)],
    "theft": notes(0.06, 23, 17, 22, 16),
    "tablet": notes(0.09, 7, 14) + notes(0.18, 12),
    "letter bonus": notes(0.06, 12, 16, 19, 14, 17, 21, 16, 19, 23) + notes(0.28, 24),
    "stairs": notes(0.06, 19, 14, 16, 11, 12, 7, 9, 4) + notes(0.16, 0),
    "death": [*notes(0.16, 7, 6, 3), Tone(294, 55, 0.7, 0.06)],
    "victory": notes(0.11, 7, 12, 16) + notes(0.22, 19, 17) + notes(0.11, 21, 19, 23) + notes(0.6, 24),
}
_QUIET = {"step": 0.4, "monster step": 0.35, "gem": 0.7, "crack": 0.7}

_TAKEN = {
    Kind.GEM: "gem",
    Kind.TABLET: "tablet",
    **dict.fromkeys((Kind.NUGGET, Kind.POUCH, Kind.POWER_RING, Kind.ARTIFACT, Kind.AMULET), "treasure"),
}
_SET_OFF = {
    Kind.SLOW_TIME: "slow time",
    Kind.SPEED_TIME: "speed time",
    Kind.FREEZE_TIME: "freeze",
    Kind.BLINDNESS: "blindness",
    Kind.ZAP: "zap",
    Kind.WALL_VANISH: "vanish",
    Kind.REVEAL_GEMS: "conjure",
    **dict.fromkeys((Kind.OPEN_SPELL_1, Kind.OPEN_SPELL_2, Kind.OPEN_SPELL_3), "open"),
    **dict.fromkeys((Kind.CLOSE_SPELL_1, Kind.CLOSE_SPELL_2, Kind.CLOSE_SPELL_3), "close"),
}
_HARM = {Kind.LAVA: "lava", Kind.STATUE: "theft", **dict.fromkeys(SHOCKING, "shock")}
_ARRIVED = {Kind.ROPE: "rope", Kind.RED: "spawn", Kind.VOLVOX_SPAWN: "spawn"}


def speaker(name: str) -> NDArray[np.float64]:
    """The samples of one of the `TUNES`."""
    chance = np.random.default_rng(0)
    pitches, levels = [], []
    for tone in TUNES[name]:
        length = round(tone.seconds * RATE)
        scatter = np.repeat(chance.uniform(-1, 1, length // 90 + 1), 90)[:length]
        pitches.append(np.geomspace(tone.start, tone.end, length) * 2 ** (tone.grit * scatter))
        levels.append(np.linspace(1, 0.55, length))
    wave = np.where(np.cumsum(np.concatenate(pitches)) / RATE % 1 < 0.5, LOUDNESS, -LOUDNESS)
    wave = np.convolve(wave * np.concatenate(levels), np.ones(SMOOTHING) / SMOOTHING, "same")
    ramp = np.minimum(np.arange(len(wave)) / (0.002 * RATE), 1)  # Or each end would click.
    samples: NDArray[np.float64] = wave * ramp * ramp[::-1]
    return samples


def play(sound: Sound, happened: Sequence[events.Event]) -> None:
    for name in _loudest(filter(None, map(tune_for, happened))):
        sound.play(speaker, name, volume=_QUIET.get(name, 1))


def _loudest(names: Iterable[str]) -> list[str]:
    """A bomb that breaks forty things is one sound, and the longest tunes matter most."""
    return sorted(set(names), key=lambda name: -sum(tone.seconds for tone in TUNES[name]))[:MOST_AT_ONCE]


def tune_for(event: events.Event) -> str | None:
    match event:
        case events.Walked(fell=fell):
            return None if fell else "step"
        case events.Bumped(kind):
            return "shock" if kind in SHOCKING else "bump"
        case events.Lacked():
            return "nothing"
        case events.Collected(kind):
            return _TAKEN.get(kind, "pickup")
        case events.ChestOpened():
            return "chest"
        case events.DoorOpened():
            return "door"
        case events.Triggered(kind):
            return _SET_OFF.get(kind, "click" if TYPE_OF[kind].visible else None)  # Hidden ones stay secret.
        case events.Whipped():
            return "whip"
        case events.Weakened():
            return "crack"
        case events.Destroyed(kind):
            return None if not TYPE_OF[kind].visible else "kill" if TYPE_OF[kind].enemy else "break"
        case events.Pushed():
            return "boulder"
        case events.Moved():
            return "monster step"
        case events.Hurt(kind):
            return _HARM.get(kind, "monster hit")
        case events.Teleported():
            return "teleport"
        case events.Tunnelled():
            return "tunnel"
        case events.Exploded():
            return "bomb"
        case events.SpearFlew():
            return "spear"
        case events.Quaked():
            return "quake"
        case events.Appeared(kind):
            return _ARRIVED.get(kind)
        case events.LetterBonus():
            return "letter bonus"
        case events.LevelEntered():
            return "stairs"
        case events.Died(cause):
            return "pit" if cause is Kind.PIT else "death"
        case events.Won():
            return "victory"
        case events.Said() | events.Met():
            return None
        case _:
            assert_never(event)
