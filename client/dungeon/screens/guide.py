"""Help: the live keys, and an illustrated guide drawn from the table of objects."""

import re

from client.dungeon.view.looks import icon
from client.ui import theme
from client.ui.app import App
from client.ui.bindings import is_pad
from client.ui.canvas import Canvas
from client.ui.dialogs import Dialog, KeyHelp
from client.ui.geometry import Rect
from client.ui.widgets import ListBox, Row
from kroz.kinds import Kind
from kroz.objects import OBJECTS, TYPE_OF, ObjectType

BASICS, CONTROLS = "How to play", "Controls"
LESSONS = (
    (Kind.STAIRS, "Find the stairs", "Each level has a way down. The last holds what you came for."),
    (Kind.GEM, "Gems are your health", "Every hit costs some. A hit that you cannot pay for is the end."),
    (Kind.PLAYER, "Hold two arrows for a diagonal", "A diagonal step slips between two walls."),
    (Kind.WHIP, "Crack the whip with {whip}", "It strikes all eight cells around you, and uses up one whip."),
    (Kind.RED, "Monsters come straight at you", "Lure them into breakable walls, which take them along."),
    (
        Kind.SPEED_TIME,
        "The world keeps pace with you",
        "Monsters move while you wait, and faster as you run.",
    ),
    (
        Kind.TELEPORT,
        "Cornered? Teleport with {teleport}",
        "It uses up a scroll, and could land you anywhere.",
    ),
    (Kind.KEY, "Click to walk, double-click to rush", "A walk goes round danger. A rush goes through it."),
    (Kind.BOULDER, "Click a boulder, then its goal", "You get behind it and push, in a straight line."),
    (Kind.MYSTERY, "Point at anything to name it", "Pause with {pause} to look around at leisure."),
)
ROWS = 9
HINT = theme.SMALL.tinted(theme.MUTED)


def chapters() -> dict[str, dict[str, ObjectType]]:
    """The objects by group and title. Those that differ only by a number share one entry."""
    groups: dict[str, dict[str, ObjectType]] = {}
    for row in (*OBJECTS, TYPE_OF[Kind.MYSTERY], TYPE_OF[Kind.FENCE]):
        if row.kind not in (Kind.FLOOR, Kind.PLAYER):
            groups.setdefault(row.group, {}).setdefault(re.sub(r" \d+$", "", row.title), row)
    return groups


def _facts(row: ObjectType) -> str:
    if not row.visible:
        return "unseen"
    if row.looks_like is not None:
        return "disguised"
    if row.value:
        return f"{row.value:,} points to {'kill' if row.enemy else 'break'}"
    if row.score < 0:
        return f"costs {-row.score:,} points"
    return f"{row.score:,} points" if row.score else ""


class Guide(Dialog):
    def __init__(self, app: App, palette: str = "cellars") -> None:
        super().__init__(app, "The adventurer’s guide", 1220, 690)
        self._palette, self._chapters = palette, chapters()
        rows = [Row(name, name) for name in (BASICS, CONTROLS, *self._chapters)]
        contents = ListBox(self.body._replace(width=170), rows, on_select=lambda _: None, row_height=40)
        self._contents = self.add(contents, focus=True)
        self._page = Rect(self.body.x + 190, self.body.y, self.body.width - 190, self.body.height)
        self.buttons({"Close": self.cancel, "Change keys": lambda: app.push(KeyHelp(app, "adventure"))})

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        chapter = self._contents.value or BASICS
        if chapter == CONTROLS:
            self._draw_controls(canvas)
        elif chapter == BASICS:
            keys = {action: self.app.hint("adventure", action) for action in ("whip", "teleport", "pause")}
            for index, (kind, title, hint) in enumerate(LESSONS):
                rect = self._page.columns(2, 16)[index % 2].row(index // 2, 100).inset(0, 20)
                self._draw_entry(canvas, rect, kind, title.format(**keys), hint.format(**keys))
        else:
            for index, (title, row) in enumerate(self._chapters[chapter].items()):
                rect = self._page.columns(2, 16)[index // ROWS].row(index % ROWS, self._page.height / ROWS)
                self._draw_entry(canvas, rect, row.kind, title, row.hint)
                canvas.text(_facts(row), rect.right, rect.centre[1] + 10, HINT.tinted(theme.GOLD), "right")

    def _draw_entry(self, canvas: Canvas, rect: Rect, kind: Kind, title: str, hint: str) -> None:
        y = rect.centre[1]
        canvas.picture(icon(kind, self._palette), Rect(rect.x, y - 24, 37, 48))
        canvas.text(title, rect.x + 48, y + 10, theme.BOLD)
        canvas.text(hint, rect.x + 48, y - 11, HINT, room=rect.width - 48)

    def _draw_controls(self, canvas: Canvas) -> None:
        keymap = self.app.keymap("adventure")
        for index, (name, action) in enumerate(keymap.actions.items()):
            rect = self._page.row(index, self._page.height / len(keymap.actions))
            if index % 2 == 0:
                canvas.box(rect, theme.faded(theme.GOLD, 0.06))
            y, keys = rect.centre[1], keymap.keys[name]
            canvas.text(action.label, rect.x + 12, y, theme.BOLD)
            canvas.text("   ·   ".join(key for key in keys if not is_pad(key)), rect.x + 260, y, room=480)
            canvas.text("   ·   ".join(filter(is_pad, keys)), rect.x + 760, y, HINT, room=200)
