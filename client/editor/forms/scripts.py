"""The form for a level's scripts, and for the solver's plan."""

from functools import partial

from client.editor.forms.form import Form
from client.editor.forms.textarea import TextArea
from client.editor.model.draft import Draft
from client.editor.model.scripts import ObjectSlot, Slot, slots_of, usage, vetted
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.widgets import ListBox, Row, Toggle
from client.wording import counted
from kroz.kinds import Kind

CRIB = theme.Style("mono", 12.5, theme.MUTED)


class ScriptsForm(Form):
    WAY_OUT = "Keep as a comment"

    def __init__(self, app: App, draft: Draft, slot: Slot) -> None:
        super().__init__(app, draft, "Scripts", 1220, 620)
        body = self.body.inset(0, 6).moved(0, 6)
        self._slot, self._slots = slot, slots_of(draft.level)
        self._list: ListBox[Slot] = self.add(
            ListBox(body._replace(width=260), on_select=self._turn_to, row_height=30)
        )
        self._area = TextArea(Rect(body.x + 272, body.y, 580, body.height), "Script", "", self._write)
        self.add(self._area, focus=True)
        self._crib = Rect(body.x + 868, body.y, body.width - 868, body.height)
        self._footnote = Toggle(self._crib._replace(height=36), "Footnote", False, self._make_footnote)
        self._footnote.tooltip = "A tablet of background remarks, which scores nothing."
        self.add(self._footnote)
        self.buttons({"Done": self.cancel})
        self._list_slots()
        self._open(slot)

    def problem(self) -> str:
        return next((f"Line {line}: {cause}." for line, cause in self._area.faults.items()), "")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.label("One command a line", self._crib.row(0, 24), theme.CAPTION)
        lines = "\n".join([*usage(self._slot), "# a comment"])
        canvas.paragraph(lines, self._crib.moved(0, -32), CRIB)

    def _list_slots(self) -> None:
        level = self.draft.level
        sizes = {slot: len(slot.read(level).splitlines()) for slot in self._slots}
        self._list.set_rows(
            [
                Row(slot, slot.title(level), counted(size, "line") if size else "")
                for slot, size in sizes.items()
            ]
        )

    def _turn_to(self, slot: Slot) -> None:
        if slot != self._slot:
            self.when_sound(partial(self._open, slot), self._highlight)

    def _highlight(self) -> None:
        self._list.select(self._slots.index(self._slot))

    def _open(self, slot: Slot) -> None:
        self._slot, level = slot, self.draft.level
        self._highlight()
        self._area.faults = vetted(slot, slot.read(level))[1]
        self._area.load(slot.read(level))
        self._footnote.visible = isinstance(slot, ObjectSlot) and slot.kind is Kind.TABLET
        self._footnote.value = isinstance(slot, ObjectSlot) and slot.script(level).footnote

    def _write(self, text: str) -> None:
        source, self._area.faults = vetted(self._slot, text)
        self.draft.change_level(
            "write a script", self._slot.write(self.draft.level, source), sitting=self.sitting
        )
        self._list_slots()

    def _make_footnote(self, footnote: bool) -> None:
        if isinstance(self._slot, ObjectSlot):
            level = self._slot.make_footnote(self.draft.level, footnote)
            self.draft.change_level("write a script", level, sitting=self.sitting)
