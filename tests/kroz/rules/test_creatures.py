"""The monsters and objects that Kroz did not have."""

import pytest

from kroz.episode import Script
from kroz.events import Exploded, Hurt
from kroz.game import Status
from kroz.grid import distance
from kroz.kinds import Kind
from tests.kroz.drawing import after, count, draw, face, only, places, play, share, shows, wait, where


def test_a_whip_bursts_a_pod_over_the_floor_around_it_and_spares_the_spawn():
    game = after("w", "", "Pv#", "  +")
    shows(game, "uuu", "P #", "uu+")
    assert game.score == 10


def test_touching_a_pod_costs_a_gem_and_bursts_it_around_the_player():
    game = after("6", "", "Pv")
    shows(game, "uuu", "uPu", "uuu")
    assert game.inventory.gems == 19


def test_a_spear_bursts_a_pod_after_its_flight():
    shows(after("6", "P»  v"), " P u u")


@pytest.mark.parametrize("drawing", ["PB v", "P0v", "P% v"])
def test_a_bomb_a_boulder_or_a_zap_kills_a_pod_cleanly(drawing):
    game = after("6", drawing)
    assert count(game, "v") == count(game, "u") == 0


def test_an_alligator_swims_but_never_lands():
    shows(after("5" * 40, "P  RRa"), "P  aRR")


def test_an_alligator_bites_a_neighbour_and_survives():
    game = after("5" * 16, "P", " a")
    assert (game.inventory.gems, places(game, "a")) == (16, [(1, 1)])


def test_an_alligator_blocks_and_leaves_water_when_whipped():
    game = after("6w", "Pa")
    shows(game, "PR")
    assert (game.score, game.inventory.gems) == (20, 20)


def test_a_boulder_sinks_with_the_alligator_that_it_crushes():
    shows(after("6", "P0a"), " PR")


def test_a_nasty_tree_looks_like_a_tree_until_it_strikes():
    game = after("5" * 9, "Pn n")
    assert (face(game, 1, 0), game.inventory.gems) == (Kind.TREE, 20)
    wait(game, 11)
    assert (face(game, 1, 0), face(game, 3, 0), game.inventory.gems) == (Kind.NASTY_TREE, Kind.TREE, 14)


def test_a_nasty_tree_blocks_and_resists_bombs_and_zaps_but_not_whips():
    game = after("666", "PB%n", power=7)
    shows(game, "  Pn")
    assert play(game, "w") and game.score == 30


def test_a_salamander_crosses_floor_and_lava_and_leaves_lava():
    shows(after("5" * 60, "P+ V s"), "P+sVVV")


def test_a_salamander_costs_five_gems():
    game = after("5" * 12, "Ps")
    shows(game, "PV")
    assert game.inventory.gems == 15


def test_a_worm_trails_six_cells_at_most():
    shows(after("5" * 8 * 8, "P           p"), "P   p######  ")


def test_a_worm_bites_for_five_and_survives():
    game = after("5" * 24, "P p")
    assert (game.inventory.gems, game.rows()[0][:3]) == (10, "Pp#")


def test_a_worms_body_is_as_solid_as_a_wall():
    game = after("5" * 16 + "236" + "9w", "P  p")
    assert (game.rows()[0][:4], game.score) == (" p##", 0)
    play(game, "7")
    assert (where(game), game.score) == ((3, 1), -20)


def test_each_whip_on_a_worms_head_shortens_it_and_the_last_kills():
    game = after("5" * 16, "P  p")
    assert [play(game, "w") and game.rows()[0][:4] for _ in range(3)] == ["Pp# ", "Pp  ", "P   "]
    assert game.score == 100


def test_a_worms_body_dies_with_its_head():
    game = after("5" * 48 + "6", "PB       p")
    assert (count(game, "#"), game.score) == (0, 100)


def test_a_worm_cut_in_two_keeps_its_front():
    shows(after("5" * 32 + "6", "P!      p", scripts=[Script("put gem 6 0")]), " P  p#+  ")


def test_a_golem_smashes_crumbling_walls_unharmed_and_strikes_for_five():
    game = after("5" * 42, "PXYj")
    assert (game.rows()[0][:4], game.inventory.gems, game.score) == ("Pj  ", 15, 0)


@pytest.mark.parametrize(
    ("before", "expected"),
    [("Pj", "Pj"), ("P» j1", " P j1"), ("P0j", "P0j"), ("P% j", " P j"), ("PB j", " P  ")],
)
def test_a_golem_stops_the_player_spears_boulders_and_zaps_but_not_bombs(before, expected):
    shows(after("6", before), expected)


def test_a_golem_is_as_hard_to_whip_as_a_boulder():
    assert share(lambda seed: after("w", "Pj", power=6, seed=seed).score == 100) == pytest.approx(
        0.2, abs=0.05
    )


def test_an_exploding_enemy_hurts_a_player_who_is_near():
    assert after("w", "Pg").inventory.gems == 17
    assert after("6", "Pg").inventory.gems == 15
    assert after("5" * 10, "Pg").inventory.gems == 15


def test_blasts_chain_and_pay_for_what_they_kill():
    game = draw("P»  g#", "     g1X", "     X 1")
    assert len(only(play(game, "6"), Exploded)) == 2
    shows(game, " P   #", "       X", "       1")
    assert (game.score, game.inventory.gems) == (50 + 50 + 10, 20)


def test_an_exploding_enemy_goes_off_under_a_quake_but_not_from_a_zap():
    assert only(play(draw("PE##g", fill="#"), "6"), Exploded)
    assert not only(play(draw("P%g"), "6"), Exploded)


@pytest.mark.parametrize("seed", range(10))
def test_a_teleporting_enemy_jumps_near_the_player_on_every_fourth_move(seed):
    game = after("5" * 24, *[""] * 5, "     P" + " " * 40 + "h", seed=seed)
    assert places(game, "h") == [(43, 5)]
    wait(game, 8)
    assert 2 <= distance(game.world.grid.index(Kind.BLINKER), game.player) <= 4


def test_a_moving_electrified_wall_follows_but_shocks_only_when_bumped():
    game = draw("P  m")
    assert only(wait(game, 40), Hurt) == []
    play(game, "6w")
    assert (game.rows()[0][:2], game.inventory.gems, game.score) == ("Pm", 19, -50)


def test_an_ice_block_that_survives_a_whip_slides_away_and_crushes():
    game = after("w", "Pi 1+ #", " i", "", "", "    =", power=0)
    shows(game, "P    i#", "  ", "   ", "    ", "    =")
    assert game.score == 10


@pytest.mark.parametrize(("key", "expected"), [("6", " P V"), ("w", "P  V")])
def test_ice_cools_one_cell_of_lava(key, expected):
    shows(after(key, "PiVV", power=0), expected)


def test_a_broken_ice_block_pays_1000():
    assert after("w", "Pi", power=30).score == 1000


def test_a_wandering_tunnel_steps_onto_floor_and_still_leads_somewhere():
    game = after("5" * 20, "PU#d ", fill="#")
    shows(game, "PU# d")
    play(game, "6")
    assert where(game) == (3, 0)


def test_the_two_exploding_walls_are_independent():
    shows(after("6", "PäzOäH"), " P O H")


@pytest.mark.parametrize(
    ("caster", "paved"),
    [("à", [(1, 2), (0, 2)]), ("å", [(3, 2), (4, 2), (5, 2)]), ("ç", [(2, 1)]), ("ê", [(2, 3)])],
)
def test_a_bridge_caster_paves_one_unbroken_run(caster, paved):
    game = draw("##+", "#P=", f"=V{caster}=RV#=", "##R", "###", "##R", fill="#")
    play(game, "3")
    assert set(places(game, " ")) == {(1, 1), *paved}


def test_a_bridge_caster_paves_over_an_alligator():
    shows(after("6", "PåRaR#R"), " P   #R")


def test_a_whip_is_offered_after_100_iterations_with_none_and_costs_5000():
    game = after("5" * 99, "P- ", whips=0, fill="#")
    assert count(game, "c") == 0
    wait(game, 1)
    shows(game, "P-c")
    play(game, "66")
    assert (game.inventory.whips, game.score) == (1, -5000)


def test_the_offer_is_the_nearest_by_walking_and_there_is_only_one():
    game = after("5" * 300, "P# ", "-##", "--  ", whips=0, fill="#")
    assert places(game, "c") == [(2, 2)]


def test_holding_a_whip_restarts_the_count():
    game = after("5" * 90 + "6w" + "5" * 90, "PW", whips=0)
    assert count(game, "c") == 0


def test_teleports_are_offered_only_where_the_level_says():
    assert count(after("5" * 100, "P"), "t") == 0
    game = after("5" * 100 + "6", "P", compensate_teleports="on")
    assert (game.inventory.teleports, game.score, game.status) == (1, -5000, Status.PLAYING)


def test_on_a_sideways_level_the_offer_is_not_out_of_reach_overhead():
    game = after("5" * 100, "", " P", "###", whips=0, sideways="on", gravity="on")
    assert places(game, "c") == [(0, 1)]
