"""A LAN match, as the duel's screen wants it."""

from math import ceil

from citadel.moves import Move
from citadel.pieces import Side
from citadel.view import View
from client.duel.table import Table
from client.lan.visit import Visit
from net.messages import Presence

ABSENCES = {Presence.AWAY: " (away)", Presence.LEFT: " (left)"}


class LanTable(Table):
    """Made once the game has begun."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._session = visit, visit.session
        self.glancing = False  # Whether the other side's view is shown in place of our own.
        self._goods_view: tuple[View, View] | None = None  # Evil's view, and Good's as worked out from it.

    @property
    def own_view(self) -> View:
        assert self._session.view
        return self._session.view

    @property
    def may_glance(self) -> bool:
        """Evil can always work out what Good knows. The others learn what Evil knew when the game is over."""
        return self.own_view.seat is Side.EVIL or self._session.true_story is not None

    @property
    def view(self) -> View:
        own = self.own_view
        if not self.glancing:
            return own
        if own.seat is Side.GOOD:
            return self._session.true_story or own
        if not self._goods_view or self._goods_view[0] is not own:
            goods = View.of(Side.GOOD, own.start, (turn.record for turn in own.turns))
            self._goods_view = own, goods.with_verdict(own.verdict)
        return self._goods_view[1]

    def name(self, side: Side) -> str:
        assert self._session.table
        player = self._session.table.players[side]
        return player.name + ABSENCES.get(player.presence, "")

    def clock(self, side: Side) -> str:
        seconds = self._session.seconds_left(side)
        return "" if seconds is None else "{}:{:02}".format(*divmod(ceil(seconds), 60))

    @property
    def my_move(self) -> bool:
        return self._session.may_move and not self.glancing

    def play(self, move: Move) -> None:
        self._session.play(move)

    def close(self) -> None:
        self._visit.end()
