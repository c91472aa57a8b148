"""The line under the level: what is at a cell, and how to use the tool in hand."""

from client.editor.model.layers import BLANK, GRIDS, Layer, char_at
from client.editor.model.scripts import slot_over
from client.editor.model.swatches import swatch_of
from client.editor.model.workbench import Tool, Workbench
from client.editor.view.layout import STATUS
from client.ui import theme
from client.ui.canvas import Canvas
from kroz.grid import Cell, xy

WORDS = theme.Style("body", 16)
_ADVICE = {
    Tool.PICKER: "Click a cell to paint with what it holds.",
    Tool.SELECT: "Drag to select, and drag the selection to move it.",
    Tool.TYPE: "Click a cell and type. Escape ends the typing.",
}


def draw_status(canvas: Canvas, bench: Workbench, cell: Cell, script_key: str, file: str) -> None:
    y = STATUS.centre[1]
    canvas.text("{}, {}".format(*xy(cell)), STATUS.x, y, theme.Style("mono", 13, theme.GOLD))
    canvas.text(_contents(bench, cell), STATUS.x + 60, y, WORDS, room=320)
    canvas.text(_advice(bench, cell, script_key), STATUS.x + 390, y, theme.NOTE._replace(size=16), room=400)
    canvas.text(file, STATUS.right, y, WORDS.tinted(theme.MUTED), "right", room=230)


def _contents(bench: Workbench, cell: Cell) -> str:
    level = bench.level
    inks = [(grid, char_at(level, grid, cell)) for grid in GRIDS]
    inks += [(Layer.FIELDS, effect.type) for effect in level.fields if effect.rect.holds(cell)]
    return "  ·  ".join(
        swatch_of(layer, ink).title for layer, ink in inks if ink != BLANK or layer is Layer.MAIN
    )


def _advice(bench: Workbench, cell: Cell, script_key: str) -> str:
    if bench.pasting:
        return "Click to put it down. Escape cancels."
    if bench.selection:
        x1, y1, x2, y2 = bench.selection
        return f"{x2 - x1 + 1} by {y2 - y1 + 1} selected, from {x1}, {y1} to {x2}, {y2}."
    if bench.layer is Layer.FIELDS and bench.tool is Tool.SELECT:
        return "Drag a field to move it, or its corner to resize it."
    if bench.tool in _ADVICE:
        return _ADVICE[bench.tool]
    if slot_over(bench.level, cell) and script_key:
        return f"{script_key} opens its script."
    if bench.layer is Layer.FIELDS:
        return "Drag to draw a field. The right button removes one."
    if bench.level.counts:
        return f"Counts scatters {sum(bench.level.counts.values()):,} more, which are not shown here."
    return "Right-click erases. Ctrl-click picks. The wheel zooms."
