"""Other people's searches, and a greedy player, driving our rules.

Each plays from what its seat remembers and judges a position by the score, as someone would who had only the
rules and the library.
"""

import math
import time
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import numpy as np
lazy import pyspiel
lazy from easyAI import Negamax
lazy from open_spiel.python.algorithms.mcts import MCTSBot

from citadel.moves import Move
from citadel.pieces import Side
from citadel.position import Position
from citadel.view import View


def worth(position: Position, side: Side) -> float:
    if (outcome := position.outcome) is None:
        return position.lead if side is Side.GOOD else -position.lead
    return 0 if outcome.winner is None else 5000 if outcome.winner is side else -5000


class Rival:
    def __init__(self, milliseconds: int = 0) -> None:
        self.seconds = milliseconds / 1000

    def new_game(self, seed: int) -> None:
        self.chance = Random(seed)

    def close(self) -> None:
        pass


class Greedy(Rival):
    """Grabs the most points each turn."""

    def choose(self, view: View) -> Move:
        moves = self.chance.sample(view.legal_moves, len(view.legal_moves))
        return max(moves, key=lambda move: worth(view.remembered.play(move).after, view.seat))


class _Game:
    """A position in the words of both libraries."""

    def __init__(self, position: Position) -> None:
        self.position = position

    def clone(self) -> _Game:
        return _Game(self.position)

    def legal_actions(self, player: int = 0) -> list[Move]:
        return list(self.position.legal_moves)

    def apply_action(self, move: Move) -> None:
        self.position = self.position.play(move).after

    def is_terminal(self) -> bool:
        return self.position.outcome is not None

    def is_chance_node(self) -> bool:
        return False

    def current_player(self) -> int:
        return int(self.position.to_move)

    def returns(self) -> list[float]:
        return [math.tanh(worth(self.position, side) / 200) for side in Side]

    def switch_player(self) -> None:
        """Playing a move has already done so."""

    copy, possible_moves, make_move, is_over = clone, legal_actions, apply_action, is_terminal


class EasyNegamax(Rival):
    """easyAI's Negamax, deepened until its time runs out."""

    def choose(self, view: View) -> Move:
        deadline, depth = time.perf_counter() + self.seconds, 1

        def scoring(game: _Game) -> float:
            if depth > 1 and time.perf_counter() > deadline:
                raise TimeoutError
            return worth(game.position, game.position.to_move)

        with suppress(TimeoutError):
            while depth < 60:
                move: Move = Negamax(depth, scoring)(_Game(view.remembered))
                depth += 1
        return move


class SpielMcts(Rival):
    """OpenSpiel's Python MCTS. It judges leaves by the score: in this time it could finish only a few playouts."""

    simulations = 100

    def choose(self, view: View) -> Move:
        kind = pyspiel.load_game("tic_tac_toe").get_type()  # Also sequential, with a reward only at the end.
        game = SimpleNamespace(get_type=lambda: kind, max_utility=lambda: 1.0)
        judge = SimpleNamespace(
            evaluate=_Game.returns,
            prior=lambda state: [(move, 1.0) for move in state.legal_actions()],
        )
        dice = np.random.RandomState(self.chance.getrandbits(32))
        began = time.perf_counter()
        move: Move = MCTSBot(game, 0.5, self.simulations, judge, random_state=dice).step(
            _Game(view.remembered)
        )
        # It has no clock, so the next move gets the number of simulations that would have fitted this one.
        fitted = self.simulations * self.seconds / (time.perf_counter() - began)
        self.simulations = max(2, min(round(fitted), 2 * self.simulations))
        return move
