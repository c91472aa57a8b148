"""A match that counts, unlike a lesson or the demo: it offers hints, is kept as a record, and can be reviewed."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from ai.player import Computer
from citadel.outcomes import Outcome
from citadel.pieces import Side
from citadel.records import Contestant, MatchRecord, Summary
from citadel.view import View
from client import storage
from client.duel.choosing.hint import Hint
from client.duel.hud.bar import Command
from client.duel.scene import DuelScene
from client.duel.screens.ending import Ending
from client.duel.table import LocalTable, Seat, Table
from client.hall.marks import Marks
from client.records import archive
from client.ui.app import App
from client.ui.scene import Scene
lazy from client.records.viewer import Viewer  # It can start a contest of its own.


class Contest(DuelScene):
    """Over any table but a `LocalTable`, override `record` and `occasion`."""

    def __init__(self, app: App, table: Table, on_end: Callable[[Outcome], object] | None = None) -> None:
        super().__init__(app, table, on_end)
        self.hint: Hint | None = None
        self._was_over = False

    # The record.

    def record(self) -> MatchRecord | None:
        """None until the match is over, since a record holds the secrets."""
        table = self.table
        assert isinstance(table, LocalTable)
        if not table.match.outcome:
            return None
        good, evil = (_contestant(table.seats[side]) for side in Side)
        seat = table.people[0] if len(table.people) == 1 else None
        return record_of(table.match.view(Side.EVIL), (good, evil), seat, table.match.assisted)

    def occasion(self) -> object:
        """What tells this match from another with the same moves. It is the same after a restart."""
        assert isinstance(self.table, LocalTable)
        return self.table.match.snapshot().seed

    def keep_record(self) -> bool:
        """Keep the record, if the match is over and it is not kept yet. Returns False if that failed."""
        try:
            if record := self.record():
                self._was_over = True
                archive.keep(record, self.occasion())
        except storage.StorageError as error:
            self.app.toast(f"The record of this match was not kept. {error}", warning=True)
            return False
        return True

    def review(self) -> None:
        if record := self.record():
            self.open_review(Viewer(self.app, record, review=True))

    def open_review(self, viewer: Scene) -> None:
        self.stage.hall.delete()  # Two halls would take too much memory. It is painted again when next drawn.
        for seat in self.table.seats.values() if isinstance(self.table, LocalTable) else ():
            if isinstance(seat.player, Computer):
                seat.player.forget()  # The review has a table of its own.
        self.app.push(viewer)

    # The scene.

    def commands(self) -> list[Command]:
        table = self.table
        if self.stage.view.outcome:
            return [Command("Review", self.review, "review"), *super().commands()]
        if isinstance(table, LocalTable) and len(table.people) == 1:
            may_ask = bool(self.chooser) and not self.hint
            return [Command("Hint", partial(self._ask_for_hint, table), "hint", may_ask), *super().commands()]
        return super().commands()

    def finish(self, outcome: Outcome) -> None:
        def review() -> None:
            self.finish(outcome)  # To come back to.
            self.review()

        answers = {"Continue": partial(self.on_end, outcome) if self.on_end else self.close, "Review": review}
        self.app.push(Ending(self.app, self.stage.view, self.stage.view.seat, answers, back="Continue"))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._mind_the_end()
        if self.hint and not (self.chooser and self.hint.view is self.stage.view):
            self._drop_hint()
        if self.hint and self.hint.poll():
            self.mark_again()

    def advice(self) -> str:
        idle = self.hand.pointed is None or not (self.chooser and self.chooser.source)
        return self.hint.words if self.hint and idle else super().advice()

    def marks(self) -> Marks:
        return replace(super().marks(), hint=self.hint.path) if self.hint else super().marks()

    def on_leave(self) -> None:
        self._mind_the_end()
        self._drop_hint()
        super().on_leave()

    def _mind_the_end(self) -> None:
        """The record does not wait for the last move to be acted out."""
        if not self.table.view.outcome:
            self._was_over = False
        elif not self._was_over:
            self.keep_record()

    def _ask_for_hint(self, table: LocalTable) -> None:
        self.hint = Hint(self.stage.view)
        if not table.match.assisted:
            table.match.assisted = True
            table.on_change()
            self.app.toast("With a hint, this match counts as assisted.")

    def _drop_hint(self) -> None:
        if self.hint:
            self.hint.cancel()
            self.hint = None
            self.mark_again()


def record_of(
    story: View, players: tuple[Contestant, Contestant], seat: Side | None, assisted: bool
) -> MatchRecord:
    """Of a match that has just ended."""
    assert story.outcome
    return MatchRecord(Summary(datetime.now(), players, seat, story.board, assisted, story.outcome), story)


def _contestant(seat: Seat) -> Contestant:
    return Contestant(seat.name, seat.player.level.number if isinstance(seat.player, Computer) else None)
