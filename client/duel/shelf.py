"""The dialogs that save a match and open one."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from client import storage
from client.duel import saves
from client.duel.preparation import prepare
from client.duel.saves import Lineup, SavedMatch
from client.duel.start import AUTOSAVE, SAVE
from client.ui.app import App
from client.ui.dialogs import Dialog, Prompt, confirm, tell
from client.ui.widgets import ListBox, Row
lazy from citadel.match import Match

LONGEST_NAME = 40


def ask_to_save(app: App, match: Match, lineup: Lineup) -> None:
    def write(path: Path, name: str) -> None:
        try:
            saves.save(path, name, match, lineup)
        except storage.StorageError as error:
            tell(app, "The match was not saved", str(error))
        else:
            app.toast(f"Saved as “{name}”.")

    def named(name: str) -> None:
        for path, saved in saves.listing().items():
            if saved and saved.name == name and path.suffix == SAVE:
                message = f"There is already a save called “{name}”, from turn {saved.turn}."
                confirm(app, "Replace it?", message, "Replace", partial(write, path, name))
                return
        write(saves.new_path(SAVE), name)

    app.push(Prompt(app, "Save the Match", "Save", named, str(lineup), LONGEST_NAME))


class Shelf(Dialog):
    def __init__(self, app: App, open_save: Callable[[Path], object]) -> None:
        super().__init__(app, "Load a Match", 800, 540)
        self._open_save = open_save
        empty = "Nothing is saved yet. A match that you leave unfinished is kept here by itself."
        self._list: ListBox[Path] = ListBox(
            self.body, on_choose=self._open, on_select=lambda _: None, empty=empty
        )
        self.add(self._list, focus=True)
        load = partial(self._list.on_action, "accept")
        *self._need_a_save, _ = self.buttons(
            {"Load": load, "Delete": self._ask_to_delete, "Cancel": self.cancel}
        )
        self._fill()

    def update(self, dt: float) -> None:
        prepare()  # While the player makes up their mind.

    def _fill(self) -> None:
        self._list.set_rows([_row(path, saved) for path, saved in saves.listing().items()])
        for button in self._need_a_save:
            button.enabled = bool(self._list.rows)

    def _open(self, path: Path) -> None:
        self.closing(partial(self._open_save, path))()

    def _ask_to_delete(self) -> None:
        row = self._list.rows[self._list.index]
        confirm(
            self.app,
            "Delete it?",
            f"“{row.text}” will be gone for good.",
            "Delete",
            partial(self._delete, row.value),
        )

    def _delete(self, path: Path) -> None:
        try:
            storage.delete(path)
        except storage.StorageError as error:
            tell(self.app, "The save was not deleted", str(error))
        self._fill()


def _row(path: Path, saved: SavedMatch | None) -> Row[Path]:
    if saved is None:
        return Row(path, path.name, "cannot be read")
    when = time.strftime("%d %b %Y, %H:%M", time.localtime(saved.saved_at))
    name = f"Unfinished: {saved.lineup}" if path.suffix == AUTOSAVE else saved.name
    return Row(path, name, f"turn {saved.turn}  ·  {when}")
