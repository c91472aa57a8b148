"""The illustrated rules."""

from functools import partial
from itertools import pairwise
from math import atan2, degrees

from citadel.pieces import KIND_BY_LETTER, WALL_STRENGTH, WALL_VALUE, Kind, Side
from client.duel.portraits import BRIGHT, PORTRAITS, WALL_PORTRAIT
from client.duel.screens.rulebook import PAGES, TRAITS, Diagram, Point, gait
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import Dialog
from client.ui.geometry import Rect
from client.ui.widgets import ListBox, Row

CELL = 76
CORNER = CELL * 0.293  # What makes a square a regular octagon.
FLOORS = {
    "g": ((96, 146, 84), (62, 108, 62)),
    "e": ((112, 34, 48), (74, 20, 34)),
    "m": ((222, 236, 248), (112, 136, 170)),
}
TINTS: dict[str, theme.Colour] = {"": theme.WHITE, "s": (120, 126, 134), "?": (255, 255, 255, 120)}
TEXT = theme.Style("body", 21)


class RulesScreen(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "The Rules of the Duel", 1200, 660)
        rows = [Row(index, page.title) for index, page in enumerate(PAGES)]
        contents = ListBox(self.body._replace(width=220), rows, on_select=lambda _: None, row_height=44)
        self._contents = self.add(contents, focus=True)
        self.buttons(
            {"Previous": partial(self._turn, -1), "Next": partial(self._turn, 1), "Close": self.cancel},
            "plain",
        )

    def _turn(self, pages: int) -> None:
        self._contents.select((self._contents.index + pages) % len(PAGES))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        page = PAGES[self._contents.index]
        sheet = Rect(self.body.x + 248, self.body.y, self.body.width - 248, self.body.height)
        if page.roster is not None:
            _paint_roster(canvas, sheet, page.roster)
            return
        canvas.label(page.title, sheet.row(0, 40), theme.HEADING)
        column = sheet._replace(width=450).moved(0, -54)
        for paragraph in page.paragraphs:
            column = column.moved(0, -canvas.paragraph(paragraph, column, TEXT) - 14)
        if page.diagram:
            _paint_diagram(
                canvas, Rect(sheet.right - 5 * CELL - 16, sheet.y + 120, 5 * CELL, 4 * CELL), page.diagram
            )


def _paint_roster(canvas: Canvas, sheet: Rect, side: Side) -> None:
    entries = [
        (
            PORTRAITS[kind],
            kind.label + (f" ×{kind.count}" if kind.count > 1 else ""),
            kind.worth,
            f"{gait(kind).capitalize()}. {TRAITS[kind]}",
        )
        for kind in Kind
        if kind.side is side
    ]
    if side is Side.EVIL:
        words = f"Unseen by Good. Stops walkers and bolts, until it has taken {WALL_STRENGTH} hits."
        entries.append((WALL_PORTRAIT, "The Wall", WALL_VALUE, words))
    for index, (portrait, name, worth, words) in enumerate(entries):
        card = sheet.row(index // 2, sheet.height / 4 - 6, 8).columns(2, 10)[index % 2]
        canvas.box(card, theme.STONE_DARK, lower=theme.NIGHT, outline=theme.STONE_LIGHT, cut=7)
        canvas.picture(portrait, card.inset(6)._replace(width=84))
        text = Rect(card.x + 98, card.y, card.width - 110, card.height - 8)
        canvas.label(name, text.row(0, 28), theme.BUTTON.tinted(BRIGHT[side]))
        canvas.label(f"worth {worth}", text.row(0, 28), theme.NOTE, "right")
        canvas.paragraph(words, text.moved(0, -32), theme.SMALL)


def _paint_diagram(canvas: Canvas, rect: Rect, diagram: Diagram) -> None:
    def at(point: Point, width: float = CELL, height: float | None = None) -> Rect:
        return Rect.around(
            rect.x + (point[0] + 0.5) * CELL, rect.y + (point[1] + 0.5) * CELL, width, height or width
        )

    canvas.box(rect.inset(-8), theme.NIGHT, outline=theme.GOLD_DARK, cut=CORNER)
    if diagram.door is not None:
        door = at((diagram.door, 3.85), 3 * CELL - 20, 34)
        canvas.box(door, theme.CRIMSON_DARK, lower=theme.NIGHT, outline=theme.GOLD, cut=8)
        canvas.label("Door", door.inset(14, 0), theme.CAPTION)
    for y, row in enumerate(reversed(diagram.floor.split())):
        for x, mark in enumerate(row):
            canvas.box(at((x, y), CELL - 3), FLOORS[mark][0], lower=FLOORS[mark][1], cut=CORNER - 1)
            if x < len(row) - 1 and y < 3:
                square, pit = at((x + 0.5, y + 0.5), 2 * CORNER - 4), diagram.pit == (x + 0.5, y + 0.5)
                ink = (0, 0, 0) if pit else FLOORS["e" if mark == "e" else "g"][1]
                canvas.box(square, ink, outline=theme.WARNING if pit else None, cut=CORNER - 2)
            if mark == "m":
                canvas.text("Mirror", *at((x, y + 0.2)).centre, theme.CAPTION.tinted(theme.NIGHT), "centre")
    canvas.picture(_arrows(diagram), rect.inset(0, -CELL / 2))
    for point, words in diagram.labels:
        canvas.box(at(point, 26), theme.NIGHT, outline=theme.GOLD, cut=7.6)
        canvas.label(words, at(point), theme.BUTTON, "centre")
    for point, code in sorted(diagram.pieces.items(), key=lambda item: -item[0][1]):
        portrait = WALL_PORTRAIT if code[0] == "#" else PORTRAITS[KIND_BY_LETTER[code[0]]]
        canvas.picture(portrait, at(point, 66, 88).moved(0, 14), TINTS[code[1:]])
    canvas.paragraph(diagram.caption, rect._replace(height=0).moved(0, -24), theme.NOTE, "centre")


def _arrows(diagram: Diagram) -> str:
    """The routes and the bolt, as a drawing that reaches half a cell beyond the floor to north and south."""
    shapes = []
    for path, ink in [*((route, "#ffe9a8") for route in diagram.routes), (diagram.bolt, "#9fe8ff")]:
        points = [(x + 0.5, 4 - y) for x, y in path]
        if points:
            (x0, y0), (x1, y1) = list(pairwise(points))[-1]
            line = " ".join(f"{x},{y}" for x, y in points)
            turn = f"translate({x1} {y1}) rotate({degrees(atan2(y1 - y0, x1 - x0))})"
            shapes.append(f'<polyline points="{line}" fill="none" stroke="{ink}" stroke-width=".06"/>')
            shapes.append(f'<path d="M.1 0l-.26 .14v-.28z" fill="{ink}" transform="{turn}"/>')
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 5">{"".join(shapes)}</svg>'
