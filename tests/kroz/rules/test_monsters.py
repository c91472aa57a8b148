"""How Kroz's own monsters and moving walls move."""

import pytest

from kroz.episode import Script
from kroz.events import Moved
from kroz.grid import xy
from kroz.kinds import Kind
from tests.kroz.drawing import after, count, draw, only, places, play, shows, wait

SIDEWAYS = {"sideways": "on", "gravity": "on"}


def one_move(*rows, **details):
    return after("5", *rows, delay_slow=1, delay_medium=1, delay_fast=1, delay_wall=1, **details)


def test_a_monster_is_only_a_cell_so_writing_one_makes_it_and_overwriting_ends_it():
    game = after("65555", "P!   2", scripts=[Script("put floor 5 0\nput red 8 0")])
    shows(game, " P     1 ")


def test_a_monster_steps_toward_the_player_on_both_axes():
    shows(one_move("P  1", "", "", "2  3"), "P 1 ", "    ", "2 3 ", "    ")


def test_a_blocked_monster_never_sidesteps():
    shows(one_move("P #1"), "P #1", "    ")


def test_monsters_move_ring_by_ring_and_each_ring_in_reading_order():
    game = draw("      1", " 1   1", "", "   P", "", "1  1", delay_slow=1)
    [moved] = only(wait(game, 1), Moved)
    assert [xy(origin) for origin, _ in moved.moves] == [(1, 1), (5, 1), (3, 5), (6, 0), (0, 5)]


def test_a_packed_line_advances_without_gaps_from_every_side():
    game = one_move("1   1   1", " 1  1  1 ", "", "", "11  P  11", "", "", " 1  1  1 ", "1   1   1")
    line = ["", " 1  1  1 ", "  1 1 1  ", "", " 11 P 11 ", "", "  1 1 1  ", " 1  1  1 ", ""]
    shows(game, *(row.ljust(9) for row in line))


def test_kinds_move_in_separate_passes_so_red_waits_behind_blue():
    shows(one_move("P  31"), "P 3 1")
    shows(one_move("P  13"), "P 13 ")


@pytest.mark.parametrize(
    ("key", "before", "expected"), [("w", "P1   111", "P   111 "), ("6", "PB  1   111", " P     111 ")]
)
def test_nothing_moves_twice_after_a_whip_or_a_bomb(key, before, expected):
    shows(after(key, before, delay_slow=1), expected)


def test_on_a_sideways_level_columns_move_outward_left_first_and_bottom_first():
    game = draw("1     1", "11 P 11", "#######", delay_slow=1, **SIDEWAYS)
    [moved] = only(wait(game, 1), Moved)
    assert [xy(origin) for origin, _ in moved.moves] == [(1, 1), (5, 1), (0, 1), (0, 0), (6, 1), (6, 0)]


def test_a_stack_keeps_its_footing():
    shows(one_move("    2", "    2", "P   2", "#####", **SIDEWAYS), "   2 ", "   2 ", "P  2 ")


@pytest.mark.parametrize("mover", "1Meh")
def test_on_a_sideways_level_nothing_walks_on_air_climbs_or_falls(mover):
    game = after("5" * 20, f"     {mover}  {mover}", "    ##", "P", "#", **SIDEWAYS)
    assert places(game, mover) == [(4, 0), (8, 0)]


def test_the_bottom_fence_is_footing():
    assert places(one_move(*[""] * 22, "P   1", **SIDEWAYS), "1") == [(3, 22)]


@pytest.mark.parametrize(("monster", "gems"), [("1", 19), ("2", 18), ("3", 17), ("e", 16), ("u", 19)])
def test_a_monster_that_reaches_the_player_takes_gems_and_dies_for_no_points(monster, gems):
    game = after("5" * 7, "P" + monster)
    assert (game.inventory.gems, game.score, count(game, monster)) == (gems, 0, 0)


@pytest.mark.parametrize(("monster", "value"), [("1", 10), ("2", 20), ("3", 30), ("e", 40)])
def test_a_monster_that_runs_into_a_crumbling_wall_dies_with_it_and_pays(monster, value):
    game = after("5" * 7, "P X" + monster)
    shows(game, "P   ")
    assert game.score == value


def test_moving_walls_enter_only_floor_and_do_no_harm():
    game = one_move("M+PM", "", "  M", "  M")
    shows(game, "M+PM", "  M ", "  M ", "    ")
    assert game.inventory.gems == 20


def test_monsters_die_on_moving_walls():
    game = after("5", "P M1", delay_slow=1)
    shows(game, "P   ")
    assert game.score == 10


@pytest.mark.parametrize(
    ("monster", "value"), [("1", 10), ("2", 20), ("3", 30), ("e", 40), ("u", 10), ("h", 50)]
)
@pytest.mark.parametrize(
    ("key", "drawing"), [("w", "P?"), ("6", "P?"), ("6", "PB ?"), ("6", "P» ?"), ("6", "P0?")]
)
def test_every_way_of_killing_pays_the_standard_value(monster, value, key, drawing):
    game = after(key, drawing.replace("?", monster))
    assert (game.score, count(game, monster)) == (value, 0)


def test_a_moving_wall_carries_its_damage():
    game = draw("PM", power=0)
    play(game, "w22" + "5" * 4)
    assert places(game, "M") == [(0, 1)]
    assert {xy(cell): strikes for cell, strikes in game.strikes.items()} == {(0, 1): 1}


def test_a_hidden_mover_shows_once_it_moves():
    game = draw("P    M", hide="moving_wall")
    assert Kind.MOVING_WALL not in game.faces()
    wait(game, 7)
    assert Kind.MOVING_WALL in game.faces()
