"""The features that change what is drawn, and nothing else."""

from dataclasses import replace

from kroz.episode import Episode, layer
from kroz.game import Game
from kroz.grid import cell_at
from kroz.kinds import Kind
from tests.kroz.drawing import after, draw, face, level, play


def seen(game, width):
    return [face(game, x, 0) for x in range(width)]


def test_hidden_objects_act_as_usual():
    game = draw("P+W", hide="gem")
    assert seen(game, 3) == [Kind.FLOOR, Kind.FLOOR, Kind.WHIP]
    play(game, "6")
    assert game.inventory.gems == 21


def test_on_a_hidden_level_a_cell_shows_once_it_changes_or_is_whipped():
    game = draw("#P:##", hide_level="on")
    assert set(seen(game, 5)) == {Kind.FLOOR}
    play(game, "6")
    assert seen(game, 5) == [Kind.FLOOR, Kind.FLOOR, Kind.WALL, Kind.FLOOR, Kind.FLOOR]
    play(game, "w")
    assert seen(game, 5) == [Kind.WALL, Kind.FLOOR, Kind.WALL, Kind.FLOOR, Kind.FLOOR]


def test_a_whip_shows_a_chance_item_but_not_what_is_invisible_by_nature():
    game = after("w", "KP:", "?", chance_odds="key=1")
    assert (seen(game, 3), face(game, 0, 1)) == ([Kind.KEY, Kind.FLOOR, Kind.FLOOR], Kind.MYSTERY)


def test_a_level_may_show_what_is_usually_invisible():
    assert seen(draw("⌠EP", show="close_spell_1"), 2) == [Kind.CLOSE_SPELL_1, Kind.FLOOR]


def test_appearance_changes_the_look_and_not_the_play():
    game = after("6", "PR4", appearance="water=lava wall=tree")
    assert (seen(game, 3), game.inventory.gems) == ([Kind.FLOOR, Kind.LAVA, Kind.TREE], 20)


def test_a_colour_layer_has_no_effect_on_play():
    plain = level("P+1X")
    games = [Game.new(Episode("", (each,)), 1) for each in (plain, replace(plain, colour=layer(["4c4c"])))]
    assert play(games[0], "66w6") == play(games[1], "66w6")


def test_the_floor_pattern_leaves_out_what_only_looks_like_floor():
    assert draw("P- ", fill="#").bare_floor() == [cell_at(2, 0)]


def test_the_players_cell_shows_what_is_underfoot():
    assert face(after("6", "P│"), 1, 0) is Kind.ROPE


def test_the_bottom_fence_of_a_sideways_level_opens_under_a_pit():
    rows = ["P", *[""] * 21, "#="]
    assert [face(draw(*rows, sideways="on"), x, 23) for x in (0, 1)] == [Kind.FENCE, Kind.PIT]
    assert face(draw(*rows), 1, 23) is Kind.FENCE
