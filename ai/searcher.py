"""Chooses a move for one seat: deepens the compiled search until a limit is reached."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from threading import Event, Timer

from ai.search.alphabeta import negamax, position_key
from ai.search.table import Table
from ai.search.work import DECIDED, INFINITY, MOST_PLIES, NO_MOVE, PAST, Work
from citadel.compiler import records
from citadel.core.packing import unpack_move
from citadel.moves import Move
from citadel.view import View

DEEPEST = MOST_PLIES - 4
_NO_LIMIT = 2**62


@dataclass(frozen=True)
class Limits:
    """A search ends at the first of these that it reaches, but always finishes depth 1."""

    depth: int = DEEPEST
    nodes: int = _NO_LIMIT
    seconds: float | None = None


@dataclass(frozen=True)
class Report:
    depth: int
    nodes: int
    seconds: float
    score: int  # For the side to move.
    plan: tuple[Move, ...]

    @property
    def move(self) -> Move:
        return self.plan[0]


class Searcher:
    """One seat's searcher. Its table holds what that seat knows, so never share one between seats."""

    def __init__(self) -> None:
        self._work = records(Work, 1)[0]
        self._table = records(Table, 1)[0]

    def halt(self, stopped: Event) -> None:
        """From any thread, end the search that was given `stopped`, even if it has not begun."""
        stopped.set()
        self._work.node_limit = 0

    def search(
        self,
        view: View,
        limits: Limits,
        on_depth: Callable[[Report], None] = lambda report: None,
        stopped: Event | None = None,
    ) -> Report:
        """`view` must have a legal move."""
        began, work, stopped = time.perf_counter(), self._work, stopped or Event()
        timer = Timer(limits.seconds or 0, self.halt, [stopped])
        if limits.seconds is not None:
            timer.start()
        try:
            self._prepare(view)
            work.node_limit = limits.nodes
            report = Report(0, 0, 0, 0, ())
            for depth in range(1, min(limits.depth, DEEPEST) + 1):
                if depth > 1 and (stopped.is_set() or abs(report.score) > DECIDED):
                    break
                work.depth = depth
                score = negamax(work, self._table, depth, 0, -INFINITY, INFINITY)
                nodes, seconds = int(work.nodes), time.perf_counter() - began
                if depth > 1 and nodes >= work.node_limit:
                    return Report(report.depth, nodes, seconds, report.score, self._plan(view) or report.plan)
                report = Report(depth, nodes, seconds, score, self._plan(view))
                on_depth(report)
            return report
        finally:
            timer.cancel()
            if timer.is_alive():
                timer.join()

    def _prepare(self, view: View) -> None:
        work, position = self._work, view.remembered
        work.floor, work.stack[0], work.nodes = position.floor, position.state, 0
        keys = work.keys
        for back, turn in enumerate(reversed(view.turns[-PAST:]), start=1):
            keys[PAST - back] = position_key(turn.before.state)

    def _plan(self, view: View) -> tuple[Move, ...]:
        line, plan = self._work.line, list[Move]()
        while (code := int(line[0, len(plan)])) != NO_MOVE:
            plan.append(unpack_move(code, view.board))
        return tuple(plan)
