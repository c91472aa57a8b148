import os
import subprocess
import sys
from threading import Event

import pytest

from ai.bench import bench
from ai.search import alphabeta
from ai.search.chart import FAR, chart_of
from ai.search.evaluation import FEATURES, evaluate
from ai.search.work import MOST_FEATURES, WIN, Work
from ai.searcher import Limits, Root, Searcher
from ai.weights import load
from citadel.compiler import records
from citadel.moves import Move
from citadel.pieces import Side
from tests.citadel.positions import after, position, random_match

FINGERPRINT = 330405  # Changes with the search or its weights. A refactor must leave it alone.


def best(start, depth=5, **root):
    return Searcher().search(Root(start, **root), Limits(depth=depth))


def test_the_fingerprint():
    assert bench()[0] == FINGERPRINT


def test_there_is_a_weight_for_each_feature():
    assert len(load()) == FEATURES <= MOST_FEATURES


@pytest.mark.parametrize(
    ("start", "plies"),
    [
        (position("Wa1,Ca9"), 1),
        (position("Wa1,Rj8,Cm7", doors="ggge"), 1),
        (position("Wj1,Ca8z3", doors="ggge", wall="gone:0"), 3),
        (position("Wa1,Cm9", reserve="U", quiet=29), 1),
    ],
    ids=["stone", "door", "door in two", "stall"],
)
def test_it_finds_the_quickest_win(start, plies):
    report = best(start)
    assert (report.score, len(report.plan)) == (WIN - plies, plies)
    assert after(start, *map(str, report.plan)).outcome.winner is Side.GOOD


def test_it_blocks_a_winning_door_run_with_the_wall():
    assert best(position("Wj7,Ta6z3", doors="ggge", side="e"), depth=4).move.text == "set-j8"


def test_it_shields_a_stunned_canuk_with_the_wall():
    assert best(position("Wa1,Ca9z2", side="e")).move.text in {"set-a6", "set-a7", "set-a8"}


def test_it_finishes_a_wall_that_has_nothing_behind_it():
    assert best(position("Wa1,Cm8s,Tk8hz3", wall="a7:1"), depth=2).move.text == "a1*N"


def test_a_position_is_judged_alike_whatever_was_judged_before():
    def judge(work, start):
        work.floor, work.chart, work.frames[0].pos = start.floor, chart_of(start.board), start.state
        return evaluate(work, work.frames[0])

    def new_work():
        work = records(Work, 1)[0]
        work.weights[:FEATURES], work.sight = load(), FAR
        return work

    used = new_work()
    for turn in random_match(3).view(Side.EVIL).turns[:80:4]:
        for move in turn.before.legal_moves[::5]:
            sister = turn.before.play(move).after
            assert judge(used, sister) == judge(new_work(), sister)


def test_it_steps_into_line_only_with_a_mage_who_will_still_be_stunned():
    assert best(position("Wa1,Cg9z2", wall="gone:0")).score == WIN - 3
    assert not best(position("Wa1,Cg9z1", wall="gone:0"), depth=3).is_decided


def test_it_does_not_count_on_the_fools_luck():
    """Some stagger of his stops on the doorstep, and he would win from there, but he cannot choose it."""
    assert not best(position("Wa1z3,Jj6,Ca9s,Ta8hz3", doors="ggge", wall="gone:0"), depth=3).is_decided


def test_it_moves_even_when_every_move_is_pointless():
    start = position("Wa1,Pa2s,Sb1s,Mb2s,Cm9")
    assert best(start).move in start.legal_moves


def test_a_leaning_tips_the_choice():
    start = position("Wa1,Cm8", reserve="FUR")
    dull = Move.parse("a1-b1", start.board)
    assert best(start).move != dull
    assert best(start, leanings={dull: 400}).move == dull


def test_short_sight_overlooks_a_long_bolt():
    start = position("Wa1,Ca9")
    assert best(start, depth=1, sight=3).move.text != "a1*N"


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("seed", range(4))
def test_every_move_that_it_chooses_is_legal(seed, threads):
    searcher = Searcher(threads)
    for turn in random_match(seed).view(Side.EVIL).turns[::3]:
        assert turn.before.is_legal(searcher.search(Root(turn.before), Limits(nodes=1500)).move)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_search_with_no_limit_can_be_halted_from_another_thread(threads):
    start = position("Wa1,Cm8", reserve="FURPSMJVGGGGGTT")
    assert start.is_legal(Searcher(threads).search(Root(start), Limits(seconds=0.05)).move)


def test_a_search_halted_before_it_begins_still_gives_a_move():
    searcher, stopped = Searcher(), Event()
    searcher.halt(stopped)
    assert searcher.search(Root(position("Wa1,Cm8")), Limits(), stopped=stopped).depth == 1


def test_the_recursive_functions_have_one_signature_each():
    """A second one runs when freshly compiled, and crashes when loaded from the cache."""
    best(position("Wa1,Cm8", reserve="J"))
    assert len(alphabeta.negamax.signatures) == 1
    assert len(alphabeta.quiesce.signatures) <= 1


SEARCH = """
from ai.bench import middle_games
from ai.searcher import Limits, Root, Searcher
for start in middle_games()[::3]:
    report = Searcher().search(Root(start), Limits(depth=3))
    print(start.perft(2), report.nodes, report.score, *report.plan)
"""


@pytest.mark.slow
def test_the_cached_code_and_plain_python_search_alike():
    """Plain Python checks every index, so this also shows that the compiled code stays in bounds."""
    best(position("Wa1,Cm8"))  # Fills the cache, for the first child to load.
    cached, plain = (
        subprocess.run(
            [sys.executable, "-P", "-W", "ignore::RuntimeWarning", "-c", SEARCH],
            env={**os.environ, "NUMBA_DISABLE_JIT": switch},
            capture_output=True,
            text=True,
            check=True,
        ).stdout
        for switch in "01"
    )
    assert len(cached.splitlines()) == 4
    assert cached == plain
