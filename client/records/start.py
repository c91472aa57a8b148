"""The ways to a finished match. Each imports the compiled rules only once they are ready."""

from pathlib import Path

from client.duel.preparation import when_ready
from client.ui.app import App
lazy from client.records.listing import Listing
lazy from client.records.viewer import watch_file


def browse(app: App) -> None:
    app.push(Listing(app))


def open_file(app: App, path: Path, *, review: bool = False) -> None:
    def start() -> None:
        watch_file(app, path, review=review)

    when_ready(app, start)
