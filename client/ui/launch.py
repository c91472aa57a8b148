"""Opens the window and sees it through to the end, or says plainly why it cannot be opened."""

import gc
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

import pyglet
lazy from pyglet.libs.darwin import cocoapy
lazy from pyglet.window import BaseWindow

from client import mishaps
from client.ui import heap
from client.ui.geometry import HEIGHT, WIDTH
lazy from client.ui.app import App  # It needs the OpenGL that `open_window` checks for.
lazy from client.ui.dialogs import tell

SMALLEST = 1024, 600
SHARE_OF_SCREEN = 0.8
REQUESTS_TO_END = {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"}  # By name, since no system has them all.
AFTER_AN_ERROR = "Start Citadel again to continue from the autosave."


class NoWindowError(Exception):
    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause}\nTo watch a game in the terminal instead, run: ./play demo --text")


def launch(start: Callable[[App], object]) -> None:
    """Open the window, let `start` push the first scenes, and run until the player quits."""
    gc.disable()  # Until the first frame there is nothing to collect, and much to look through.
    with closing(open_window()) as window:
        try:
            _run(window, start)
        except Exception as error:
            message = mishaps.report(error)
            print(message, file=sys.stderr)
            with suppress(Exception):  # The fault may lie in the window itself.
                _run(window, lambda app: _apologise(app, message))
            sys.exit(1)


def _run(window: BaseWindow, start: Callable[[App], object]) -> None:
    """However this ends, each scene is closed, and so saves."""
    app = App(window)
    app.post(gc.enable)

    def quit_between_frames(number: int, _frame: object) -> None:
        """An exception could cut a move in half, and that is what would be saved."""
        signal.signal(number, signal.SIG_DFL)  # Asking twice ends even a game that is stuck.
        app.post(app.quit)

    for number in signal.Signals:
        if number.name in REQUESTS_TO_END and signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, quit_between_frames)
    threading.excepthook = lambda failure: app.fail(failure.exc_value or failure.exc_type())
    try:
        start(app)
        app.run()
    finally:
        app.quit()


def _apologise(app: App, message: str) -> None:
    """A player who started the game from an icon has no terminal to read."""
    tell(app, "Something went wrong", f"{message}\n\n{AFTER_AN_ERROR}")


def open_window() -> BaseWindow:
    heap.keep_small()  # Before OpenGL starts its threads.
    try:
        screen = pyglet.display.get_display().get_default_screen()
    except Exception as error:  # Each platform, and each missing library, has an error of its own.
        raise NoWindowError(f"Citadel found no display to open its window on ({error}).") from error
    scale = max(min(screen.width / WIDTH, screen.height / HEIGHT) * SHARE_OF_SCREEN, 1)
    width, height = min(round(WIDTH * scale), screen.width), min(round(HEIGHT * scale), screen.height)
    too_old = "Citadel needs OpenGL 3.3 or later, which this display does not offer"
    try:
        config = pyglet.gl.Config(double_buffer=True, major_version=3, minor_version=3)  # type: ignore[abstract]
        window: BaseWindow = pyglet.window.Window(
            width, height, "Citadel", resizable=True, file_drops=True, config=config
        )
    except Exception as error:
        raise NoWindowError(f"{too_old} ({error}).") from error
    if not window.context.get_info().have_version(3, 3):
        window.close()
        raise NoWindowError(f"{too_old}.")
    window.set_minimum_size(*SMALLEST)
    if sys.platform == "darwin":
        _quit_by_closing()
    elif sys.platform == "linux":
        _compose_accents(window)
    return window


def _compose_accents(window: Any) -> None:
    """Make a dead key and a letter type an accented letter.

    X sends keys to pyglet's inner window while the mouse is over it, but composes only those for the outer one.
    """
    read = window._event_text_symbol

    def readdressed(event: Any) -> object:
        event.xkey.window = window._window
        return read(event)

    window._event_text_symbol = readdressed


def _quit_by_closing() -> None:
    """Make Cmd-Q do as the close button does. pyglet's menu would end the process with nothing saved."""
    objc: Any = cocoapy
    menu = objc.ObjCClass("NSApplication").sharedApplication().mainMenu().itemAtIndex_(0).submenu()
    if item := menu.itemWithTitle_(objc.get_NSString("Quit!")):
        item.setAction_(objc.get_selector("windowShouldClose:"))
