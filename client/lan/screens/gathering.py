"""What the lobby and the Players dialog share: how to get into a match, and who is in it."""

from citadel.pieces import Side
from client.duel.portraits import BRIGHT, CRESTS, DARK
from client.lan.visit import Visit
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import Dialog
from client.ui.geometry import Rect
from net.addresses import DEFAULT_PORT, Address
from net.messages import Presence, Table

WIDTH = 940
CODE = theme.Style("bold", 54, theme.GOLD)
WATCH_CODE = theme.Style("bold", 24)
SEAT_HEIGHT = 92
MOST_ADDRESSES = 4

PRESENCES = {
    Presence.EMPTY: "Waiting for a player…",
    Presence.HERE: "",
    Presence.AWAY: "The link has dropped",
    Presence.LEFT: "Has left",
    Presence.COMPUTER: "Until someone joins",
}


class Gathering(Dialog):
    """The codes and addresses are on the left, and the two seats at the top of `right`."""

    def __init__(self, app: App, title: str, height: float, visit: Visit) -> None:
        super().__init__(app, title, WIDTH, height)
        self.visit, self.session = visit, visit.session
        self.left = self.body._replace(width=320)
        self.right = Rect(self.left.right + 32, self.body.y, self.body.width - 352, self.body.height)
        service = visit.service
        hosts, port = (service.hosts, service.address.port) if service else ([self.session.address.host], 0)
        self._port = port or self.session.address.port
        self._addresses = [
            host if self._port == DEFAULT_PORT else str(Address(host, self._port)) for host in hosts
        ]
        self._announced = bool(service and service.is_announced)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_invitation(canvas)
        if table := self.session.table:
            for side, rect in zip(Side, self.right.row(0, SEAT_HEIGHT).columns(2, 12), strict=True):
                _draw_seat(canvas, rect, table, side)

    def _draw_invitation(self, canvas: Canvas) -> None:
        session, left = self.session, self.left
        canvas.box(left, theme.NIGHT, lower=theme.STONE_DARK, outline=theme.EDGE, cut=7)
        lines: list[tuple[str, theme.Style, float]] = []
        if session.seat is not None:
            lines += [("The code to play", theme.CAPTION, 26), (self.visit.code, CODE, 40)]
        if session.welcome and session.table:
            watching = f"  ({session.table.watchers} watching)" if session.table.watchers else ""
            lines += [
                (f"The code to watch{watching}", theme.CAPTION, 50),
                (session.welcome.watch_code, WATCH_CODE, 26),
            ]
        lines += [(f"Address, on port {self._port}", theme.CAPTION, 42)]
        lines += [
            (address, theme.BOLD if len(address) < 28 else theme.SMALL, 24)
            for address in self._addresses[:MOST_ADDRESSES]
        ]
        y = left.top
        for text, style, drop in lines:
            y -= drop
            canvas.text(text, left.centre[0], y, style, "centre", left.width - 16)
        if self._announced:
            note = "Guests on your network will see this match listed, and need only the code."
            canvas.paragraph(note, left.inset(16, 10)._replace(height=44), theme.NOTE, "centre")


def _draw_seat(canvas: Canvas, rect: Rect, table: Table, side: Side) -> None:
    player = table.players[side]
    taken = player.presence in (Presence.HERE, Presence.COMPUTER)
    ground = theme.faded(DARK[side], 0.7 if taken else 0.2)
    canvas.box(rect, ground, lower=theme.STONE_DARK, outline=BRIGHT[side] if taken else theme.EDGE, cut=7)
    canvas.picture(CRESTS[side], Rect.around(rect.x + 44, rect.centre[1], 68, 68))
    words = Rect(rect.x + 88, rect.y, rect.width - 96, rect.height).inset(0, 10)
    readiness = "" if table.begun else "Ready" if player.ready else "Not ready yet"
    you = "  (you)" if side is table.seat else ""
    canvas.label(side.label + you, words.row(0, 24), theme.BUTTON.tinted(BRIGHT[side]))
    canvas.label(player.name, words.row(1, 24), theme.BOLD)
    style = theme.NOTE.tinted(theme.GOLD) if player.ready and not table.begun else theme.NOTE
    canvas.label(PRESENCES[player.presence] or readiness, words.row(2 if player.name else 1, 24), style)
