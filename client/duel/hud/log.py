"""The match so far, in plain words."""

from citadel.narration import explain
from citadel.pieces import Side
from citadel.position import Turn
from citadel.view import View
from client.ui import theme
from client.ui.geometry import Rect
from client.ui.widgets import TextBox

INKS = {Side.GOOD: (190, 226, 178), Side.EVIL: (240, 176, 172)}
PRIMER = (
    "To win, take both of the enemy's doors by leaving through them, or turn all its pieces to stone.\n"
    "Keep your mage off the enemy mage's lines: a mage is never cured.\n"
)


class Log(TextBox):
    focusable = False

    def __init__(self, rect: Rect) -> None:
        super().__init__(rect, style=theme.Style("body", 16), framed=False)
        # Kept, since dragging along a replay's timeline rewrites the log in every frame.
        self._told: dict[tuple[Side, int], tuple[Turn, str]] = {}

    def rewrite(self, view: View) -> None:
        self.set_text("")
        self.append(PRIMER, theme.MUTED)
        self.extend(view, 0)

    def extend(self, view: View, since: int) -> None:
        for index in range(since, view.ply):
            turn, key = view.turns[index], (view.seat, index)
            if key not in self._told or self._told[key][0] is not turn:
                self._told[key] = turn, f"{turn.before.turn}. {view.narration(index)}"
            self.append(self._told[key][1], INKS[turn.side])
        if view.outcome:
            self.append(explain(view.outcome), theme.GOLD)
