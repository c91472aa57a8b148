"""How strong the AI is, by colour-swapped matches on both boards. Name the matches to play, or play them all.

The baseline is this project's first search, run from its commit: alpha-beta with a transposition table, null move
and late-move reductions, valuing the score, mages, flyers and nearness to doors. Margins are 95% intervals.
The openings' seed is used for nothing else, so nothing is tuned to them.
"""

import shlex
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import click

from ai.arena.contestants import Contestant, Entry, OurLevel
from ai.arena.games import play_pairs
from ai.arena.standings import Standings
from ai.bench import middle_games
from ai.levels import LEVELS
from ai.warmup import compile_everything
from benchmarks.rivals import EasyNegamax, Greedy, SpielMcts
from citadel.boards import BOARDS

BASELINE = "b7c87c8bcbd0f2588036c6540db17c2665617867"
OPENINGS = 20270102
OURS = [sys.executable, "-P", "-m", "client", "engine"]


@dataclass(frozen=True)
class Bout:
    name: str
    first: Callable[[], Contestant]
    second: Callable[[], Contestant]
    games: int
    target: str
    workers: int = (
        2  # Rivals written in plain Python need the interpreter to themselves, and threads the cores.
    )


def baseline_command() -> str:
    folder = Path(tempfile.gettempdir()) / f"citadel-{BASELINE}"
    archive = subprocess.run(["git", "archive", BASELINE], capture_output=True, check=True).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return shlex.join(["env", f"PYTHONPATH={folder}", *OURS])


def bouts() -> Iterator[Bout]:
    ours, baseline = partial(Entry, shlex.join(OURS)), partial(Entry, baseline_command())
    yield Bout("baseline", ours(30), baseline(30), 400, "85%")
    yield Bout("baseline-300ms", ours(300), baseline(300), 40, "85%")
    yield Bout("baseline-quarter", ours(8), baseline(32), 200, "60%")
    yield Bout("mcts", ours(30), partial(SpielMcts, 30), 100, "97%", workers=1)
    yield Bout("easyai", ours(30), partial(EasyNegamax, 30), 100, "97%", workers=1)
    yield Bout("threads", ours(30, threads=2), ours(30), 120, "58%", workers=1)
    yield Bout("greedy", partial(OurLevel, LEVELS[0]), Greedy, 200, "under 50%", workers=1)
    for lower, higher in pairwise(LEVELS):
        games = 200 if higher.nodes < 20_000 else 60 if higher.nodes < 200_000 else 24
        yield Bout(
            f"level-{higher.number}", partial(OurLevel, higher), partial(OurLevel, lower), games, "65%"
        )


def overrun() -> None:
    """From sending `go movetime 200` to reading `bestmove`, through a pipe."""
    with subprocess.Popen(OURS, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:

        def ask(commands: str, answer: str) -> float:
            began = time.perf_counter()
            print(commands, file=engine.stdin, flush=True)
            next(line for line in engine.stdout or () if line.startswith(answer))
            return time.perf_counter() - began

        times = []
        for position in middle_games() * 17:
            ask(f"newgame\nposition text {position}\nisready", "readyok")
            times.append(ask("go movetime 200", "bestmove"))
    late = sorted(times)[len(times) * 99 // 100] / 0.2 - 1
    print(f"overrun: {late:+.1%} at the 99th percentile of {len(times)} moves (target under 5%)")


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--games", type=click.IntRange(2), help="Play this many in each match.")
def main(names: tuple[str, ...], games: int | None) -> None:
    compile_everything()
    matches = {bout.name: bout for bout in bouts()}
    if unknown := set(names) - {*matches, "overrun"}:
        raise click.UsageError(f"No match {unknown.pop()}. Choose from: {' '.join(matches)} overrun.")
    for name in names or (*matches, "overrun"):
        if name == "overrun":
            overrun()
            continue
        bout = matches[name]
        pairs = (games or bout.games) // 2
        standings = Standings(
            list(play_pairs((bout.first, bout.second), list(BOARDS.values()), pairs, OPENINGS, bout.workers))
        )
        print(
            f"{name}: {standings} (target {bout.target})", *standings.describe_games(), sep="\n  ", flush=True
        )


if __name__ == "__main__":
    main()
