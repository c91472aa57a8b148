"""The stand-alone game: against the computer or a second person, with the menu strip."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from citadel.boards import BOARDS
from citadel.match import Match
from citadel.outcomes import Outcome
from citadel.pieces import Side
from client import storage
from client.duel import saves
from client.duel.contest import Contest
from client.duel.hud.bar import Command
from client.duel.preferences import DuelPreferences
from client.duel.saves import Lineup
from client.duel.screens.ending import Ending
from client.duel.screens.handover import Handover
from client.duel.screens.new_game import NewGame
from client.duel.shelf import Shelf, ask_to_save
from client.duel.start import AUTOSAVE
from client.duel.table import LocalTable
from client.ui.app import App
from client.ui.dialogs import confirm, tell
from client.ui.scene import Scene

UNSAVED = "This match could not be saved, and will be lost."


class StandaloneScene(Contest):
    has_strip = True
    table: LocalTable

    def __init__(self, app: App, match: Match, lineup: Lineup, autosave: Path | None = None) -> None:
        super().__init__(app, LocalTable(match, lineup.seats(), self.keep))
        self.lineup = lineup
        # Each match has a file of its own, so that starting another never costs an unfinished one.
        self.autosave = autosave or saves.new_path(AUTOSAVE)
        storage.claim(self.autosave)
        self._kept = True

    def commands(self) -> list[Command]:
        app, table = self.app, self.table
        resign = [] if table.match.outcome else [Command("Resign", self.ask_to_resign)]
        return [
            Command("New game", self._new_game, "new"),
            Command("Undo", self._undo, "undo", table.can_undo),
            Command("Save", lambda: ask_to_save(app, table.match, self.lineup), "save"),
            Command("Load", lambda: app.push(Shelf(app, partial(open_save, app, replacing=self))), "load"),
            *resign,
            *super().commands(),
        ]

    def caught_up(self) -> None:
        if (side := self.table.awaited) is not None:
            self.app.push(Handover(self.app, side, partial(self._hand_to, side), self.close))
        else:
            super().caught_up()

    def finish(self, outcome: Outcome) -> None:
        match, people = self.table.match, self.table.people
        answers = {
            "Play again": self._new_game,
            "Review": self.review,
            "Leave": self.close,
            "See the hall": None,
        }
        note = "Assisted by an undo, a hint, a loaded save or a take-over." if match.assisted else ""
        self.app.push(
            Ending(self.app, self.stage.view, people[0] if len(people) == 1 else None, answers, note)
        )

    def open_review(self, viewer: Scene) -> None:
        if self._kept and not self.on_end:
            self.app.replace(self, viewer)  # Which frees this hall, and the computer's table.
        else:
            super().open_review(viewer)

    def may_quit(self) -> bool:
        if not self._kept:
            confirm(self.app, "Quit anyway?", UNSAVED, "Quit", self.app.quit)
        return self._kept

    def close(self) -> None:
        self.leave_by(super().close)

    def leave_by(self, go: Callable[[], object]) -> None:
        """Every way out of a match that could not be saved asks first."""
        if self._kept:
            go()
        else:
            confirm(self.app, "Leave anyway?", UNSAVED, "Leave", go)

    def _hand_to(self, side: Side) -> None:
        self.table.viewer = side
        self.cut_to(max(self.table.match.ply - 1, 0))  # The newcomer has yet to see the last move.

    def _undo(self) -> None:
        self.table.undo()
        self.cut_to(self.table.match.ply)

    def ask_to_resign(self) -> None:
        side = self.table.viewer
        confirm(self.app, "Resign?", f"{side.other.label} will win the match.", "Resign", self.table.resign)

    def _new_game(self) -> None:
        stays = self._kept and storage.exists(self.autosave)
        note = "The match in progress stays under Load." if stays else ""
        self.app.push(NewGame(self.app, partial(begin, self.app, replacing=self), note))

    def store(self) -> None:
        """Bring the autosave up to date. Raises StorageError."""
        if storage.is_overtaken(self.autosave):  # Another window has gone its own way with this match.
            self.autosave = saves.new_path(AUTOSAVE)
            storage.claim(self.autosave)
        match = self.table.match
        begun = any(match.last_ply_of(side) is not None for side in self.table.people)
        if begun and not match.outcome:
            saves.save(self.autosave, "", match, self.lineup)
        else:
            storage.delete(self.autosave)

    def keep(self) -> None:
        if not self.keep_record():
            self._kept = False  # The save stays, so that the match can be finished again.
            return
        try:
            self.store()
        except storage.StorageError as error:
            if self._kept:
                self.app.toast(f"The match is not being saved. {error}", warning=True)
            self._kept = False
        else:
            self._kept = True


def begin(app: App, choices: DuelPreferences, replacing: StandaloneScene | None = None) -> None:
    _show(app, Match(BOARDS[choices.board]), Lineup(choices.side, choices.level), None, replacing)


def open_save(app: App, path: Path, replacing: StandaloneScene | None = None) -> None:
    try:
        match, lineup, notice = saves.load(path)
    except storage.StorageError as error:
        tell(app, "That match cannot be opened", str(error))
        return
    if path.suffix != AUTOSAVE:
        saves.mark_as_assisted(match)
    _show(app, match, lineup, path if path.suffix == AUTOSAVE else None, replacing)
    if notice:
        app.toast(notice, warning=True)


def _show(
    app: App, match: Match, lineup: Lineup, autosave: Path | None, replacing: StandaloneScene | None
) -> None:
    # Made only once it is wanted, since its computer starts to think at once.
    scene = partial(StandaloneScene, app, match, lineup, autosave)
    if replacing:
        replacing.leave_by(lambda: app.replace(replacing, scene()))
    else:
        app.push(scene())
