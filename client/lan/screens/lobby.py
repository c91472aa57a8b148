"""Before play: the host sets the terms, and both players agree to them."""

from collections.abc import Callable
from functools import partial

from citadel.boards import BOARDS
from citadel.pieces import Side
from client.lan.screens.briefing import brief_if_new
from client.lan.screens.chat import ChatBox
from client.lan.screens.gathering import SEAT_HEIGHT, Gathering
from client.lan.screens.questions import Questioner
from client.lan.visit import Visit
from client.ui.app import App
from client.ui.dialogs import tell
from client.ui.scene import Scene
from client.ui.widgets import Choice
from net.messages import Propose, Ready, Terms

CLOCKS = {
    (0, 0): "None",
    (5, 5): "5 min, and 5 s a move",
    (10, 10): "10 min, and 10 s a move",
    (20, 15): "20 min, and 15 s a move",
    (45, 30): "45 min, and 30 s a move",
}


class Lobby(Gathering):
    def __init__(self, app: App, visit: Visit, hall: Callable[[], Scene]) -> None:
        super().__init__(app, "Before the Duel", 600, visit)
        self._hall = hall
        self._begun = False
        self._questioner = Questioner(app, self.session)
        terms, rows = Terms(), self.right.moved(0, -SEAT_HEIGHT - 10)
        boards = {name: board.title for name, board in BOARDS.items()}
        sides = {side: side.label for side in Side}
        self._board = self.add(Choice(rows.row(0, 40), "Board", boards, terms.board, self._propose))
        self._side = self.add(
            Choice(rows.row(1, 40), "The host plays", sides, terms.host_side, self._propose)
        )
        self._clock = self.add(Choice(rows.row(2, 40), "Clock", CLOCKS, (0, 0), self._propose))
        self._chat = ChatBox(
            self, self.right._replace(height=self.right.height - SEAT_HEIGHT - 140), self.session
        )
        self._ready, _ = self.buttons({"Ready": self._agree, "Leave": self.cancel})
        self._refresh()

    def update(self, dt: float) -> None:
        app, session = self.app, self.session
        if self.visit.poll(partial(app.toast, warning=True)):
            self._refresh()
            app.redraw()
        if session.view:
            self._begun = True
            app.replace(self, self._hall())
        elif session.ended:
            self.close()
            tell(app, "The match is off", str(session.trouble))
        else:
            self._questioner.update(may_interrupt=app.top is self)
            if app.top is self:
                brief_if_new(app, session.seat)

    def on_leave(self) -> None:
        if not self._begun:
            self.visit.end()

    def _refresh(self) -> None:
        session, table = self.session, self.session.table
        assert table
        terms = table.terms
        self._board.value, self._side.value = terms.board, terms.host_side
        self._clock.value = terms.minutes, terms.increment
        if self._clock.value not in CLOCKS:  # Another client may offer other clocks.
            self._clock.options = {
                **CLOCKS,
                self._clock.value: f"{terms.minutes} min, and {terms.increment} s a move",
            }
        for choice in (self._board, self._side, self._clock):
            choice.enabled = session.online and table.seat is terms.host_side
        self._ready.enabled = (
            session.online and table.seat is not None and not table.players[table.seat].ready
        )
        self.title = "Before the Duel" if session.online else "Reconnecting…"
        self._chat.refresh()

    def _propose(self, _: object) -> None:
        minutes, increment = self._clock.value
        self.session.send(Propose(Terms(self._board.value, self._side.value, minutes, increment)))

    def _agree(self) -> None:
        if self.session.table:
            self.session.send(Ready(self.session.table.terms))
