"""Everything that the layer in hand can be painted with, all in sight at once."""

from collections.abc import Callable, Iterator
from functools import cache
from math import ceil

from PIL import ImageColor
from pyglet.image import TextureRegion

from client.dungeon.view.looks import LOOKS, icon_markup
from client.dungeon.view.tileset import CELL_WIDTH, Tileset, cell_size
from client.dungeon.view.tiling import PC_COLOURS
from client.editor.model.layers import BLANK, Layer
from client.editor.model.swatches import SWATCHES, Swatch, search, swatch_of
from client.editor.model.workbench import Workbench
from client.editor.view.layout import BRUSH, PALETTE
from client.editor.view.overlays import FIELD_COLOURS
from client.ui import theme
from client.ui.art import Art, rasterise
from client.ui.canvas import Canvas, Recording
from client.ui.geometry import Rect
from client.ui.widgets import Widget
from kroz.objects import BY_CHAR

ROWS = {Layer.MAIN: 3, Layer.TEXT: 3, Layer.COLOUR: 1, Layer.FIELDS: 2}
HEADING, GAP = 20, 6
ICON_WIDTH = 23
LETTER = theme.Style("mono", 18)
HINT = theme.Style("body", 15, theme.MUTED)


class Palette(Widget):
    """It also describes the swatch that is pointed at, or else the brush."""

    focusable = False

    def __init__(self, bench: Workbench, on_choose: Callable[[str], object]) -> None:
        super().__init__(PALETTE)
        self._bench, self._on_choose = bench, on_choose
        self.query = ""
        self._icons: dict[str, TextureRegion] = {}
        self._icons_for: tuple[Art, str] | None = None
        self._painted: tuple[object, Recording] | None = (
            None  # A hundred swatches are too many for each frame.
        )

    @property
    def matches(self) -> list[Swatch]:
        return search(self._bench.layer, self.query) if self.query else SWATCHES[self._bench.layer]

    def spots(self) -> dict[str, Rect]:
        return {swatch.title: rect for swatch, rect in _places(self._bench.layer).items()}

    def on_press(self, x: float, y: float) -> None:
        if swatch := self._swatch_at(x, y):
            self._on_choose(swatch.ink)

    def draw(self, canvas: Canvas) -> None:
        bench, matches = self._bench, self.matches
        self._fetch_icons(canvas.art)
        pointed = self._swatch_at(*self.scene.app.controls.pointer) if self.hovered else None
        chosen = matches[0] if self.query and matches else swatch_of(bench.layer, bench.inks[bench.layer])
        shown = bench.layer, self.query, self._icons_for, canvas.art
        if not self._painted or self._painted[0] != shown:
            self._painted = shown, canvas.record(self._paint_swatches)
        canvas.replay(self._painted[1])
        for lit, colour in ((pointed, theme.PARCHMENT), (chosen, theme.GOLD)):
            if lit in _places(bench.layer):
                canvas.box(
                    _places(bench.layer)[lit].inset(-2), theme.faded(colour, 0), outline=colour, thickness=2
                )
        if matches:
            self._describe(canvas, pointed or chosen)
        else:
            canvas.paragraph("Nothing on this layer matches.", BRUSH, theme.NOTE)

    def _paint_swatches(self, canvas: Canvas) -> None:
        found, group = set(self.matches), ""
        for swatch, rect in _places(self._bench.layer).items():
            if swatch.group != group:
                group = swatch.group
                canvas.text(group, rect.x + 1, PALETTE.top - 9, theme.CAPTION._replace(size=11))
            self._draw_swatch(canvas, swatch, rect)
            if swatch not in found:
                canvas.box(rect, theme.faded(theme.STONE_DARK, 0.88))

    def _swatch_at(self, x: float, y: float) -> Swatch | None:
        places = _places(self._bench.layer).items()
        return next((swatch for swatch, rect in places if rect.inset(-1).holds(x, y)), None)

    def _draw_swatch(self, canvas: Canvas, swatch: Swatch, rect: Rect) -> None:
        layer = self._bench.layer
        if layer is Layer.COLOUR and swatch.ink != BLANK:
            red, green, blue = ImageColor.getrgb(PC_COLOURS[int(swatch.ink, 16)])[:3]
            canvas.box(rect, (red, green, blue), outline=theme.EDGE)
        elif layer is Layer.FIELDS:
            colour = FIELD_COLOURS[swatch.ink]
            canvas.box(rect, theme.faded(colour, 0.16), outline=colour)
            if rect.width > rect.height:
                canvas.label(swatch.title, rect, theme.BODY.tinted(colour), "centre")
        else:
            canvas.box(rect, theme.STONE_LIGHT, lower=theme.STONE)
            if layer is Layer.MAIN:
                canvas.image(self._icons[swatch.ink], *rect.centre)
            else:
                canvas.text(swatch.ink, *rect.centre, LETTER, "centre")

    def _describe(self, canvas: Canvas, swatch: Swatch) -> None:
        self._draw_swatch(canvas, swatch, Rect(BRUSH.x, BRUSH.top - 40, 30, 38))
        x, room = BRUSH.x + 38, BRUSH.width - 38
        canvas.text(swatch.title, x, BRUSH.top - 11, theme.Style("bold", 17), room=room)
        spelling = f"{swatch.ink} {swatch.name}".strip()
        canvas.text(spelling, x, BRUSH.top - 31, theme.Style("mono", 11.5, theme.GOLD), room=room)
        canvas.paragraph(swatch.hint, BRUSH._replace(height=BRUSH.height - 46), HINT)

    def _fetch_icons(self, art: Art) -> None:
        """They are rasterised as one strip, since each drawing on its own would parse all the art again."""
        draft = self._bench.draft
        palette = draft.episode.features_of(draft.number).palette
        if self._icons_for == (art, palette):
            return
        self._icons_for, tileset = (art, palette), Tileset(palette)
        width, height = cell = cell_size(round(ICON_WIDTH * art.scale))
        strip = rasterise(
            tileset.document("".join(_strip(tileset)), len(BY_CHAR), cell), width * len(BY_CHAR)
        )
        own = Art(art.scale)  # The window's would keep every palette of every editor.
        for index, char in enumerate(BY_CHAR):
            icon = strip.crop((index * width, 0, (index + 1) * width, height))
            self._icons[char] = own.texture(icon, anchor=(0.5, 0.5))


def _strip(tileset: Tileset) -> Iterator[str]:
    """Each object, with the sign that tells it from its look-alikes."""
    for index, row in enumerate(BY_CHAR.values()):
        signs = "".join(
            f'<g transform="translate({17 - 14 * place} 21) scale(.65)">{tileset.markup(tileset.slot_of(sign))}</g>'
            for place, sign in enumerate(reversed(LOOKS[row.kind].mark))
        )
        yield f'<svg x="{index * CELL_WIDTH}" width="{CELL_WIDTH}">{icon_markup(row.kind, tileset)}{signs}</svg>'


@cache
def _places(layer: Layer) -> dict[Swatch, Rect]:
    """Each group is a block of its own, which reads across."""
    groups: dict[str, list[Swatch]] = {}
    for swatch in SWATCHES[layer]:
        groups.setdefault(swatch.group, []).append(swatch)
    columns = {group: ceil(len(members) / ROWS[layer]) for group, members in groups.items()}
    width = (PALETTE.width - GAP * (len(groups) - 1)) / sum(columns.values())
    height = (PALETTE.height - HEADING) / ROWS[layer]
    places, left = {}, PALETTE.x
    for group, members in groups.items():
        for index, swatch in enumerate(members):
            row, column = divmod(index, columns[group])
            corner = left + column * width, PALETTE.top - HEADING - (row + 1) * height
            places[swatch] = Rect(*corner, width - 1, height - 2)
        left += columns[group] * width + GAP
    return places
