"""The dialogs that save and restore, by slot or by password."""

from collections.abc import Callable
from functools import partial

from client.dungeon.run import Run
from client.dungeon.shelf import AUTOSAVE, SLOTS, Save, Shelf
from client.dungeon.wording import describe
from client.storage import StorageError
from client.ui import theme
from client.ui.app import App
from client.ui.dialogs import Dialog, confirm, tell
from client.ui.geometry import Rect
from client.ui.widgets import Button, Label, ListBox, Row, TextField
from kroz.actions import CHEAT_CODES, Action
from kroz.episode import Episode
from kroz.saving.password import LONGEST, PasswordError, read_password, write_password

ROW_HEIGHT = 38


def opened(app: App, shelf: Shelf, slot: str, begin: Callable[[Save], Run]) -> Run | None:
    """The run in a slot. The player is told if its backup had to stand in, or if it will not open."""
    try:
        loaded = shelf.load(slot)
        run = begin(loaded.value)
    except StorageError as error:
        tell(app, "The save will not open", str(error))
        return None
    if loaded.notice:
        app.toast(loaded.notice, warning=True)
    return run


def save_in_slot(
    dialog: Dialog, write: Callable[[], object], row: Callable[[], Row[str]], *, used: bool
) -> None:
    """Ask before replacing a `used` slot, and close the dialog once it is written. `row` describes the slot."""
    app = dialog.app

    def save() -> None:
        try:
            write()
        except StorageError as error:
            tell(app, "Saving went wrong", str(error))
        else:
            dialog.close()
            app.toast(f"Saved. {row().text}.")

    if used:
        confirm(app, "Save over it?", f"“{row().text}” will be replaced.", "Replace", save)
    else:
        save()


def _slot_row(shelf: Shelf, slot: str) -> Row[str]:
    name = slot.replace("slot-", "Slot ")
    if not shelf.has(slot):
        return Row(slot, name, "empty")
    try:
        save = shelf.load(slot).value
    except StorageError:
        return Row(slot, name, "will not open")
    return Row(
        slot, f"{name}: level {save.entry.number}", f"{describe(save.entry)}  ·  {save.saved:%d %b %H:%M}"
    )


class _Slots(Dialog):
    """A note, a list of slots, and a line for the password."""

    def __init__(self, app: App, title: str, note: str, rows: list[Row[str]], choose: Callable[[str], None]):
        super().__init__(app, title, 860, 570)
        self.add(Label(self.body.row(0, 46), note, theme.NOTE, "centre", wrap=True))
        listing = self.body.row(0, len(SLOTS) * ROW_HEIGHT + 10).moved(0, -54)
        empty = "No game has been saved in a slot yet."
        self.add(
            ListBox(listing, rows, on_choose=choose, empty=empty, row_height=ROW_HEIGHT), focus=bool(rows)
        )
        self.add(Label(Rect(self.body.x, self.body.y + 80, 200, 24), "Password", theme.CAPTION))
        self.password_line = Rect(self.body.x, self.body.y + 36, self.body.width - 132, 42)
        self.password_button = Rect(self.body.right - 120, self.body.y + 36, 120, 42)


class SaveDialog(_Slots):
    def __init__(self, app: App, run: Run, shelf: Shelf) -> None:
        entry = run.game.entry
        note = (
            f"A save holds the start of level {entry.number}, and restoring it will cost {entry.restore_cost:,} "
            "points.\nTo take a break, just quit: Continue resumes from the very same step, for nothing."
        )
        super().__init__(app, "Save", note, [_slot_row(shelf, slot) for slot in SLOTS], self._choose)
        self._run, self._shelf = run, shelf
        self._password = write_password(run.game.episode, entry)
        self.add(Label(self.password_line, self._password, theme.BOLD))
        self.add(Button(self.password_button, "Copy", self._copy))
        self.buttons({"Cancel": self.cancel}, "plain")

    def _choose(self, slot: str) -> None:
        write, row = partial(self._run.keep, slot), partial(_slot_row, self._shelf, slot)
        save_in_slot(self, write, row, used=self._shelf.has(slot))

    def _copy(self) -> None:
        self.app.window.set_clipboard_text(self._password)
        self.app.toast("The password is on the clipboard.")


class RestoreDialog(_Slots):
    """Given `cheat`, the password line also takes cheat codes."""

    def __init__(
        self,
        app: App,
        episode: Episode,
        then: Callable[[Run], object],
        cheat: Callable[[Action], object] | None = None,
    ) -> None:
        self._shelf = shelf = Shelf.of(episode)
        rows = [_slot_row(shelf, slot) for slot in SLOTS if shelf.has(slot)]
        note = "Restoring takes you to the start of the saved level.\nIt costs points, and twice as many each time."
        super().__init__(app, "Restore", note, rows, self._choose)
        self._episode, self._then, self._cheat = episode, then, cheat
        field = TextField(
            self.password_line, placeholder="Type or paste one", limit=LONGEST, on_submit=self._enter
        )
        self.add(field, focus=not rows)
        self.add(Button(self.password_button, "Enter", lambda: self._enter(field.text)))
        self._problem = self.add(Label(self.body._replace(height=30), "", theme.SMALL.tinted(theme.WARNING)))
        self.buttons({"Cancel": self.cancel}, "plain")

    def _choose(self, slot: str) -> None:
        if run := opened(self.app, self._shelf, slot, partial(Run.restored, self._episode)):
            self._offer(run)

    def _enter(self, text: str) -> None:
        if self._cheat and (action := CHEAT_CODES.get(text.strip().lower())):
            warning = "This game will earn no more high scores."
            confirm(self.app, "Use the cheat?", warning, "Cheat", self.closing(partial(self._cheat, action)))
            return
        try:
            self._offer(Run.from_password(self._episode, read_password(self._episode, text)))
        except PasswordError as error:
            self._problem.text = str(error)

    def _offer(self, run: Run) -> None:
        entry = run.game.entry
        terms = f"It costs {entry.restore_cost // 2:,} points, which leaves you {describe(entry)}."
        if self._shelf.has(AUTOSAVE):
            terms += " It takes the place of the game in progress."
        confirm(
            self.app,
            f"Restore level {entry.number}?",
            terms,
            "Restore",
            self.closing(partial(self._then, run)),
        )
