"""The command that opens a match record or a dungeon tape."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from client.commands.mistakes import refusing
from client.commands.progress import warm_up
from client.commands.window import open_window

if TYPE_CHECKING:
    from client.ui.app import App


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--episode", help="A tape's episode, if it is not installed.")
def replay(file: Path, episode: str | None) -> None:
    """Step through a match record or a dungeon tape.

    FILE is read as a tape if its name ends in .tape or an episode is given, and otherwise as a match record.
    """
    if episode is not None or file.suffix.lower() == ".tape":
        _replay_tape(file, episode)
    else:
        _replay_match(file)


def _replay_tape(file: Path, episode: str | None) -> None:
    from client import library
    from client.dungeon.reel import load_reel
    from kroz.formats.files import FormatError

    with refusing(FormatError):
        reel = load_reel(file, None if episode is None else library.load(episode))

    def begin(app: "App") -> None:
        from client.dungeon.screens.tapes import TapeViewer

        app.push(TapeViewer(app, reel))

    open_window(begin)


def _replay_match(file: Path) -> None:
    from client.records import archive
    from client.storage import StorageError

    with refusing(StorageError):
        archive.summary_of(file)  # A wrong file should not have to wait for the rules to be compiled.
        warm_up()
        record = archive.load(file)

    def begin(app: "App") -> None:
        from client.records.viewer import Viewer

        app.push(Viewer(app, record))

    open_window(begin)


COMMANDS: list[click.Command] = [replay]
