"""The game's music, synthesised from the scores in `tunes`."""

from typing import Any

lazy from numpy.typing import NDArray

lazy from client.music.mixing import mix
lazy from client.music.tunes import TUNES
lazy from client.ui.app import App


def play(app: App, tune: str) -> None:
    """Loop `title`, `duel`, or a dungeon palette's tune. Asking for the one that is playing changes nothing."""
    app.sound.music(perform, tune)


def perform(tune: str) -> NDArray[Any]:
    # Imported here, on the sound's own thread, so that the title does not wait for numpy.
    return mix(TUNES[tune])
