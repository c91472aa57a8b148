"""The computer against itself, game after game."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from ai.levels import LEVELS
from citadel.boards import BOARDS
from citadel.match import Match
from citadel.outcomes import Outcome
from citadel.pieces import Side
from client.duel.hud.bar import Command
from client.duel.hud.desk import DEED
from client.duel.preferences import Programme
from client.duel.scene import DuelScene
from client.duel.screens.new_game import BOARD_NAMES, LEVEL_NAMES
from client.duel.table import LocalTable, Seat
from client.ui import theme
from client.ui.app import App
from client.ui.dialogs import Dialog
from client.ui.widgets import Choice, Label

SPEEDS = (1, 2, 4, 8, 0.5)
BETWEEN_MOVES, BETWEEN_GAMES = 0.5, 6  # Seconds at normal speed.


class DemoScene(DuelScene):
    has_strip = True
    table: LocalTable

    def __init__(self, app: App, programme: Programme, *, attract: bool = False) -> None:
        super().__init__(app, _table(programme, 0, Side.EVIL))
        self.programme = programme
        self.tally: Counter[Side | None] = Counter()
        self.paused = False
        self._attract = attract
        self._stepping = False
        self._rested = 0.0
        self._tally_label = self.add(Label(DEED, "", theme.CAPTION, "right"))
        self._show_tally()
        self.stage.balcony, self.stage.warns = Side.GOOD, False

    def commands(self) -> list[Command]:
        return [
            Command("Resume" if self.paused else "Pause", self._toggle_pause, "pause"),
            Command("Step", self._step, "step"),
            Command(f"Speed ×{self.stage.pace:g}", self._change_speed, "speed"),
            Command(f"{self.table.viewer.label}'s view", self._change_viewer, "viewer"),
            Command(
                "Players", lambda: self.app.push(_Casting(self.app, self.programme, self._recast)), "new"
            ),
            *super().commands(),
        ]

    def update(self, dt: float) -> None:
        self._rested = 0 if self.stage.busy else self._rested + dt * self.stage.hall.speed
        super().update(dt)

    def caught_up(self) -> None:
        match = self.table.match
        rest = BETWEEN_GAMES if match.outcome else BETWEEN_MOVES
        if not self._stepping and (self.paused or self._rested < rest):
            return
        if not match.outcome:
            ply = match.ply
            self.table.advance()
            self._stepping &= match.ply == ply
            if match.outcome:
                self.tally[match.outcome.winner] += 1
        elif self.tally.total() == self.programme.games:
            self.close()
        else:
            self._next_game()

    def finish(self, outcome: Outcome) -> None:
        self._show_tally()

    def headline(self) -> str:
        return "Paused" if self.paused and not self.stage.view.outcome else super().headline()

    def advice(self) -> str:
        if self._attract and not self.stage.view.outcome:
            return "The computer is playing itself. Press any key to go back."
        sight = (
            "everything" if self.table.viewer is Side.EVIL else "a Grue only as it moves, and not the Wall"
        )
        return super().advice() or f"You see what {self.table.viewer.label} sees: {sight}."

    def on_key(self, name: str) -> bool:
        if self._attract:
            self.close()
        return self._attract

    def on_press(self, x: float, y: float, button: int) -> None:
        if self._attract:
            self.close()

    def on_blur(self) -> None:
        if self._attract:
            self.close()  # Nobody asked for it, so it must not burn power behind other windows.

    def _next_game(self) -> None:
        self._rested, self._stepping = 0, False
        self.sit_at(_table(self.programme, self.tally.total(), self.table.viewer))

    def _recast(self, programme: Programme) -> None:
        self.programme = programme
        self.tally.clear()
        self._show_tally()
        self._next_game()

    def _show_tally(self) -> None:
        tally = self.tally
        self._tally_label.text = f"Good {tally[Side.GOOD]}, Evil {tally[Side.EVIL]}, drawn {tally[None]}"

    def _toggle_pause(self) -> None:
        self.paused = not self.paused

    def _step(self) -> None:
        self.paused = self._stepping = True

    def _change_speed(self) -> None:
        self.stage.pace = SPEEDS[(SPEEDS.index(self.stage.pace) + 1) % len(SPEEDS)]

    def _change_viewer(self) -> None:
        self.table.viewer = self.table.viewer.other
        self.cut_to(self.table.match.ply)


def _table(programme: Programme, game: int, viewer: Side) -> LocalTable:
    seed = None if programme.seed is None else programme.seed + game
    levels = {Side.GOOD: programme.good_level, Side.EVIL: programme.evil_level}
    seats = {
        side: Seat.computer(LEVELS[level - 1], seed, programme.movetime) for side, level in levels.items()
    }
    table = LocalTable(Match(BOARDS[programme.board], seed), seats)
    table.viewer = viewer
    return table


class _Casting(Dialog):
    def __init__(self, app: App, programme: Programme, then: Callable[[Programme], None]) -> None:
        super().__init__(app, "Players and Board", 560, 304)
        good = self.add(Choice(self.body.row(0, 44, 2), "Good", LEVEL_NAMES, programme.good_level))
        evil = self.add(Choice(self.body.row(1, 44, 2), "Evil", LEVEL_NAMES, programme.evil_level))
        board = self.add(Choice(self.body.row(2, 44, 2), "Board", BOARD_NAMES, programme.board))

        def restart() -> None:
            then(replace(programme, good_level=good.value, evil_level=evil.value, board=board.value))

        self.buttons({"Start afresh": self.closing(restart), "Cancel": self.cancel})
