from threading import Thread

import pytest

from ai.review import Review
from citadel.match import Match
from citadel.moves import Move
from citadel.pieces import Side
from citadel.position import Position

FLOOR = "great 58g1x58e 39g1x8g8e1x39e ggee"


def story(pieces, moves, wall="ready:10", side="g"):
    match = Match(Position.parse(f"{FLOOR} {pieces} - - {wall} - {side} 5 0"), seed=1)
    for text in moves:
        match.play(Move.parse(text, match.board))
    if not match.outcome:
        match.resign(Side.GOOD)
    return match.view(Side.EVIL)


def reviewed(*arguments, **options):
    review = Review(story(*arguments, **options), nodes=2000)
    review.run()
    return review


def test_a_missed_bolt_is_a_turning_point_with_the_bolt_as_the_better_move():
    review = reviewed("Wb1,Pk1,Cb9,Tk9", ["k1-k2", "b9*S"])
    assert [(point.ply, str(point.better)) for point in review.turning_points] == [(0, "b1*N")]
    assert review.evaluations[0] > 0 > review.evaluations[1]
    assert (len(review.evaluations), review.progress) == (3, 1)


def test_evil_is_judged_too():
    review = reviewed("Wb1,Pk1,Cb9,Tk9", ["k9-k8", "b1*N"], side="e")
    assert [(point.ply, str(point.better)) for point in review.turning_points] == [(0, "b9*S")]


def test_the_better_move_is_the_same_wherever_an_unmet_wall_stands():
    reviews = [reviewed("Wb1,Pk1,Cb9,Tk9", ["k1-k2", "b9*S"], wall=f"{at}:10") for at in ("h7", "m8")]
    assert reviews[0].turning_points == reviews[1].turning_points != []


def test_running_into_the_wall_is_bad_luck_and_no_mistake():
    """The Wizard's walk to safety stops short, in Canuk's line."""
    review = reviewed("Wa4,Pk1,Cm7,Tk9", ["a4-a8", "m7*W"], wall="a8:10")
    assert [point.better for point in review.turning_points] == [None]


def test_it_waits_for_the_end_and_for_the_true_story():
    finished = story("Wb1,Cc9", [])
    for view in (finished.with_verdict(None), Match().view(Side.GOOD).with_verdict(finished.verdict)):
        with pytest.raises(ValueError, match="finished match"):
            Review(view)


def test_cancelling_ends_even_an_endless_search():
    review = Review(story("Wb1,Fd1,Pk1,Cc9,Ve9,Tk9", ["k1-k2"]), nodes=10**15)
    thread = Thread(target=review.run, daemon=True)
    thread.start()
    review.cancel()
    thread.join(120)
    assert not thread.is_alive()
    assert review.evaluations == []
