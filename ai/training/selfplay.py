"""Quick games of the search against itself, kept as positions with what became of them."""

from random import Random
from typing import Any

import numpy as np

from ai.search.work import DECIDED
from ai.searcher import Limits, Root, Searcher
from ai.weights import Weights
from citadel.boards import BOARDS
from citadel.compiler import layout
from citadel.core.state import State
from citadel.match import Match
from citadel.moves import Action
from citadel.pieces import Side

WHIM = 0.02  # The share of moves made at random, so that the fit sees what the search must refute.

SAMPLE = np.dtype(
    [
        ("state", layout(State)),
        ("board", "u1"),
        ("score", "i2"),  # The search's, for Good.
        ("at_rest", "?"),  # Whether the best move was quiet. The evaluation is never asked about the rest.
        ("goes_on", "?"),  # Whether the next sample follows from this one by the best move.
    ]
)


def play_game(weights: Weights, nodes: int, seed: int) -> list[tuple[Any, ...]]:
    """Rows of SAMPLE. The game stops once the search sees its end."""
    chance = Random(seed)
    board = chance.randrange(len(BOARDS))
    match = Match(list(BOARDS.values())[board], seed)
    searchers, opening, rows = {side: Searcher(weights=weights) for side in Side}, chance.randint(2, 10), []
    while not match.outcome:
        view = match.view(match.to_move)
        if match.ply < opening:
            match.play(chance.choice(view.legal_moves))
            continue
        report, on_a_whim = (
            searchers[view.seat].search(Root(view.remembered, view.turns), Limits(nodes=nodes)),
            chance.random() < WHIM,
        )
        decided = abs(report.score) > DECIDED
        if match.ply == opening and abs(report.score) > 300 and chance.random() < 0.9:
            break  # Most lopsided openings teach nothing.
        score = report.score if view.seat is Side.GOOD else -report.score
        at_rest = not (report.move.action is Action.CAST or report.move.exits)
        rows.append((view.remembered.state, board, score, at_rest, not (on_a_whim or decided)))
        if decided and chance.random() < 0.5:
            break
        match.play(chance.choice(view.legal_moves) if on_a_whim else report.move)
    if rows:
        rows[-1] = (*rows[-1][:-1], False)
    return rows
