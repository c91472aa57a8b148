"""What scripts do in play."""

import pytest

from kroz.episode import Inventory, Script
from kroz.events import Said
from kroz.game import Status
from kroz.grid import Rect
from kroz.kinds import Kind
from kroz.objects import TYPE_OF
from kroz.script import FIREABLE
from tests.kroz.drawing import after, count, draw, face, field, only, places, play, shows, wait


def read(source, rest="", **details):
    """A game just after reading a footnote tablet, which itself scores nothing."""
    return after("6", "P!" + rest, scripts=[Script(source, footnote=True)], **details)


def test_commands_run_in_order():
    game = draw("P!+", scripts=[Script("say One.\nchange gem whip\nchange whip key\nsay  Two,  <b>.")])
    assert only(play(game, "6"), Said) == [Said("One."), Said("Two,  <b>.")]
    shows(game, " PK")


def test_score_give_and_take():
    game = read("score -70\ngive keys 2\ngive power 1\ntake whips 99\ntake gems 5\ngive teleports 4")
    assert (game.score, game.inventory) == (-70, Inventory(gems=15, whips=0, teleports=4, keys=2, power=3))


def test_taking_more_gems_than_are_held_kills_and_ends_the_script():
    assert read("take gems 21\nwin").status is Status.DEAD


def test_change_may_be_limited_to_a_rectangle():
    shows(read("change water nugget 3 0 4 5", "RRRR"), " PR**R")


def test_put_and_change_never_overwrite_the_player():
    shows(read("put wall 1 0\nput wall 3 0\nchange floor gem 0 0 2 0"), "+P+#")


def test_what_is_put_in_the_players_cell_appears_as_they_step_off():
    game = read("put stairs 1 0")
    play(game, "6")
    shows(game, " LP")


def test_fire_has_the_effect_without_the_points():
    game = read("fire bomb\nfire open_spell_1\nfire creation_trap", "34")
    assert (game.score, count(game, "3"), count(game, "4"), count(game, "1")) == (0, 0, 0, 45)


@pytest.mark.parametrize("kind", sorted(FIREABLE))
def test_firing_a_trigger_is_the_same_as_stepping_on_it(kind):
    row = TYPE_OF[kind]
    scenery = ("#1X4567O", "R╣║╗╝╜@α")
    stepped = after("6", "P" + row.char, *scenery)
    fired = after("6", "P!", *scenery, scripts=[Script(f"fire {row.name}")])
    assert (fired.rows(), fired.timers) == (stepped.rows(), stepped.timers)


def test_set_changes_a_feature_for_the_rest_of_the_level():
    game = read("set gravity on\nset delay_slow 2", "     1")
    wait(game, 1)
    assert (places(game, "P"), places(game, "1")) == ([(1, 2)], [(6, 1)])


def test_set_can_put_out_the_lights_and_bring_them_back():
    assert face(read("set hide_level on", "#"), 2, 0) is Kind.FLOOR
    assert face(read("set hide_level off", "#", hide_level="on"), 2, 0) is Kind.WALL


def test_hide_and_show():
    game = read("hide gem\nshow breakable_wall\nshow stop", "+X-", hide="breakable_wall")
    assert [face(game, x, 0) for x in (2, 3, 4)] == [Kind.FLOOR, Kind.BREAKABLE_WALL, Kind.STOP]


def test_zoom():
    assert read("zoom 9 9 1 2").zoom == Rect(1, 2, 9, 9)
    assert read("zoom all", zoom="0 0 9 9").zoom is None


def test_a_tablet_runs_its_own_script_or_else_the_levels():
    game = draw("P!!", scripts=[Script("say Any."), Script("say This.", at=(2, 0), footnote=True)])
    assert only(play(game, "66"), Said) == [Said("Any."), Said("This.", footnote=True)]
    assert game.score == 2500


def test_a_script_field_runs_once_on_first_entry():
    game = draw("P", fields=[field("script", 2, 0, 3, 0, "score 7")])
    assert [play(game, key) and game.score for key in "666644"] == [0, 7, 7, 7, 7, 7]


def test_a_script_field_over_the_start_runs_as_the_level_loads():
    game = draw("P", fields=[field("script", 0, 0, 0, 0, "say Welcome.")])
    assert (only(game.opening, Said), game.started) == ([Said("Welcome.")], False)


def test_an_artifact_does_only_what_its_script_says():
    illusion = after("6", "PA", last=True, scripts=[Script("put stairs 5 0", Kind.ARTIFACT)])
    assert (illusion.status, illusion.score) == (Status.PLAYING, 0)
    assert after("6", "Pâ", scripts=[Script("win", Kind.AMULET)]).status is Status.WON


@pytest.mark.parametrize("artifact", "Aâ")
def test_an_artifact_with_no_script_scores_25000_and_wins_only_the_last_level(artifact):
    game = after("6", "P" + artifact)
    assert (game.status, game.score) == (Status.PLAYING, 25_000)
    assert after("6", "P" + artifact, last=True).status is Status.WON
