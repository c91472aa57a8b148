"""The player's figure, and the torchlight that makes it easy to find."""

from collections.abc import Sequence

import numpy as np

from client.dungeon.view.effects import GLIDE
from client.dungeon.view.stamps import PLACE, WIDE, Stamps, stamps
from client.dungeon.view.tileset import DRAWINGS
from kroz import events
from kroz.grid import Cell, xy

TORCHLIGHT = (1, 0.66, 0.34)
NIGHT = (0.03, 0.02, 0.05)
FALL = 0.16  # Seconds for a cell: nearly an iteration, so that a long fall looks unbroken.


class Avatar:
    def __init__(self, cell: Cell) -> None:
        self.cell = cell
        self.until = 0.0  # When it will be at rest.
        self._offset = np.zeros(2)  # From its cell to where its movement began.
        self._seconds = GLIDE
        self._facing = 1
        self._steps = 0
        self._fallen = False

    def place(self, now: float) -> tuple[float, float]:
        x, y = xy(self.cell) + self._offset * max(self.until - now, 0) / self._seconds
        return x, y

    def follow(self, happened: Sequence[events.Event], cell: Cell, now: float, *, calm: bool) -> None:
        start, self._seconds = np.array(self.place(now)), GLIDE
        for event in happened:
            match event:
                case events.Walked(origin, target, fell):
                    self._facing = int(np.sign(xy(target)[0] - xy(origin)[0])) or self._facing
                    self._steps += not fell
                    self._seconds = FALL if fell else GLIDE
                case events.Bumped(_, obstacle):
                    start += 0.25 * np.subtract(xy(obstacle), xy(cell))
                case events.Teleported() | events.Tunnelled():
                    start = np.array(xy(cell), float)
                case events.Died():
                    self._fallen = True
        self.cell, self._offset = cell, start - xy(cell)
        self.until = now + self._seconds if self._offset.any() and not calm else 0

    def stamps(self, now: float) -> tuple[Stamps, Stamps]:
        """The light, which lies under every figure, and the figure with a dark halo that sets it off from any crowd."""
        if self._fallen:
            figure = stamps(self.cell, DRAWINGS["player-fallen"].slot)
        elif now < self.until:
            figure = stamps(self.cell, DRAWINGS["player-striding"].slot + self._steps % 2)
        else:
            figure = stamps(self.cell, DRAWINGS["player"].slot, frames=DRAWINGS["player"].frames)
        light = stamps(self.cell, DRAWINGS["glow"].slot, size=5, tint=TORCHLIGHT, opacity=0.5)
        halo = stamps(self.cell, DRAWINGS["glow"].slot, size=2, tint=NIGHT)
        light[:, PLACE] = halo[:, PLACE] = figure[:, PLACE] = self.place(now)
        figure[:, WIDE] = self._facing
        return light, np.concatenate([halo, figure])
