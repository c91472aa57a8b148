"""Compiles the rules and the search on first launch. Importing this does not load Numba.

Compiling on a thread would hold the interpreter's lock and stall the window, so a child process does it.
"""

import subprocess
import sys
from pathlib import Path
from threading import Thread

lazy from numba.core import event

from assets import ASSETS
from citadel import cache
lazy from ai.levels import TOP_LEVEL
lazy from citadel.match import Match
lazy from citadel.moves import Move

SEARCH_CACHE = cache.folder_for(
    "search",
    *cache.RULE_SOURCES,
    *sorted((Path(__file__).parent / "search").glob("*.py")),
    *sorted((ASSETS / "boards").glob("*.toml")),  # Their sizes number the evaluation's features.
)
_FOLDERS = cache.folder_for("rules", *cache.RULE_SOURCES), SEARCH_CACHE
_FUNCTIONS = 150  # Roughly how many there are to compile. It only paces the progress display.


def is_warm() -> bool:
    """Whether a child process has nothing to offer: all is compiled, or there is nowhere to keep it."""
    return SEARCH_CACHE is None or all(map(cache.is_sealed, filter(None, _FOLDERS)))


def hindrance() -> str | None:
    """What to tell the player if compiled code cannot be kept."""
    if SEARCH_CACHE:
        return None
    return f"{cache.root()} is full or read-only, so each start takes a minute or two to compile."


class Warmup:
    """Starts compiling at once. Poll `progress`, from 0 to 1, and `done`."""

    def __init__(self) -> None:
        self.progress = 0.0
        self.done = False
        command = [sys.executable, "-P", "-m", __name__]
        # If the child fails, this process compiles for itself, and so meets and reports the same error.
        self._child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        Thread(target=self._watch, name="warm-up", daemon=True).start()

    def cancel(self) -> None:
        self._child.kill()

    def _watch(self) -> None:
        with self._child:
            for count, _ in enumerate(self._child.stdout or ()):
                self.progress = min(count / _FUNCTIONS, 0.99)
        self.progress, self.done = 1.0, True


def compile_everything() -> None:
    """Call each compiled entry point once, which loads it from the cache or else compiles it."""
    # The search imports this module, and mypy cannot follow that cycle through a lazy import.
    from ai.mind import Mind
    from ai.searcher import Limits

    match = Match(seed=0)
    for text in ("W@1-d1", "C@3-d9", "J@2-j1", "set-a7"):
        match.play(Move.parse(text, match.board))
    view = match.view(match.to_move)
    Mind(TOP_LEVEL).think(view, Limits(depth=2))
    view.position.cost(view.legal_moves[0])
    view.position.score(view.seat)
    for folder in filter(None, _FOLDERS):
        cache.seal(folder)
    cache.prune()


def _compile_aloud() -> None:
    """Print a line for each function compiled."""

    class Announcer(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            pass

        def on_end(self, _: object) -> None:
            print(flush=True)

    with event.install_listener("numba:compile", Announcer()):
        compile_everything()


if __name__ == "__main__":
    _compile_aloud()
