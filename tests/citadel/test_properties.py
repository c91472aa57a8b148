"""What holds in every position of seeded random games."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from citadel import events
from citadel.match import Match
from citadel.moves import Move, Record
from citadel.notation import write_position
from citadel.pieces import Kind, Side, WallState
from citadel.position import Position
from citadel.threats import threats_to
from tests.citadel.positions import random_match

pytestmark = pytest.mark.parametrize("seed", range(16))
finished_match = cache(random_match)


def turns_of(seed):
    return finished_match(seed).view(Side.EVIL).turns


def test_every_game_ends(seed):
    match = finished_match(seed)
    assert match.outcome
    assert match.ply <= 200
    assert not match.view(Side.EVIL).position.legal_moves


def test_notation_round_trips(seed):
    for turn in turns_of(seed):
        board, copy = turn.before.board, Position.parse(str(turn.before))
        assert copy.setup == turn.before.setup
        assert Record.parse(str(turn.record), board) == turn.record
        assert str(copy.replay(turn.record).after) == str(turn.after)
        assert [Move.parse(move.text, board) for move in copy.legal_moves] == list(copy.legal_moves)
        assert len(set(copy.legal_moves)) == len(copy.legal_moves)


def test_pieces_are_conserved_and_never_come_back(seed):
    for turn in turns_of(seed):
        end = turn.after
        army = Counter(piece.kind for piece in end.pieces.values())
        for side in Side:
            army.update((*end.reserve(side), *end.safe(side), *end.lost(side)))
            assert Counter(turn.before.safe(side)) <= Counter(end.safe(side))
            assert Counter(turn.before.lost(side)) <= Counter(end.lost(side))
            assert Counter(turn.before.reserve(side)) >= Counter(end.reserve(side))
        assert army == {kind: kind.count for kind in Kind}


def test_no_move_but_a_first_step_costs_more_than_the_mover_has(seed):
    for turn in turns_of(seed)[::10]:
        start = turn.before
        for move in start.legal_moves:
            neighbours = [step.octagon for step in start.board.steps.get(move.origin, {}).values()]
            if (kind := start.mover(move)) and kind is not Kind.FOOL and move.goal not in neighbours:
                assert start.cost(move) <= kind.points


def with_secrets_moved(position, chance):
    """The same position, but for where the Grues and a standing Wall are."""
    setup = position.setup
    pieces = {at: piece for at, piece in setup.pieces.items() if piece.kind is not Kind.GRUE}
    free = [at for at in setup.board.octagons if at not in pieces and at is not setup.board.mirror]
    chance.shuffle(free)
    fresh = setup.fresh
    for grue in (piece for piece in setup.pieces.values() if piece.kind is Kind.GRUE):
        at = free.pop()
        pieces[at] = replace(grue, octagon=at)
        fresh = at if setup.fresh is grue.octagon else fresh
    wall = replace(setup.wall, octagon=free.pop()) if setup.wall.state is WallState.STANDING else setup.wall
    return Position.parse(write_position(replace(setup, pieces=pieces, wall=wall, fresh=fresh)))


def test_good_has_the_same_board_moves_and_warnings_wherever_the_secrets_are(seed):
    chance = Random(seed)
    for turn in turns_of(seed)[::6]:
        true, other = turn.before, with_secrets_moved(turn.before, chance)
        assert true.legal_moves == other.legal_moves
        seen, other_seen = (Match(start).view(Side.GOOD).position for start in (true, other))
        assert seen.setup == other_seen.setup
        assert seen.legal_moves == true.legal_moves
        assert seen.lead == true.lead
        assert threats_to(Side.GOOD, seen) == threats_to(Side.GOOD, other_seen)


def test_goods_memory_is_the_truth_but_for_the_wall(seed):
    match = finished_match(seed)
    for known, true in zip(match.view(Side.GOOD).turns, turns_of(seed), strict=True):
        assert str(known.after.with_wall(None)) == str(true.after.with_wall(None))
        assert known.after.wall.octagon in (None, true.after.wall.octagon)


def test_events_account_for_every_change_of_colour_and_are_put_in_words(seed):
    story = finished_match(seed).view(Side.EVIL)
    for index, turn in enumerate(story.turns):
        coloured = [event.cells for event in story.events(index) if isinstance(event, events.Coloured)]
        assert Counter(sum(coloured, ())) == Counter(turn.before.setup.green ^ turn.after.setup.green)
        assert story.narration(index)[0].isupper()
    assert story.events()[-1] == events.Ended(story.outcome)
