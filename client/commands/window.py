"""How a command opens the window."""

from collections.abc import Callable
from importlib import import_module

from client.commands.mistakes import refusing
lazy from client.hall.drawing.densities import rasterise_hall
lazy from client.title import Title
lazy from client.ui.app import App
lazy from client.ui.launch import NoWindowError, launch

BEHIND_THE_TITLE = (
    "client.campaign.journey",
    "client.dungeon.screens.episodes",
    "client.endless.lobby",
    "client.editor.scene",
    "client.records.listing",
    "client.hall.hall",
)


def open_window(start: Callable[[App], object]) -> None:
    """`start` pushes the first scenes. They must be imported lazily, since that needs a working OpenGL."""
    with refusing(NoWindowError):
        launch(start)


def open_title(then: Callable[[App], object] = lambda app: None) -> None:
    """`then` may open something over the title."""

    def start(app: App) -> None:
        show_title(app)
        then(app)

    open_window(start)


def show_title(app: App) -> None:
    app.push(Title(app))
    app.post(lambda: app.in_background(_look_ahead, lambda _: None))  # After the first frame.


def _look_ahead() -> None:
    """While the player reads the menu, get ready what it leads to. Numba can wait, since it takes 130 MB."""
    for name in BEHIND_THE_TITLE:
        import_module(name)
    rasterise_hall()
