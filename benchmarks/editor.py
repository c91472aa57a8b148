"""Whether the editor opens a long episode in proportion to its length, and keeps up with a brush.

    python -m benchmarks.editor

It needs a display. Episodes of 75 and 750 different, crowded levels are opened in turn, from the file to the end of
the first frame, in CPU time, and the medians are compared. Reading the file alone is compared too, so that the fixed
cost of the screen does not flatter the long one.

A stroke is one step of the pencil on a level with no empty cell, in the long episode, with the characters showing,
and then the frame that shows it. It is timed on the window's thread, and compared with a frame at 60 Hz.
"""

import random
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.level_loading import cost
from client.editor.model.manuscript import Manuscript
from client.editor.scene import Editor
from client.ui.app import App
from client.ui.launch import open_window
from client.ui.scene import Scene
from kroz.episode import Episode, Level
from kroz.formats.writer import write_episode
from kroz.grid import CELLS, HEIGHT, WIDTH

SHORT, LONG = 75, 750
TARGET = 12
ROUNDS, STROKES = 7, 120
FRAME = 1 / 60


def crowded_episode(levels: int) -> Episode:
    dice = random.Random(levels)

    def rows() -> tuple[str, ...]:
        return tuple("".join(dice.choices("#X+123RV/0", k=WIDTH)) for _ in range(HEIGHT))

    return Episode("Benchmark", tuple(Level(f"Level {number}", rows()) for number in range(levels)))


def opened(app: App, path: Path) -> tuple[Editor, float, float]:
    """The editor, the seconds that reading took, and those until it was drawn."""
    start = time.thread_time()
    manuscript = Manuscript.open(path)
    read = time.thread_time()
    app.replace(app.top, editor := Editor(app, manuscript))
    app.draw()
    return editor, read - start, time.thread_time() - start


def stroke_costs(app: App, editor: Editor) -> list[float]:
    def step() -> None:
        editor.bench.move(next(cells))
        app.draw()

    editor.do("characters")
    editor.bench.take_ink("K")
    editor.bench.press(CELLS[0])
    cells = iter(CELLS[1:])
    costs = [cost(step) for _ in range(STROKES)]
    editor.bench.cancel()
    return costs


def main() -> None:
    window = open_window()
    app = App(window)
    app.push(Scene(app))
    with tempfile.TemporaryDirectory() as folder:
        paths = {levels: Path(folder, f"{levels}.xml") for levels in (SHORT, LONG)}
        for levels, path in paths.items():
            path.write_bytes(write_episode(crowded_episode(levels)))
        rounds = [[opened(app, path)[1:] for path in paths.values()] for _ in range(ROUNDS)]
        stroke = median(stroke_costs(app, opened(app, paths[LONG])[0]))
    app.quit()
    for index, what in enumerate(("Reading the file", "From the file to the first frame")):
        short, long = (median(costs[index] for costs in each) for each in zip(*rounds, strict=True))
        print(
            f"{what}, {LONG} levels over {SHORT}: {long / short:.1f}x (target: at most {TARGET}x), {long:.2f} s"
        )
    print(
        f"A stroke and its frame: {stroke * 1000:.1f} ms, {stroke / FRAME:.2f} of a frame (target: at most 1)"
    )


if __name__ == "__main__":
    main()
