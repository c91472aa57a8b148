"""Commands that open the duel in a window."""

import click

COMMANDS: list[click.Command] = []


def open_title() -> None:
    raise click.UsageError("Name a command.")
