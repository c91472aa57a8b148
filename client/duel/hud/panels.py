"""One side's panel: who plays it, its score, its doors, and a slot for each kind of piece."""

from collections.abc import Collection

from citadel.pieces import WALL_STRENGTH, Body, Kind, Side, WallState
from citadel.position import Position
from client.duel.choosing.chooser import Target, Token
from client.duel.portraits import BRIGHT, CRESTS, DARK, PORTRAITS, WALL_PORTRAIT
from client.ui import theme
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.theme import Style

SLOT_HEIGHT, SLOT_GAP = 72, 3
MOST_IN_A_ROW = 5
NAME = Style("display", 19)
SCORE = Style("display", 27)
TAG = Style("bold", 12.5)
PLAYER = Style("italic", 15)
PART = Style("display", 13)
PART_NAME = Style("body", 13, theme.MUTED)
AWAY = (150, 146, 160, 150)  # The tint of a piece that is not in reserve.


class SidePanel:
    def __init__(self, side: Side, rect: Rect) -> None:
        self.side, self.rect = side, rect
        self._inner = inner = rect.inset(10, 9)
        members: list[Kind | Token] = [kind for kind in Kind if kind.side is side]
        if side is Side.EVIL:
            members.append(Token.WALL)
        rows = 1 if len(members) <= MOST_IN_A_ROW else 2
        shelf = inner._replace(height=rows * (SLOT_HEIGHT + SLOT_GAP) - SLOT_GAP)
        shelves = [shelf.row(row, SLOT_HEIGHT, SLOT_GAP) for row in range(rows)]
        columns = [*row.columns(len(members) // rows, SLOT_GAP) for row in shelves]
        self.slots = dict(zip(members, columns, strict=True))

    def slot_at(self, x: float, y: float) -> Kind | Token | None:
        return next((member for member, rect in self.slots.items() if rect.holds(x, y)), None)

    def paint(
        self,
        canvas: Canvas,
        position: Position,
        player: str,
        offered: Collection[Target],
        lit: Collection[Target],
    ) -> None:
        """`offered` are the slots that can be picked now, and `lit` those pointed at or in hand."""
        side, inner = self.side, self._inner
        to_move = position.to_move is side and not position.outcome
        if to_move:
            canvas.glow(self.rect, theme.faded(BRIGHT[side], 0.55), 9)
        canvas.panel(self.rect, BRIGHT[side] if to_move else theme.EDGE)
        canvas.box(
            self.rect.inset(5).row(0, 44),
            theme.faded(DARK[side], 0.8),
            lower=theme.faded(DARK[side], 0),
            cut=9,
        )
        y = inner.top - 17
        canvas.picture(CRESTS[side], Rect.around(inner.x + 16, y, 34, 34))
        canvas.text(side.label, inner.x + 40, y + 8, NAME.tinted(BRIGHT[side]))
        canvas.text(player, inner.x + 41, y - 10, PLAYER, room=inner.width - 104)
        score = position.score(side)
        canvas.text(str(score.total), inner.right - 2, y, SCORE, "right")
        parts = {"Floor": score.ground, "Doors": score.doors, "Safe": score.safe, "Foes": score.enemies}
        if side is Side.GOOD:
            parts["Wall"] = score.wall
        for (name, points), rect in zip(parts.items(), inner.row(3, 15).columns(len(parts)), strict=True):
            canvas.label(
                str(points), rect.moved(0, 2), PART if points else PART.tinted(theme.DISABLED), "centre"
            )
            canvas.label(name, rect.moved(0, -10), PART_NAME, "centre")
        for member, rect in self.slots.items():
            self._paint_slot(canvas, rect, member in offered, member in lit)
            if isinstance(member, Kind):
                _paint_kind(canvas, rect, position, member)
            else:
                _paint_wall(canvas, rect, position)

    def _paint_slot(self, canvas: Canvas, rect: Rect, offered: bool, lit: bool) -> None:
        if lit and offered:
            canvas.glow(rect, theme.faded(theme.GOLD, 0.8), 6)
        rim = (
            theme.GOLD
            if lit and offered
            else theme.MUTED
            if lit
            else theme.GOLD_DARK
            if offered
            else theme.STONE_LIGHT
        )
        canvas.box(
            rect, DARK[self.side] if offered else theme.STONE_DARK, lower=theme.NIGHT, outline=rim, cut=5
        )


def _paint_kind(canvas: Canvas, rect: Rect, position: Position, kind: Kind) -> None:
    waiting = position.reserve(kind.side).count(kind)
    canvas.picture(PORTRAITS[kind], rect.row(0, 58).inset(0, 1), theme.WHITE if waiting else AWAY)
    if waiting:
        tag, colour = kind.label + (f" ×{waiting}" if kind.count > 1 else ""), theme.PARCHMENT
    else:
        tag, colour = _fate(position, kind)
    _paint_tag(canvas, rect, tag, colour)


def _fate(position: Position, kind: Kind) -> tuple[str, tuple[int, int, int]]:
    """The best that can be said of a kind with none left in reserve."""
    bodies = [piece.body for piece in position.pieces.values() if piece.kind is kind]
    if any(body is not Body.STATUE for body in bodies) or (kind is Kind.GRUE and position.unseen_grues):
        return "in hall", theme.MUTED
    if bodies:
        return "stone", theme.WARNING
    return ("safe", theme.GOLD) if kind in position.safe(kind.side) else ("lost", theme.CRIMSON)


def _paint_wall(canvas: Canvas, rect: Rect, position: Position) -> None:
    wall = position.wall
    canvas.picture(
        WALL_PORTRAIT, rect.row(0, 58).inset(0, 1), theme.WHITE if wall.state is WallState.READY else AWAY
    )
    _paint_tag(canvas, rect, "set" if wall.state is WallState.STANDING else wall.state.value, theme.PARCHMENT)
    if wall.strength:
        badge = Rect.around(rect.right - 12, rect.top - 12, 22, 22)
        canvas.box(
            badge, theme.NIGHT, outline=theme.GOLD if wall.strength == WALL_STRENGTH else theme.WARNING, cut=7
        )
        canvas.text(str(wall.strength), *badge.centre, theme.CAPTION.tinted(theme.PARCHMENT), "centre")


def _paint_tag(canvas: Canvas, rect: Rect, tag: str, colour: theme.Colour) -> None:
    canvas.text(tag, rect.centre[0], rect.y + 10, TAG.tinted(colour), "centre")
