"""The command that opens a match record or a dungeon tape."""

from pathlib import Path

import click

from client.commands.mistakes import refusing
from client.commands.progress import warm_up
from client.commands.window import open_window
lazy from client import library
lazy from client.dungeon.reel import load_reel
lazy from client.dungeon.screens.tapes import TapeViewer
lazy from client.records import archive
lazy from client.records.viewer import Viewer
lazy from client.storage import StorageError
lazy from client.ui.app import App
lazy from kroz.formats.files import FormatError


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
    with refusing(FormatError):
        reel = load_reel(file, None if episode is None else library.load(episode))

    def begin(app: App) -> None:
        app.push(TapeViewer(app, reel))

    open_window(begin)


def _replay_match(file: Path) -> None:
    with refusing(StorageError):
        archive.summary_of(file)  # A wrong file should not have to wait for the rules to be compiled.
        warm_up()
        record = archive.load(file)

    def begin(app: App) -> None:
        app.push(Viewer(app, record))

    open_window(begin)


COMMANDS: list[click.Command] = [replay]
