"""The dialogs that open over a game in play."""

from collections.abc import Callable, Mapping

from client.dungeon.play.tablet import Tablet
from client.dungeon.run import Run
from client.dungeon.screens.guide import Guide
from client.dungeon.screens.saves import RestoreDialog, SaveDialog
from client.dungeon.screens.scores import HighScores
from client.dungeon.view.looks import icon
from client.dungeon.wording import describe
from client.options import Options
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import HEADER, Dialog, Question, confirm, tell
from client.ui.geometry import Rect
from client.ui.widgets import Button, Label, ListBox, Row
from kroz.actions import Action
from kroz.events import Said
from kroz.kinds import Kind
from kroz.objects import TYPE_OF
from kroz.rules.state import RESTART_COST
lazy from client.dungeon.play.scene import AdventureScene

type Choices = Mapping[str, Callable[[], object]]

PITCH = 48


class _Column(Dialog):
    """A column of buttons, with `above` units left free over it. It stays open under what they open."""

    def __init__(self, app: App, title: str, choices: Choices, above: float = 0) -> None:
        super().__init__(app, title, 480, HEADER + above + len(choices) * PITCH + 22)
        for index, (text, choose) in enumerate(choices.items()):
            rect = self.body.moved(0, -above).row(index, PITCH - 8, 8)
            self.add(Button(rect, text, choose, look="plain" if index else "primary"), focus=not index)


class _Death(_Column):
    def __init__(self, app: App, cause: Kind | None, choices: Choices) -> None:
        super().__init__(app, "You have fallen", choices, above=92)
        self._cause = cause

    def cancel(self) -> None:
        """There is no game to go back to."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body = self.body
        if self._cause is None:
            canvas.label("The dungeon is patient. Try again.", body.row(0, 76), theme.NOTE, "centre")
            return
        row = TYPE_OF[self._cause]
        canvas.picture(icon(self._cause), Rect(body.x + 4, body.top - 74, 54, 70))
        canvas.text(row.title, body.x + 74, body.top - 14, theme.BOLD)
        canvas.paragraph(row.hint, Rect(body.x + 74, body.top - 76, body.width - 74, 48), theme.NOTE)


class Menus:
    def __init__(self, scene: AdventureScene) -> None:
        self._scene, self._app = scene, scene.app

    def open(self, action: str) -> bool:
        """Returns whether the action is one that opens a dialog."""
        openers = {
            "menu": self.pause,
            "help": self._help,
            "save": self._save,
            "restore": self._restore,
            "restart": self._ask_to_restart,
            "quit": self._ask_to_quit,
        }
        if action in openers:
            openers[action]()
        return action in openers

    def pause(self) -> None:
        stored = {
            "Save": self._save,
            "Restore, or enter a password": self._restore,
            "High scores": self._scores,
            "New game": self._ask_to_begin_anew,
        }
        choices = {
            "Resume": self._uncover,
            "Restart the level": self._ask_to_restart,
            **self._way_back(),
            **({"Read the messages again": self._reread} if self._scene.messages else {}),
            **(stored if self._run.shelf else {}),
            "Help and guide": self._help,
            "Options": lambda: self._app.push(Options(self._app)),
            "Save and quit" if self._run.shelf else "End the test": self._scene.close,
        }
        self._app.push(_Column(self._app, "Paused", choices))
        self._scene.stage.overview = True

    def after_death(self, cause: Kind | None) -> None:
        choices = {
            f"Restart the level for {RESTART_COST:,} points": self._restart,
            **self._way_back(),
            **({"Restore, or enter a password": self._restore} if self._run.shelf else {}),
            "Quit": self._scene.close,
        }
        self._app.push(_Death(self._app, cause, choices))

    def after_victory(self, bonus: int) -> None:
        run = self._run
        note = f"You have won, with {run.game.score:,} points."
        if bonus:
            note += f"\nWhat you still carried earned {bonus:,} of them."
        if run.shelf is None:
            tell(self._app, "Victory", note, self._scene.close)
        else:
            self._app.push(HighScores(self._app, run.shelf, "Victory", note, run.began, self._scene.close))

    @property
    def _run(self) -> Run:
        return self._scene.run

    def _uncover(self) -> None:
        """Close every dialog over the game."""
        while self._app.top is not self._scene:
            self._app.top.close()

    def _switch_to(self, run: Run) -> None:
        self._uncover()
        self._scene.switch_to(run)

    def _act(self, action: Action) -> None:
        self._uncover()
        self._scene.act(action)

    def _restart(self) -> None:
        self._act(Action.RESTART)

    def _reread(self) -> None:
        self._app.push(Tablet(self._app, Said("\n\n".join(self._scene.messages))))

    def _help(self) -> None:
        self._app.push(Guide(self._app, self._run.game.features.palette))

    def _save(self) -> None:
        if shelf := self._run.shelf:
            self._app.push(SaveDialog(self._app, self._run, shelf))

    def _restore(self) -> None:
        if self._run.shelf:
            self._app.push(RestoreDialog(self._app, self._scene.episode, self._switch_to, self._act))

    def _scores(self) -> None:
        if shelf := self._run.shelf:
            self._scene.keep()
            self._app.push(HighScores(self._app, shelf, began=self._run.began))

    def _ask_to_restart(self) -> None:
        terms = f"It costs {RESTART_COST:,} points, and you begin with what you brought here."
        self._app.push(
            Question(self._app, "Restart the level?", terms, {"Restart": self._restart, "Cancel": None})
        )

    def _ask_to_quit(self) -> None:
        terms = (
            "Continue will bring you back to this very step." if self._run.shelf else "This ends the test."
        )
        self._app.push(Question(self._app, "Quit?", terms, {"Quit": self._scene.close, "Cancel": None}))

    def _ask_to_begin_anew(self) -> None:
        confirm_new_game(self._app, lambda: self._switch_to(Run.new(self._scene.episode)))

    def _way_back(self) -> Choices:
        return {"Go back to an earlier level": self._choose_level} if len(self._run.entries) > 1 else {}

    def _choose_level(self) -> None:
        run, dialog = self._run, Dialog(self._app, "Go back", 760, 600)
        note = f"You will have what you brought to that level, less {run.game.entry.restore_cost:,} points."
        dialog.add(Label(dialog.body.row(0, 26), note, theme.NOTE, "centre"))
        rows = [
            Row(number, f"{number}.  {level.title}", describe(run.entries[number]))
            for number, level in reversed(list(enumerate(run.game.episode.levels, 1)))
            if number in run.entries and number != run.game.number
        ]
        rect = dialog.body._replace(height=dialog.body.height - 36)
        dialog.add(
            ListBox(rect, rows, on_choose=lambda number: self._switch_to(run.returned_to(number))), focus=True
        )
        dialog.buttons({"Cancel": dialog.cancel}, "plain")
        self._app.push(dialog)


def confirm_new_game(app: App, then: Callable[[], object]) -> None:
    terms = "It takes the place of the game in progress. Saved slots and high scores stay."
    confirm(app, "Begin a new game?", terms, "New game", then)
