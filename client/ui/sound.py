"""Plays synthesised sound. With no audio device, or one that fails, there is silence."""

import io
import os
import wave
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import pyglet
lazy from numpy.typing import NDArray
lazy from pyglet.media import Player, StaticSource

from client.settings import General, Settings

RATE = 44_100
MOST_VOICES = 12

# A synth returns samples from -1 to 1 at RATE: one column for mono, or two for stereo.
type Synth = Callable[..., NDArray[Any]]
type Recipe = tuple[Synth, tuple[Hashable, ...]]
type Post = Callable[[Callable[[], None]], None]
type InBackground = Callable[[Callable[[], bytes], Callable[[bytes], None]], None]


class Sound:
    def __init__(self, settings: Settings, post: Post, in_background: InBackground) -> None:
        self._settings = settings
        self._post, self._in_background = post, in_background
        self._effects: dict[Recipe, StaticSource] = {}
        self._voices: deque[Player] = deque()
        self._music: Player | None = None
        self._failed = False
        self.tune: Recipe | None = None
        self.recent: deque[Recipe] = deque(maxlen=1000)  # The effects asked for, heard or not.

    def play(self, synth: Synth, *arguments: Hashable, volume: float = 1) -> None:
        """Play `synth(*arguments)`, which is computed only the first time."""
        recipe = synth, arguments
        self.recent.append(recipe)
        volume *= self._settings.get(General).effects_volume
        if not volume or not self._audible:
            return
        if recipe not in self._effects:
            self._effects[recipe] = _source(as_wave(synth(*arguments)))
        with self._surviving():
            if len(self._voices) == MOST_VOICES:
                self._voices.popleft().delete()
            self._voices.append(_start(self._effects[recipe], volume, loop=False))

    def music(self, synth: Synth | None, *arguments: Hashable) -> None:
        """Loop `synth(*arguments)`, which is computed in the background. None stops the music."""
        tune = (synth, arguments) if synth else None
        if tune == self.tune:
            return
        self.tune = tune
        with self._surviving():
            if self._music:
                self._music.delete()
        self._music = None

        def begin(data: bytes) -> None:
            if self.tune == tune and not self._music:
                with self._surviving():
                    self._music = _start(_source(data), self._settings.get(General).music_volume, loop=True)

        def compute() -> None:
            if synth and self.tune is tune and self._audible:
                self._in_background(lambda: as_wave(synth(*arguments)), begin)

        self._post(compute)  # Finding the sound card is slow, and the first frame need not wait for it.

    def apply_volume(self) -> None:
        if self._music:
            with self._surviving():
                self._music.volume = self._settings.get(General).music_volume

    @property
    def _audible(self) -> bool:
        return not self._failed and _have_device()

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # Each of pyglet's drivers raises errors of its own when a device is unplugged.
            self._failed = True


def as_wave(samples: NDArray[Any]) -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((samples.ndim, 2, RATE, 0, "NONE", ""))
        for start in range(0, len(samples), RATE):  # A second at a time, since a whole tune is large.
            second = samples[start : start + RATE].astype("f4").clip(-1, 1)
            file.writeframes((second * 32767).astype("<i2").tobytes())
    return data.getvalue()


def _source(data: bytes) -> StaticSource:
    return pyglet.media.StaticSource(pyglet.media.load("sound.wav", io.BytesIO(data)))


def _start(source: StaticSource, volume: float, *, loop: bool) -> Player:
    player = pyglet.media.Player()
    player.volume, player.loop = volume, loop
    player.queue(source)
    player.play()
    return player


@cache
def _have_device() -> bool:
    # ALSA writes a screenful straight to the process's standard error when it finds no card.
    standard_error, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
        os.close(nowhere)
    return driver is not None and "silent" not in type(driver).__module__
