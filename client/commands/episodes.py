"""Commands that work on episode files."""

import click

COMMANDS: list[click.Command] = []
