"""The two players' clocks."""

from collections.abc import Callable, Sequence
from typing import Any

from citadel.pieces import Side
from net.messages import Clocks
from net.reactor import Reactor


class GameClock:
    def __init__(
        self, reactor: Reactor, seconds_left: Sequence[float], on_flag: Callable[[Side], None]
    ) -> None:
        self.seconds_left = list(seconds_left)  # As they stood when the running clock was started.
        self._reactor, self._on_flag = reactor, on_flag
        self._running: Side | None = None
        self._since = 0.0
        self._flag: Any = None

    def run(self, side: Side | None) -> None:
        """Let this side's time pass, or with None, nobody's."""
        if side is self._running:
            return
        self.stop(self._reactor.seconds())
        if side is not None:
            self._running, self._since = side, self._reactor.seconds()
            self._flag = self._reactor.callLater(self.seconds_left[side], self._on_flag, side)

    def stop(self, when: float) -> None:
        """Stop as of `when`, which may be past: a silent link is noticed late, and must not cost that time."""
        self.seconds_left = self._as_of(when)
        self._running = None
        if self._flag and self._flag.active():
            self._flag.cancel()

    def reading(self) -> Clocks:
        good, evil = self._as_of(self._reactor.seconds())
        return Clocks((round(good * 1000), round(evil * 1000)), self._running)

    def _as_of(self, when: float) -> list[float]:
        used = max(when - self._since, 0)
        return [max(self.seconds_left[side] - used * (side is self._running), 0) for side in Side]
