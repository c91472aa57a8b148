"""Everything around the hall, laid out. It is painted again only when what it shows has changed."""

from collections.abc import Mapping
from dataclasses import dataclass

from citadel.pieces import Kind, Side
from citadel.position import Position
from client.duel.choosing.chooser import Target, Token
from client.duel.hud.bar import BAR, paint_bar
from client.duel.hud.panels import SidePanel
from client.ui import fonts, theme
from client.ui.canvas import Canvas, Recording
from client.ui.geometry import WIDTH, Rect

COLUMN = Rect(WIDTH - 272, 0, 272, BAR.y)
LEDGE = Rect(0, 0, COLUMN.x, 54)
HALL = Rect(0, LEDGE.top, COLUMN.x, BAR.y - LEDGE.top)
EVIL_PANEL = COLUMN.inset(6).row(0, 162)
GOOD_PANEL = COLUMN.inset(6)._replace(height=237)
LOG = Rect(GOOD_PANEL.x, GOOD_PANEL.top + 6, GOOD_PANEL.width, EVIL_PANEL.y - GOOD_PANEL.top - 12)
HEADLINE = Rect(16, 0, 196, LEDGE.height)
DEED = Rect(LEDGE.right - 186, 10, 178, 34)
ADVICE = Rect(HEADLINE.right, 0, DEED.x - HEADLINE.right - 24, LEDGE.height)
HEADLINE_STYLE = theme.Style("display", 18)
ADVICE_STYLE = theme.Style("body", 18)


@dataclass(frozen=True)
class Readout:
    position: Position
    players: Mapping[Side, str]
    headline: str
    headline_colour: theme.Colour
    advice: str
    advice_colour: theme.Colour
    offered: tuple[Target, ...]
    lit: tuple[Target, ...]


class Desk:
    def __init__(self) -> None:
        self.panels = {
            Side.GOOD: SidePanel(Side.GOOD, GOOD_PANEL),
            Side.EVIL: SidePanel(Side.EVIL, EVIL_PANEL),
        }
        self._notes: dict[Rect, str] = {}
        self._painted: tuple[Readout, float, Recording] | None = None

    def slot_at(self, x: float, y: float) -> Kind | Token | None:
        return next((slot for panel in self.panels.values() if (slot := panel.slot_at(x, y))), None)

    def note_at(self, x: float, y: float) -> str:
        """What there is to say about a figure on the bar or on a panel."""
        if any(panel.rect.holds(x, y) for panel in self.panels.values()):
            return "The score counts floor, doors held, own pieces safe, and foes lost or turned to stone."
        return next((note for rect, note in self._notes.items() if rect.holds(x, y)), "")

    def draw(self, canvas: Canvas, readout: Readout) -> None:
        if not self._painted or self._painted[:2] != (readout, canvas.scale):
            self._painted = readout, canvas.scale, canvas.record(lambda canvas: self._paint(canvas, readout))
        canvas.replay(self._painted[2])

    def _paint(self, canvas: Canvas, readout: Readout) -> None:
        for rect in (LEDGE, COLUMN):
            canvas.glow(rect, (0, 0, 0, 220), 12)
        canvas.box(LEDGE, theme.STONE, lower=theme.NIGHT)
        canvas.box(LEDGE.row(0, 1), theme.GOLD_DARK)
        canvas.box(COLUMN, theme.NIGHT)
        canvas.box(COLUMN._replace(width=1), theme.GOLD_DARK)
        self._notes = paint_bar(canvas, readout.position)
        canvas.box(LOG, theme.STONE_DARK, outline=theme.STONE_LIGHT, cut=7)
        for side, panel in self.panels.items():
            panel.paint(canvas, readout.position, readout.players[side], readout.offered, readout.lit)
        canvas.label(readout.headline, HEADLINE, HEADLINE_STYLE.tinted(readout.headline_colour))
        style = ADVICE_STYLE.tinted(readout.advice_colour)
        height = len(fonts.wrap(readout.advice, style, ADVICE.width)) * style.leading
        canvas.paragraph(readout.advice, Rect.around(*ADVICE.centre, ADVICE.width, height), style)
