"""Gets the compiled rules and search into this process without stalling the window."""

import atexit
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from importlib import import_module
from threading import Thread

from citadel.pieces import Kind
from client.duel.portraits import PORTRAITS
from client.duel.screens.rules import RulesScreen
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import Dialog
from client.ui.geometry import Rect
from client.ui.widgets import Label, Progress
lazy from ai import warmup  # It hashes the compiled sources, which the first frame need not wait for.

FIRST_LAUNCH = (
    "The rules and the computer player are being compiled for this machine. "
    "That happens once, and takes a minute or two."
)


@cache
def compiling() -> warmup.Warmup | None:
    """Start the child process that fills the cache, unless the cache is full already."""
    if warmup.is_warm():
        return None
    child = warmup.Warmup()
    atexit.register(child.cancel)
    return child


@cache
def _loading() -> Future[None]:
    loaded: Future[None] = Future()

    def load() -> None:
        try:
            warmup.compile_everything()
            import_module("client.duel.standalone")  # Or the first duel would import it between two frames.
            loaded.set_result(None)
        except Exception as error:
            loaded.set_exception(error)

    Thread(target=load, name="loading", daemon=True).start()
    return loaded


def prepare() -> bool:
    """Take the next step, if it is due. Returns whether a duel can begin."""
    child = compiling()
    if (child and not child.done) or not _loading().done():
        return False
    _loading().result()
    return True


def when_ready(app: App, then: Callable[[], object]) -> None:
    """Call `then` now if a duel can begin, and otherwise after a progress display that can be cancelled."""
    if prepare():
        then()
    else:
        app.push(_Preparing(app, then))


class _Preparing(Dialog):
    def __init__(self, app: App, then: Callable[[], object]) -> None:
        super().__init__(app, "Opening the Hall", 640, 330)
        self._then = then
        self._child = child if (child := compiling()) and not child.done else None
        words = FIRST_LAUNCH if self._child else warmup.hindrance() or "The statues are waking."
        self.add(Label(self.body.inset(112, 14), words, align="centre", wrap=True))
        self._bar = self.add(Progress(self.body.inset(112, 20)._replace(height=14)))
        reading = {"Read the rules": lambda: app.push(RulesScreen(app))} if self._child else {}
        self.buttons({**reading, "Cancel": self.cancel}, "plain")

    def update(self, dt: float) -> None:
        if prepare() and self.app.top is self:
            self._then()  # First, so that closing this does not leave the window without a scene.
            self.app.withdraw(self)
            return
        # Loading from the cache reports nothing, so then the bar only creeps towards its end.
        share = self._child.progress if self._child else self._bar.share + (1 - self._bar.share) * dt
        if share != self._bar.share:
            self._bar.share = share
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for kind, x in ((Kind.WIZARD, self.body.x), (Kind.CANUK, self.body.right - 105)):
            canvas.picture(PORTRAITS[kind], Rect(x, self.body.y + 16, 105, 140))
