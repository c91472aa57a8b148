"""A move suggested to the player, from nothing but the player's own view."""

from concurrent.futures import Future

from ai.levels import LEVELS
from ai.player import Computer
from citadel.boards import Place
from citadel.events import MirrorTurned
from citadel.moves import Move
from citadel.narration import narrate
from citadel.threats import preview
from citadel.view import View
from client.duel.choosing.suggestion import path_of

ADVISER = LEVELS[-2]  # The strongest that answers in a moment.


class Hint:
    """Making one starts the search, on a thread of its own."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.move: Move | None = None
        self.path: tuple[Place, ...] = ()
        self.words = "Looking for a good move…"
        self._answer: Future[Move] = Future()
        self._adviser: Computer | None = Computer(ADVISER, seed=0)
        self._adviser.ask(view, self._answer.set_result)

    def poll(self) -> bool:
        """Returns whether the move has just been found."""
        if self.move or not self._answer.done():
            return False
        self.cancel()
        view, self.move = self.view, self._answer.result()
        # The words may speak of a Grue that Good saw go by, but the arrow must not place it.
        events = [
            event for event in preview(view.remembered, self.move) if not isinstance(event, MirrorTurned)
        ]
        self.words, self.path = f"Hint: {narrate(events, view.seat)}", path_of(view.position, self.move)
        return True

    def cancel(self) -> None:
        if self._adviser:
            self._adviser.cancel()
        self._adviser = None  # Its table is large.
