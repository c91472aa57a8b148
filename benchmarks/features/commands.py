"""The command line: each command from the start of its process to its end. A window closes after its first frame."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.features import sizes
from benchmarks.features.measuring import Cost, Feature, best, peak_megabytes, timed
from benchmarks.features.sizes import EPISODE, RECORD, TAPE, Scale

_REPORTING = """
import atexit, sys
atexit.register(lambda: print(open("/proc/self/status").read(), file=sys.stderr))
from client.__main__ import main
"""
# The game enters pyglet's loop just after its first frame.
_WINDOW = "import pyglet\npyglet.app.run = lambda **_: None\n"


def run(home: Path, arguments: Sequence[str], *, window: bool = False, **environment: str) -> Cost:
    program = _REPORTING + _WINDOW * window + "main()"
    with TemporaryDirectory() as scratch, Path(scratch, "errors").open("w+") as errors:
        command = [sys.executable, "-P", "-c", program, *(word.format(scratch) for word in arguments)]
        variables = {**os.environ, "CITADEL_HOME": str(home), **environment}
        try:
            cost = timed(
                lambda: subprocess.run(
                    command, cwd=home, env=variables, stdout=subprocess.DEVNULL, stderr=errors, check=True
                )
            )
        except subprocess.CalledProcessError as error:
            error.add_note(Path(errors.name).read_text())
            raise
        return cost._replace(megabytes=peak_megabytes(Path(errors.name).read_text()))


def command(
    name: str, line: str | Callable[[Path], str], scale: Scale | None = None, *, window: bool = False
) -> Feature:
    """In `line`, {} stands for an empty folder."""

    def measure(home: Path) -> Cost:
        words = (line if isinstance(line, str) else line(home)).split()
        return best(partial(run, home, words, window=window))

    return Feature(name, lambda homes: list(map(measure, homes)), scale)


def cold(name: str, line: str, *, window: bool = False) -> Feature:
    def measure(homes: Sequence[Path]) -> list[Cost]:
        with TemporaryDirectory() as cache:
            return [run(homes[0], line.split(), window=window, XDG_CACHE_HOME=cache)]

    return Feature(name, measure)


_SHORT_DEMO = "demo --text --games 1 --seed 1 --good-level 1 --evil-level 1"

FEATURES = [
    command("`--help`", "--help"),
    command("Start to the title", "", window=True),
    cold("Start to the title, with empty caches", "", window=True),
    command("`demo --text`, one game at level 1", _SHORT_DEMO),
    cold("`demo --text`, compiling the AI first", _SHORT_DEMO),
    command("`replay` a record", f"replay {RECORD}", sizes.MOVES, window=True),
    command("`replay` a tape", f"replay {TAPE}", sizes.ACTIONS, window=True),
    command("`import`", "import release --out {}", sizes.DRAWN),
    command("`check`", f"check {EPISODE}", sizes.LEVELS),
    command("`picture`", f"picture {EPISODE} --out {{}}/level.png", sizes.LEVELS),
    command(
        "`simulate`", lambda home: f"simulate grid.txt --keys {(home / 'keys').read_text()}", sizes.ACTIONS
    ),
    command("`verify`", f"verify {EPISODE}", sizes.PROOFS),
    command("`solve`", f"solve {EPISODE} --dry-run", sizes.PROOFS),
]
