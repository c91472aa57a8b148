"""Commands that teach the duel."""

from typing import TYPE_CHECKING

import click

from client.commands.window import open_title

if TYPE_CHECKING:
    from client.ui.app import App


def welcome(app: "App") -> None:
    from client.teaching import start

    start.welcome(app)


@click.command()
def learn() -> None:
    """Choose among the duel's lessons and puzzles."""

    def show(app: "App") -> None:
        from client.teaching.start import open_school

        open_school(app)

    open_title(show)


COMMANDS: list[click.Command] = [learn]
