"""The two views of a level: its picture, and its characters."""

from functools import lru_cache, partial
from itertools import pairwise

import numpy as np

from client.dungeon.view.field import Field
from client.dungeon.view.picture import as_drawn
from client.dungeon.view.stamps import HIGH, PLACE, TURN, WIDE, Stamps, colour, stamps
from client.dungeon.view.tileset import ASPECT, DRAWINGS
from client.editor.model.layers import BLANK, Layer, rows_of
from client.editor.model.shapes import nearest_cell
from client.editor.model.workbench import Workbench
from client.editor.view.layout import CHARACTERS, DESK
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas, Recording
from client.ui.geometry import Rect
from kroz import grid
from kroz.features import Features
from kroz.grid import HEIGHT, WIDTH, Cell, cell_at, distance, xy
from kroz.objects import BY_CHAR

ZOOMS = (WIDTH, 44, 31, 21, 14)  # Cells across the picture.
HALVING = 2  # The steps of zoom that halve that.
ROUTE = colour("#5cff8a"), colour("#ffd84a")  # At its start, and at its end.
UNORDERED = "This level is scattered afresh in every game.\nCounts says with what, and shows how it may fall."
GLYPH = theme.Style("mono", 13.3)
INKS = {
    "Terrain": (130, 210, 230),
    "Monsters": theme.CRIMSON,
    "Items": theme.GOLD,
    "Spells": (210, 160, 255),
    "Walls": theme.MUTED,
    "Traps": theme.WARNING,
    "Triggers": theme.GREEN,
}


class Pane:
    rect: Rect

    def locate(self, cell: Cell) -> Rect:
        raise NotImplementedError

    def position(self, x: float, y: float) -> tuple[float, float]:
        """A point in cells, with the middle of the first at (0, 0). It may lie beyond the level."""
        first = self.locate(cell_at(0, 0))
        return (x - first.centre[0]) / first.width, (first.centre[1] - y) / first.height

    def nearest(self, x: float, y: float) -> Cell:
        return nearest_cell(*self.position(x, y))

    def holds(self, x: float, y: float) -> bool:
        """Whether a point is on the level, or only just off its edge."""
        return self.rect.holds(x, y) and self.locate(self.nearest(x, y)).inset(-4).holds(x, y)


class PicturePane(Pane):
    def __init__(self, app: App, bench: Workbench) -> None:
        self._bench, self.rect = bench, DESK
        self.field = Field(app, DESK, as_drawn(bench.level, Features()))
        self.field.alive = False
        self._shown: object = None
        self._zoom = 0

    def place(self, rect: Rect) -> None:
        self.rect = self.field.rect = rect

    def locate(self, cell: Cell) -> Rect:
        return self.field.locate(cell)

    def zoom(self, steps: int, x: float, y: float) -> None:
        """Whatever is at the point stays there."""
        held = self.position(x, y)
        self._zoom = min(max(self._zoom + steps, 0), len(ZOOMS) - 1)
        self.field.frame(grid.Rect(0, 0, ZOOMS[self._zoom] - 1, 0) if self._zoom else None, at_once=True)
        self.pull(held, x, y)

    def pull(self, held: tuple[float, float], x: float, y: float) -> None:
        """Scroll until a position on the level is under a point."""
        middle, here = self.position(*self.rect.centre), self.position(x, y)
        self.field.camera.follow = middle[0] + held[0] - here[0], middle[1] + held[1] - here[1]
        self.field.camera.arrive()

    def reveal(self, cell: Cell) -> None:
        """Scroll only for a cell that is out of sight, so that the level never moves under a click."""
        spot = self.locate(cell)
        x, y = spot.centre
        if not self.rect.inset(-spot.width / 2, -spot.height / 2).holds(x, y):
            room = self.rect.inset(1.5 * spot.width, 1.5 * spot.height)
            self.pull(xy(cell), min(max(x, room.x), room.right), min(max(y, room.y), room.top))

    def draw(self, canvas: Canvas, route: tuple[Cell, ...]) -> None:
        level, draft = self._bench.level, self._bench.draft
        if self._shown != (level, draft.episode.features):
            self._shown = level, draft.episode.features
            self.field.show(as_drawn(level, draft.episode.features_of(draft.number)))
        self.field.marks = [_thread(route)]
        self.field.draw(canvas)
        if level.counts and not (level.main or level.text or level.colour):
            note = Rect.around(*self.rect.centre, 400, 64)
            canvas.panel(note)
            canvas.paragraph(UNORDERED, note.inset(14, 11), theme.NOTE, "centre")


class CharacterPane(Pane):
    """The rows of one layer, as an episode file has them."""

    CELL = 8, 20

    def __init__(self, bench: Workbench) -> None:
        self._bench, self.rect = bench, CHARACTERS
        self._page = Rect.around(*CHARACTERS.centre, WIDTH * self.CELL[0], HEIGHT * self.CELL[1])
        self._rows: dict[int, tuple[object, Recording]] = {}  # A stroke has only its own rows set again.

    def locate(self, cell: Cell) -> Rect:
        (x, y), (width, height) = xy(cell), self.CELL
        return Rect(self._page.x + x * width, self._page.top - (y + 1) * height, width, height)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.STONE_DARK)
        canvas.box(self._page.inset(-3), theme.NIGHT, outline=theme.EDGE)
        level, layer = self._bench.level, self._bench.grid
        for y, rows in enumerate(zip(rows_of(level, layer), rows_of(level, Layer.MAIN), strict=True)):
            look = rows, layer, canvas.scale
            if y not in self._rows or self._rows[y][0] != look:
                self._rows[y] = look, canvas.record(partial(self._draw_row, y, layer, *rows))
            canvas.replay(self._rows[y][1])

    def _draw_row(self, y: int, layer: Layer, row: str, objects: str, canvas: Canvas) -> None:
        """The objects show faintly through the other layers, as landmarks."""
        for x, (char, beneath) in enumerate(zip(row, objects, strict=True)):
            ink = INKS[BY_CHAR[char].group] if layer is Layer.MAIN else theme.PARCHMENT
            if char == BLANK:
                char, ink = beneath, theme.STONE_LIGHT
            if char != BLANK:
                canvas.text(char, *self.locate(cell_at(x, y)).centre, GLYPH.tinted(ink), "centre")


@lru_cache(maxsize=1)
def _thread(route: tuple[Cell, ...]) -> Stamps:
    """A line through the cells, which breaks where the player jumped."""
    steps = [step for step in pairwise(route) if distance(*step) == 1]
    tints = np.linspace(*ROUTE, len(steps))
    starts, ends = (
        stamps([step[end] for step in steps], DRAWINGS["solid"].slot, tint=tints) for end in (0, 1)
    )
    across, down = (ends[:, PLACE] - starts[:, PLACE]).T
    starts[:, PLACE] = (starts[:, PLACE] + ends[:, PLACE]) / 2
    starts[:, WIDE], starts[:, HIGH] = np.hypot(across, down * ASPECT) + 0.1, 0.14
    starts[:, TURN] = np.arctan2(down * ASPECT, across)
    return starts
