"""The octagons, squares and pits."""

import math
import zlib

from citadel.boards import Cell, Octagon
from citadel.pieces import Side
from client.hall.drawing.sketch import ICE, VIOLET, Paint, Sketch
from client.hall.plan import Plan

_VARIANTS = 3


def sketch_floor(plan: Plan, green: frozenset[Cell], facing: int) -> Sketch:
    sketch = Sketch(facing)
    for cell in plan.board.cells:
        if cell.first_colour is not None:
            lay_tile(sketch, plan, cell, Side.GOOD if cell in green else Side.EVIL)
    mirror = plan.spot(plan.board.mirror)
    sketch.lay("dais", mirror, plan.octagon_width)
    sketch.lay("glow", mirror, 2.4, ICE.shining(0.26))
    for pit in (square for square in plan.board.squares if square.is_pit):
        # Larger than life, since it is the one square that kills.
        sketch.lay("pit", plan.spot(pit), plan.side_length + 0.2, angle=_square_angle(plan))
        sketch.lay("glow", plan.spot(pit), 1.3, VIOLET.shining(0.14))
    return sketch


def lay_tile(sketch: Sketch, plan: Plan, cell: Cell, side: Side, bare: float = 0.0) -> None:
    at, name, paint = plan.spot(cell), side.name.lower(), Paint(bare=bare, gloom=0.48)
    if isinstance(cell, Octagon):
        variant = zlib.crc32(cell.name.encode()) % _VARIANTS
        sketch.lay(f"octagon_{name}_{variant}", at, plan.octagon_width * 1.01, paint)
    else:
        sketch.lay(f"square_{name}", at, plan.side_length * 1.02, paint, angle=_square_angle(plan))


def _square_angle(plan: Plan) -> float:
    return math.pi / 4 if plan.has_diamonds else 0
