"""Imports the original games from the player's own copy of their source."""

from functools import partial
from pathlib import Path

from client.importing import Imported, Outcome, import_episodes
from client.storage import StorageError
from client.ui import theme
from client.ui.app import App
from client.ui.dialogs import Dialog, Question
from client.ui.files import FilePicker
from client.ui.widgets import Progress, TextBox
from client.wording import counted
from kroz.formats.files import FormatError

INTRODUCTION = (
    "Apogee released the source code of its Kroz games for free in 2009. Citadel can turn your copy of that "
    "release into ten episodes, with 330 levels in all.\n\n"
    "Choose the folder or the zip file, or drop it on this window. It is only read, and never changed.\n\n"
    "A text file that holds a bare grid of level characters can be imported too."
)
OUTCOMES = {
    Outcome.WRITTEN: "imported",
    Outcome.UNCHANGED: "already here",
    Outcome.KEPT: "you have a different file of that name, which was left alone",
    Outcome.REPLACED: "replaced, and the old file kept as a backup",
}


class ImportDialog(Dialog):
    def __init__(self, app: App, source: Path | None = None) -> None:
        super().__init__(app, "Import the original games", 760, 520)
        self._log = self.add(TextBox(self.body.row(0, self.body.height - 26), INTRODUCTION))
        self._progress = self.add(Progress(self.body._replace(height=14)))
        self._progress.visible = False
        self._buttons = self.buttons({"Choose a folder or zip": self._pick, "Close": self.cancel})
        if source:
            self._import(source)

    @property
    def busy(self) -> bool:
        return self._progress.visible

    def cancel(self) -> None:
        if not self.busy:
            self.close()

    def on_drop(self, paths: list[Path]) -> None:
        if not self.busy:
            self._import(paths[0])

    def _pick(self) -> None:
        self.app.push(
            FilePicker(self.app, "Where is it?", self._import, suffixes=(".zip", ".txt"), folders=True)
        )

    def _import(self, source: Path, replace: bool = False) -> None:
        def report(done: int, total: int, _title: str) -> None:
            self.app.post(lambda: setattr(self._progress, "share", done / max(total, 1)))

        def work() -> list[Imported] | str:
            try:
                return import_episodes(source, replace=replace, progress=report)
            except (FormatError, StorageError) as error:
                return str(error)

        self._set_busy(True)
        self._log.set_text(f"Reading {source}")
        self.app.in_background(work, partial(self._finish, source))

    def _finish(self, source: Path, result: list[Imported] | str) -> None:
        self._set_busy(False)
        self._log.set_text("")
        if isinstance(result, str):
            self._log.append(result, theme.WARNING)
            return
        for episode in result:
            levels = counted(episode.levels, "level")
            tint = theme.WARNING if episode.outcome is Outcome.KEPT else None
            self._log.append(f"{episode.title}, {levels}: {OUTCOMES[episode.outcome]}.", tint)
            for note in episode.notes:
                self._log.append(note, theme.MUTED)
        self._log.append("\nLook for them in the list of episodes.", theme.GOLD)
        self.focus = self._buttons[-1]
        if kept := [episode.path.name for episode in result if episode.outcome is Outcome.KEPT]:
            question = f"Your copy differs, perhaps by your own edits: {', '.join(kept)}. It would be kept as a backup."
            answers = {"Replace": partial(self._import, source, replace=True), "Keep mine": None}
            self.app.push(Question(self.app, "Replace what you have?", question, answers, "danger"))

    def _set_busy(self, busy: bool) -> None:
        self._progress.visible, self._progress.share = busy, 0
        for button in self._buttons:
            button.enabled = not busy
