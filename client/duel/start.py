"""The ways into a duel. Each imports the compiled rules only once they are ready."""

from functools import partial
from pathlib import Path

from client import storage
from client.duel.preferences import DuelPreferences, Programme
from client.duel.preparation import when_ready
from client.duel.screens.new_game import NewGame
from client.ui.app import App
lazy from client.duel import saves
lazy from client.duel.demo import DemoScene
lazy from client.duel.shelf import Shelf
lazy from client.duel.standalone import begin, open_save

SAVE, AUTOSAVE = ".duel", ".unfinished"


def saves_folder() -> Path:
    return storage.home() / "duels"


def has_unfinished() -> bool:
    return bool(storage.stored(saves_folder(), AUTOSAVE))


def has_saves() -> bool:
    return has_unfinished() or bool(storage.stored(saves_folder(), SAVE))


def new_game(app: App) -> None:
    app.push(NewGame(app, partial(play, app)))


def play(app: App, choices: DuelPreferences) -> None:
    def start() -> None:
        begin(app, choices)

    when_ready(app, start)


def resume(app: App) -> None:
    """Open the unfinished match that was played last."""
    if path := next((path for path in saves.listing() if path.suffix == AUTOSAVE), None):
        _open(app, path)


def load(app: App) -> None:
    app.push(Shelf(app, partial(_open, app)))


def _open(app: App, path: Path) -> None:
    def start() -> None:
        open_save(app, path)

    when_ready(app, start)


def demo(app: App, programme: Programme | None = None, *, attract: bool = False) -> None:
    """With `attract`, any key or click ends it."""

    def start() -> None:
        app.push(DemoScene(app, programme or Programme(), attract=attract))

    when_ready(app, start)
