"""Play around the Wall's secret, which a search of one position cannot see. Both give leanings for the root."""

import numpy as np

from ai.belief import wall_belief
from ai.searcher import Limits, Root, Searcher
from citadel.moves import Action, Move, Record
from citadel.pieces import WallState
from citadel.view import View

DISASTER = (
    -150
)  # Points. Only the hope of such a loss to Good is worth giving up a ready Wall, which is a shield.
SUSPICION = (
    12  # So just after it is set, a place that would cause one is this many times likelier than another.
)
FORESIGHT = 0.35  # How often Good plays the reply that a short search expects.


def caution(searcher: Searcher, view: View) -> dict[Move, float]:
    """For Good: what each move can expect to lose to a Wall that it has not met."""
    if not view.remembered.wall_is_unseen or not (belief := wall_belief(view)):
        return {}
    swings = searcher.wall_swings(view.remembered, view.remembered.legal_moves, list(belief))
    is_new = view.ply > 0 and view.turns[-1].record.move.action is Action.SET
    odds = np.where(swings < DISASTER, SUSPICION if is_new else 1, 1) * list(belief.values())
    risks = np.average(swings, axis=1, weights=odds)
    return {
        move: risk for move, risk in zip(view.remembered.legal_moves, risks.tolist(), strict=True) if risk
    }


def ambushes(searcher: Searcher, view: View, nodes: int) -> dict[Move, float]:
    """For Evil: what each place for the Wall gains by catching the move that Good, not knowing, will want to play.

    It may strand the Wizard in Canuk's line, stop a run on a door, or take a bolt that was meant for another.
    """
    if view.position.wall.state is not WallState.READY:
        return {}
    sets = {move.goal: move for move in view.legal_moves if move.action is Action.SET}
    places = [at for at in view.board.octagons if at in sets]
    if not places:
        return {}
    as_good_sees_it = view.position.replay(Record(Move(Action.SET))).after
    if as_good_sees_it.outcome:
        return {}
    reply = searcher.search(Root(as_good_sees_it), Limits(nodes=nodes)).move
    (swings,) = searcher.wall_swings(as_good_sees_it, [reply], places).tolist()
    return {
        sets[at]: -swing * FORESIGHT for at, swing in zip(places, swings, strict=True) if swing < DISASTER
    }
