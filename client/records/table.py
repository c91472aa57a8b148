"""A finished match, as the duel's screen wants it."""

from citadel.pieces import Side
from citadel.records import MatchRecord
from citadel.view import View
from client.duel.table import Table


class ReplayTable(Table):
    """Its view is the one that `viewer` had when `ply` moves had been played."""

    def __init__(self, record: MatchRecord) -> None:
        story, self._summary = record.story, record.summary
        self.ply, self.last_ply = 0, story.ply
        self.viewer = Side.EVIL if record.summary.seat is None else record.summary.seat
        self._verdict = None if story.remembered.outcome else story.verdict
        self._views = {
            side: View.of(side, story.start, (turn.record for turn in story.turns)) for side in Side
        }

    @property
    def view(self) -> View:
        view = self._views[self.viewer].rewound(self.ply)
        return view.with_verdict(self._verdict) if self.ply == self.last_ply else view

    def name(self, side: Side) -> str:
        return self._summary.players[side].name
