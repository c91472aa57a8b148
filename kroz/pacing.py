"""Turns elapsed time into iterations, the same at any frame rate."""

ITERATION_SECONDS = 0.18
FAST_ITERATION_SECONDS = 0.03
# A longer gap is a stall, such as a sleeping laptop. The monsters do not get to catch up.
LONGEST_FRAME = 1.0

_ROUNDING = 1e-9


class Pacer:
    """Call `due` each frame in which the game's clock runs, and send that many `Action.WAIT`."""

    def __init__(self) -> None:
        self._waited = 0.0  # In iterations, so that fast-forward can start and stop at any moment.

    def due(self, seconds: float, fast: bool = False) -> int:
        self._waited += min(seconds, LONGEST_FRAME) / (FAST_ITERATION_SECONDS if fast else ITERATION_SECONDS)
        iterations = int(self._waited + _ROUNDING)
        self._waited -= iterations
        return iterations

    def reset(self) -> None:
        """Start the wait afresh, because an action has just forced an iteration."""
        self._waited = 0.0
