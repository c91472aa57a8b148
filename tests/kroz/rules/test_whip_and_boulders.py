import pytest

from kroz.events import Lacked, Pushed, Weakened
from kroz.grid import cell_at
from kroz.kinds import Kind
from tests.kroz.drawing import after, count, draw, only, play, share, shows


def test_a_whip_strikes_all_eight_neighbours_and_no_further():
    game = after("w", "1/1/", "/P/1", "1/1/", "////")
    shows(game, "   /", " P 1", "   /", "////")
    assert game.inventory.whips == 9


def test_with_no_whips_nothing_happens():
    game = draw("P1", whips=0)
    assert play(game, "w") == [Lacked("whips")]


@pytest.mark.parametrize(
    ("char", "power", "odds"),
    [("X", 2, 2 / 7), ("\\", 5, 5 / 7), ("X", 7, 1), ("0", 6, 0.2), (">", 20, 0.4), ("/", 0, 1)],
)
def test_a_first_strike_breaks_with_odds_of_power_to_toughness(char, power, odds):
    broken = share(lambda seed: not count(after("w", "P" + char, power=power, seed=seed), char), runs=400)
    assert broken == pytest.approx(odds, abs=0.06 if odds < 1 else 0)


def test_strikes_count_once_twice_and_then_three_times():
    standing = [0] * 5
    for seed in range(700):
        game = draw("XXX", "XPX", "XXX", seed=seed)
        for strike in range(5):
            standing[strike] += game.world.grid.count(Kind.BREAKABLE_WALL)
            play(game, "w")
    odds = [1 - standing[strike + 1] / standing[strike] for strike in range(4)]
    assert odds == pytest.approx([2 / 7, 4 / 7, 6 / 7, 6 / 7], abs=0.05)


def test_damage_shows_travels_with_a_boulder_and_never_heals():
    game = draw("P0", power=0)
    assert only(play(game, "w"), Weakened) == [Weakened(Kind.BOULDER, cell_at(1, 0))]
    play(game, "6" + "5" * 200)
    assert game.strikes == {cell_at(2, 0): 1}
    play(game, "www")
    assert game.strikes == {cell_at(2, 0): 2}


@pytest.mark.parametrize(
    ("chars", "score"), [("X/\\IFQ.<", 0), ("YOzM", 10), ("G", 500), ("0i", 1000), (">", 2000)]
)
def test_the_points_for_breaking(chars, score):
    assert {after("w", "P" + char, power=50).score for char in chars} == {score}


def test_a_boulder_is_pushed_in_any_direction_and_the_player_follows():
    game = draw("P", " 0")
    assert only(play(game, "3"), Pushed) == [Pushed(Kind.BOULDER, cell_at(1, 1), cell_at(2, 2), gone=False)]
    shows(game, "   ", " P ", "  0")


@pytest.mark.parametrize(("key", "drawing"), [("6", "P0#"), ("6", "P00"), ("4", "0P")])
def test_a_blocked_boulder_stays_and_costs_neither_points_nor_time(key, drawing):
    game = after(key, drawing)
    assert (game.rows()[0].rstrip(), game.score, game.iterations) == (drawing, 0, 0)


def test_a_boulder_and_an_electrified_wall_cancel_out():
    shows(after("6", "P0~~"), " P ~")


@pytest.mark.parametrize("char", "L=RV")
def test_stairs_pits_water_and_lava_swallow_a_boulder_and_remain(char):
    game = draw("P0" + char)
    assert only(play(game, "6"), Pushed)[0].gone
    shows(game, " P" + char)


def test_a_spell_blocks_a_boulder_only_while_it_can_be_seen():
    shows(after("6", "P0±"), "P0±")
    shows(after("6", "P0±", hide="open_spell_1"), " P0")
    shows(after("6", "P0⌠"), " P0")
    shows(after("6", "P0⌠", show="close_spell_1"), "P0⌠")


def test_boulders_ignore_gravity():
    shows(after("6555", "P0", "##", gravity="on"), " P0", "## ")


def test_from_a_rope_a_boulder_is_pushed_only_sideways():
    shows(after("623", "P│0", " 00"), " P0", " 00", "    ")
    shows(after("66", "P│0"), " │P0")
