"""The command that opens the level editor."""

import click

from client.commands.mistakes import refusing
from client.commands.window import open_window
lazy from client.editor.model.manuscript import Manuscript
lazy from client.editor.scene import open_editor
lazy from client.ui.app import App
lazy from kroz.formats.files import FormatError


@click.command()
@click.argument("episode", required=False)
def edit(episode: str | None) -> None:
    """Make or change an episode in the level editor.

    EPISODE is a file, the name of an imported episode, or `campaign`, which opens as a copy. A new name that
    ends in .xml begins a new episode, which Save will write there.
    """
    with refusing(FormatError):
        manuscript = Manuscript() if episode is None else Manuscript.open_or_begin(episode)

    def begin(app: App) -> None:
        open_editor(app, manuscript)

    open_window(begin)


COMMANDS: list[click.Command] = [edit]
