"""Opens a running match against the computer to the LAN, so that a guest can take the computer's seat."""

from functools import partial

from ai.player import Computer
from citadel.match import Match
from citadel.snapshot import Snapshot
from client.duel.scene import DuelScene
from client.duel.table import LocalTable
from client.lan import entering
from client.lan.preferences import player_name
from client.lan.scene import LanScene
from client.lan.screens.players import Players
from client.lan.visit import Visit
from client.ui.app import App
from client.ui.dialogs import confirm
from net.messages import Presence, Terms


def open_to_lan(scene: DuelScene) -> None:
    app, table = scene.app, scene.table
    assert isinstance(table, LocalTable)
    computer = table.seats[table.viewer.other].player
    assert isinstance(computer, Computer)
    terms = Terms(table.match.board.name, table.viewer)
    start = partial(
        Visit.host, player_name(app.settings), terms=terms, level=computer.level, match=table.match.snapshot()
    )

    def connect(visit: Visit) -> None:
        app.push(entering.Connecting(app, visit, then=partial(DropInScene, solo=scene, solo_table=table)))

    entering.serve(app, start, connect)


class DropInScene(LanScene):
    """Covers the solo scene, and keeps its match in step.

    So the solo match goes on being saved, and whatever waits for its outcome, such as the campaign, gets it.
    """

    def __init__(self, app: App, visit: Visit, solo: DuelScene, solo_table: LocalTable) -> None:
        self.has_strip = solo.has_strip
        super().__init__(app, visit)
        self._solo, self._solo_table = solo, solo_table
        self._invited = False
        solo_table.close()

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self._invited and self.app.top is self:
            self._invited = True
            self.app.push(Players(self.app, self.visit))

    def take_news(self) -> None:
        super().take_news()
        # Until the news of an ending has come, the solo match would keep its record under the computer's name.
        snapshot = self.visit.service and self.visit.service.snapshot(self.visit.code)
        if snapshot and (self.session.true_story or not Match.restore(snapshot).outcome):
            self.keep_record()
            self._hand_back(snapshot)

    def occasion(self) -> object:
        """The solo match's, so that one record is kept between the two scenes."""
        return self._solo_table.match.snapshot().seed

    def ask_to_leave(self) -> None:
        guest = self.session.opponent
        if self.session.in_play and guest and guest.presence is not Presence.COMPUTER:
            message = f"The computer will take {guest.name}’s seat, and you will play on alone."
            confirm(self.app, "Close the match to the LAN?", message, "Close it", self.leave)
        else:
            self.leave()

    def leave(self) -> None:
        self._hand_back(self.visit.leave())
        table = self._solo_table
        table.reseat(table.viewer, table.seats[table.viewer])  # Which asks for the next move.
        self._solo.cut_to(table.match.ply)
        self.close()

    def on_leave(self) -> None:
        service = self.visit.service
        super().on_leave()
        if service:  # Now that it has stopped, it holds any move that was made since the last frame.
            self._hand_back(service.snapshot(self.visit.code))

    def _hand_back(self, snapshot: Snapshot | None) -> None:
        table = self._solo_table
        # After its outcome, the room holds rematches, which are none of the solo match's business.
        if snapshot and not table.match.outcome and snapshot != table.match.snapshot():
            table.match = Match.restore(snapshot)
            table.on_change()
