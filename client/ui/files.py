"""A dialog that picks a file or a folder."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from client.ui import theme
from client.ui.dialogs import Dialog
from client.ui.widgets import Label, ListBox, Row, TextField
lazy from client.ui.app import App


class FilePicker(Dialog):
    """Offers the files that end in one of `suffixes`, and with `folders` the folder being shown as well.

    A path may also be typed, pasted, or dropped on the window.
    """

    def __init__(
        self,
        app: App,
        title: str,
        then: Callable[[Path], object],
        *,
        suffixes: tuple[str, ...] = (),
        folders: bool = False,
        start: Path | None = None,
    ) -> None:
        super().__init__(app, title, 760, 620)
        self._then, self._suffixes = then, suffixes
        self._folder = Path.home()
        self._path = self.add(TextField(self.body.row(0, 38), limit=1000, on_submit=self._typed))
        rect = self.body.inset(0, 38).moved(0, -8)
        self._list: ListBox[Path] = self.add(ListBox(rect, on_choose=self._open), focus=True)
        self._problem = self.add(Label(self.body._replace(height=24), "", theme.SMALL.tinted(theme.WARNING)))
        choose = {"Use this folder": lambda: self._pick(self._folder)} if folders else {"Open": self._accept}
        self.buttons({**choose, "Cancel": self.cancel})
        self._open(start if start and start.is_dir() else self._folder)

    def on_drop(self, paths: list[Path]) -> None:
        self._open(paths[0])

    def _accept(self) -> None:
        if self._path.text != str(self._folder):
            self._typed(self._path.text)
        else:
            self._list.on_action("accept")

    def _typed(self, text: str) -> None:
        # Windows puts quotes round a copied path. Unlike Path's, this expanduser leaves an unknown user alone.
        self._open(self._folder / os.path.expanduser(text.strip().strip('"')))  # noqa: PTH111

    def _open(self, path: Path) -> None:
        try:
            if path.is_file():
                self._pick(path)
                return
            folder = path.resolve()
            entries = sorted(folder.iterdir(), key=lambda entry: entry.name.casefold())
            entries = [entry for entry in entries if not entry.name.startswith(".")]
            rows = [Row(entry, entry.name, "folder") for entry in entries if entry.is_dir()]
            rows += [
                Row(e, e.name) for e in entries if e.name.lower().endswith(self._suffixes) and e.is_file()
            ]
        except OSError as error:
            self._problem.text = f"{error.strerror}: {path}"
            return
        self._folder, self._path.text, self._problem.text = folder, str(folder), ""
        self._list.set_rows([Row(folder.parent, "Up one folder"), *rows] if folder.parent != folder else rows)
        self._list.select(0)

    def _pick(self, path: Path) -> None:
        self.closing(partial(self._then, path))()
