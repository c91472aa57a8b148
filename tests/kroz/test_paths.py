"""Playing by mouse."""

import pytest

from kroz.game import Status
from kroz.grid import cell_at, xy
from kroz.paths import Push, Walk
from tests.kroz.drawing import draw, field, places, shows, where

SIDEWAYS = {"sideways": "on", "gravity": "on"}


def route(game, x, y, rush=False):
    cells = Walk(cell_at(x, y), rush).route(game)
    return cells and [xy(cell) for cell in cells]


def follow(game, order):
    while (action := order.next_action(game)) is not None:
        game.act(action)
    return game


def click(game, x, y, rush=False):
    return follow(game, Walk(cell_at(x, y), rush))


def test_a_path_is_the_shortest_and_uses_diagonals_only_where_they_help():
    assert route(draw("", "P"), 3, 1) == [(1, 1), (2, 1), (3, 1)]
    assert route(draw("P#", " #"), 2, 0) == [(0, 1), (1, 2), (2, 1), (2, 0)]


def test_each_step_of_a_walk_is_an_ordinary_move():
    game = click(draw("P+"), 9, 0)
    assert (where(game), game.iterations, game.inventory.gems) == ((9, 0), 9, 21)


@pytest.mark.parametrize("hazard", "1eV=DUL.?]cA")
def test_a_safe_path_keeps_off_a_hazard_unless_it_is_clicked(hazard):
    game = draw(f"P{hazard} ", fill="#", keys=1)
    assert (route(game, 2, 0), route(game, 1, 0)) == (None, [(1, 0)])


@pytest.mark.parametrize(
    ("hazard", "crossed"), [*((char, True) for char in "1eV"), *((char, False) for char in "=DUL.?")]
)
def test_a_rush_goes_through_monsters_and_lava_but_nothing_worse(hazard, crossed):
    game = click(draw(f"P{hazard} ", fill="#", keys=1), 2, 0, rush=True)
    assert (where(game) == (2, 0)) == (game.inventory.gems < 20) == crossed


def test_a_wall_cannot_be_walked_to():
    assert route(draw("P #"), 2, 0) is None


def test_a_path_has_at_most_64_steps():
    game = draw("P", "#" * 63, "", fill=" ")
    assert len(route(game, 62, 2)) == 64
    assert route(game, 61, 2) is None


def test_a_path_walks_into_what_cannot_be_seen_and_is_then_planned_again():
    game = draw("P:", "")
    assert route(game, 3, 0)[0] == (1, 0)
    shows(click(game, 3, 0), " # P")


def test_a_hidden_wall_is_bumped_only_once():
    game = click(draw("P#", hide_level="on"), 3, 0)
    assert (where(game), game.score) == ((3, 0), -20)


def test_a_walk_dodges_a_monster_that_steps_into_its_way():
    game = click(draw("", "P" + " " * 20 + "1", ""), 40, 1)
    assert (where(game), game.inventory.gems) == ((40, 1), 20)


def test_a_walk_ends_at_a_locked_door_and_on_the_next_level():
    assert click(draw("P D"), 2, 0).iterations == 1
    assert not click(draw("PL", hide="stairs"), 5, 0).started


def test_in_a_confusing_mist_the_mouse_reaches_only_a_neighbour_but_goes_the_right_way():
    game = draw("P", fields=[field("confusion", 0, 0, 5, 5)])
    assert route(game, 2, 0) is None
    assert where(click(game, 1, 1)) == (1, 1)


def test_a_sideways_path_climbs_ropes_and_never_falls_into_a_pit():
    assert where(click(draw(" │  ", " │##", "P│", "##", **SIDEWAYS), 3, 0)) == (3, 0)
    game = click(draw("P    ", "##=##", fill="#", **SIDEWAYS), 4, 0)
    assert (where(game), game.status) == ((0, 0), Status.PLAYING)


def test_a_walk_against_gravity_gives_up():
    game = click(draw(*[""] * 22, "P", gravity="on"), 0, 0)
    assert where(game) == (0, 22)


def test_the_player_gets_behind_a_boulder_and_pushes_it_to_its_goal():
    game = draw("", "  0  P")
    order = Push(cell_at(2, 1), cell_at(6, 5))
    assert xy(order.route(game)[-1]) == (6, 5)
    follow(game, order)
    assert (places(game, "0"), where(game)) == ([(6, 5)], (5, 4))


def test_a_boulder_may_be_sent_into_water():
    shows(follow(draw("P0 R"), Push(cell_at(1, 0), cell_at(3, 0))), "  PR")


@pytest.mark.parametrize(
    ("rows", "goal"),
    [
        (["P0"], (3, 1)),
        (["P0 #"], (4, 0)),
        (["P0 R"], (4, 0)),
        (["#0", "P"], (4, 0)),
        (["P0"], (1, 0)),
        (["P+"], (3, 0)),
    ],
)
def test_a_push_needs_a_straight_clear_line_and_room_behind(rows, goal):
    game = draw(*rows)
    order = Push(cell_at(1, 0), cell_at(*goal))
    assert (order.route(game), order.next_action(game)) == (None, None)


def test_a_push_stops_at_something_unseen():
    game = follow(draw("P0 :"), Push(cell_at(1, 0), cell_at(6, 0)))
    shows(game, " P0:")
