"""Looks back over a finished match: how it stood after each move, and where it turned."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from threading import Event

from ai.search.work import DECIDED, WIN
from ai.searcher import Limits, Report, Root, Searcher
from ai.wallcraft import caution
from citadel.moves import Move
from citadel.pieces import Kind, Side
from citadel.position import Position, Turn
from citadel.view import View

NODES = 40_000  # For each position of the match.
CLOSER_LOOK = 4  # Times as many, for a move that may be a turning point.
CLEAR_LEAD = 400  # Points. Far beyond this, a few more or fewer hardly change who will win.
TURNING = 0.15  # The least that a turning point costs, in `advantage`.
MOST_SUSPECTS = 6  # For each side.
STAGGERS = 6  # Rolls of the dice over which a move of the Fool is averaged.


def advantage(score: float) -> float:
    """A score in points, as a figure from -1 (lost) to 1 (won)."""
    return math.tanh(score / CLEAR_LEAD)


@dataclass(frozen=True)
class TurningPoint:
    """A move that cost its side dearly. With no `better` move, the cause was the Wall or the Fool's dice."""

    ply: int  # How many moves came before it.
    better: Move | None = None
    gain: int | None = None  # The points that `better` saves. None if the difference is a forced win or loss.


class _CancelledError(Exception):
    pass


class Review:
    """`run` it on any thread. Another may read its findings as they grow, and may `cancel` it."""

    def __init__(self, story: View, nodes: int = NODES) -> None:
        if story.seat is not Side.EVIL or not story.outcome:
            raise ValueError("a review needs the true story of a finished match")
        self.evaluations: list[int] = []  # By ply: the true position's worth to Good.
        self.turning_points: list[TurningPoint] = []
        self.progress = 0.0
        self._story, self._nodes = story, nodes
        self._cancelled = Event()
        self._searcher: Searcher | None = None

    def run(self) -> None:
        try:
            self._evaluate()
            for side in Side:
                self._judge(side)
                self.progress += 0.1
            self.progress = 1.0
        except _CancelledError:
            pass
        finally:
            self._searcher = None

    def cancel(self) -> None:
        self._cancelled.set()
        if searcher := self._searcher:
            searcher.halt(self._cancelled)

    def _evaluate(self) -> None:
        story = self._story
        self._forget()
        for ply in range(story.ply + 1):
            position = story.rewound(ply).remembered
            self.evaluations.append(self._worth(position, story.turns[:ply], Side.GOOD, self._nodes))
            self.progress = 0.8 * ply / (story.ply + 1)

    def _judge(self, side: Side) -> None:
        """Hindsight only picks the moves to look at. Each is then judged from the view that its player had."""
        story, sign = self._story, 1 if side is Side.GOOD else -1
        standing = [advantage(sign * score) for score in self.evaluations]
        falls = {
            ply: standing[ply] - standing[ply + 1]
            for ply, turn in enumerate(story.turns)
            if turn.side is side
        }
        worst = sorted(falls, key=falls.__getitem__, reverse=True)[:MOST_SUSPECTS]
        view = View.of(side, story.start, (turn.record for turn in story.turns))
        self._forget()
        for ply in sorted(ply for ply in worst if falls[ply] >= TURNING):
            then, record = view.rewound(ply), story.turns[ply].record
            left_to_chance = record.stagger or (record.wall and then.remembered.wall_is_unseen)
            if mistake := self._mistake(then, record.move):
                self.turning_points.append(mistake)
            elif (
                left_to_chance and advantage(self._prospect(then, record.move)) - standing[ply + 1] >= TURNING
            ):
                self.turning_points.append(TurningPoint(ply))

    def _mistake(self, view: View, played: Move) -> TurningPoint | None:
        assert self._searcher
        risks = caution(self._searcher, view) if view.seat is Side.GOOD else {}
        best = self._search(Root(view.remembered, view.turns, risks), CLOSER_LOOK * self._nodes).move
        if best == played:
            return None
        could, did = (self._prospect(view, move) + risks.get(move, 0) for move in (best, played))
        if advantage(could) - advantage(did) < TURNING:
            return None
        return TurningPoint(view.ply, best, round(could - did) if could - did < DECIDED / STAGGERS else None)

    def _prospect(self, view: View, move: Move) -> float:
        """What a move is worth to the seat that would make it, before any dice have fallen."""
        rolls = STAGGERS if view.remembered.mover(move) is Kind.FOOL else 1
        turns = [view.remembered.play(move, Random(roll).choice) for roll in range(rolls)]
        nodes = CLOSER_LOOK * self._nodes // rolls
        return fmean(self._worth(turn.after, (*view.turns, turn), view.seat, nodes) for turn in turns)

    def _worth(self, position: Position, past: Sequence[Turn], side: Side, nodes: int) -> int:
        if outcome := position.outcome:
            return 0 if outcome.winner is None else WIN if outcome.winner is side else -WIN
        score = self._search(Root(position, past), nodes).score
        return score if position.to_move is side else -score

    def _search(self, root: Root, nodes: int) -> Report:
        assert self._searcher
        report = self._searcher.search(root, Limits(nodes=nodes), stopped=self._cancelled)
        if self._cancelled.is_set():
            raise _CancelledError
        return report

    def _forget(self) -> None:
        """A searcher's table holds what it has been shown, so each point of view gets a new one."""
        self._searcher = None  # So that two tables are never held at once.
        self._searcher = Searcher()
