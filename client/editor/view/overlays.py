"""What is drawn over a level for its author alone, in the picture and the characters alike."""

from collections.abc import Callable, Sequence

from client.editor.model.layers import Layer
from client.editor.model.shapes import corners
from client.editor.model.swatches import titled
from client.editor.model.workbench import Tool, Workbench
from client.ui import fonts, theme
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from kroz import grid
from kroz.episode import FieldEffect, FieldType
from kroz.formats.checks import Fault
from kroz.grid import Cell, cell_at

type Locate = Callable[[Cell], Rect]

FIELD_COLOURS: dict[str, theme.Colour] = {
    FieldType.TELEPORT_TARGET: (110, 220, 255),
    FieldType.NO_TELEPORT: (120, 150, 255),
    FieldType.ROPE_PATH: (222, 184, 135),
    FieldType.CONFUSION: (220, 140, 255),
    FieldType.NO_QUAKE: (255, 160, 90),
    FieldType.NO_VANISH: (200, 200, 210),
    FieldType.NO_SPAWN: (255, 130, 160),
    FieldType.NO_GROWTH: (140, 220, 120),
    FieldType.ZOOM: (110, 235, 200),
    FieldType.SCRIPT: (255, 224, 110),
}
TAG = theme.Style("bold", 13, theme.NIGHT)


def draw_overlays(
    canvas: Canvas, locate: Locate, bench: Workbench, faults: Sequence[Fault], pointed: Cell | None
) -> None:
    for effect in bench.level.fields:
        _draw_field(canvas, _area(locate, effect.rect), effect, prominent=bench.layer is Layer.FIELDS)
    for script in bench.level.scripts:
        if script.at:
            cell = locate(cell_at(*script.at))
            canvas.box(
                Rect.around(cell.right - 2, cell.top - 2, 9, 9), theme.GOLD, outline=theme.NIGHT, cut=4.5
            )
    for fault in faults:
        if fault.at:
            _outline(canvas, locate(cell_at(*fault.at)).inset(-5), theme.CRIMSON, cut=7)
    if bench.selection:
        _outline(canvas, _area(locate, bench.selection).inset(-1), theme.WHITE, opacity=0.14)
    if pointed is not None:
        canvas.box(locate(pointed), theme.faded(theme.WHITE, 0.2), outline=theme.faded(theme.WHITE, 0.7))
    _outline(canvas, locate(bench.cursor).inset(-1), theme.GOLD, opacity=0.35 * (bench.tool is Tool.TYPE))


def _draw_field(canvas: Canvas, area: Rect, effect: FieldEffect, *, prominent: bool) -> None:
    colour = FIELD_COLOURS[effect.type]
    if not prominent:
        canvas.box(area, theme.faded(colour, 0), outline=theme.faded(colour, 0.6))
        return
    _outline(canvas, area, colour, opacity=0.16)
    canvas.box(Rect(area.right - 8, area.y, 8, 8), colour)  # The handle that resizes it.
    name = titled(effect.type)
    tag = area.row(0, 15)._replace(width=min(fonts.width(name, TAG) + 9, area.width))
    canvas.box(tag, colour)
    canvas.label(name, tag.inset(4, 0), TAG)


def _outline(canvas: Canvas, rect: Rect, colour: theme.Colour, opacity: float = 0, cut: float = 0) -> None:
    canvas.box(rect, theme.faded(colour, opacity), outline=colour, thickness=2, cut=cut)


def _area(locate: Locate, rect: grid.Rect) -> Rect:
    first, last = map(locate, corners(rect))
    return Rect(first.x, last.y, last.right - first.x, first.top - last.y)
