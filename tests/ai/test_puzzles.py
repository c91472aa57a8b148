from collections import Counter

import pytest

from ai.puzzles.collection import FILE, Goal, Puzzle, puzzles, write_puzzles
from ai.puzzles.finding import WANTED, find_puzzles, in_the_open, is_sound
from ai.puzzles.proof import Prover, every_turn
from citadel.moves import Move
from citadel.pieces import Kind, Side, WallState
from citadel.position import Position


def position(pieces, doors="ggee", wall="gone:0", side="g"):
    return Position.parse(f"great 58g1x58e 39g1x8g8e1x39e {doors} {pieces} - - {wall} - {side} 7 0")


def solutions(start, goal, moves):
    return {str(move) for move in Prover(start.to_move, goal).solutions(start, moves)}


@pytest.mark.parametrize("puzzle", puzzles(), ids=lambda puzzle: puzzle.name)
def test_each_puzzle_is_proved_and_hides_nothing(puzzle):
    start = Position.parse(puzzle.position)
    assert is_sound(puzzle)
    assert start.to_move is Side.EVIL or str(start.as_good_sees_it()) == str(start)


def test_there_are_twenty_from_easy_to_hard_as_the_finder_writes_them():
    assert len({puzzle.name for puzzle in puzzles()}) == 20
    assert Counter((puzzle.moves, puzzle.goal) for puzzle in puzzles()) == WANTED
    assert [puzzle.moves for puzzle in puzzles()] == sorted(puzzle.moves for puzzle in puzzles())
    assert write_puzzles(puzzles()) == FILE.read_text()


def test_a_puzzle_with_a_defence_or_a_quicker_way_is_not_sound():
    guarded, open_door = position("Rj6,Tl8", "ggge"), position("Rj8,Ta5", "ggge")
    assert not is_sound(Puzzle(str(guarded), Goal.WIN, 2, "j6-j7"))
    assert not is_sound(Puzzle(str(open_door), Goal.WIN, 2, "j8-j9"))
    assert is_sound(Puzzle(str(open_door), Goal.WIN, 1, "j8-@4"))


def test_every_stagger_of_the_fool_is_played_out_once():
    start = position("Ja1,Tm9")
    staggers = [turn.record.stagger for turn in every_turn(start, Move.parse("a1-b2", start.board))]
    first = start.board.octagon_named["b2"]
    walks = [(first,)]
    for _ in range(3):
        walks = [(*walk, step.octagon) for walk in walks for step in start.board.steps[walk[-1]].values()]
    assert Counter(staggers) == Counter(walk[1:] for walk in walks)


def test_a_win_that_needs_luck_is_no_solution():
    # A crimson square stops the Fool dead. After a straight step he may stagger away from the door.
    assert solutions(position("Jj8,Ta5", "ggge"), Goal.WIN, 2) == {"j8-i9", "j8-k9"}
    assert "j8-j9" in solutions(position("Pj8,Ta5", "ggge"), Goal.WIN, 2)


def test_good_may_not_count_on_knowing_where_the_wall_is_set():
    # The Wizard has two lines to Canuk, one of them off the Mirror. The Wall can block either, but not both.
    start = position("Wd8,Cj8z3", wall="ready:10", side="e")
    sets = [start.play(move).after for move in start.legal_moves if move.goal]
    assert len(sets) > 40 and all(solutions(seen, Goal.MAGE, 1) for seen in sets)
    assert Prover(Side.GOOD, Goal.MAGE).defence(start, 1).refutes


def test_the_defence_refutes_if_it_can_and_otherwise_holds_out():
    prover = Prover(Side.GOOD, Goal.WIN)
    defence = prover.defence(position("Rj8,Tk8", "ggge", side="e"), 1)
    assert (str(defence.move), defence.refutes) in {("k8-j8", True), ("k8-j9", True)}
    defence = prover.defence(position("Rj8,Pk9,Ta5", "ggge", side="e"), 2)
    assert not defence.refutes


def test_secrets_leave_the_hall_for_a_puzzle_of_goods():
    opened = in_the_open(position("Wa1,Gc7,Cm9", wall="e7:4"))
    assert opened.reserve(Side.EVIL) == (Kind.GRUE,) and len(opened.pieces) == 2
    assert (opened.wall.state, opened.wall.strength) == (WallState.LIFTED, 4)


@pytest.mark.slow
def test_the_finder_takes_a_sound_puzzle_from_self_play():
    assert is_sound(next(find_puzzles(range(1, 100))).puzzle)
