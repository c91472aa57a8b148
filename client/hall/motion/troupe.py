"""What every animation works with: the stage, a clock, a voice and a few effects.

An animation is a generator that poses the stage and yields once for each frame:

    for t in troupe.during(0.3):
        figure.opacity = t
        yield
"""

import math
from collections.abc import Callable, Iterator
from random import Random

from pyglet.math import Vec3

from citadel.boards import Cell, Door
from client.hall.drawing.sketch import Paint, Sketch, above
from client.hall.stage import Figure, Stage

Animation = Iterator[None]
type Voice = Callable[..., None]  # Takes a synth and its arguments.


def eased(t: float) -> float:
    return t * t * (3 - 2 * t)


def swell(t: float) -> float:
    """From 0 up to 1 and back."""
    return math.sin(math.pi * t)


class Troupe:
    def __init__(self, stage: Stage, sound: Voice, *, calm: bool) -> None:
        self.stage = stage
        self.sound = sound
        self.calm = calm
        self.verve = 0.0 if calm else 1.0  # Multiplies every hop, shake and flash.
        self.ground = Sketch()  # This frame's effects under the figures,
        self.air = Sketch()  # and over them.
        self._now = 0.0
        self._beat_ends = 0.0

    def next_frame(self, seconds: float, facing: int) -> None:
        self._now += seconds
        self.ground, self.air = Sketch(facing), Sketch(facing)

    def during(self, seconds: float) -> Iterator[float]:
        """How far through the beat each frame is. A slow frame may pass over a beat altogether."""
        start = self._beat_ends
        self._beat_ends += seconds
        while self._now < start + seconds:
            yield (self._now - start) / seconds

    def spot(self, place: Cell | Door) -> Vec3:
        return self.stage.plan.spot(place)

    def fade(self, figures: list[Figure], opacity: float, seconds: float) -> Animation:
        changing = {figure: figure.opacity for figure in figures if figure.opacity != opacity}
        for t in self.during(seconds if changing else 0):
            for figure, was in changing.items():
                figure.opacity = was + (opacity - was) * t
            yield
        for figure in changing:
            figure.opacity = opacity

    def flare(self, at: Vec3, t: float, paint: Paint, size: float = 2.2) -> None:
        if not self.calm:
            self.air.stand("glow", above(at, 0.55), size * (0.6 + 0.4 * t), paint.shining((1 - t) ** 2))

    def ripple(self, at: Vec3, t: float, paint: Paint, size: float = 2.2) -> None:
        self.ground.lay(
            "wave", at, size * (0.6 if self.calm else 0.2 + 0.8 * t), paint.shining(swell(t) * 0.8)
        )

    def shaft(self, at: Vec3, t: float, paint: Paint, width: float = 1.2) -> None:
        self.air.stand("shaft", at, 2.6, paint.shining(0.7 * swell(t)), pivot=0.08, width=width)

    def burst(
        self,
        picture: str,
        at: Vec3,
        t: float,
        paint: Paint,
        *,
        count: int = 10,
        reach: float = 0.8,
        fall: float = 1.0,
    ) -> None:
        """Bits thrown outwards and upwards. With a negative `fall` they float away."""
        if self.calm:
            return
        scatter = Random(f"{picture} {at}")  # The same in every frame, and never the match's dice.
        for _ in range(count):
            heading, speed, lift, size = (
                scatter.uniform(0, math.tau),
                *(scatter.uniform(0.4, 1) for _ in range(3)),
            )
            out = reach * speed * (1 - (1 - t) ** 2)
            bit = at + Vec3(out * math.cos(heading), out * math.sin(heading), (1.2 * lift - fall * t) * t)
            self.air.stand(picture, bit, 0.3 * size, paint.faded(1 - t**3), lean=heading + 4 * t)
