"""Commands that run the AI with no window."""

import click

COMMANDS: list[click.Command] = []
