"""Commands that play the adventure."""

from pathlib import Path

import click

from client.commands.campaign import campaign
from client.commands.mistakes import refusing
from client.commands.window import open_window
lazy from client import library
lazy from client.dungeon import start
lazy from client.dungeon.screens.episodes import EpisodeList
lazy from client.dungeon.view.still import level_image
lazy from client.ui.app import App


@click.command()
@click.argument("episode", required=False)
@click.option("--level", type=click.IntRange(min=1), help="Practise this level alone. Nothing is saved.")
def adventure(episode: str | None, level: int | None) -> None:
    """Play an episode, from where you left it.

    EPISODE is a file, the name of an imported episode, or `campaign`. With none, choose from a list.
    """
    if level and episode is None:
        raise click.UsageError("--level needs an episode.")
    if episode == library.CAMPAIGN and not level:
        click.get_current_context().invoke(campaign)
        return
    with refusing(ValueError):
        chosen = None if episode is None else library.load(episode)
        if chosen and level:
            chosen.level(level)

    def begin(app: App) -> None:
        if chosen is None:
            app.push(EpisodeList(app))
        elif level:
            start.try_level(app, chosen, level)
        else:
            start.play(app, chosen)

    open_window(begin)


@click.command()
@click.argument("episode")
@click.option("--level", type=click.IntRange(min=1), default=1, show_default=True)
@click.option("--out", type=click.Path(path_type=Path, dir_okay=False), required=True, help="A PNG file.")
@click.option("--secrets", is_flag=True, help="Show everything for what it is.")
def picture(episode: str, level: int, out: Path, secrets: bool) -> None:
    """Draw a level of an episode as a PNG, with no window."""
    if out.suffix.lower() != ".png":
        raise click.BadParameter("Its name must end in .png.", param_hint="--out")
    with refusing(ValueError):
        level_image(library.load(episode), level, secrets=secrets).save(out)


COMMANDS: list[click.Command] = [adventure, picture]
