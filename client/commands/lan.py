"""Commands for LAN play."""

import click

COMMANDS: list[click.Command] = []
