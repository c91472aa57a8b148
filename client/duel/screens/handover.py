"""Hides the hall while two people change places at one screen."""

from collections.abc import Callable

from citadel.pieces import Side
from client.duel.portraits import BRIGHT, CRESTS, DARK
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.geometry import SCREEN, Rect
from client.ui.scene import Scene
from client.ui.widgets import Button

ADVICE = {
    Side.GOOD: "Evil's secrets are hidden again. Watch closely: Evil's move is shown once.",
    Side.EVIL: "Good must look away now. The next screen shows the Grues and the Wall.",
}
DEAF_FOR = 0.4  # Seconds. A click meant to hurry the last move must not uncover the hall.


class Handover(Scene):
    def __init__(self, app: App, side: Side, then: Callable[[], None], leave: Callable[[], None]) -> None:
        super().__init__(app)
        self._side, self._then, self._age = side, then, 0.0
        x = SCREEN.centre[0]
        self.add(
            Button(Rect.around(x, 190, 300, 52), f"I am {side.label}", self._sit, look="primary"), focus=True
        )
        self.add(Button(Rect.around(x, 130, 300, 38), "Stop for now", leave, look="flat"))

    def update(self, dt: float) -> None:
        self._age += dt

    def _sit(self) -> None:
        if self._age >= DEAF_FOR:
            self._then()
            self.close()

    def draw(self, canvas: Canvas) -> None:
        side, x = self._side, SCREEN.centre[0]
        canvas.box(SCREEN, theme.STONE_DARK, lower=theme.NIGHT)
        canvas.glow(Rect.around(x, 500, 160, 160), DARK[side], 190)
        canvas.picture(CRESTS[side], Rect.around(x, 500, 220, 220))
        canvas.text(f"{side.label}'s turn", x, 335, theme.TITLE.tinted(BRIGHT[side]), "centre")
        canvas.rule(x - 200, 300, 400)
        canvas.text(ADVICE[side], x, 264, theme.BODY, "centre")
