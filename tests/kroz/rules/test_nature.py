"""What levels do by themselves."""

import pytest

from kroz.events import Appeared, Died, Hurt
from kroz.kinds import Kind
from tests.kroz.drawing import after, count, draw, field, only, places, play, shows, wait


@pytest.mark.parametrize("statues", [">", ">>>>>"])
def test_statues_steal_one_iteration_in_18_however_many_there_are(statues):
    assert 999 - after("5" * 5400, "P " + statues, gems=999).inventory.gems == pytest.approx(300, rel=0.15)


def test_theft_can_kill():
    assert only(wait(draw("P >", gems=0), 300), Died) == [Died(Kind.STATUE)]


def test_theft_ends_with_the_last_statue():
    game = after("w", "P> >", power=50, gems=99)
    assert only(wait(game, 200), Hurt)
    play(game, "66w")
    assert not only(wait(game, 200), Hurt)


@pytest.mark.parametrize(
    ("drawing", "features", "odds"), [("G", {}, 28), ("GGGG", {}, 28), ("G", {"generator_odds": 10}, 10)]
)
def test_generators_breed_at_one_rate_anywhere_on_the_floor(drawing, features, odds):
    births = only(wait(draw("P#" + drawing, "##", delay_slow=30_000, **features), 5600), Appeared)
    assert len(births) == pytest.approx(5600 / odds, rel=0.18)
    assert {birth.kind for birth in births} == {Kind.RED}
    assert max(birth.cells[0] for birth in births) > 1400


def test_breeding_ends_with_the_generator_and_keeps_out_of_no_spawn_fields():
    assert count(after("w" + "5" * 200, "PG"), "1") == 0
    game = after("5" * 4, "P#G  ", fill="#", generator_odds=1, fields=[field("no_spawn", 3, 0, 3, 0)])
    shows(game, "P#G 1")


def test_lava_spreads_side_to_side_but_not_diagonally_or_over_the_player():
    game = after("5" * 600, "P V+X# ", "##### ", fill="#", lava_rate=1000)
    shows(game, "PVVVV# ", "##### ")


def test_the_lava_rate_is_the_number_of_samples_on_one_iteration_in_ten():
    stripes = ["V" * 64, " " * 64] * 11
    game = after("5" * 1000, "P" + stripes[0][1:], *stripes[1:], lava_rate=4, fill="#")
    assert 11 * 64 - count(game, " ") == pytest.approx(704 * (1 - (1 - 1 / 1472) ** 400), rel=0.25)


def test_the_forest_grows_one_tree_in_four():
    game = after("5" * 1500, "P#", "##", "   /", tree_rate=1000)
    assert count(game, " ") == 0
    assert count(game, "\\") / 1468 == pytest.approx(1 / 4, abs=0.04)


@pytest.mark.parametrize(("source", "rate"), [("V", "lava_rate"), ("/", "tree_rate")])
def test_nothing_grows_in_a_no_growth_field(source, rate):
    game = after(
        "5" * 400, f"P#{source}   ", fill="#", fields=[field("no_growth", 4, 0, 4, 0)], **{rate: 1000}
    )
    assert places(game, " ") == [(4, 0), (5, 0)]


def test_water_evaporates():
    assert count(after("5" * 300, "PRRR"), "R") == 3
    assert count(after("5" * 300, "PRRR", evaporation_rate=1000), "R") == 0


def test_blinking_walls_come_and_go_but_never_on_the_player():
    game = after("6", "P77", blinking_walls="on")
    history = "".join(wait(game, 1) is not None and game.rows()[0][2] for _ in range(1500))
    assert "7~" in history and "~7" in history
    play(game, "4")
    assert game.rows()[0][:2] == "P7"


def test_freeze_stops_none_of_them():
    game = draw("PZ>GV", "R", generator_odds=2, lava_rate=1000, evaporation_rate=1000, seed=3)
    events = play(game, "6" + "5" * 58)
    assert {event.kind for event in only(events, Hurt | Appeared)} == {Kind.STATUE, Kind.RED, Kind.LAVA}
    assert count(game, "R") == 0
