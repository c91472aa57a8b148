"""Gravity and ropes."""

import pytest

from kroz.events import Walked
from kroz.game import Status
from tests.kroz.drawing import after, draw, field, only, places, play, shows, wait, where

SIDEWAYS = {"sideways": "on", "gravity": "on"}


def column(game, x, height):
    return "".join(row[x] for row in game.rows()[:height])


def downward(cells, x=0):
    return [" " * x + cell for cell in cells]


@pytest.mark.parametrize(("rate", "depth"), [(0, 12), (1, 6), (3, 3)])
def test_the_player_falls_at_the_levels_rate_and_nothing_else_does(rate, depth):
    game = after("5" * 12, "P +", gravity="on", gravity_rate=rate)
    assert (where(game), places(game, "+"), game.iterations) == ((0, depth), [(2, 0)], 12)


def test_a_fall_does_no_harm():
    game = draw("P", gravity="on")
    assert all(event.fell for event in only(wait(game, 40), Walked))
    assert (where(game), game.inventory.gems, game.score) == ((0, 22), 20, 0)


def test_a_fall_sets_off_what_a_step_would():
    game = after("555", *"PK1V", gravity="on")
    assert (game.inventory.keys, game.inventory.gems) == (1, 9)
    assert after("5", *"P=", gravity="on").status is Status.DEAD
    assert after("5", *"PL", gravity="on").number == 3
    assert where(after("5", "P#U ", "U", fill="#", gravity="on")) == (3, 0)
    shows(after("5", *"P:", gravity="on"), *"P#")


@pytest.mark.parametrize("support", "#~D0│Rⁿ")
def test_what_holds_the_player_up_does_so_for_free(support):
    game = after("555", "P", support, gravity="on", keys=1)
    shows(game, "P", support)
    assert (game.score, game.inventory.gems, game.inventory.keys) == (0, 20, 1)


@pytest.mark.parametrize("key", "789")
def test_there_is_no_jumping_on_a_sideways_level(key):
    game = after(key, "+++", " P", "###", **SIDEWAYS)
    assert (where(game), game.inventory.gems, game.iterations) == ((1, 1), 20, 0)


def test_gravity_alone_allows_a_step_up():
    assert where(after("9", "", "P#", "##", gravity="on")) == (1, 0)


def test_a_rope_can_be_caught_from_below_climbed_and_left_in_any_direction():
    game = after("98555", "", " │#", " │", "P", "#", **SIDEWAYS)
    assert where(game) == (1, 1)
    play(game, "9")
    shows(game, "  P", " │#", " │ ")


def test_a_drop_rope_can_be_reached_overhead():
    assert places(after("8", "╣ ╣", "P", "#", **SIDEWAYS), "╣") == []


@pytest.mark.parametrize(("coil", "other"), ["╣║", "║╗", "╗╝", "╝╜", "╜╣"])
def test_a_drop_rope_unrolls_the_others_of_its_number_to_one_cell_above_the_fence(coil, other):
    game = after("6", f"P{coil} {coil}{other}")
    assert (column(game, 1, 2), column(game, 3, 23), column(game, 4, 2)) == (
        "P ",
        "│" * 22 + " ",
        other + " ",
    )


def test_a_rope_falls_over_small_things_and_through_a_coil_of_its_own_number():
    game = after("6", "P╣ ╣", *downward("+1-╣ W#", x=3))
    assert column(game, 3, 8) == "││││││W#"


@pytest.mark.parametrize("obstacle", "XD#R/\\BV=AU;:`!O456789±Y0~│ⁿK<?║L")
def test_a_rope_stops_one_cell_above_an_obstacle(obstacle):
    assert column(after("6", "P╣ ╣", *downward("  " + obstacle, x=3)), 3, 4) == "││ " + obstacle


def test_a_rope_hangs_past_a_close_spell_and_spares_it():
    assert column(after("6", "P╣ ╣", *downward(" ⌠  #", x=3)), 3, 6) == "││⌠│ #"


def test_a_player_in_a_ropes_way_ends_up_on_it():
    game = after("6555", " ╣", "", "P╣", "#", **SIDEWAYS)
    assert where(game) == (1, 2)
    play(game, "4")
    assert column(game, 1, 4) == "││││"


@pytest.mark.parametrize(
    ("fields", "expected"), [([], "││     #"), ([field("rope_path", 2, 0, 2, 9)], "││││││ #")]
)
def test_only_on_a_rope_path_does_a_rope_go_on_once_its_obstacle_is_gone(fields, expected):
    game = after("622w", "P╣╣", *downward("  /   #", x=2), fields=fields)
    assert column(game, 2, 8) == expected
