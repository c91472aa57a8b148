"""Commands that play the campaign and the endless dungeon."""

import click

from client.commands.mistakes import refusing
from client.commands.window import open_title
lazy from client.campaign.start import resume
lazy from client.endless.lobby import Lobby
lazy from client.ui.app import App
lazy from kroz.endless.seeds import read_seed


@click.command()
def campaign() -> None:
    """Start the campaign, or continue it from where you left it."""

    def start(app: App) -> None:
        resume(app)

    open_title(start)


@click.command()
@click.argument("words", nargs=-1, metavar="[SEED]")
def endless(words: tuple[str, ...]) -> None:
    """Play a dungeon without a bottom, from where you left it.

    SEED is any words, and digs the same levels for everyone. With none, choose from a list.
    """
    with refusing(ValueError):
        seed = read_seed(" ".join(words)) if words else None

    def start(app: App) -> None:
        app.push(lobby := Lobby(app))
        if seed:
            lobby.play(seed)

    open_title(start)


COMMANDS: list[click.Command] = [campaign, endless]
