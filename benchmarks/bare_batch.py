"""The yardstick for frame cost: a bare pyglet batch of 1,472 still and 300 moving sprites."""

import math
import time
from collections.abc import Callable
from statistics import median

import pyglet

COLUMNS, ROWS, MOVERS, TILE = 64, 23, 300, 20
TARGET = 2.0


class BareBatch:
    """The least that a pyglet game with a screenful of tiles does in a frame. Needs an open window."""

    def __init__(self) -> None:
        tile = pyglet.image.SolidColorImagePattern((90, 140, 90, 255)).create_image(TILE, TILE)
        self._batch = pyglet.graphics.Batch()
        self._still = [
            pyglet.sprite.Sprite(tile, column * TILE, row * TILE, batch=self._batch)
            for column in range(COLUMNS)
            for row in range(ROWS)
        ]
        self._moving = [pyglet.sprite.Sprite(tile, batch=self._batch) for _ in range(MOVERS)]
        self._frames = 0

    def frame(self) -> None:
        self._frames += 1
        for number, sprite in enumerate(self._moving):
            angle = number + self._frames / 60
            sprite.position = (640 + 2 * number * math.cos(angle), 360 + number * math.sin(angle), 0)
        self._batch.draw()


def cost_ratio(window: pyglet.window.BaseWindow, frame: Callable[[], object], frames: int = 120) -> float:
    """The median main-thread CPU time of `frame` over that of the bare batch, taking turns in one window."""

    def cost(draw: Callable[[], object]) -> float:
        start = time.thread_time()
        window.clear()
        draw()
        window.flip()
        return time.thread_time() - start

    peer = BareBatch()
    ours, theirs = zip(*((cost(frame), cost(peer.frame)) for _ in range(frames)), strict=True)
    return float(median(ours) / median(theirs))
