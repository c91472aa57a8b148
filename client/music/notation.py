"""How a tune is written down. Time is counted in quavers, and pitch in MIDI numbers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from client.music.instruments import Instrument

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
REST = "r"


class Note(NamedTuple):
    start: int
    length: int
    pitch: int


@dataclass(frozen=True)
class Strain:
    """A chord for each bar, such as `Dm Bb`, and a melody such as `D4:6 E4 r | F4:8`: name, octave and length."""

    chords: str
    melody: str

    def notes(self, bar_length: int) -> Iterator[Note]:
        for bar, words in enumerate(self.melody.split("|")):
            for start, length, word in _timed(words, bar_length):
                yield Note(bar * bar_length + start, length, 12 * (int(word[-1]) + 1) + _semitone(word[:-1]))


@dataclass(frozen=True)
class Backing:
    """One bar, repeated on every chord. It counts the chord's notes up from the root: `0:2 1+2` is the root, and
    then the third with the fifth. A drum ignores the number."""

    instrument: Instrument
    figure: str
    lowest: int  # The root is played in the octave above this pitch.
    loudness: float
    pan: float = 0  # From -1 on the left to 1 on the right.

    def notes(self, strain: Strain, bar_length: int) -> Iterator[Note]:
        for bar, chord in enumerate(strain.chords.split()):
            root, *_ = triad = triad_of(chord)
            octave = self.lowest + (root - self.lowest) % 12 - root
            for start, length, word in _timed(self.figure, bar_length):
                for step in map(int, word.split("+")):
                    yield Note(bar * bar_length + start, length, octave + triad[step % 3] + 12 * (step // 3))


@dataclass(frozen=True)
class Verse:
    strain: Strain
    lead: Instrument
    backing: tuple[Backing, ...]
    octave: int = 0


@dataclass(frozen=True)
class Tune:
    quavers_a_minute: int
    bar_length: int
    verses: tuple[Verse, ...]


def triad_of(chord: str) -> tuple[int, int, int]:
    root = _semitone(chord.removesuffix("m"))
    return root, root + (3 if chord.endswith("m") else 4), root + 7


def _semitone(name: str) -> int:
    return SEMITONES[name[0]] + name.count("#") - name.count("b")


def _timed(bar: str, bar_length: int) -> Iterator[tuple[int, int, str]]:
    start = 0
    for token in bar.split():
        word, _, quavers = token.partition(":")
        length = int(quavers or 1)
        if word != REST:
            yield start, length, word
        start += length
    if start != bar_length:
        raise ValueError(f"“{bar.strip()}” has {start} quavers, not {bar_length}.")
