"""The form for the objects that a level scatters over its floor."""

from dataclasses import replace

from client.dungeon.view.looks import icon
from client.dungeon.view.picture import Picture, as_it_is
from client.editor.forms.form import Entry, PreviewedForm
from client.editor.model.draft import Draft
from client.editor.model.layers import Layer
from client.editor.model.swatches import search
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.widgets import Label, ListBox, Row, TextField
from kroz.formats.census import room
from kroz.formats.reader import MOST_COUNTED
from kroz.game import Game
from kroz.kinds import Kind
from kroz.objects import BY_CHAR, TYPE_OF
from kroz.words import read_number


class CountsForm(PreviewedForm):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft, "Counts")
        body = self.body
        left, right = body._replace(width=320), Rect(body.x + 340, body.y, body.width - 340, body.height)
        self._search = TextField(left.row(0, 34), placeholder="Find an object", on_change=self._find)
        self._search.on_submit = self._to_number
        self._list: ListBox[Kind] = ListBox(
            Rect(left.x, left.y + 12, left.width, left.height - 54),
            on_select=self._choose,
            on_choose=self._to_number,
            empty="No object matches.",
        )
        top = right.row(0, 34)
        self._name = Label(top.moved(124, 0)._replace(width=300), "", theme.BOLD)
        self._number = Entry(top._replace(width=110), "How many", "", self._count, limit=9, blank="0")
        self._number.on_submit = self._to_search
        for widget in (self._search, self._list, self._number, self._name):
            self.add(widget, focus=widget is self._search)
        self.finish(Rect(right.x, right.y + 40, right.width, right.height - 84))
        self._find("")

    def picture(self, game: Game) -> Picture:
        return as_it_is(game)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        level = self.draft.level
        wanted, free = sum(level.counts.values()), room(level)
        style = theme.BODY.tinted(theme.CRIMSON if wanted > free else theme.PARCHMENT)
        canvas.label(f"{wanted:,} objects for {free:,} free cells", self.body.row(0, 34), style, "right")
        note = "Every game scatters them afresh. Hidden objects are shown here."
        canvas.label(note, self.preview.rect._replace(y=self.body.y + 10, height=26), theme.NOTE, "centre")

    def _find(self, query: str) -> None:
        """Those already counted come first."""
        kinds = [BY_CHAR[swatch.ink].kind for swatch in search(Layer.MAIN, query)]
        if not query:
            kinds.sort(key=lambda kind: kind not in self.draft.level.counts)
        self._list_kinds([kind for kind in kinds if TYPE_OF[kind].countable])
        self._list.select(0)
        self._number.visible = self._name.visible = bool(self._list.rows)

    def _list_kinds(self, kinds: list[Kind]) -> None:
        self._list.set_rows(
            [Row(kind, TYPE_OF[kind].title, self._counted(kind), icon(kind)) for kind in kinds]
        )

    def _counted(self, kind: Kind) -> str:
        return str(self.draft.level.counts.get(kind, ""))

    def _choose(self, kind: Kind) -> None:
        self._name.text = TYPE_OF[kind].title
        self._number.text, self._number.problem = self._counted(kind), ""

    def _to_number(self, _: object) -> None:
        if self._number.visible:
            self.focus, self._number.all_selected = self._number, True

    def _to_search(self, _: object) -> None:
        if not self._number.problem:
            self.focus, self._search.all_selected = self._search, True

    def _count(self, text: str) -> None:
        if (kind := self._list.value) is None:
            return
        counts = {**self.draft.level.counts, kind: read_number(text.strip() or "0", 0, MOST_COUNTED)}
        if not counts[kind]:
            del counts[kind]
        self.draft.change_level(
            "change counts", replace(self.draft.level, counts=counts), sitting=self.sitting
        )
        self._list_kinds([row.value for row in self._list.rows])
