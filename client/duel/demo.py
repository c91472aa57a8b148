"""The computer against itself, game after game."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from ai.belief import wall_belief
from ai.levels import LEVELS
from ai.player import Computer
from ai.searcher import Report
from citadel.boards import BOARDS, Octagon
from citadel.match import Match
from citadel.outcomes import Outcome
from citadel.pieces import Side
from citadel.view import View
from client.duel.hud import thoughts
from client.duel.hud.bar import Command
from client.duel.hud.desk import DEED, LOG
from client.duel.preferences import Programme
from client.duel.screens.new_game import BOARD_NAMES, LEVEL_NAMES
from client.duel.spectacle import Spectacle
from client.duel.table import LocalTable, Seat
from client.hall.marks import Marks
from client.ui import theme
from client.ui.app import App
from client.ui.dialogs import Dialog
from client.ui.widgets import Choice, Label
from client.wording import counted

BETWEEN_GAMES = 6  # Seconds at normal speed.
SHORT_LOG = LOG.inset(0, thoughts.HEIGHT)
CARDS = {Side.GOOD: LOG._replace(height=thoughts.HEIGHT), Side.EVIL: LOG.row(0, thoughts.HEIGHT)}


class DemoScene(Spectacle):
    table: LocalTable

    def __init__(self, app: App, programme: Programme, *, attract: bool = False) -> None:
        super().__init__(app, _table(programme, 0, Side.EVIL))
        self.programme = programme
        self.tally: Counter[Side | None] = Counter()
        self._attract = attract
        self._stepping = False
        self._read: dict[Side, Report | None] = dict.fromkeys(Side)
        self._tally_label = self.add(Label(DEED, "", theme.CAPTION, "right"))
        self._show_tally()
        self.thoughts = {side: self.add(thoughts.Thoughts(CARDS[side], side)) for side in Side}
        self._show_thoughts(True)

    def commands(self) -> list[Command]:
        return [
            Command("Resume" if self.paused else "Pause", self._toggle_pause, "pause"),
            Command("Step", self._step, "step"),
            Command("Thoughts", lambda: self._show_thoughts(not self._shows_thoughts), "thoughts"),
            Command(f"{self.table.viewer.label}'s view", self._change_viewer, "viewer"),
            Command(
                "Players", lambda: self.app.push(_Casting(self.app, self.programme, self._recast)), "new"
            ),
            *super().commands(),
        ]

    def caught_up(self) -> None:
        match = self.table.match
        if not match.outcome:
            view = match.view(match.to_move)
            if self._stepping or (not self.paused and self.has_rested()):
                self.table.advance()
                self._stepping &= match.ply == view.ply
            self._read_mind(view)
            if match.outcome:
                self.tally[match.outcome.winner] += 1
        elif self._stepping or (not self.paused and self.has_rested(BETWEEN_GAMES)):
            if self.tally.total() == self.programme.games:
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
        places = len(self.stage.hall.marks.heat)
        if places and not self.stage.view.outcome and not self.hand.pointed:
            return f"The glow is where Good thinks that the Wall could be: {counted(places, 'octagon')}."
        return super().advice()

    def marks(self) -> Marks:
        return replace(super().marks(), heat=self._heat())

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
        self._stepping = False
        for card in self.thoughts.values():
            card.report = None
        self.table.close()
        self.table.seats.clear()  # Their searchers are large, so they go before the next two are made.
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

    def _change_viewer(self) -> None:
        self.table.viewer = self.table.viewer.other
        # Evil's plan and evaluation rest on its secrets.
        self.thoughts[Side.EVIL].secret = self.table.viewer is Side.GOOD
        self.cut_to(self.table.match.ply)

    def _show_thoughts(self, shown: bool) -> None:
        self._shows_thoughts = shown
        for card in self.thoughts.values():
            card.visible = shown
        self.log.rect = SHORT_LOG if shown else LOG
        self.log.rewrite(self.stage.view)
        self.mark_again()

    def _read_mind(self, view: View) -> None:
        """Show the latest thinking of the side that was to move in `view`."""
        player, card, match = self.table.seats[view.seat].player, self.thoughts[view.seat], self.table.match
        assert isinstance(player, Computer)
        if not (report := player.report) or (report is self._read[view.seat] and match.ply == view.ply):
            return
        self._read[view.seat] = report
        if match.ply > view.ply and (move := match.records(Side.EVIL)[-1].move) != report.move:
            report = replace(report, plan=(move,))  # It changed its mind in a depth that it did not finish.
        card.show(view.remembered, report)
        self.app.redraw()

    def _heat(self) -> dict[Octagon, float]:
        """The fewer places are left for the Wall, the hotter each is."""
        if not self._shows_thoughts:
            return {}
        belief = wall_belief(self.table.match.view(Side.GOOD).rewound(self.stage.view.ply))
        return {octagon: chance**0.4 for octagon, chance in belief.items()}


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
