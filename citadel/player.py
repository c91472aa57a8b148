"""The one interface that a person at the window, the AI and a remote peer all answer."""

from collections.abc import Callable
from typing import Protocol

lazy from citadel.moves import Move
lazy from citadel.view import View


class Player(Protocol):
    """A player needs nothing but the view that it is asked about, so it can take over a seat in mid-match."""

    def ask(self, view: View, answer: Callable[[Move], None]) -> None:
        """Begin to choose one of `view.legal_moves`, and return at once.

        `answer` is called at most once, later, and perhaps on another thread. Asking again cancels.
        """

    def cancel(self) -> None:
        """Drop the question at once. Once this returns, its `answer` will not be called."""
