"""One screen for whoever plays Evil for the first time."""

from citadel.pieces import Kind, Side
from client.duel.portraits import CRESTS, PORTRAITS, WALL_PORTRAIT
from client.lan.preferences import LanPreferences
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import Dialog
from client.ui.geometry import Rect

POINTS = (
    (
        CRESTS[Side.EVIL],
        "Take both of Good's doors",
        "A piece takes a door by leaving through it. Or turn all of Good to stone, or paint the whole floor. "
        "Your pieces begin in reserve, and Canuk enters first.",
    ),
    (
        PORTRAITS[Kind.CANUK],
        "Canuk casts, and the Vulture flies",
        "His bolts turn foes to stone and cure friends, and so do the Wizard's. "
        "The Vulture flies over anything, attacks and retreats. A Troll takes two bolts to stone.",
    ),
    (
        PORTRAITS[Kind.GRUE],
        "Good cannot see your five Grues",
        "Good sees a Grue only while it moves, and must then remember where it stopped.",
    ),
    (
        WALL_PORTRAIT,
        "The Wall is your secret",
        "Spend a turn to set it on a crimson octagon, where it stops walkers and bolts. "
        "Good is told that you set it, but learns where only by meeting it.",
    ),
    (
        CRESTS[Side.GOOD],
        "See what Good knows",
        "Choose “Good’s view” at the top of the screen to see the hall as Good does.",
    ),
)
ROW_HEIGHT = 86


def brief_if_new(app: App, seat: Side | None) -> None:
    if seat is Side.EVIL and not app.settings.get(LanPreferences).briefed:
        app.push(Briefing(app))


class Briefing(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "You Play Evil", 940, 600)
        self.buttons({"I am ready": self.cancel})

    def cancel(self) -> None:
        self.app.settings.change(LanPreferences, briefed=True)
        self.close()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for index, (picture, heading, words) in enumerate(POINTS):
            row = self.body.row(index, ROW_HEIGHT)
            canvas.picture(picture, Rect.around(row.x + 48, row.centre[1] + 2, 68, 78))
            text = Rect(row.x + 110, row.y, row.width - 120, row.height - 4)
            canvas.label(heading, text.row(0, 24), theme.BUTTON.tinted(theme.CRIMSON))
            canvas.paragraph(words, text.moved(0, -25))
