"""Commands that play the adventure."""

import click

COMMANDS: list[click.Command] = []
