"""The game's peak resident memory over one long sitting. Needs a display, and Linux.

One window goes through the title, the opening and some levels of the campaign, the story, the campaign's duel against
the top level, its review, the ending and the top level's demo. The game's clock runs fast, but every scene is drawn.
Music and effects are computed and kept as they are for a sound card, and go to pyglet's silent driver.

The kernel's high-water mark for the window's process is read, and reset, after each part. It includes the textures
only under software OpenGL. The child processes that rasterise drawings are not counted.
"""

import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pyglet

import client.ui  # noqa: F401  (sets pyglet's options, which must come before the imports below)

# isort: split
from ai.levels import TOP_LEVEL
from client.campaign.journey import Journey
from client.campaign.story import script
from client.campaign.story.beats import Beat
from client.campaign.story.theatre import Theatre
from client.duel import start
from client.duel.preferences import Programme
from client.duel.preparation import prepare
from client.dungeon.run import Run
from client.dungeon.start import Adventure
from client.title import Title
from client.ui import sound
from client.ui.app import App
from client.ui.launch import open_window
from kroz.actions import Action
from kroz.game import Game
from kroz.saving.tape import read_tape
lazy from client.campaign.duel import CampaignDuel  # As in the game, Numba is loaded only for the duel.
lazy from client.duel.demo import DemoScene
lazy from client.records.viewer import Viewer

TARGET = 400  # Megabytes, each of a million bytes.
LEVELS_VISITED, ACTIONS_IN_A_LEVEL = (1, 9, 17, 25, 33, 40), 100
PLIES = 2
STEP = 0.25  # Seconds of the game's time in a frame.
PROCESS = Path("/proc/self")


def megabytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+) kB", (PROCESS / "status").read_text())[0]) * 1024 / 1e6


class Sitting:
    def __init__(self, app: App) -> None:
        self.app, self.journey = app, Journey(app)

    def parts(self) -> Iterator[str]:
        """Play each part, then yield its name. None is held on to, since the game would not hold it."""
        app, journey = self.app, self.journey
        app.push(Title(app))
        self.hear_music()
        yield "title"
        self.watch(*script.OPENING)
        yield "opening"
        for number in LEVELS_VISITED:
            self.explore(number)
        yield "dungeon"
        self.watch(*script.GREETING, *script.REFUSED, *script.ACCEPTED)
        self.until(prepare)
        yield "story"
        self.duel()
        yield "campaign's duel"
        self.review()
        yield "review"
        self.watch(*script.ENDING)
        yield "ending"
        journey.leave()
        self.hear_music()
        self.demo()
        yield f"level-{TOP_LEVEL.number} demo"

    def frame(self, seconds: float = STEP) -> None:
        self.app.step(seconds)
        self.app.draw()
        self.app.window.flip()
        self.app.window.switch_to()  # Which is when pyglet deletes the textures that were dropped.

    def until(self, condition: Callable[[], object], seconds: float = STEP) -> None:
        while not condition():
            self.frame(seconds)
            time.sleep(0.05)

    def hear_music(self) -> None:
        self.until(lambda: not any(thread.name.endswith("(run)") for thread in threading.enumerate()), 0)
        self.frame()

    def watch(self, *beats: Beat) -> None:
        self.journey.play(beats, lambda: None)
        theatre = self.app.top
        assert isinstance(theatre, Theatre)
        for beat in beats:
            self.until(lambda: theatre.is_ready, 0)
            for _ in range(3):
                self.frame(beat.seconds * 0.34)
        self.hear_music()

    def explore(self, number: int) -> None:
        journey = self.journey
        tape = read_tape(journey.episode.level(number).tape)
        journey.descend(Run(Game.enter(journey.episode, tape.entry, tape.seed), journey.shelf))
        scene = self.app.top
        assert isinstance(scene, Adventure)
        self.hear_music()
        for count, action in enumerate(tape.actions[:-1][:ACTIONS_IN_A_LEVEL]):
            scene.act(Action(action))
            if count % 20 == 0:
                self.frame(0)

    def duel(self) -> None:
        self.journey.begin_duel(TOP_LEVEL.number)
        scene = self.app.top
        assert isinstance(scene, CampaignDuel)
        while scene.table.match.ply < PLIES:
            self.until(lambda: scene.chooser)
            scene.play(scene.table.view.legal_moves[0])
            self.until(lambda: scene.table.view.legal_moves)
        self.hear_music()
        scene.table.match.agree_draw()

    def review(self) -> None:
        assert isinstance(self.journey.scene, CampaignDuel)
        self.journey.scene.review()
        viewer = self.app.top
        assert isinstance(viewer, Viewer)
        self.until(lambda: viewer.panel and not viewer.panel.running)
        viewer.close()
        self.frame()

    def demo(self) -> None:
        start.demo(self.app, Programme(good_level=TOP_LEVEL.number, evil_level=TOP_LEVEL.number))
        scene = self.app.top
        assert isinstance(scene, DemoScene)
        self.until(lambda: scene.table.match.ply >= PLIES)
        self.hear_music()


def main() -> None:
    subprocess.run([sys.executable, "-P", "-m", "ai.warmup"], stdout=subprocess.DEVNULL, check=True)
    pyglet.options.audio = ("silent",)
    sound._have_device = cache(lambda: True)
    with TemporaryDirectory() as home:
        os.environ["CITADEL_HOME"] = home  # Default settings, and the player's own are left alone.
        window = open_window()
        app, peaks = App(window), []
        for part in Sitting(app).parts():
            peaks.append(megabytes("VmHWM"))
            now, shared = megabytes("VmRSS"), megabytes("RssFile")
            print(
                f"{part}: peak {peaks[-1]:.0f} MB, then {now:.0f} MB, of which libraries {shared:.0f}",
                flush=True,
            )
            (PROCESS / "clear_refs").write_text("5")
        print(
            f"highest, at {window.width} by {window.height}: {max(peaks):.0f} MB (target: under {TARGET} MB)"
        )
        app.quit()
        window.close()


if __name__ == "__main__":
    main()
