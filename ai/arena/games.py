"""Plays pairs of games from seeded openings, each contestant taking each side."""

from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from queue import SimpleQueue
from random import Random
from threading import Event

from ai.arena.contestants import Contestant
from ai.searcher import Limits, Root, Searcher
from citadel.boards import Board
from citadel.match import Match
from citadel.moves import Action
from citadel.outcomes import Outcome
from citadel.pieces import Side

OPENING_PLIES = 6
LEVEL_ENOUGH = 60  # Points, as a shallow search judges the opening.


@dataclass(frozen=True)
class Game:
    board: Board
    first_side: Side  # The side that the first contestant took.
    outcome: Outcome
    turns: int

    @property
    def points(self) -> float:
        """The first contestant's."""
        return 0.5 if self.outcome.winner is None else float(self.outcome.winner is self.first_side)


def opening(board: Board, seed: int) -> Match:
    """Three random turns a side, drawn again until neither is ahead. The Wall is left to the players."""
    chance, searcher = Random(seed), Searcher()
    while True:
        match = Match(board, chance.getrandbits(63))
        while match.ply < OPENING_PLIES and not match.outcome:
            moves = match.view(match.to_move).legal_moves
            match.play(chance.choice([move for move in moves if move.action is Action.GO] or moves))
        if (
            not match.outcome
            and abs(searcher.search(Root(match.view(Side.GOOD).remembered), Limits(depth=4)).score)
            <= LEVEL_ENOUGH
        ):
            return match


def play_pairs(
    entries: tuple[Callable[[], Contestant], Callable[[], Contestant]],
    boards: Sequence[Board],
    pairs: int,
    seed: int,
    workers: int,
) -> Generator[tuple[Game, Game]]:
    """The pairs in order, taking the boards in turn. Close the iterator to stop early."""
    idle, over = SimpleQueue[tuple[Contestant, Contestant]](), Event()

    def play_game(match: Match, seats: Mapping[Side, Contestant], seed: int) -> tuple[Outcome, int]:
        for side, contestant in seats.items():
            contestant.new_game(2 * seed + side)
        while not (outcome := match.outcome):
            if over.is_set():
                raise CancelledError
            match.play(seats[match.to_move].choose(match.view(match.to_move)))
        return outcome, (match.ply + 1) // 2

    def play_pair(index: int, seed: int) -> tuple[Game, Game]:
        board = boards[index % len(boards)]
        start, (first, second) = opening(board, seed).snapshot(), idle.get()
        try:
            good, evil = (
                Game(board, side, *play_game(Match.restore(start), {side: first, side.other: second}, seed))
                for side in Side
            )
        finally:
            idle.put((first, second))
        return good, evil

    with ExitStack() as stack:
        for _ in range(workers):
            first, second = (stack.enter_context(closing(entry())) for entry in entries)
            idle.put((first, second))
        pool = ThreadPoolExecutor(workers)
        stack.callback(pool.shutdown, cancel_futures=True)
        stack.callback(over.set)
        seeds = Random(seed)
        yield from pool.map(play_pair, range(pairs), [seeds.getrandbits(60) for _ in range(pairs)])
