"""How one seat chooses a move from its view: what it recalls, what it suspects, and then the search."""

import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random
from threading import Event

from ai.levels import Level
from ai.search.chart import FAR
from ai.searcher import Limits, Report, Root, Searcher
from ai.wallcraft import ambushes, caution
from ai.weights import Weights
from citadel.moves import Move
from citadel.outcomes import STALL_COUNT
from citadel.pieces import Side
from citadel.position import Position
from citadel.view import View

OPENING_TURNS, OPENING_WHIM = 3, 8  # Every level varies its first moves, among those that are nearly best.
DAWDLE = 8  # After this many plies without progress a leader drops its whims, or it would never finish.
SHORT_SIGHT = 3  # Octagons.
MOST_FORESIGHT = 4000  # Nodes spent on guessing Good's reply.


class Mind:
    """With one thread and no clock, the same seed and the same views always give the same moves."""

    def __init__(
        self, level: Level, seed: int | None = None, threads: int = 1, weights: Weights | None = None
    ) -> None:
        self.level = level
        self._seed = secrets.randbits(63) if seed is None else seed
        self._searcher = Searcher(threads, weights)
        self.halt = self._searcher.halt

    def think(
        self,
        view: View,
        limits: Limits | None = None,
        on_depth: Callable[[Report], None] = lambda report: None,
        stopped: Event | None = None,
    ) -> Report:
        """It must be the view's seat to move. With no limits, the level's budget is spent."""
        began, limits = time.perf_counter(), limits or Limits(nodes=self.level.nodes)
        chance = Random(f"{self._seed} {view.ply}")
        position = self._recall(view)
        leanings = self._whims(view, chance)
        for move, points in self.suspicions(view, limits).items():
            leanings[move] = leanings.get(move, 0) + points
        sight = SHORT_SIGHT if chance.random() < self.level.careless else FAR
        if limits.seconds is not None:
            limits = replace(limits, seconds=max(limits.seconds - (time.perf_counter() - began), 0))
        root = Root(position, view.turns, leanings, sight, is_impatient=True)
        return self._searcher.search(root, limits, on_depth, stopped)

    def _recall(self, view: View) -> Position:
        if self.level.memory is None or view.seat is Side.EVIL:
            return view.remembered
        then = view.rewound(max(view.ply - 2 * self.level.memory, 0)).remembered.pieces
        return view.remembered.hiding(
            grue.octagon for grue in view.last_seen_grues if then.get(grue.octagon) == grue
        )

    def _whims(self, view: View, chance: Random) -> dict[Move, float]:
        position = view.remembered
        is_ahead = position.lead > 0 if view.seat is Side.GOOD else position.lead < 0
        if is_ahead and position.moves_until_stall <= STALL_COUNT - DAWDLE:
            return {}
        whim = max(self.level.whim, OPENING_WHIM if position.turn <= OPENING_TURNS else 0)
        return {move: chance.gauss(0, whim) for move in view.legal_moves} if whim else {}

    def suspicions(self, view: View, limits: Limits) -> dict[Move, float]:
        if view.seat is Side.GOOD:
            return caution(self._searcher, view) if self.level.cautious else {}
        return (
            ambushes(self._searcher, view, min(limits.nodes // 10, MOST_FORESIGHT))
            if self.level.ambushes
            else {}
        )
