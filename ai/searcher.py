"""Drives the compiled search: deepens it, on one thread or several, until a limit is reached."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import count
from threading import Event, Thread, Timer
from typing import Any, cast

import numpy as np

from ai.search.alphabeta import negamax, position_key
from ai.search.ambush import measure_swings
from ai.search.chart import FAR, chart_of
from ai.search.table import Table
from ai.search.work import DECIDED, INFINITY, MOST_PLIES, NO_MOVE, PAST, Work
from ai.weights import Weights, impatient, load
from citadel.boards import Board, Octagon
from citadel.compiler import records, table
from citadel.core.packing import pack_move, unpack_move
from citadel.moves import Move
from citadel.position import Position, Turn

DEEPEST = MOST_PLIES - 4
WINDOW = 25  # Points either side of the last depth's score, within which the next is first sought.
_NO_LIMIT = 2**62


@dataclass(frozen=True)
class Limits:
    """A search ends at the first of these that it reaches, but always finishes depth 1."""

    depth: int = DEEPEST
    nodes: int = _NO_LIMIT
    seconds: float | None = None


@dataclass(frozen=True)
class Root:
    """What to search. The position must have a legal move."""

    position: Position
    past: Sequence[Turn] = ()
    leanings: Mapping[Move, float] = frozendict()  # Points added to a move's score.
    sight: int = FAR  # A bolt at anything farther away is overlooked.
    is_impatient: bool = False  # Whether the side to move shuns a win by the stall count.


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

    @property
    def is_decided(self) -> bool:
        """Whether the score is a forced win or loss."""
        return abs(self.score) > DECIDED


class Searcher:
    """One seat's searcher. Its table holds what that seat knows, so never share one between seats."""

    def __init__(self, threads: int = 1, weights: Weights | None = None) -> None:
        self._table = records(Table, 1)[0]
        self._workers = [_Worker(self._table, load() if weights is None else weights) for _ in range(threads)]

    def halt(self, stopped: Event) -> None:
        """From any thread, end the search that was given `stopped`, even if it has not begun."""
        stopped.set()
        self._workers[0].work.node_limit = 0

    def search(
        self,
        root: Root,
        limits: Limits,
        on_depth: Callable[[Report], None] = lambda report: None,
        stopped: Event | None = None,
    ) -> Report:
        began, stopped = time.perf_counter(), stopped or Event()
        leader, *helpers = self._workers

        def totalled(report: Report) -> Report:
            nodes = sum(int(worker.work.nodes) for worker in self._workers)
            return replace(report, nodes=nodes, seconds=time.perf_counter() - began)

        with ExitStack() as cleanup:
            leader.prepare(root, limits.nodes // len(self._workers))
            if limits.seconds is not None:
                timer = Timer(limits.seconds, self.halt, [stopped])
                timer.daemon = True
                timer.start()
                cleanup.callback(timer.join)
                cleanup.callback(timer.cancel)
            for number, helper in enumerate(helpers):
                # Helpers only fill the table. Every other one keeps a ply ahead, so that they differ.
                helper.prepare(root, _NO_LIMIT)
                thread = Thread(
                    target=helper.assist, args=(2 + number % 2,), name="search helper", daemon=True
                )
                thread.start()
                cleanup.callback(thread.join)
                cleanup.callback(setattr, helper.work, "node_limit", 0)
            for report, is_whole in leader.deepen(1):
                if is_whole:
                    on_depth(totalled(report))
                if stopped.is_set() or (is_whole and (report.depth >= limits.depth or report.is_decided)):
                    break
        return totalled(report)

    def wall_swings(self, position: Position, moves: Sequence[Move], places: Sequence[Octagon]) -> Any:
        """By move and place, the points that Good's move would gain or lose by meeting the Wall there."""
        worker, swings = self._workers[0], np.zeros((len(moves), len(places)), np.int64)
        worker.prepare(Root(position), _NO_LIMIT)
        codes, octagons = table(list(map(pack_move, moves)), "i8"), table([at.number for at in places], "i8")
        measure_swings(worker.work, codes, octagons, cast(Any, swings))
        return swings


class _Worker:
    """One thread's share of a search."""

    def __init__(self, memory: Table, weights: Weights) -> None:
        self.work = records(Work, 1)[0]
        self._table, self._weights = memory, weights
        self._board: Board | None = None

    def prepare(self, root: Root, nodes: int) -> None:
        work, position = self.work, root.position
        if self._board is not position.board:
            work.floor, work.chart, self._board = position.floor, chart_of(position.board), position.board
        work.frames[0].pos, work.sight, work.nodes, work.node_limit = position.state, root.sight, 0, nodes
        weights = impatient(self._weights, position.to_move) if root.is_impatient else self._weights
        cast(Any, work.weights)[: len(weights)] = weights
        # No position from before the last progress can come again.
        keys, since_progress = work.keys, min(int(position.state.quiet), PAST)
        for back in range(1, since_progress + 1):
            keys[PAST - back] = position_key(root.past[-back].before.state) if back <= len(root.past) else 0
        moves, leanings, work.leaning_count = work.leaning_moves, work.leanings, len(root.leanings)
        for index, (move, points) in enumerate(root.leanings.items()):
            moves[index], leanings[index] = pack_move(move), round(points)

    def assist(self, first_depth: int) -> None:
        for _ in self.deepen(first_depth):
            pass

    def deepen(self, first_depth: int) -> Iterator[tuple[Report, bool]]:
        """Yields each depth's result, and with False a better move found in a depth that is not finished."""
        work, report = self.work, Report(0, 0, 0, 0, ())
        for depth in range(first_depth, DEEPEST + 1):
            work.depth = depth
            for attempt in count():
                window = WINDOW * 4**attempt if depth > 3 else 2 * INFINITY
                alpha, beta = max(report.score - window, -INFINITY), min(report.score + window, INFINITY)
                score = negamax(work, self._table, depth, 0, alpha, beta)
                cut_short = depth > 1 and work.nodes >= work.node_limit
                if not cut_short and alpha < score < beta:
                    break
                report = replace(report, plan=self._plan() or report.plan)
                yield report, False
                if cut_short:
                    return
            report = replace(report, depth=depth, score=score, plan=self._plan())
            yield report, True

    def _plan(self) -> tuple[Move, ...]:
        line = self.work.frames[0].line.tolist()
        return tuple(unpack_move(code, self._board) for code in line[: line.index(NO_MOVE)])
