"""What each way of playing with the Wall is worth, by pairs of games that part where it is first chosen.

The AI plays itself, with a Good that ignores an unmet Wall. The first time in a game that Evil takes up a ploy,
the game is also played out from there with that ploy barred. The first time that Good runs a risk, it is also played
out with a wary Good. Door runs are rare, so in every other game Good starts with one of Evil's doors.
A gain is in the score of the side that uses the ploy, with a 95% interval.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import click

from ai.arena.games import opening
from ai.levels import TOP_LEVEL
from ai.mind import Mind
from ai.searcher import Limits
from ai.warmup import compile_everything
from benchmarks.strength import OPENINGS
from citadel.boards import BOARDS
from citadel.match import Match
from citadel.moves import Action, Move
from citadel.pieces import WALL_STRENGTH, Kind, Side
from citadel.position import Position
from citadel.threats import threats_to
from citadel.view import View

LEVEL = replace(TOP_LEVEL, nodes=2_000)
BARRED, RISK = -5_000, -15  # Points.
SHIELD, BLOCK, BAIT, MEND, CAUTION = (
    "Evil shields Canuk",
    "Evil blocks a door run",
    "Evil baits",
    "Evil lifts to mend",
    "Good weighs where the Wall is",
)


def dangers(position: Position) -> tuple[bool, int]:
    """Whether Good's next move could stone Canuk, and how many of its moves would reach a door that it wants."""
    struck = (
        position.pieces.get(bolt.path[-1]) for bolt in threats_to(Side.EVIL, position).bolts if bolt.hit
    )
    doors = [door for door in position.board.doors if door.home is position.holder(door) is Side.EVIL]
    goals = {*doors, *(doors[0].starting_octagons if len(doors) == 1 else ())}
    goods = position.after_waiting() if position.to_move is Side.EVIL else position
    runs = sum(move.goal in goals and not goods.play(move).record.wall for move in goods.legal_moves)
    return any(piece and piece.kind is Kind.CANUK for piece in struck), runs


def classifier(position: Position, ambushes: dict[Move, float]) -> Callable[[Move], str | None]:
    """Tells which ploy one of Evil's moves is."""
    canuk_before, doors_before = dangers(position)

    def ploy_of(move: Move) -> str | None:
        if move.action is Action.LIFT and position.wall.strength < WALL_STRENGTH:
            return MEND
        if move.action is not Action.SET:
            return None
        if canuk_before or doors_before:
            canuk, doors = dangers(position.play(move).after)
            if canuk < canuk_before or doors < doors_before:
                return SHIELD if canuk < canuk_before else BLOCK
        return BAIT if move in ambushes else None

    return ploy_of


class Variant(Mind):
    """Plays as in the main game, but for one ploy."""

    def __init__(self, seed: int, ploy: str | None) -> None:
        super().__init__(replace(LEVEL, ambushes=ploy != BAIT), seed)
        self._ploy = ploy
        self.leanings: dict[Move, float] = {}

    def suspicions(self, view: View, limits: Limits) -> dict[Move, float]:
        self.leanings = super().suspicions(view, limits)
        if view.seat is Side.GOOD:
            return self.leanings if self._ploy == CAUTION else {}
        if self._ploy not in (SHIELD, BLOCK, MEND):
            return self.leanings
        ploy_of = classifier(view.position, self.leanings)
        return self.leanings | {move: BARRED for move in view.legal_moves if ploy_of(move) == self._ploy}


def play_on(match: Match, seed: int, ploy: str | None) -> Iterator[tuple[View, Move, Variant]]:
    """Yields before each move is played."""
    minds = {side: Variant(seed + side, ploy) for side in Side}
    while not match.outcome:
        view = match.view(match.to_move)
        move = minds[view.seat].think(view).move
        yield view, move, minds[view.seat]
        match.play(move)


def points_of(side: Side, match: Match) -> float:
    winner = match.outcome.winner if match.outcome else None
    return 0.5 if winner is None else float(winner is side)


def start_of(seed: int) -> Match:
    match = opening(Random(seed).choice(list(BOARDS.values())), seed)
    if seed % 2:
        return match
    return Match(Position.parse(str(match.view(Side.EVIL).position).replace(" ggee ", " ggge ")), seed)


def trial(seed: int) -> dict[str, tuple[float, float]]:
    """For each ploy that came up in one game, its user's points with it and without."""
    match, forks = start_of(seed), dict[str, Match]()
    for view, move, mind in play_on(match, seed, None):
        if view.seat is Side.GOOD:
            ploy = CAUTION if mind.leanings.get(move, 0) < RISK else None
        else:
            ploy = None if move.origin else classifier(view.position, mind.leanings)(move)
        if ploy and ploy not in forks:
            forks[ploy] = Match.restore(match.snapshot())
    results = {}
    for ploy, fork in forks.items():
        for _ in play_on(fork, seed, ploy):
            pass
        side, games = (Side.GOOD, (fork, match)) if ploy == CAUTION else (Side.EVIL, (match, fork))
        results[ploy] = points_of(side, games[0]), points_of(side, games[1])
    return results


@click.command(help=__doc__)
@click.option("--games", default=1500, show_default=True)
@click.option("--seed", default=OPENINGS, show_default=True)
def main(games: int, seed: int) -> None:
    compile_everything()
    seeds, pairs = Random(seed), defaultdict[str, list[tuple[float, float]]](list)
    with ProcessPoolExecutor() as pool:
        for results in pool.map(trial, [seeds.getrandbits(60) for _ in range(games)]):
            for ploy, pair in results.items():
                pairs[ploy].append(pair)
    for ploy, points in sorted(pairs.items()):
        used, barred = map(fmean, zip(*points, strict=True))
        margin = 1.96 * stdev(a - b for a, b in points) / math.sqrt(len(points)) if points[1:] else math.inf
        print(
            f"{ploy}: in {len(points)} of {games} games, scoring {used:.1%} with and {barred:.1%} without: "
            f"{used - barred:+.1%} +/- {margin:.1%}"
        )


if __name__ == "__main__":
    main()
