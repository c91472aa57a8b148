from dataclasses import replace
from queue import SimpleQueue

import pytest

from ai.belief import wall_belief
from ai.levels import LEVELS, TOP_LEVEL
from ai.mind import Mind
from ai.player import Computer
from ai.searcher import Limits, Searcher
from ai.wallcraft import ambushes, caution
from citadel.match import Match
from citadel.moves import Move
from citadel.pieces import Side
from citadel.threats import throws_piece_away
from tests.citadel.positions import played, position, random_match, seat_view

OPENING = ("W@1-d1", "C@4-j9", "R@2-i1")
QUICK = Limits(nodes=5000)


def test_good_thinks_alike_wherever_an_unmet_wall_stands():
    views = (played(Match(seed=1), *OPENING, f"set-{at}").view(Side.GOOD) for at in ("d6", "k7", "a9"))
    reports = [replace(Mind(TOP_LEVEL, seed=7).think(view, QUICK), seconds=0) for view in views]
    assert reports[0] == reports[1] == reports[2]


def test_the_belief_rules_out_what_has_been_walked_or_shot_through():
    match = played(Match(seed=1), *OPENING, "set-a7", "d1*N", "j9-j7")
    belief = wall_belief(match.view(Side.GOOD))
    names = {octagon.name for octagon in belief}
    assert {"a7", "m5"} <= names
    assert not {"d6", "d8", "j8", "j7", "c9", "a5"} & names
    assert sum(belief.values()) == pytest.approx(1)
    assert wall_belief(played(match, "d1-a1", "j7-j8", "a1*N").view(Side.GOOD)) == {
        match.board.octagon_named["a7"]: 1
    }
    assert not wall_belief(played(match, "lift").view(Side.GOOD))


@pytest.mark.parametrize("seed", range(8))
def test_the_belief_never_rules_out_the_truth(seed):
    match = random_match(seed)
    good, evil = match.view(Side.GOOD), match.view(Side.EVIL)
    for ply in range(match.ply):
        wall, belief = evil.rewound(ply).position.wall.octagon, wall_belief(good.rewound(ply))
        assert wall in belief if wall else not belief


def test_good_fears_a_walk_that_the_wall_could_end_in_canuks_line():
    start = position("Wa1,Cm7", reserve="UT", wall="?:10")
    risks = caution(Searcher(), seat_view(start))
    crossing, stopping_short = (risks.get(Move.parse(move, start.board), 0) for move in ("a1-a9", "a1-a4"))
    assert crossing < -10
    assert stopping_short == 0


def test_evil_sets_the_wall_to_strand_the_wizard_in_canuks_line():
    """The Wizard will want the doorstep on j9, and must cross Canuk's rank to reach it."""
    start = position("Wj1,Ca6", doors="ggge", reserve="U", side="e")
    traps = ambushes(Searcher(), seat_view(start), 2000)
    assert max(traps, key=traps.get).text == "set-j7"


def test_a_low_level_forgets_a_grue_that_keeps_still():
    match = played(
        Match(position("Wa1,Ga7,Cm8", reserve="U", wall="gone:0")), "a1-a2", "m8-m9", "a2-a1", "m9-m8"
    )
    keen = replace(TOP_LEVEL, nodes=1)
    assert Mind(keen).think(match.view(Side.GOOD)).move.text == "a1*N"
    assert Mind(replace(keen, memory=1)).think(match.view(Side.GOOD)).move.text != "a1*N"


def test_the_lowest_level_throws_no_piece_away():
    view = seat_view(position("Wa1,Pd4,Sd1,Me4,Cm8"))
    assert not any(
        throws_piece_away(view.position, Mind(LEVELS[0], seed).think(view).move) for seed in range(60)
    )


@pytest.mark.parametrize("level", LEVELS[:4], ids=lambda level: level.name)
def test_a_leader_makes_progress_rather_than_sit_on_its_lead(level):
    view = seat_view(position("Wa1,Pm5,Cm8", reserve="UVGGGGGTT", side="e", quiet=20))
    assert view.position.lead < 0
    for seed in range(5):
        after = view.position.play(Mind(level, seed).think(view).move).after
        assert after.moves_until_stall > view.position.moves_until_stall


def test_the_top_level_varies_its_openings():
    view = Match().view(Side.GOOD)
    assert len({Mind(TOP_LEVEL, seed).think(view, QUICK).move for seed in range(12)}) > 1


def test_a_cancelled_question_is_never_answered_and_the_next_one_is():
    computer, answers = Computer(replace(TOP_LEVEL, nodes=10**15)), SimpleQueue()
    computer.ask(played(Match(seed=1), *OPENING).view(Side.EVIL), answers.put)
    computer.cancel()
    computer.ask(seat_view(position("Wa1,Ca9")), answers.put)
    assert answers.get(timeout=300).text == "a1*N"
    assert answers.empty()
