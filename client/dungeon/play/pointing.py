"""Play by mouse: a click walks, a double click rushes, and a boulder is clicked and then its goal."""

from client.dungeon.play.steering import STRIDE
from client.dungeon.view.field import mark
from client.dungeon.view.stamps import Colour, Stamps, colour
from kroz.actions import Action
from kroz.game import Game
from kroz.grid import Cell
from kroz.kinds import PUSHABLE
from kroz.paths import Push, Walk

DOUBLE_CLICK = 0.4  # Seconds.
WALKING, RUSHING, PUSHING = map(colour, ("#ffe14a", "#ff4a4a", "#5ab4ff"))


class Pointing:
    def __init__(self) -> None:
        self.marks: list[Stamps] = []
        self._order: Walk | Push | None = None
        self._boulder: Cell | None = None
        self._clicked: Cell | None = None
        self._since_click = 0.0
        self._rest = 0.0

    def cancel(self) -> None:
        self._order, self._boulder, self.marks = None, None, []

    def click(self, game: Game, cell: Cell) -> str:
        """Returns what to tell the player, if the click does not set them moving."""
        double = cell == self._clicked and self._since_click < DOUBLE_CLICK
        self._clicked, self._since_click = cell, 0
        if double and isinstance(self._order, Push):
            return ""
        boulder = self._boulder
        self.cancel()
        if cell == boulder or (cell == game.player and boulder is None):
            return ""
        if game.faces()[cell] in PUSHABLE:
            self._boulder, self.marks = cell, [mark("crosshairs", cell, PUSHING)]
            return "Now click where it should go, in a straight line."
        if boulder is not None:
            refusal = "It must go in a straight line, and you must be able to get behind it."
            return "" if self._obey(game, Push(boulder, cell), cell, PUSHING) else refusal
        if self._obey(game, Walk(cell, rush=double), cell, RUSHING if double else WALKING):
            return ""
        if not double and Walk(cell, rush=True).route(game):
            return "There is no safe way there. Double-click to rush through."
        return "You can see no way there."

    def next_action(self, game: Game, dt: float) -> Action | None:
        self._since_click += dt
        self._rest -= dt
        if self._order is None or self._rest > 0:
            return None
        self._rest = STRIDE + max(self._rest, -STRIDE / 2)
        action = self._order.next_action(game)
        if action is None:
            self.cancel()
        return action

    def _obey(self, game: Game, order: Walk | Push, goal: Cell, tint: Colour) -> bool:
        route = order.route(game)
        if route:
            self._order = order
            self.marks = [mark("dot", route[:-1], tint, 0.55), mark("crosshairs", goal, tint)]
        return bool(route)
