"""During play: the codes again, who is there, and what to do about an empty seat."""

from client.lan.screens.briefing import Briefing
from client.lan.screens.gathering import SEAT_HEIGHT, Gathering
from client.lan.visit import Visit
from client.ui import theme
from client.ui.app import App
from client.ui.widgets import Button, Label
from net.client.session import Session
from net.messages import Presence, Substitute


def opponent_is_missing(session: Session) -> bool:
    opponent = session.opponent
    return bool(
        session.online
        and session.in_play
        and opponent
        and opponent.presence in (Presence.AWAY, Presence.LEFT)
    )


def may_substitute(session: Session) -> bool:
    return opponent_is_missing(session) and bool(session.table and session.table.has_computer)


class Players(Gathering):
    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app, "Players", 520, visit)
        below = self.right.moved(0, -SEAT_HEIGHT - 24)
        self._note = self.add(Label(below.row(0, 100), "", theme.BODY, "centre", wrap=True))
        rect = below.row(0, 42).moved(0, -110).inset(135, 0)
        self._substitute = self.add(Button(rect, "Let the computer play", self.closing(self._ask_computer)))
        self.buttons({"Back to the hall": self.cancel, "How Evil plays": lambda: app.push(Briefing(app))})
        opponent = self.session.opponent
        self._waiting = opponent is not None and opponent.presence is not Presence.HERE
        self.update(0)

    def update(self, dt: float) -> None:
        opponent = self.session.opponent
        if self._waiting and opponent and opponent.presence is Presence.HERE:
            self.close()
        self._substitute.visible = may_substitute(self.session)
        if opponent and opponent.presence is Presence.COMPUTER:
            self._note.text = (
                "Whoever joins with the code takes over from the computer. You can play on meanwhile."
            )
        elif opponent_is_missing(self.session):
            self._note.text = (
                "Their seat is kept. Anyone else who gives the code can have it only if you agree."
            )
        else:
            self._note.text = "Spectators see only what Good sees until the game ends."

    def _ask_computer(self) -> None:
        self.session.send(Substitute())
