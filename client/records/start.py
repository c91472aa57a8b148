"""The ways to a finished match. Each imports the compiled rules only once they are ready."""

from pathlib import Path

from client.duel.preparation import when_ready
from client.ui.app import App


def browse(app: App) -> None:
    def start() -> None:
        from client.records.listing import Listing

        app.push(Listing(app))

    when_ready(app, start)


def open_file(app: App, path: Path) -> None:
    def start() -> None:
        from client.records.viewer import watch_file

        watch_file(app, path)

    when_ready(app, start)
