"""The form for what belongs to the whole episode."""

from dataclasses import replace
from functools import partial
from typing import Any

from client.editor.forms.form import Entry, Form
from client.editor.forms.textarea import TextArea
from client.editor.model.draft import Draft, one_line
from client.editor.model.scripts import unindented
from client.editor.model.swatches import titled
from client.ui import theme
from client.ui.app import App
from client.ui.geometry import Rect
from client.ui.widgets import Label
from kroz.episode import Item, read_inventory
from kroz.formats.reader import LONGEST_NAME


class EpisodeForm(Form):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft, "Episode", 760, 560)
        body, episode = self.body, draft.episode
        for rect, name in zip(body.row(0, 62).columns(2, 16), ("title", "author"), strict=True):
            rect, text = self._captioned(rect, titled(name)), getattr(episode, name)
            self.add(
                Entry(rect, titled(name), text, partial(self._name, name), limit=LONGEST_NAME),
                focus=not self.focus,
            )
        rect = self._captioned(
            Rect(body.x, body.y + 96, body.width, 228), "Description, for the episode list"
        )
        self.add(TextArea(rect, "Description", episode.description, self._describe))
        for rect, item in zip(
            Rect(body.x, body.y + 20, body.width, 62).columns(len(Item), 12), Item, strict=True
        ):
            rect, text = (
                self._captioned(rect, f"{titled(item)} at first"),
                str(getattr(episode.inventory, item)),
            )
            self.add(Entry(rect, titled(item), text, partial(self._give, item), limit=9))
        _, self._drop = self.buttons({"Done": self.cancel, "Drop the episode’s tape": self._drop_tape})
        self._drop.enabled = bool(episode.tape)
        self._drop.tooltip = "The run from first level to last, which `citadel solve --run` records."

    def _captioned(self, rect: Rect, caption: str) -> Rect:
        self.add(Label(rect.row(0, 24), caption, theme.SMALL))
        return rect._replace(height=rect.height - 26)

    def _name(self, name: str, text: str) -> None:
        self._change(**{name: one_line(text)})

    def _describe(self, text: str) -> None:
        self._change(description=unindented(text))

    def _give(self, item: Item, text: str) -> None:
        self._change(inventory=read_inventory([item, text.strip() or "0"], self.draft.episode.inventory))

    def _drop_tape(self) -> None:
        self._change(tape="")
        self._drop.enabled = False

    def _change(self, **changes: Any) -> None:
        self.draft.change("change the episode", replace(self.draft.episode, **changes), sitting=self.sitting)
