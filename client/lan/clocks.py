"""The two clocks, large enough to read at a glance, in the corners of the hall beside each side's panel."""

from citadel.pieces import Side
from client.duel.hud.desk import HALL
from client.duel.portraits import BRIGHT, DARK
from client.duel.table import Table
from client.ui import theme
from client.ui.canvas import Canvas
from client.ui.geometry import Rect

FIGURES = theme.Style("display", 28)
PLATES = {
    Side.GOOD: Rect(HALL.right - 108, HALL.y + 6, 102, 40),
    Side.EVIL: Rect(HALL.right - 108, HALL.top - 46, 102, 40),
}


def draw_clocks(canvas: Canvas, table: Table) -> None:
    for side, plate in PLATES.items():
        if reading := table.clock(side):
            to_move = table.view.to_move is side and not table.view.outcome
            ground, rim = (DARK[side], BRIGHT[side]) if to_move else (theme.STONE_DARK, theme.EDGE)
            ink = theme.WARNING if reading.startswith("0:") else theme.PARCHMENT if to_move else theme.MUTED
            canvas.box(plate, ground, lower=theme.NIGHT, outline=rim, cut=7)
            canvas.label(reading, plate, FIGURES.tinted(ink), "centre")
