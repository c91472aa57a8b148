"""Commands that play the duel on this machine."""

from itertools import count, islice
from random import Random

import click
import msgspec

from ai.levels import LEVELS, Level
from citadel.boards import BOARDS, DEFAULT_BOARD, Board
from client.commands.progress import warm_up
from client.commands.window import open_title, open_window
from client.duel.preferences import DEMO_LEVEL, DuelPreferences, Programme
lazy from ai.player import Computer
lazy from citadel.match import Match
lazy from citadel.narration import explain
lazy from citadel.pieces import Side
lazy from client.duel import start as duels
lazy from client.ui.app import App

LEVEL = click.IntRange(LEVELS[0].number, LEVELS[-1].number)
BOARD = click.Choice(list(BOARDS))


@click.command()
@click.option(
    "--side", type=click.Choice(["good", "evil", "both"]), help="With both, two people share the screen."
)
@click.option("--level", type=LEVEL, help="How well the AI plays.")
@click.option("--board", type=BOARD, help="The Great Hall or the Lattice Hall.")
def play(**options: object) -> None:
    """Play a match against the AI, or with two people at one screen.

    An option that is left out is as it was last chosen under New game: at first Good, level 2 and great.
    """

    def start(app: App) -> None:
        given = {name: value for name, value in options.items() if value is not None}
        duels.play(app, msgspec.structs.replace(app.settings.get(DuelPreferences), **given))

    open_title(start)


@click.command(context_settings={"show_default": True})
@click.option("--text", is_flag=True, help="Play in the terminal, with no window.")
@click.option("--games", type=click.IntRange(1, 10**9), metavar="N", help="Stop after this many.")
@click.option("--seed", type=int, metavar="N", help="Play the same games each time.")
@click.option("--movetime", type=click.IntRange(1, 10**9), metavar="MS", help="The most time for a move.")
@click.option("--board", type=BOARD, default=DEFAULT_BOARD.name)
@click.option("--good-level", type=LEVEL, default=DEMO_LEVEL)
@click.option("--evil-level", type=LEVEL, default=DEMO_LEVEL)
def demo(
    text: bool,
    games: int | None,
    seed: int | None,
    movetime: int | None,
    board: str,
    good_level: int,
    evil_level: int,
) -> None:
    """Watch the AI play itself."""

    def start(app: App) -> None:
        duels.demo(app, Programme(board, good_level, evil_level, games, seed, movetime))

    if text:
        _text_demo(BOARDS[board], LEVELS[good_level - 1], LEVELS[evil_level - 1], games, seed, movetime)
    else:
        open_window(start)


def _text_demo(
    board: Board,
    good_level: Level,
    evil_level: Level,
    games: int | None,
    seed: int | None,
    movetime: int | None,
) -> None:
    """The AI plays itself in the terminal: `games` times, or else for ever."""
    warm_up()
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


COMMANDS: list[click.Command] = [play, demo]
