"""What the adventure costs the main thread, against a bare pyglet batch in the same window.

    python -m benchmarks.dungeon [EPISODE_FOLDER]

A frame is the scene's whole update and drawing, bars included, on a field with every cell taken, while 300
monsters glide. It is measured with the whole level in view, and again zoomed in with the view scrolling, when
the ground must be painted afresh each time. Both are medians.

An iteration is the rules' work together with the scene's: laying out the tiles and starting the effects. It is
timed on the level with the most monsters in the folder's episodes, or else on a level made here with 900, around
a player who stands still and cannot be hurt. The same 300 iterations are played five times, taking turns with the
batch; each is given its least time, to leave out the machine's noise, and the worst of those is reported.
"""

import itertools
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from client import library
from client.ui.launch import open_window

# isort: split
from benchmarks.bare_batch import MOVERS, TARGET, BareBatch, cost_ratio
from client.dungeon.play.scene import AdventureScene
from client.dungeon.run import Run
from client.dungeon.view.picture import as_played
from client.ui.app import App
from kroz.actions import Action
from kroz.episode import Episode, Level
from kroz.events import Moved
from kroz.game import Game
from kroz.grid import CELLS, Direction, Rect
from kroz.kinds import Kind
from kroz.objects import kinds_where

ITERATION_TARGET = 3.0
ITERATIONS, ROUNDS = 300, 5
MONSTERS = kinds_where(lambda row: row.period)

CROWD = {Kind.RED: 300, Kind.GREEN: 300, Kind.BLUE: 300, Kind.GEM: 100, Kind.BREAKABLE_WALL: 100}
FULL = CROWD | {Kind.WALL: 200, Kind.WATER: 85, Kind.LAVA: 86}


def scattered(counts: dict[Kind, int]) -> Game:
    return Game.new(Episode("Benchmark", (Level("A crowd", counts=counts),)), seed=1)


def most_crowded(folder: Path) -> Game:
    episodes = [library.load(path) for path in sorted(folder.glob("*.xml"))]
    if not episodes:
        sys.exit(f"There are no episodes in {folder}.")
    games = (Game.new(each, 1, number) for each in episodes for number in range(1, len(each.levels) + 1))
    return max(games, key=monsters_in)


def monsters_in(game: Game) -> int:
    return sum(game.world.grid.count(kind) for kind in MONSTERS)


def staged(app: App, game: Game) -> AdventureScene:
    scene = AdventureScene(app, game.episode, Run(Game.enter(game.episode, game.entry, seed=1), None))
    app.push(scene)
    scene.act(Action.CHEAT_INVULNERABLE)
    return scene


def frame_ratio(app: App, *, scrolling: bool) -> float:
    scene = staged(app, scattered(FULL))
    game, frames = scene.run.game, itertools.count()
    movers = [cell for cell in CELLS if game.faces()[cell] == Kind.BLUE][:MOVERS]
    gliding = [Moved(Kind.BLUE, [(cell + Direction.LEFT, cell) for cell in movers])]

    def frame() -> None:
        number = next(frames)
        if scrolling:  # As a script would.
            game.world.features = replace(game.features, zoom=Rect(number % 32, 6, number % 32 + 31, 16))
        if number % 5 == 0:  # As often as a glide lasts, so that they never rest.
            scene.stage.field.play(gliding, as_played(game))
        app.step(1 / 60)
        app.draw()

    return cost_ratio(app.window, frame)


def iteration_ratio(app: App, game: Game) -> float:
    def cost(work: Callable[[], object]) -> float:
        start = time.thread_time()
        work()
        return time.thread_time() - start

    def peer_frame() -> None:
        app.window.clear()
        peer.frame()
        app.window.flip()

    peer, theirs, rounds = BareBatch(), [], []
    for _ in range(ROUNDS):
        scene, costs = staged(app, game), []
        for number in range(ITERATIONS):
            costs.append(cost(partial(scene.act, Action.WAIT)))
            scene.stage.field.effects.clear()  # As the frames between two iterations would.
            if number % 10 == 0:
                theirs.append(cost(peer_frame))
        rounds.append(costs)
    worst: float = max(min(costs) for costs in zip(*rounds, strict=True))
    return worst / median(theirs)


def main() -> None:
    game = most_crowded(Path(sys.argv[1])) if sys.argv[1:] else scattered(CROWD)
    app = App(open_window())
    for name, scrolling in (("A frame of a full level", False), ("The same, zoomed in and scrolling", True)):
        print(
            f"{name}: {frame_ratio(app, scrolling=scrolling):.2f}x the bare batch (target: at most {TARGET}x)"
        )
    print(
        f"The worst iteration of {game.episode.title}, level {game.number}, with {monsters_in(game)} monsters: "
        f"{iteration_ratio(app, game):.2f}x the bare batch (target: at most {ITERATION_TARGET}x)"
    )
    app.quit()
    app.window.close()


if __name__ == "__main__":
    main()
