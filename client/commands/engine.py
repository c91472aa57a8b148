"""Commands that run the AI with no window."""

import os
import sys
import time
from contextlib import closing
from functools import partial
from itertools import count, islice
from random import Random
from typing import TYPE_CHECKING

import click

from client.commands.mistakes import refusing

if TYPE_CHECKING:
    from rich.progress import Progress

    from ai.levels import Level
    from citadel.boards import Board


def progress_bar() -> "Progress":
    """On standard error, and only if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


def warm_up() -> None:
    """On first launch, compile the search behind a progress bar."""
    from ai.warmup import Warmup, hindrance, is_warm

    if notice := hindrance():
        click.echo(notice, err=True)
    if is_warm():
        return
    warmup = Warmup()
    try:
        with progress_bar() as bar:
            task = bar.add_task("Compiling the search. This happens once.", total=1)
            while not warmup.done:
                bar.update(task, completed=warmup.progress)
                time.sleep(0.1)
    finally:
        warmup.cancel()


def text_demo(
    board: "Board",
    good_level: "Level",
    evil_level: "Level",
    games: int | None,
    seed: int | None,
    movetime: int | None,
) -> None:
    """The AI plays itself in the terminal: `games` times, or else for ever."""
    warm_up()
    from ai.player import Computer
    from citadel.match import Match
    from citadel.narration import explain
    from citadel.pieces import Side

    seeds, levels = Random(seed), {Side.GOOD: good_level, Side.EVIL: evil_level}
    for number in islice(count(1), games):
        click.echo(
            f"Game {number}, in the {board.title}: {good_level.name} as Good, {evil_level.name} as Evil."
        )
        match = Match(board, seeds.getrandbits(63))
        seats = {side: Computer(level, seeds.getrandbits(63), movetime) for side, level in levels.items()}
        while not (outcome := match.outcome):
            match.play(seats[match.to_move].choose(match.view(match.to_move)))
            story = match.view(Side.EVIL)
            turn = story.turns[-1]
            click.echo(f"{turn.before.turn:3} {turn.side.label} {turn.record!s:<16} {story.narration()}")
        click.echo(explain(outcome))
        click.echo(f"result {outcome}")


@click.command()
def engine() -> None:
    """Speak the engine protocol on standard input and output."""
    from ai.engine import LONGEST_LINE, Engine

    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        Engine(click.echo).run(iter(partial(lines.readline, LONGEST_LINE + 1), ""))


@click.command()
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@click.option(
    "--games", type=click.IntRange(2, 10**5), default=100, show_default=True, help="Rounded up to pairs."
)
@click.option("--board", type=click.Choice(["great", "lattice", "both"]), default="both", show_default=True)
@click.option(
    "--movetime", type=click.IntRange(1), metavar="MS", help="Time for a move. Engines get 100 by default."
)
@click.option("--movetime-b", type=click.IntRange(1), metavar="MS", help="Give B a different time.")
@click.option("--nodes", type=click.IntRange(1), help="Give engines nodes for a move, instead of time.")
@click.option("--seed", type=int, default=1, show_default=True, help="Chooses the openings.")
@click.option("--workers", type=click.IntRange(1, 256), help="Games at once. One for each core by default.")
@click.option(
    "--sprt", type=(float, float), metavar="ELO0 ELO1", help="Stop once either lead for A is accepted."
)
def arena(
    first: str,
    second: str,
    games: int,
    board: str,
    movetime: int | None,
    movetime_b: int | None,
    nodes: int | None,
    seed: int,
    workers: int | None,
    sprt: tuple[float, float] | None,
) -> None:
    """Play A against B, swapping colours.

    Each is a level from 1 to 8, or the command line of an engine, such as "citadel engine".
    """
    if sprt and not -2000 <= sprt[0] < sprt[1] <= 2000:
        raise click.BadParameter("ELO0 must be below ELO1, and both within 2000 of 0.", param_hint="--sprt")
    warm_up()
    from ai.arena.contestants import ArenaError, Entry
    from ai.arena.games import play_pairs
    from ai.arena.standings import Standings
    from citadel.boards import BOARDS

    entries = Entry(first, movetime, nodes), Entry(second, movetime_b or movetime, nodes)
    boards = [BOARDS[board]] if board in BOARDS else list(BOARDS.values())
    pairs, standings = (games + 1) // 2, Standings()
    results = play_pairs(entries, boards, pairs, seed, workers or os.cpu_count() or 1)
    with refusing(ArenaError), closing(results), progress_bar() as bar:
        task = bar.add_task("Playing", total=pairs)
        for pair in results:
            standings.pairs.append(pair)
            bar.update(task, advance=1, description=f"A scores {standings.score:.0%}")
            if sprt and standings.verdict(*sprt) is not None:
                break
    click.echo("\n".join(standings.describe_games()))
    if sprt:
        verdict = standings.verdict(*sprt)
        accepted = "undecided" if verdict is None else f"accepts {verdict:+g} Elo"
        click.echo(f"SPRT {accepted}: log-likelihood ratio {standings.log_likelihood_ratio(*sprt):+.2f}")
    click.echo(standings)


COMMANDS: list[click.Command] = [engine, arena]
