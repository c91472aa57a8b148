"""New, open, save and leave, with the questions that keep work from being lost."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from client import library, storage
from client.editor.model import recovery
from client.editor.model.draft import Draft, one_line
from client.editor.model.manuscript import SUFFIX, Manuscript, path_for
from client.editor.model.recovery import Recovery
from client.ui.app import App
from client.ui.dialogs import Answer, Menu, Prompt, Question, confirm, tell
from client.ui.files import FilePicker
from kroz.formats.files import FormatError, printable
from kroz.formats.reader import LONGEST_NAME

type Reopen = Callable[[Manuscript, Path | None], object]
"""Replaces the editor with one on a manuscript, which may carry on from a recovery copy."""

FORBIDDEN = re.compile(r'[/\\:*?"<>|]')  # In a file's name, on Windows at least.


class Filing:
    def __init__(
        self, app: App, draft: Draft, manuscript: Manuscript, copy: Path | None, reopen: Reopen
    ) -> None:
        self._app, self._draft, self.manuscript, self._reopen = app, draft, manuscript, reopen
        self.recovery = Recovery(draft, manuscript, self._warn, copy)
        self._discarded = False

    @property
    def unsaved(self) -> bool:
        return self._draft.episode != self.manuscript.saved

    @property
    def standing(self) -> str:
        """A few words on the file."""
        if self.manuscript.path is None:
            return "Not saved yet"
        return printable(self.manuscript.path.name) + (", changed" if self.unsaved else "")

    def close(self) -> None:
        self.recovery.close(discard=self._discarded)

    def menu(self, leave: Callable[[], object]) -> None:
        choices: dict[str, Answer] = {
            "Back to the level": None,
            "New": self.new,
            "Open": self.open,
            "Open a copy of the campaign": partial(self.open_file, library.CAMPAIGN),
            "Save": self.save,
            "Save as": self.save_as,
            "Leave the editor": partial(self.before_leaving, leave),
        }
        self._app.push(Menu(self._app, "File", choices))

    def before_leaving(self, leave: Callable[[], object]) -> None:
        def discard() -> None:
            self._discarded = True
            leave()

        if self.unsaved:
            answers: dict[str, Answer] = {
                "Save": partial(self.save, leave),
                "Discard": discard,
                "Cancel": None,
            }
            self._app.push(Question(self._app, "Save first?", "The episode has unsaved changes.", answers))
        else:
            leave()

    def new(self) -> None:
        self.before_leaving(partial(self._reopen, Manuscript(), None))

    def open(self) -> None:
        folder = self.manuscript.path.parent if self.manuscript.path else library.folder()
        self._app.push(FilePicker(self._app, "Open", self.open_file, suffixes=(SUFFIX, ".txt"), start=folder))

    def open_file(self, name: str | Path) -> None:
        """It is read again after the question, whose answer may be to save this very file."""
        self._read(name, lambda _: self.before_leaving(partial(self._read, name, self._take_up)))

    def save(self, then: Answer = None) -> None:
        path = self.manuscript.path
        if path is None:
            self.save_as(then)
        elif self.manuscript.would_replace(path):
            answers: dict[str, Answer] = {
                "Save as": partial(self.save_as, then),
                "Replace it": partial(self._write, path, then),
                "Cancel": None,
            }
            message = f"Something else has changed {printable(path.name)} since it was opened here."
            self._app.push(Question(self._app, "The file has changed", message, answers))
        else:
            self._write(path, then)

    def save_as(self, then: Answer = None) -> None:
        def named(typed: str) -> None:
            path = path_for(typed)
            write = partial(self._write, path, then)
            if self.manuscript.would_replace(path):
                confirm(
                    self._app, "Replace the file?", f"{printable(str(path))} exists.", "Replace it", write
                )
            else:
                write()

        suggestion = str(self.manuscript.path or FORBIDDEN.sub(" ", self._draft.episode.title).strip())
        self._app.push(Prompt(self._app, "Save as: a name, or a path", "Save", named, suggestion, limit=1000))

    def offer_recovery(self, paths: list[Path]) -> None:
        """One question for each copy that a crash left, until one is taken up."""
        if not paths:
            return
        app, (path, *others) = self._app, paths
        ask_next = partial(self.offer_recovery, others)
        try:
            copy = recovery.FORMAT.load(path).value
            recover: dict[str, Answer] = {"Recover": partial(self._reopen, copy.manuscript(), path)}
            name = copy.title or (Path(copy.path).name if copy.path else "an untitled episode")
            message = f"Changes to {name} from {copy.made:%d %B, %H:%M} were not saved."
        except (storage.StorageError, FormatError) as error:
            recover, message = {}, f"A recovery copy will not open. {error}"
        discard = partial(self._discard_copy, path, ask_next)
        app.push(Question(app, "Unsaved work", message, recover | {"Discard": discard, "Not now": ask_next}))

    def _discard_copy(self, path: Path, then: Callable[[], object]) -> None:
        try:
            storage.delete(path)
        except storage.StorageError as error:
            self._warn(str(error))
        then()

    def _read(self, name: str | Path, then: Callable[[Manuscript], object]) -> None:
        try:
            manuscript = Manuscript.open(name)
        except FormatError as error:
            self._discarded = False
            tell(self._app, "The episode will not open", str(error))
        else:
            then(manuscript)

    def _take_up(self, manuscript: Manuscript) -> None:
        self._reopen(manuscript, None)

    def _write(self, path: Path, then: Answer) -> None:
        episode = self._draft.episode
        try:
            if self.manuscript.needs_title(episode):
                episode = replace(episode, title=one_line(path.stem[:LONGEST_NAME]))
            self.manuscript.save(episode, path)
        except (storage.StorageError, FormatError) as error:
            tell(self._app, "The episode was not saved", str(error))
            return
        self._draft.change("name the episode", episode)
        self._app.toast(f"Saved {printable(str(path))}")
        if then:
            then()

    def _warn(self, text: str) -> None:
        self._app.post(partial(self._app.toast, text, warning=True))
