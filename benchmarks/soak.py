"""Whether a long sitting leaks. Needs a display, and Linux. It fails if anything has grown.

First every scene is opened, drawn, run for a moment and closed, lap after lap, the LAN's on loopback. Then the demo
plays game after game at its top speed and lowest levels, with a frame drawn for every few moves. Each part is counted
at rest, once early on and once at the end.

Frames are drawn with OpenGL's rasteriser off: every texture and buffer is still made, and software OpenGL is spared
the pixels. Effects, and the first second of each tune, are played on pyglet's silent driver.
"""

import gc
import multiprocessing
import os
import subprocess
import sys
import threading
from functools import cache
from random import Random
from tempfile import TemporaryDirectory

import pyglet

import client.ui  # noqa: F401  (sets pyglet's options, which must come before the imports below)

# isort: split
from pyglet import gl

from benchmarks.memory import PROCESS, megabytes
from benchmarks.tour import ROUTES, STEP, Tour
from client import music
from client.duel.demo import DemoScene
from client.duel.preferences import Programme
from client.duel.preparation import prepare
from client.duel.spectacle import SPEEDS
from client.ui import heap, sound
from client.ui.app import App
from client.ui.launch import open_window

type Census = dict[str, int]

OPENINGS, EARLY_LAPS = 500, 2
GAMES, EARLY_GAMES = 200, 20
PLIES_IN_A_FRAME = 16
CACHE = type(cache(print))
GL_NAMES = range(1, 30_000)  # OpenGL cannot list its objects, but it numbers them from 1.
GL_KINDS = {
    "textures": (gl.glIsTexture,),
    "buffers": (gl.glIsBuffer, gl.glIsFramebuffer, gl.glIsRenderbuffer, gl.glIsVertexArray),
    "shaders": (gl.glIsShader, gl.glIsProgram),
}
# The allocator's gaps, and whichever position is showing, move these two a little. No other count may rise at all.
LEEWAY = {"resident MB": 0.03, "Python objects": 0.01}


def frame(app: App) -> None:
    gl.glEnable(gl.GL_RASTERIZER_DISCARD)
    try:
        app.draw()
    finally:
        gl.glDisable(gl.GL_RASTERIZER_DISCARD)
    gl.glFlush()
    app.window.switch_to()  # Which is when pyglet deletes the textures that were dropped.


def empty_bounded_caches() -> None:
    """Those of moves and of words take hundreds of games to fill, and would hide a leak until then."""
    for kept in gc.get_objects():
        if type(kept) is CACHE and kept.cache_info().maxsize:
            kept.cache_clear()


def census(tour: Tour) -> Census:
    """Taken once the threads that do one job, such as a search, have done it."""
    app = tour.app
    for _ in range(2):  # What a thread hands back can start another.
        for thread in threading.enumerate():
            if thread.name == "search" or thread.name.endswith("(run)"):
                thread.join(60)
        app.step(0)
    app.canvas.forget_text()  # It fills and empties by turns.
    empty_bounded_caches()
    frame(app)
    pyglet.clock.tick()
    heap.release()
    app.window.switch_to()
    clock = pyglet.clock.get_default()
    return {
        "resident MB": round(megabytes("VmRSS")),
        "Python objects": len(gc.get_objects()),
        # Twisted adds a thread to its pool, up to ten, whenever two names happen to be looked up at once.
        "threads": sum(not thread.name.startswith("PoolThread") for thread in threading.enumerate()),
        "child processes": len(multiprocessing.active_children()),
        "open files": len(list((PROCESS / "fd").iterdir())),
        "clock callbacks": len(clock._schedule_items) + len(clock._schedule_interval_items),
        **{kind: sum(sum(map(test, GL_NAMES)) for test in tests) for kind, tests in GL_KINDS.items()},
    }


def lap(tour: Tour) -> None:
    """Every lap is the same, so that it brings nothing new to cache."""
    tour.chance.seed(0)
    for route in ROUTES:
        tour.follow(route)
        frame(tour.app)
        tour.app.step(STEP)
    tour.go_home()


def soak_scenes(tour: Tour, early_laps: int, laps: int) -> tuple[Census, Census]:
    for _ in range(early_laps):
        lap(tour)
    early = census(tour)
    for _ in range(laps - early_laps):
        lap(tour)
    return early, census(tour)


def soak_demo(tour: Tour, early_games: int, games: int) -> tuple[Census, Census]:
    tour.go_home()
    scene = tour.show(DemoScene(tour.app, Programme(good_level=1, evil_level=2, seed=0)))
    scene.stage.pace = max(SPEEDS)

    def play_until(total: int) -> Census:
        while scene.tally.total() < total:
            watch(scene.tally.total(), scene.table.match.ply + PLIES_IN_A_FRAME)
        return census(tour)

    def watch(finished: int, ply: int) -> None:
        tour.until(lambda: scene.tally.total() > finished or scene.table.match.ply == ply)
        frame(tour.app)

    return play_until(early_games), play_until(games)


def grown(early: Census, late: Census) -> list[str]:
    return [name for name in early if late[name] > early[name] * (1 + LEEWAY.get(name, 0))]


def report(heading: str, early: Census, late: Census) -> list[str]:
    print(heading)
    leaks = grown(early, late)
    for name in early:
        print(f"  {name}: {early[name]:,}, then {late[name]:,}{' (grown)' * (name in leaks)}", flush=True)
    return leaks


def main() -> None:
    subprocess.run([sys.executable, "-P", "-m", "ai.warmup"], stdout=subprocess.DEVNULL, check=True)
    pyglet.options.audio = ("silent",)
    sound._have_device = cache(lambda: True)
    perform = music.perform
    music.perform = cache(lambda tune: perform(tune)[: sound.RATE].copy())
    with TemporaryDirectory() as home:
        os.environ.update(CITADEL_HOME=home, CITADEL_NETWORK="loopback")
        window = open_window()
        tour = Tour(App(window), Random())
        tour.until(prepare)
        laps = -(-OPENINGS // len(ROUTES))
        heading = f"scenes, after {EARLY_LAPS * len(ROUTES)} openings and after {laps * len(ROUTES)}"
        leaks = report(heading, *soak_scenes(tour, EARLY_LAPS, laps))
        heading = f"demo, after {EARLY_GAMES} games and after {GAMES}"
        leaks += report(heading, *soak_demo(tour, EARLY_GAMES, GAMES))
        tour.app.quit()
        window.close()
    if leaks:
        sys.exit(f"Not flat: {', '.join(leaks)}.")


if __name__ == "__main__":
    main()
