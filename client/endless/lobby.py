"""Choosing a seed: a new one, a friend's, or one that has been played before."""

from collections.abc import Callable
from contextlib import suppress

from ai.endless import seed_of, undug
from client.dungeon.screens.scores import HighScores
from client.dungeon.shelf import AUTOSAVE, Shelf, played_elsewhere
from client.endless.scene import Entrance
from client.storage import StorageError
from client.ui import theme
from client.ui.app import App
from client.ui.dialogs import Dialog
from client.ui.geometry import Rect
from client.ui.widgets import Button, Label, ListBox, Row, TextField
from kroz.endless.seeds import LONGEST, fresh_seed, read_seed

ABOUT = "The same seed digs the same dungeon for everyone. See who gets deepest."


def _played() -> list[Row[str]]:
    """Every seed played here, the best score first."""
    lines = []
    for listing in played_elsewhere([]):
        if listing.episode and (seed := seed_of(listing.episode)):
            points, detail = 0, "no score yet"
            with suppress(StorageError):  # High scores gives the reason.
                for best in Shelf.of(listing.episode).scores()[:1]:
                    points, detail = best.points, f"level {best.level}  ·  {best.points:,} points"
            lines.append((-points, seed, detail))
    return [Row(seed, seed, detail) for _, seed, detail in sorted(lines)]


class Lobby(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "The Endless Dungeon", 780, 590)
        body = self.body
        line = body.moved(0, -56).row(0, 42)
        self.add(Label(body.row(0, 26), ABOUT, theme.NOTE, "centre"))
        self.add(Label(line.moved(0, 24).row(0, 22), "Seed", theme.CAPTION))
        self.field = TextField(
            line._replace(width=line.width - 264),
            fresh_seed(),
            placeholder="Any words",
            limit=2 * LONGEST,
            on_change=lambda _: self._refresh(),
            on_submit=lambda _: self._with_seed(self.play),
        )
        self.field.all_selected = True
        self.add(self.field, focus=True)
        another, copy = Rect(line.right - 252, line.y, 252, line.height).columns(2, 12)
        self.add(Button(another, "Another", lambda: self._fill(fresh_seed())))
        self.add(Button(copy, "Copy", lambda: self._with_seed(self._copy)))
        self._problem = self.add(Label(line.moved(0, -34), "", theme.SMALL.tinted(theme.WARNING)))
        self.add(Label(body.moved(0, -126).row(0, 22), "Your seeds", theme.CAPTION))
        self._list: ListBox[str] = ListBox(
            body._replace(height=body.height - 152),
            on_select=self._fill,
            on_choose=self.play,
            empty="Each seed that you play is kept here, with its game and its scores.",
        )
        self.add(self._list)
        actions = {
            "Play": lambda: self._with_seed(self.play),
            "High scores": lambda: self._with_seed(self._scores),
        }
        self._go, *_ = self.buttons({**actions, "Back": self.cancel})

    def on_show(self) -> None:
        self._refresh()
        self.app.in_background(_played, self._list.set_rows)

    def _fill(self, seed: str) -> None:
        self.field.text, self.field.all_selected = seed, True
        self._refresh()

    def _refresh(self) -> None:
        self._problem.text, self._go.text = "", "Play"
        with suppress(ValueError):
            if Shelf.of(undug(read_seed(self.field.text))).has(AUTOSAVE):
                self._go.text = "Continue"

    def _with_seed(self, act: Callable[[str], object]) -> None:
        try:
            seed = read_seed(self.field.text)
        except ValueError as error:
            self._problem.text = str(error)
        else:
            act(seed)

    def play(self, seed: str) -> None:
        self._fill(seed)
        self.app.push(Entrance(self.app, seed))

    def _copy(self, seed: str) -> None:
        self.app.window.set_clipboard_text(seed)
        self.app.toast(f"{seed} is on the clipboard.")

    def _scores(self, seed: str) -> None:
        self.app.push(HighScores(self.app, Shelf.of(undug(seed))))
