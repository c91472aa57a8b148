"""The command that opens the level editor."""

from typing import TYPE_CHECKING

import click

from client.commands.mistakes import refusing
from client.commands.window import open_window

if TYPE_CHECKING:
    from client.ui.app import App


@click.command()
@click.argument("episode", required=False)
def edit(episode: str | None) -> None:
    """Make or change an episode in the level editor.

    EPISODE is a file, the name of an imported episode, or `campaign`, which opens as a copy. A new name that
    ends in .xml begins a new episode, which Save will write there.
    """
    from client.editor.model.manuscript import Manuscript
    from kroz.formats.files import FormatError

    with refusing(FormatError):
        manuscript = Manuscript() if episode is None else Manuscript.open_or_begin(episode)

    def begin(app: "App") -> None:
        from client.editor.scene import open_editor

        open_editor(app, manuscript)

    open_window(begin)


COMMANDS: list[click.Command] = [edit]
