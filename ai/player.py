"""The AI as a player."""

import os
import sys
from collections.abc import Callable
from threading import Event, Lock, RLock, Thread

from ai.levels import Level
from ai.mind import Mind
from ai.searcher import Limits, Report
from citadel.moves import Move
from citadel.view import View


class Computer:
    """Thinks on a thread of its own, outside the interpreter's lock. Give each seat its own."""

    def __init__(self, level: Level, seed: int | None = None, movetime: int | None = None) -> None:
        """`movetime`, in milliseconds, also caps the time for a move."""
        self.level = level
        self.report: Report | None = None  # The latest thinking, which may rest on this seat's secrets.
        self._limits = Limits(nodes=level.nodes, seconds=None if movetime is None else movetime / 1000)
        self._seed, self._mind = seed, Mind(level, seed)
        self._question: Event | None = None  # Set to stop the search for it.
        self._thinking, self._answering = Lock(), RLock()

    def choose(self, view: View, stopped: Event | None = None) -> Move:
        """Think on the caller's thread."""
        with self._thinking:
            report = self.report = self._mind.think(view, self._limits, self._note, stopped)
        return report.move

    def ask(self, view: View, answer: Callable[[Move], None]) -> None:
        def think() -> None:
            if sys.platform == "linux":  # Elsewhere this would slow the whole process, not just this thread.
                os.nice(10)  # Drawing comes first.
            move = self.choose(view, stopped)
            with self._answering:
                if self._question is stopped:
                    answer(move)

        self.cancel()
        stopped = self._question = Event()
        Thread(target=think, name="search", daemon=True).start()

    def cancel(self) -> None:
        with self._answering:
            if self._question:
                self._mind.halt(self._question)
            self._question = None

    def forget(self) -> None:
        """Stop thinking, and give back the search's table. A new one takes no memory until it is used."""
        self.cancel()
        self._mind = Mind(self.level, self._seed)

    def _note(self, report: Report) -> None:
        self.report = report
