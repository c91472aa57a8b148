"""Commands that open the duel in a window."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

import click
import msgspec

from ai.levels import LEVELS
from citadel.boards import BOARDS, DEFAULT_BOARD
from client.commands.engine import text_demo
from client.commands.mistakes import refusing
from client.duel.preferences import DEMO_LEVEL, DuelPreferences, Programme

if TYPE_CHECKING:
    from client.ui.app import App

LEVEL = click.IntRange(LEVELS[0].number, LEVELS[-1].number)
BOARD = click.Choice(list(BOARDS))
BEHIND_THE_TITLE = (
    "client.campaign.journey",
    "client.dungeon.screens.episodes",
    "client.endless.lobby",
    "client.editor.scene",
    "client.records.listing",
    "client.hall.hall",
)


def open_window(start: Callable[["App"], object]) -> None:
    """`start` pushes the first scenes. It must import them itself, since that needs a working OpenGL."""
    from client.ui.launch import NoWindowError, launch

    with refusing(NoWindowError):
        launch(start)


def open_title(then: Callable[["App"], object] = lambda app: None) -> None:
    """`then` may open something over the title."""

    def start(app: "App") -> None:
        show_title(app)
        then(app)

    open_window(start)


def show_title(app: "App") -> None:
    from client.title import Title

    app.push(Title(app))
    app.post(lambda: app.in_background(_look_ahead, lambda _: None))  # After the first frame.


def _look_ahead() -> None:
    """While the player reads the menu, get ready what it leads to. Numba can wait, since it takes 130 MB."""
    from client.hall.drawing.densities import rasterise_hall

    for name in BEHIND_THE_TITLE:
        import_module(name)
    rasterise_hall()


@click.command()
@click.option(
    "--side", type=click.Choice(["good", "evil", "both"]), help="With both, two people share the screen."
)
@click.option("--level", type=LEVEL, help="How well the AI plays.")
@click.option("--board", type=BOARD, help="The Great Hall or the Lattice Hall.")
def play(**options: object) -> None:
    """Play a match against the AI, or with two people at one screen.

    An option that is left out is as it was last chosen under New game: at first Good, level 2 and great.
    """

    def start(app: "App") -> None:
        from client.duel.start import play

        given = {name: value for name, value in options.items() if value is not None}
        play(app, msgspec.structs.replace(app.settings.get(DuelPreferences), **given))

    open_title(start)


@click.command(context_settings={"show_default": True})
@click.option("--text", is_flag=True, help="Play in the terminal, with no window.")
@click.option("--games", type=click.IntRange(1, 10**9), metavar="N", help="Stop after this many.")
@click.option("--seed", type=int, metavar="N", help="Play the same games each time.")
@click.option("--movetime", type=click.IntRange(1, 10**9), metavar="MS", help="The most time for a move.")
@click.option("--board", type=BOARD, default=DEFAULT_BOARD.name)
@click.option("--good-level", type=LEVEL, default=DEMO_LEVEL)
@click.option("--evil-level", type=LEVEL, default=DEMO_LEVEL)
def demo(
    text: bool,
    games: int | None,
    seed: int | None,
    movetime: int | None,
    board: str,
    good_level: int,
    evil_level: int,
) -> None:
    """Watch the AI play itself."""

    def start(app: "App") -> None:
        from client.duel.start import demo

        demo(app, Programme(board, good_level, evil_level, games, seed, movetime))

    if text:
        text_demo(BOARDS[board], LEVELS[good_level - 1], LEVELS[evil_level - 1], games, seed, movetime)
    else:
        open_window(start)


COMMANDS: list[click.Command] = [play, demo]
