"""What the demo and the replay viewer share: a match that is only watched, at a pace of the watcher's choosing."""

from citadel.pieces import Side
from client.duel.hud.bar import Command
from client.duel.scene import DuelScene
from client.duel.table import Table
from client.ui.app import App

SPEEDS = (1, 2, 4, 8, 0.5)
BETWEEN_MOVES = 0.5  # Seconds at normal speed.


class Spectacle(DuelScene):
    has_strip = True

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, table)
        self.paused = False
        self._rested = 0.0
        self.stage.balcony, self.stage.warns = Side.GOOD, False

    def commands(self) -> list[Command]:
        return [Command(f"Speed ×{self.stage.pace:g}", self._change_speed, "speed"), *super().commands()]

    def has_rested(self, seconds: float = BETWEEN_MOVES) -> bool:
        """Whether the hall has been still for that long, at normal speed."""
        return self._rested >= seconds

    def sit_at(self, table: Table) -> None:
        self._rested = 0
        super().sit_at(table)

    def update(self, dt: float) -> None:
        self._rested = 0 if self.stage.busy else self._rested + dt * self.stage.hall.speed
        super().update(dt)

    def advice(self) -> str:
        seat = self.stage.view.seat
        sight = "everything" if seat is Side.EVIL else "a Grue only as it moves, and not the Wall"
        return super().advice() or f"You see what {seat.label} sees: {sight}."

    def _change_speed(self) -> None:
        self.stage.pace = SPEEDS[(SPEEDS.index(self.stage.pace) + 1) % len(SPEEDS)]
