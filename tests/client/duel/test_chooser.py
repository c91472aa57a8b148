from random import Random

import pytest

from citadel.boards import BOARDS
from citadel.match import Match
from citadel.moves import Move
from client.duel.choosing.chooser import Chooser, Token
from client.duel.choosing.cursor import Cursor
from client.duel.choosing.refusals import refusal


def reachable(chooser):
    """Every move that some series of picks leads to."""
    if chooser.placeless:
        yield chooser.placeless
    if chooser.source is None:
        onward = [chooser.pick(source) for source in chooser.sources]
        onward += [chooser.toggle_aim()] * bool(chooser.caster)
    else:
        onward = [chooser.pick(place) for place in chooser.offers]
    for step in onward:
        yield from [step] if isinstance(step, Move) else reachable(step)


def random_views(board, count):
    match, dice = Match(board, seed=5), Random(5)
    while match.ply < count and not match.outcome:
        view = match.view(match.to_move)
        yield view
        match.play(dice.choice(view.legal_moves))


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_picks_reach_every_different_move_and_nothing_illegal(board):
    for view in random_views(board, 60):
        found = set(reachable(Chooser(view.position, view.legal_moves)))
        assert found <= set(view.legal_moves)
        results = {str(view.position.play(move).after) for move in found if move.entrant}
        for missing in set(view.legal_moves) - found:
            assert missing.entrant.flies
            assert str(view.position.play(missing).after) in results


def test_every_pick_that_does_nothing_has_a_reason():
    for view in list(random_views(BOARDS["great"], 40))[::3]:
        first = Chooser(view.position, view.legal_moves)
        targets = [*view.board.place_named.values(), *view.position.setup.reserve, Token.WALL]
        for chooser in (first, first.toggle_aim(), *map(first.pick, first.sources)):
            for target in targets:
                assert chooser.pick(target) or refusal(chooser, target).endswith(".")


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_the_arrow_keys_reach_every_octagon_and_door(board):
    seen, frontier = set(), [board.mirror]
    while frontier:
        place = frontier.pop()
        if place not in seen:
            seen.add(place)
            for direction in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                cursor = Cursor(board)
                cursor.jump(place)
                cursor.move(*direction)
                frontier.append(cursor.target)
    assert seen == set(board.place_named.values())
