"""What a scene is made of: beats, each a shot with a line of text."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from client.campaign.story.cutouts import Placed
from client.ui.sound import Synth

LETTERS_SPOKEN, LETTERS_READ = 38, 15  # In a second.
PAUSE = 1.5


class Moment(NamedTuple):
    time: float  # Since the beat began.
    clock: float = 0  # Runs on from beat to beat, so that swaying and flickering never jump.
    talking: bool = False

    def during(self, start: float, end: float) -> float:
        """Eases from 0 to 1 between two times."""
        share = min(max((self.time - start) / (end - start), 0), 1)
        return share * share * (3 - 2 * share)

    def wave(self, period: float, phase: float = 0) -> float:
        return math.sin(math.tau * (self.clock / period + phase))


type Shot = Callable[[Moment], Iterable[Placed]]


@dataclass(frozen=True)
class Beat:
    shot: Shot
    words: str = ""
    speaker: str = ""
    action: float = 0  # Seconds that the shot needs.
    still: float | None = None  # The time that stands for it when motion is reduced, if not its end.
    fades_in: bool = False
    sound: Synth | None = None
    heading: str = ""  # Written large across the sky.

    @property
    def seconds(self) -> float:
        return max(self.action, PAUSE + len(self.words) / LETTERS_READ if self.words else 0)

    def letters_at(self, time: float) -> int:
        return min(int(time * LETTERS_SPOKEN), len(self.words))
