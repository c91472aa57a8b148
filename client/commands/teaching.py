"""Commands that teach the duel."""

import click

from client.commands.window import open_title
lazy from client.teaching import start
lazy from client.teaching.start import open_school
lazy from client.ui.app import App


def welcome(app: App) -> None:
    start.welcome(app)


@click.command()
def learn() -> None:
    """Choose among the duel's lessons and puzzles."""

    def show(app: App) -> None:
        open_school(app)

    open_title(show)


COMMANDS: list[click.Command] = [learn]
