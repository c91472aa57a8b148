"""Spells, traps and triggers."""

import pytest

from kroz.events import LetterBonus, SpearFlew
from kroz.grid import cell_at
from tests.kroz.drawing import after, count, draw, field, only, places, play, shows


def test_a_bomb_clears_nine_by_nine_through_walls_and_spares_the_player():
    game = after("6", "PB#XXXX", *["#######"] * 3, "XXXXXXX", "XXXXXXX")
    shows(game, " P#   X", *["#######"] * 3, "      X", "XXXXXXX")
    assert game.inventory.gems == 20


def test_a_bomb_pays_for_enemies_only_and_sets_off_no_other_bomb():
    game = after("6", "PBB13", "MGYO")
    assert (game.score, count(game, "B")) == (10 + 30 + 10 + 500, 1)


def test_a_spear_flies_over_lava_until_it_is_blocked_and_leaves_stop_cells():
    game = draw("P»1V+eR3#1")
    assert only(play(game, "6"), SpearFlew) == [SpearFlew(cell_at(1, 0), cell_at(7, 0))]
    shows(game, " P-V  R-#1")
    assert game.score == 10 + 40 + 30


def test_a_spear_flies_left_as_far_as_the_fence():
    shows(after("4", "+ +«P+"), "   P +")


@pytest.mark.parametrize(("monsters", "left", "score"), [(60, 10, 150), (50, 0, 150), (49, 0, 0)])
def test_a_zap_kills_50_and_scores_only_for_a_full_50(monsters, left, score):
    game = after("6", "P%MG", "#" * 64, "1" * monsters)
    assert (count(game, "1"), count(game, "M"), count(game, "G"), game.score) == (left, 1, 1, score)


@pytest.mark.parametrize(("features", "debris"), [({}, "0"), ({"quake_drops": "breakable_wall"}, "X")])
def test_a_quake_drops_50_objects(features, debris):
    assert count(after("6", "PE", **features), debris) == 50


def test_a_quake_stops_early_only_when_nothing_is_left_to_cover():
    shows(after("6", "PE 1+*K", fill="#"), "0P000*K")


def test_a_creation_trap_makes_45_red_enemies_and_scores_by_depth():
    game = after("6", "P]", number=7)
    assert (count(game, "1"), game.score) == (45, 140)
    shows(after("6", "P]αß- ", fill="#"), "1P1ß-1")


@pytest.mark.parametrize(("gems", "left"), [(14, 11), (13, 13)])
def test_on_a_sideways_level_a_creation_trap_robs_those_who_can_pay(gems, left):
    game = after("6", "P]", sideways="on", gems=gems)
    assert (count(game, "1"), game.score, game.inventory.gems) == (0, 0, left)


def test_a_reveal_gems_scroll_makes_21_gems_if_there_is_room():
    assert count(after("6", "P&"), "+") == 21
    shows(after("6", "P& -", fill="#"), "+P+-")


def test_a_wall_vanish_trap_hides_75_walls_or_all():
    assert count(after("6", "PN", fill="#"), ":") == 75
    shows(after("6", "PN#XY"), " P:;Y")


@pytest.mark.parametrize(
    ("trap", "type_", "made"), [("E", "no_quake", "0"), ("N", "no_vanish", ":"), ("]", "no_spawn", "1")]
)
def test_a_field_shelters_its_cells(trap, type_, made):
    game = after("6", f"P{trap}", *["# " * 32] * 22, fields=[field(type_, 0, 0, 49, 22)])
    assert min(x for x, _ in places(game, made)) >= 50


def test_the_letters_in_order_score_10000_and_then_start_again():
    game = draw('P<[|""<[|"')
    assert only(play(game, "6666"), LetterBonus) == [LetterBonus(10_000)]
    play(game, "6666")
    assert game.score == 10_000
    play(game, "6")
    assert game.score == 20_000


def test_a_letter_out_of_turn_is_used_up_and_changes_nothing():
    game = after("6666", 'P<|<[|"')
    assert (game.letters, game.score) == (2, 0)
    play(game, "66")
    assert game.score == 10_000


@pytest.mark.parametrize(
    ("one", "other"), ["@(", "()", ")$", "$α", "αß", "ßΓ", "Γπ", "πΣ", "Σσ", "σµ", "µτ", "τ@"]
)
def test_an_activator_erases_its_own_number_and_frees_the_monsters_behind(one, other):
    game = after("5" * 5, f"P{one}{other}  {one}1")
    shows(game, f"P{one}{other}  {one}1")
    play(game, "6" + "5" * 9)
    shows(game, f" P{other}  1 ")


def test_the_exploding_wall_trigger_erases_those_walls_and_its_twins():
    shows(after("6", "PHOXOHz"), " P X  z")


@pytest.mark.parametrize(("spell", "left"), [("±", " 56 ≥≤"), ("≥", "4 6± ≤"), ("≤", "45 ±≥ ")])
def test_an_open_spell_opens_its_own_walls_and_erases_its_twins(spell, left):
    shows(after("6", f"P{spell}456±≥≤"), " P" + left)


@pytest.mark.parametrize(("spell", "left"), [("⌠", "#89 ⌡÷"), ("⌡", "7#9⌠ ÷"), ("÷", "78#⌠⌡ ")])
def test_a_close_spell_walls_up_its_own_spots_and_erases_its_twins(spell, left):
    shows(after("6", f"P{spell}789⌠⌡÷"), " P" + left)


@pytest.mark.parametrize("spot", "789")
@pytest.mark.parametrize("mover", "1M")
def test_closeable_spots_stop_monsters_and_moving_walls(spot, mover):
    shows(after("5" * 20, f"P {spot}{mover}"), f"P {spot}{mover}")


@pytest.mark.parametrize(("trigger", "made"), list(zip("æÆôöòûù", "X0+IW*\\", strict=True)))
def test_a_surround_trigger_fills_the_open_cells_around_the_player(trigger, made):
    shows(after("6", "-K  ", f"P{trigger}# "), f"{made}K{made} ", f"{made}P# ", made * 3 + " ")
