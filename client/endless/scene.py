"""The adventure in a dungeon whose next chapter is dug, in another process, before the player gets to it."""

from collections.abc import Callable
from functools import partial

from ai.endless import deepened, undug
from client.dungeon.run import Run
from client.dungeon.screens.saves import opened
from client.dungeon.shelf import AUTOSAVE, Shelf
from client.dungeon.start import Adventure
from client.ui.app import App
from client.ui.dialogs import Dialog
from client.ui.widgets import Label
from client.worker import Worker
from kroz.episode import Episode

LEVELS_AHEAD = 3


class Digging(Dialog):
    def __init__(self, app: App, give_up: Callable[[], object]) -> None:
        super().__init__(app, "Digging", 560, 200)
        self._give_up = give_up
        self.add(
            Label(self.body, "Each new level is being played through, to be sure of it.", align="centre")
        )
        self.buttons({"Leave": self.cancel}, "plain")

    def cancel(self) -> None:
        self.closing(self._give_up)()


class EndlessScene(Adventure):
    def __init__(self, app: App, episode: Episode, run: Run, worker: Worker) -> None:
        super().__init__(app, episode, run)
        self._worker = worker
        self._dug_from: Episode | None = None
        self._deeper: Episode | None = None
        self._digging = Digging(app, self.close)

    def update(self, dt: float) -> None:
        episode = self.run.game.episode
        self.episode = max(self.episode, episode, key=lambda edition: len(edition.levels))
        ahead = len(episode.levels) - self.run.game.number
        if ahead < LEVELS_AHEAD and self._dug_from is not episode:
            self._dug_from, self._deeper = episode, None
            self._worker.run(partial(deepened, episode), partial(self._receive, episode))
        elif self._deeper and self._dug_from is episode and (self.waiting or not ahead):
            # Only while the clock stands, since saving a new edition takes a moment.
            self.run.lengthen(self._deeper)
            self._dug_from = None
            self.keep()
            self.app.withdraw(self._digging)
        elif not ahead and self.app.top is self:
            self.app.push(self._digging)  # The stairs of the last level would end the game.
        if ahead:
            super().update(dt)

    def on_leave(self) -> None:
        super().on_leave()
        self._worker.close()

    def _receive(self, dug_from: Episode, deeper: Episode) -> None:
        if dug_from is self._dug_from:
            self._deeper = deeper


def play(app: App, seed: str) -> None:
    """Continue this seed's game, or begin one."""
    worker = Worker(app.post)
    digging = Digging(app, worker.close)

    def begin(episode: Episode) -> None:
        digging.close()
        shelf = Shelf.of(episode)
        run = (
            opened(app, shelf, AUTOSAVE, partial(Run.continued, episode))
            if shelf.has(AUTOSAVE)
            else Run.new(episode)
        )
        if run:
            app.push(EndlessScene(app, episode, run, worker))
        else:
            worker.close()

    app.push(digging)
    worker.run(partial(deepened, undug(seed)), begin)
