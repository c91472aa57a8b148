"""The adventure in a dungeon whose next chapter is dug, in another process, before the player gets to it."""

from functools import partial

from ai.endless import deepened, undug
from client.dungeon.run import Run
from client.dungeon.screens.saves import opened
from client.dungeon.shelf import AUTOSAVE, Shelf
from client.dungeon.start import Adventure
from client.ui.app import App
from client.ui.dialogs import Answer, Dialog
from client.ui.widgets import Label
from client.worker import Worker
from kroz.episode import Episode

LEVELS_AHEAD = 3


class Digging(Dialog):
    def __init__(self, app: App, on_cancel: Answer = None) -> None:
        super().__init__(app, "Digging", 560, 200)
        self._on_cancel = on_cancel
        self.add(
            Label(self.body, "Each new level is being played through, to be sure of it.", align="centre")
        )
        self.buttons({"Leave": self.cancel}, "plain")

    def cancel(self) -> None:
        self.closing(self._on_cancel)()


class Entrance(Digging):
    """Digs a seed's first chapter, and then continues its game or begins one."""

    def __init__(self, app: App, seed: str) -> None:
        super().__init__(app)
        self._worker = Worker()
        self._worker.start(partial(deepened, undug(seed)), self._enter)

    def update(self, dt: float) -> None:
        self._worker.poll()

    def on_leave(self) -> None:
        self._worker.stop()

    def _enter(self, episode: Episode) -> None:
        self.close()
        shelf, resume = Shelf.of(episode), partial(Run.continued, episode)
        if run := opened(self.app, shelf, AUTOSAVE, resume) if shelf.has(AUTOSAVE) else Run.new(episode):
            self.app.push(EndlessScene(self.app, episode, run))


class EndlessScene(Adventure):
    def __init__(self, app: App, episode: Episode, run: Run) -> None:
        super().__init__(app, episode, run)
        self._worker = Worker()
        self._digging = Digging(app, self.close)

    def update(self, dt: float) -> None:
        episode = self.run.game.episode
        self.episode = max(self.episode, episode, key=lambda edition: len(edition.levels))
        ahead = len(episode.levels) - self.run.game.number
        if ahead < LEVELS_AHEAD and not self._worker.busy:
            self._worker.start(partial(deepened, episode), partial(self._lengthen, episode))
        if ahead:
            super().update(dt)
        elif self.app.top is self:
            self.app.push(self._digging)  # The stairs of the last level would end the game.
        # Only while the clock stands, since saving a new edition takes a moment.
        if self.waiting or not ahead:
            self._worker.poll()

    def on_leave(self) -> None:
        super().on_leave()
        self._worker.stop()

    def _lengthen(self, dug_from: Episode, deeper: Episode) -> None:
        if self.run.game.episode is dug_from:  # Unless another game has been restored meanwhile.
            self.run.lengthen(deeper)
            self.keep()
            self.app.withdraw(self._digging)
