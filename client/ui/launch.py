"""Opens the window, or says plainly why it cannot be opened."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pyglet

from client.ui.geometry import HEIGHT, WIDTH

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

    from client.ui.app import App

SMALLEST = 1024, 600
SHARE_OF_SCREEN = 0.8


class NoWindowError(Exception):
    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause}\nTo watch a game in the terminal instead, run: ./play demo --text")


def launch(start: Callable[["App"], object]) -> None:
    """Open the window, let `start` push the first scenes, and run until the player quits."""
    window = open_window()
    from client.ui.app import App  # Importing this needs the OpenGL that has only now been checked.

    app = App(window)
    start(app)
    app.run()


def open_window() -> "BaseWindow":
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
    return window
