"""How soon the title appears, and what a window at rest costs. Needs a display.

Start-up is the time from starting a process to its first finished frame, for `citadel` and for a script that only
opens an empty pyglet window of the same size. They take turns, after one run each to warm the caches, and the
medians are compared.

Rest is the share of one core that the whole process uses while the title, or a duel, is left alone. It is taken over
the quietest of several spells, since the first ones include loading. For the last figure the window is told that it
is minimised, since a bare X server has no window manager to do it.
"""

import os
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

RUNS = 7
START_TARGET, REST_TARGET = 2.0, 0.02
SPELLS, SPELL = 6, 4  # Of so many seconds.

# Each program takes over pyglet's loop, which both enter just after their first frame.
_STOP = "import os, time, pyglet\npyglet.app.run = lambda **_: (print(time.process_time(), flush=True), os._exit(0))\n"
_REST = f"""
import os, time, pyglet
loop, readings = pyglet.app.run, []
def read(_):
    if MINIMISED:
        next(iter(pyglet.app.windows)).dispatch_event("on_hide")
    readings.append((time.process_time(), time.perf_counter()))
    if len(readings) > {SPELLS}:
        print(min((b[0] - a[0]) / (b[1] - a[1]) for a, b in zip(readings, readings[1:])), flush=True)
        os._exit(0)
pyglet.app.run = lambda **options: (pyglet.clock.schedule_interval(read, {SPELL}), loop(**options))
"""
_CITADEL = "from client.__main__ import main\nmain()\n"
_EMPTY = "window = pyglet.window.Window(1280, 720)\nwindow.clear()\nwindow.flip()\npyglet.app.run()\n"


def run(program: str, *arguments: str) -> tuple[float, float]:
    """The seconds until it prints a number, and that number."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-P", "-c", program, *arguments], stdout=subprocess.PIPE) as child:
        assert child.stdout
        number = float(child.stdout.readline())
        return time.perf_counter() - began, number


def measure() -> None:
    rounds = [(run(_STOP + _CITADEL), run(_STOP + _EMPTY)) for _ in range(RUNS + 1)][1:]
    for index, clock in enumerate(("wall-clock", "CPU")):
        ours, empty = (median(pair[which][index] for pair in rounds) for which in (0, 1))
        print(
            f"start to title, {clock}: {ours:.2f} s, {ours / empty:.2f}x an empty window "
            f"(target: at most {START_TARGET}x)"
        )
    for name, minimised, arguments in (
        ("title", False, ()),
        ("duel", False, ("play",)),
        ("minimised", True, ()),
    ):
        _, share = run(f"MINIMISED = {minimised}\n{_REST}{_CITADEL}", *arguments)
        print(f"at rest, {name}: {share:.1%} of a core (target: at most {REST_TARGET:.0%})")


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ["CITADEL_HOME"] = home  # Default settings, and the player's own are left alone.
        os.environ["PYTHONPYCACHEPREFIX"] = f"{home}/bytecode"  # A warm start has its bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        measure()


if __name__ == "__main__":
    main()
