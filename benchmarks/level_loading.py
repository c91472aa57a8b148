"""Whether a full unordered level loads as fast per object as a sparse one, and what the bare rules cost.

    python -m benchmarks.level_loading

Loads of a level with 147 objects and of one with all 1,471 free cells taken are timed in turn, in CPU time, each as
the least of three, and the medians are compared. The first ratio divides each whole load by its objects. The second
is stricter: it first takes away the load of a level with one object, so that the fixed cost does not flatter the
full level.

The iteration is timed with no scene, on 1,400 monsters of one kind around a player who cannot be hurt, and on a
level of ordinary density. Each of 200 iterations is given its least time in five plays.
"""

import time
from collections.abc import Callable, Mapping
from functools import partial
from statistics import mean, median

from kroz.actions import Action
from kroz.episode import Episode, Level
from kroz.game import Game
from kroz.kinds import Kind

TARGET = 1.0
LOADS, ITERATIONS, PLAYS = 200, 200, 5
SPARSE, FULL = 147, 1471


def scattered(counts: Mapping[Kind, int]) -> Episode:
    return Episode("Benchmark", (Level(counts=counts),))


def mixture(objects: int) -> Episode:
    third = objects // 3
    return scattered({Kind.RED: third, Kind.BREAKABLE_WALL: third, Kind.GEM: objects - 2 * third})


def cost(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return time.thread_time() - start


def warm_load_cost(episode: Episode, seed: int) -> float:
    return min(cost(partial(Game.new, episode, seed)) for _ in range(3))


def iteration_costs(episode: Episode) -> list[float]:
    plays = []
    for _ in range(PLAYS):
        game = Game.new(episode, seed=1)
        game.act(Action.CHEAT_INVULNERABLE)
        plays.append([cost(partial(game.act, Action.WAIT)) for _ in range(ITERATIONS)])
    return [min(costs) for costs in zip(*plays, strict=True)]


def main() -> None:
    episodes = [mixture(objects) for objects in (1, SPARSE, FULL)]
    rounds = [[warm_load_cost(episode, seed) for episode in episodes] for seed in range(LOADS)]
    bare, sparse, full = (median(costs) for costs in zip(*rounds, strict=True))
    whole = (full / FULL) / (sparse / SPARSE)
    marginal = ((full - bare) / (FULL - 1)) / ((sparse - bare) / (SPARSE - 1))
    print(f"Load per object, full over sparse: {whole:.2f}x (target: at most {TARGET:.1f}x)")
    print(f"The same, less the fixed cost: {marginal:.2f}x. A full level loads in {full * 1000:.2f} ms.")
    crowded = iteration_costs(scattered({Kind.BLUE: 1400}))
    ordinary = iteration_costs(scattered({Kind.RED: 150, Kind.GREEN: 50, Kind.BREAKABLE_WALL: 150}))
    print(f"Worst iteration with 1,400 monsters: {max(crowded) * 1000:.2f} ms")
    print(f"Iterations a second with 200 monsters: {1 / mean(ordinary):,.0f}")


if __name__ == "__main__":
    main()
