"""Teleports and tunnels."""

from kroz.events import Lacked, Tunnelled
from kroz.grid import cell_at
from tests.kroz.drawing import after, count, draw, field, only, play, where


def landings(game, times):
    return [play(game, "t") and where(game) for _ in range(times)]


def trips(game, times, start=(0, 0)):
    """Where a step to the right leads, with the player put back at `start` after each."""
    exits = []
    for _ in range(times):
        play(game, "6")
        exits.append(where(game))
        game.world.place_player(cell_at(*start))
    return exits


def test_teleports_land_on_plain_floor_and_cycle_before_they_repeat():
    game = draw("-+ # -   ", "│P 7", fill="#", teleports=99)
    visited = landings(game, 28)
    assert set(visited) == {(2, 0), (4, 0), (6, 0), (7, 0), (8, 0), (1, 1), (2, 1)}
    assert len(set(visited[7:14])) == 7
    assert visited[7:14] == visited[14:21]


def test_the_round_of_teleports_differs_by_seed():
    assert len({where(after("t", "P", teleports=1, seed=seed)) for seed in range(5)}) == 5


def test_a_scroll_is_spent_and_a_trap_is_free():
    assert after("t", "P", teleports=2).inventory.teleports == 1
    game = after("6", "P.", teleports=2)
    assert (game.inventory.teleports, count(game, ".")) == (2, 0)
    assert where(game) != (1, 0)


def test_with_nowhere_to_land_the_scroll_is_kept():
    game = draw("P", fill="#", teleports=1)
    assert play(game, "t") == [Lacked("teleports")]
    assert game.inventory.teleports == 1


def test_target_fields_steer_teleports_and_no_teleport_fields_overrule_them():
    fields = [
        field("teleport_target", 5, 5, 7, 5),
        field("teleport_target", 9, 9, 9, 9),
        field("no_teleport", 6, 0, 6, 9),
    ]
    assert set(landings(draw("P", teleports=9, fields=fields), 9)) == {(5, 5), (7, 5), (9, 9)}


def test_a_tunnel_leads_beside_another_and_stays():
    game = draw("PU#U ", fill="#")
    assert only(play(game, "6"), Tunnelled) == [Tunnelled(cell_at(1, 0), cell_at(3, 0), cell_at(4, 0))]
    assert (game.rows()[0][:5], game.iterations) == (" U#UP", 1)


def test_trips_go_round_every_other_tunnel_and_exit_in_reading_order():
    game = draw("PU# U # U", "######## ", fill="#")
    assert trips(game, 5) == [(3, 0), (5, 0), (7, 0), (8, 1), (3, 0)]


def test_each_tunnel_keeps_its_own_turn():
    game = draw("PU# U ", "######", " U", fill="#")
    assert trips(game, 1, start=(0, 2)) == [(3, 0)]
    assert trips(game, 1) == [(0, 0)]
    assert trips(game, 1) == [(5, 0)]


def test_random_tunnels_choose_by_chance():
    exits = trips(draw("PU# U # U", fill="#", random_tunnels="on"), 60)
    assert set(exits) == {(3, 0), (5, 0), (7, 0)}
    assert exits[:30] != exits[3:33]


def test_an_activator_at_the_exit_is_erased_without_firing():
    game = after("6", "PU#U@#@", fill="#")
    assert (where(game), count(game, "@")) == ((4, 0), 1)


def test_closeable_spots_1_and_3_are_exits_and_spot_2_is_not():
    assert trips(draw("PU#7U8#9U", fill="#"), 3) == [(3, 0), (7, 0), (3, 0)]


def test_with_no_exit_the_player_stays():
    game = after("6", "PU#U+", fill="#")
    assert (where(game), game.iterations) == ((0, 0), 0)
