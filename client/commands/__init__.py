"""The `citadel` command.

Commands import lazily, so that `--help` and those that open no window start quickly and need no display.
"""

import click

from client.commands import (
    campaign,
    duel,
    dungeon,
    editor,
    engine,
    episodes,
    lan,
    replay,
    solver,
    teaching,
    window,
)


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="citadel")
@click.pass_context
def main(context: click.Context) -> None:
    """A dungeon adventure, and the duel on the octagon floor that ends it.

    With no command, opens the title screen.
    """
    if context.invoked_subcommand is None:
        window.open_title(teaching.welcome)


for module in (duel, campaign, teaching, engine, lan, dungeon, replay, episodes, solver, editor):
    for command in module.COMMANDS:
        main.add_command(command)
