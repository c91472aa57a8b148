"""The replay viewer: the duel's screen, over a match that is finished."""

from dataclasses import replace
from pathlib import Path

from citadel.match import Match
from citadel.outcomes import Outcome
from citadel.pieces import Side
from citadel.records import MatchRecord
from client import storage
from client.duel.hud.bar import Command
from client.duel.hud.desk import DEED, HALL, LOG
from client.duel.saves import Lineup
from client.duel.spectacle import Spectacle
from client.duel.standalone import StandaloneScene
from client.hall.marks import Marks
from client.records import archive
from client.records.moments import Moment
from client.records.reviewing import ReviewPanel
from client.records.table import ReplayTable
from client.records.take_over import TakeOver
from client.records.timeline import Timeline
from client.records.transport import ICONS, PAUSE, transport_buttons
from client.ui.app import App
from client.ui.dialogs import tell

TIMELINE = HALL._replace(height=96)


def watch_file(app: App, path: Path, *, review: bool = False, replacing: Viewer | None = None) -> None:
    try:
        record = archive.load(path)
    except storage.StorageError as error:
        tell(app, "The record will not open", str(error))
        return
    if replacing:
        app.replace(replacing, Viewer(app, record, review=review))
    else:
        app.push(Viewer(app, record, review=review))


class Viewer(Spectacle):
    keymap = "replay"
    hall_rect = HALL.row(0, HALL.height - TIMELINE.height)
    table: ReplayTable

    def __init__(self, app: App, record: MatchRecord, *, review: bool = False) -> None:
        super().__init__(app, ReplayTable(record))
        self.record = record
        self.paused = review
        self.panel: ReviewPanel | None = None
        self.moment: Moment | None = None  # The one being visited.
        self.stage.balcony = record.summary.seat or Side.GOOD
        self.timeline = self.add(Timeline(TIMELINE, record.story, self.go_to, self.visit))
        buttons = transport_buttons(app, DEED, self.on_action)
        self.buttons = {action: self.add(button) for action, button in buttons.items()}
        if review:
            self._toggle_review()

    def commands(self) -> list[Command]:
        review = "Review" if not self.panel else "Stop review" if self.panel.running else "Close review"
        can_go_on = not self.record.story.rewound(self.table.ply).outcome
        return [
            Command(review, self._toggle_review, "review"),
            Command("Take over", self._take_over, "take_over", can_go_on),
            Command(f"{self.table.viewer.label}'s view", self._change_viewer, "viewer"),
            *super().commands(),
        ]

    def go_to(self, ply: int) -> None:
        """Pause, and cut to the position after `ply` moves."""
        table, self.paused = self.table, True
        ply = min(max(ply, 0), table.last_ply)
        if ply != table.ply or self.moment or self.stage.busy:
            table.ply, self.moment = ply, None
            self.cut_to(ply)

    def visit(self, moment: Moment) -> None:
        assert self.panel
        self.paused, self.moment = True, moment
        self.table.ply, self.table.viewer = moment.ply, moment.viewer
        self.panel.highlight(moment)
        self.cut_to(moment.ply)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.panel:
            self.panel.update()
        self.timeline.ply = self.table.ply
        self.timeline.evaluations = tuple(self.panel.review.evaluations) if self.panel else ()
        self.timeline.moments = self.panel.moments if self.panel else ()
        self.buttons["play"].icon = ICONS["play"] if self.paused else PAUSE

    def caught_up(self) -> None:
        if not self.paused and self.has_rested():
            self._advance()

    def finish(self, outcome: Outcome) -> None:
        self.paused = True

    def headline(self) -> str:
        if self.stage.view.outcome:
            return super().headline()
        return f"Move {self.table.ply} of {self.table.last_ply}"

    def advice(self) -> str:
        if self.moment:
            return self.moment.comment
        if self.panel and self.panel.moments and not self.table.ply:
            return "Choose a moment from the list, or a place on the graph."
        return super().advice()

    def marks(self) -> Marks:
        marks, moment = super().marks(), self.moment
        return replace(marks, last_move=moment.played, hint=moment.better) if moment else marks

    def on_action(self, action: str) -> bool:
        table = self.table
        match action:
            case "play":
                paused = not self.paused
                if table.ply == table.last_ply and not paused:
                    self.go_to(0)
                self.paused = paused
            case "forward":
                self.go_to(table.ply)  # Which cuts short any move that is still being acted out.
                self._advance()
            case "backward":
                self.go_to(table.ply - 1)
            case "start" | "end":
                self.go_to(0 if action == "start" else table.last_ply)
            case "next_moment" | "previous_moment":
                self._visit_neighbour(1 if action == "next_moment" else -1)
            case _:
                return super().on_action(action)
        return True

    def on_drop(self, paths: list[Path]) -> None:
        watch_file(self.app, paths[0], replacing=self)

    def on_leave(self) -> None:
        super().on_leave()
        if self.panel:
            self.panel.review.cancel()

    def _advance(self) -> None:
        self.table.ply, self.moment = min(self.table.ply + 1, self.table.last_ply), None

    def _visit_neighbour(self, step: int) -> None:
        moments = (self.panel.moments if self.panel else [])[::step]
        if self.moment in moments:
            onward = moments[moments.index(self.moment) + 1 :]
        else:
            onward = [moment for moment in moments if (moment.ply - self.table.ply) * step >= 0]
        if onward:
            self.visit(onward[0])

    def _toggle_review(self) -> None:
        if self.panel:
            self.panel.review.cancel()
            self.remove(*self.panel.widgets)
            self.panel = None
            self.go_to(self.table.ply)
        else:
            self.panel = ReviewPanel(self, LOG, self.record.story, self.visit)
        self.log.visible = not self.panel

    def _change_viewer(self) -> None:
        self.table.viewer = self.table.viewer.other
        self.cut_to(self.table.ply)

    def _take_over(self) -> None:
        def play_on(match: Match, lineup: Lineup) -> None:
            self.app.replace(self, StandaloneScene(self.app, match, lineup))

        self.go_to(self.table.ply)
        level = next((player.level for player in self.record.summary.players if player.level), None)
        self.app.push(
            TakeOver(self.app, self.record.story.rewound(self.table.ply), self.table.viewer, level, play_on)
        )
