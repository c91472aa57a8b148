"""Puts drawn levels in the window, and finds their cells on it."""

from client.dungeon import start
from client.ui.scene import Scene
from kroz.episode import Episode, Inventory
from kroz.formats.writer import write_episode
from kroz.grid import cell_at, xy
from tests.kroz.drawing import level

ROOM = ("", "", "", "    P")  # The player is at (4, 3), with space all round.


def episode_of(*levels, title="Trial Pits", **inventory):
    return Episode(title, levels, inventory=Inventory(**inventory))


def written(episode, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(write_episode(episode))
    return path


def enter(ui, episode):
    """Play or continue an episode, over a blank scene so that quitting it leaves the app running."""
    if not ui.app.scenes:
        ui.show(Scene(ui.app))
    start.play(ui.app, episode)
    return ui.top


def play(ui, *rows, **details):
    return enter(ui, episode_of(level(*rows, **details), level("P L")))


def tap(ui, *keys):
    for key in keys:
        ui.press(key)
        ui.wait(0.05)


def where(scene):
    return xy(scene.run.game.player)


def spot(scene, x, y):
    return scene.stage.field.locate(cell_at(x, y)).centre


def heard(ui):
    return [arguments[0] for _, arguments in ui.app.sound.recent if arguments]
