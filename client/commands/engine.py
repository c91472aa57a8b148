"""Commands for comparing AIs: the engine protocol and the arena."""

import os
import sys
from contextlib import closing
from functools import partial

import click

from client.commands.mistakes import refusing
from client.commands.progress import progress_bar, warm_up
lazy from ai.arena.contestants import ArenaError, Entry
lazy from ai.arena.games import play_pairs
lazy from ai.arena.standings import Standings
lazy from ai.engine import LONGEST_LINE, Engine
lazy from citadel.boards import BOARDS


@click.command()
def engine() -> None:
    """Speak the engine protocol on standard input and output."""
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
    entries = Entry(first, movetime, nodes), Entry(second, movetime_b or movetime, nodes)
    boards = [BOARDS[board]] if board in BOARDS else list(BOARDS.values())
    pairs, standings = (games + 1) // 2, Standings()
    results = play_pairs(entries, boards, pairs, seed, workers or os.process_cpu_count() or 1)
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
