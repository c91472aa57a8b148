"""The grid, the inventory, and how levels begin and end."""

import pytest

from kroz.actions import Action
from kroz.episode import Episode, Inventory, Item, Script
from kroz.events import Bumped, Died, LevelEntered, Met, Won
from kroz.game import Game, Status
from kroz.grid import Rect
from kroz.kinds import Kind
from kroz.rules.dice import Dice
from tests.kroz.drawing import after, count, draw, face, field, level, only, places, play, shows, wait, where


def test_the_playfield_is_64_by_23_from_the_top_left():
    game = after("6" * 70 + "2" * 30, "P")
    assert where(game) == (63, 22)
    assert [len(row) for row in game.rows()] == [64] * 23


@pytest.mark.parametrize(("number", "score"), [(2, -10), (3, -10), (9, -40)])
def test_the_fence_blocks_and_costs_points_by_depth_but_no_gem(number, score):
    game = draw("P", number=number)
    assert only(play(game, "8"), Bumped)[0].kind is Kind.FENCE
    assert (where(game), game.score, game.inventory.gems) == ((0, 0), score, 20)


@pytest.mark.parametrize(
    ("key", "cell"),
    list(zip("78946123", [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)], strict=True)),
)
def test_the_player_steps_in_eight_directions(key, cell):
    assert where(after(key, "", " P")) == cell


def test_a_diagonal_step_slips_between_two_walls():
    shows(after("3", "P#", "# "), " #", "#P")


def test_a_new_game_has_20_gems_10_whips_and_power_2_unless_the_episode_says_otherwise():
    game = Game.new(Episode("", (level("P"),)), 1)
    assert (game.score, game.inventory) == (0, Inventory(gems=20, whips=10, teleports=0, keys=0, power=2))
    assert Game.new(Episode("", (level("P"),), inventory=Inventory(whips=1)), 1).inventory.whips == 1


def test_losing_every_gem_is_survivable_and_one_more_is_not():
    game = after("6", "P31", gems=3)
    assert (game.status, game.inventory.gems) == (Status.PLAYING, 0)
    assert only(play(game, "6"), Died) == [Died(Kind.RED)]
    assert (game.status, game.inventory.gems) == (Status.DEAD, 0)


def test_the_dead_do_nothing():
    game = after("6", "P= ")
    assert play(game, "6w5") == []


def test_stairs_score_by_the_level_entered_and_carry_the_inventory_over():
    game = draw("PQKL", number=4)
    assert only(play(game, "666"), LevelEntered) == [LevelEntered(5)]
    assert (game.number, game.score, game.inventory) == (5, 50 + 50, Inventory(keys=1, power=3))


def test_stairs_reset_spells_letters_and_features():
    game = after("6666", "PZI<!L", scripts=[Script("set lava_rate 9")])
    assert (len(game.timers), game.letters, game.features.lava_rate) == (2, 1, 9)
    play(game, "6")
    assert (game.timers, game.letters, game.features.lava_rate) == ({}, 0, 0)


def test_stairs_on_the_last_level_win_the_game():
    assert after("6", "PL", last=True).status is Status.WON


def test_a_level_waits_for_its_first_input():
    game = draw("PL")
    assert not game.started
    play(game, "8")
    assert game.started
    play(game, "6")
    assert (game.number, game.started) == (3, False)


def test_a_level_takes_its_number_from_its_place_in_the_episode():
    same = level("PL")
    game = Game.new(Episode("", (same, same, same)), 1)
    play(game, "66")
    assert (game.number, game.score) == (3, 20 + 30)


def test_a_level_overrides_the_features_of_its_episode():
    episode = Episode("", (level("P", lava_rate=5),), features={"lava_rate": "1", "Tree_Rate": "2"})
    features = Game.new(episode, 1).features
    assert (features.lava_rate, features.tree_rate) == (5, 2)


def test_an_unordered_level_scatters_its_counts_differently_for_each_seed():
    one, other = (draw(counts={Kind.GEM: 30, Kind.WORM: 2}, seed=seed) for seed in (1, 2))
    assert [count(one, char) for char in "+pP"] == [30, 2, 1]
    assert places(one, "+") != places(other, "+")


def test_scattering_takes_one_roll_an_object_even_on_a_full_grid():
    dice, twin = Dice.seeded(1), Dice.seeded(1)
    assert sorted(dice.draw(list(range(1471)), 1471)) == list(range(1471))
    for _ in range(1471):
        twin.below(2)
    assert dice == twin


def test_counts_are_placed_in_order_of_number_and_those_that_do_not_fit_are_dropped():
    game = draw(counts={Kind.GEM: 500, Kind.STAIRS: 1, Kind.RED: 1400, Kind.KEY: 5})
    assert [count(game, char) for char in "P1L+K "] == [1, 1400, 1, 70, 0, 0]


def test_the_player_keeps_the_last_cell_on_entering_an_unordered_level():
    game = Game.new(Episode("", (level("", "   PL"), level(counts={Kind.WALL: 1471}))), 1)
    play(game, "6")
    assert (game.number, where(game)) == (2, (4, 1))


def test_an_unordered_first_level_starts_anywhere():
    assert len({where(draw(counts={Kind.GEM: 1}, number=1, seed=seed)) for seed in range(10)}) > 5


def test_the_later_activators_cannot_be_counted():
    game = draw(counts={Kind.ACTIVATOR_4: 3, Kind.ACTIVATOR_5: 3})
    assert (count(game, "$"), count(game, "α")) == (3, 0)


def test_each_kind_of_object_gets_its_hint_once_a_game():
    game = draw("P++-@WL")
    assert only(play(game, "666666"), Met) == [Met(Kind.GEM), Met(Kind.WHIP), Met(Kind.STAIRS)]
    assert only(play(game, "66"), Met) == []


def test_a_hint_does_not_see_through_a_disguise():
    assert only(play(draw("PO", "4"), "62"), Met) == [Met(Kind.BREAKABLE_WALL), Met(Kind.WALL)]


def test_the_dice_give_the_same_stream_in_every_python():
    dice = Dice(1)
    assert [dice.below(1000) for _ in range(3)] == [423, 509, 648]
    assert Dice.seeded(7) == Dice.seeded(7) != Dice.seeded(8)


def test_a_level_that_the_episode_lacks_is_refused():
    with pytest.raises(ValueError, match="no level 2: the episode has 1"):
        Game.new(Episode("", (level("P"),)), 1, level=2)


def test_the_score_stops_at_zero_on_level_one_only():
    assert after("6", "P#", number=1).score == 0
    assert after("6", "P#", number=2).score == -20


def test_a_restart_returns_to_the_entry_and_costs_1000_each_time():
    game = after("66r", "P*+")
    shows(game, "P*+")
    assert (game.score, game.inventory.gems, game.started) == (-1000, 20, False)
    play(game, "6r")
    assert game.score == -2000


def test_a_restart_revives_the_dead_but_not_a_finished_game():
    assert after("6r", "P=").status is Status.PLAYING
    assert after("6r", "PA", last=True).status is Status.WON


def test_a_restart_scatters_an_unordered_level_afresh():
    game = draw(counts={Kind.GEM: 30})
    before = places(game, "+")
    game.act(Action.RESTART)
    assert places(game, "+") != before


def test_restoring_uses_the_entry_and_costs_twice_as_much_each_time():
    game = after("66", "P*+")
    scores = []
    for _ in range(3):
        game = Game.restore(game.episode, game.entry, seed=1)
        scores.append(game.score)
    assert (scores, game.inventory.gems) == ([-1000, -3000, -7000], 20)


def test_the_cost_of_restoring_follows_the_player_downstairs():
    game = draw("PL")
    game = Game.restore(game.episode, game.entry, seed=1)
    play(game, "6")
    assert (game.number, game.entry.restore_cost) == (3, 2000)


def test_winning_pays_for_what_is_carried():
    game = draw("PA", last=True, gems=1, whips=2, teleports=3, keys=4)
    assert only(play(game, "6"), Won) == [Won(100 + 200 + 600 + 40_000)]
    assert game.score == 25_000 + 40_900


def test_the_invulnerable_lose_no_gems_and_stop_at_a_pit():
    game = after("i666", "PV3=", gems=0)
    assert (game.status, where(game), game.inventory.gems) == (Status.PLAYING, (2, 0), 0)
    assert after("ii6", "PV", gems=0).status is Status.DEAD


def test_cheats_skip_a_level_give_supplies_and_clear_the_way():
    assert after("n", "P").number == 3
    assert all(
        getattr(after("g", "P").inventory, item) > getattr(Inventory(), item) for item in list(Item)[:4]
    )
    shows(after("c", "###", "#PL", "DR=#"), "   ", " PL", "   #")


@pytest.mark.parametrize("cheat", "ingc")
def test_a_cheat_marks_the_game_through_restarts_and_restores(cheat):
    assert not draw("P").cheated
    game = after(cheat + "r", "P")
    assert Game.restore(game.episode, game.entry, seed=1).cheated


def test_text_overrides_the_main_layer_and_blocks_for_no_points():
    game = after("6", "P++", text=[" a"])
    assert (game.rows()[0][:3], face(game, 1, 0), game.score) == ("P#+", Kind.TEXT, 0)


def test_gems_take_one_colour_a_level():
    game = draw("P+")
    colour = game.gem_colour
    wait(game, 20)
    assert game.gem_colour == colour
    assert len({draw("P+", seed=seed).gem_colour for seed in range(20)}) > 5


def test_a_zoom_field_frames_its_rectangle_while_the_player_is_inside():
    game = draw("P", fields=[field("zoom", 1, 0, 2, 5)], zoom="0 0 30 10")
    zooms = [play(game, "6") and game.zoom for _ in range(3)]
    assert zooms == [Rect(1, 0, 2, 5), Rect(1, 0, 2, 5), Rect(0, 0, 30, 10)]


def test_a_confusing_mist_reverses_the_keys():
    game = draw("P", fields=[field("confusion", 1, 0, 2, 0)])
    assert [play(game, key) and where(game)[0] for key in "6446"] == [1, 2, 3, 4]
