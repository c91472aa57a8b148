"""The iteration, its counters, and the spells that bend them."""

import pytest

from kroz.episode import Script
from kroz.events import Appeared, Moved, Walked
from kroz.game import Status
from kroz.kinds import Kind
from kroz.pacing import Pacer
from tests.kroz.drawing import after, char, draw, only, places, play, shows, wait

FAR = " " * 55


def moves(game, kind, keys):
    """The iterations, counted from the level's start, in which this kind moved."""
    return [game.iterations for key in keys if any(e.kind is kind for e in only(play(game, key), Moved))]


@pytest.mark.parametrize("frames_a_second", [2, 7, 30, 60, 144, 1000])
def test_an_iteration_takes_180_ms_at_any_frame_rate(frames_a_second):
    pacer = Pacer()
    assert sum(pacer.due(1 / frames_a_second) for _ in range(9 * frames_a_second)) == 50


def test_fast_forward_takes_30_ms_and_can_begin_in_mid_wait():
    pacer = Pacer()
    assert [pacer.due(0.09), pacer.due(0.015, fast=True), pacer.due(0.3, fast=True)] == [0, 1, 10]


def test_an_action_restarts_the_wait():
    pacer = Pacer()
    pacer.due(0.17)
    pacer.reset()
    assert [pacer.due(0.17), pacer.due(0.01)] == [0, 1]


def test_monsters_do_not_catch_up_after_a_stall():
    assert Pacer().due(3600) == 5


@pytest.mark.parametrize("key", "6wt5")
def test_a_move_a_whip_a_teleport_or_a_wait_is_exactly_one_iteration(key):
    assert after(key, "P", teleports=1).iterations == 1


@pytest.mark.parametrize("key", "68wt")
def test_a_blocked_step_or_an_empty_hand_takes_no_time(key):
    assert after(key, "P#", whips=0).iterations == 0


def test_the_player_acts_first_and_then_each_kind_in_turn():
    kinds = [Kind.RED, Kind.GREEN, Kind.BLUE, Kind.MOVING_WALL, Kind.MOSQUITO, Kind.EXPLODER]
    delays = dict.fromkeys(["delay_slow", "delay_medium", "delay_fast", "delay_wall"], 20)
    game = draw("P", *(FAR + char(kind) for kind in reversed(kinds)), "G", generator_odds=1, **delays)
    wait(game, 19)
    events = play(game, "6")
    assert isinstance(events[0], Walked)
    assert [event.kind for event in only(events, Moved)] == kinds
    assert isinstance(events[-1], Appeared)


def test_nothing_follows_a_death_in_its_iteration():
    game = draw("1P 3", gems=0, delay_slow=1, delay_fast=1)
    assert only(wait(game, 1), Moved) == []
    assert game.status is Status.DEAD


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (Kind.RED, [5, 15, 25]),
        (Kind.GREEN, [6, 14, 22]),
        (Kind.BLUE, [7, 13, 19, 25]),
        (Kind.MOVING_WALL, [7, 16, 25]),
        (Kind.MOVING_ELECTRIFIED_WALL, [7, 16, 25]),
        (Kind.MOSQUITO, [4, 8, 12, 16, 20, 24]),
        (Kind.VOLVOX_SPAWN, [7, 14, 21]),
        (Kind.SALAMANDER, [12, 24]),
        (Kind.WORM, [8, 16, 24]),
        (Kind.GOLEM, [14]),
        (Kind.EXPLODER, [10, 20]),
        (Kind.BLINKER, [8, 16, 24]),
        (Kind.WANDERING_TUNNEL, [20]),
        (Kind.VOLVOX_POD, []),
    ],
)
def test_each_kind_has_its_own_first_move_and_period(kind, expected):
    assert moves(draw("P" + FAR + char(kind)), kind, "5" * 25) == expected


@pytest.mark.parametrize(
    ("feature", "kind"),
    [
        ("delay_slow", Kind.RED),
        ("delay_medium", Kind.GREEN),
        ("delay_fast", Kind.BLUE),
        ("delay_wall", Kind.MOVING_WALL),
    ],
)
def test_a_level_may_set_the_first_move(feature, kind):
    assert moves(draw("P" + FAR + char(kind), **{feature: 30}), kind, "5" * 31) == [30]


def test_a_monster_made_later_joins_the_counter_of_its_kind():
    game = draw("P!", scripts=[Script("put red 50 0")])
    assert moves(game, Kind.RED, "5" * 12 + "6" + "5" * 12) == [15, 25]


def test_a_push_takes_six_from_every_counter_and_timer():
    game = draw("PI0" + FAR + "2")
    assert moves(game, Kind.GREEN, "66") == [2]
    assert game.timers == {Kind.BLINDNESS: 120 - 1 - 6}


def test_a_kind_moves_only_once_after_a_push():
    assert places(after("66", "PF0" + FAR + "e"), "e") == [(57, 0)]


def test_slow_time_makes_periods_five_times_as_long_from_the_next_reload():
    assert moves(draw("PS" + FAR + "1"), Kind.RED, "6" + "5" * 120) == [5, 55, 105, 115]


def test_speed_time_makes_every_period_three_for_80_iterations():
    assert moves(draw("PF" + FAR + "1"), Kind.RED, "6" + "5" * 95) == [*range(5, 81, 3), 90]


def test_slow_and_speed_cancel_each_other():
    assert after("66", "PSF").timers == {Kind.SPEED_TIME: 79}
    assert after("66", "PFS").timers == {Kind.SLOW_TIME: 99}


@pytest.mark.parametrize("kind", [Kind.RED, Kind.GREEN, Kind.BLUE, Kind.GOLEM])
def test_freeze_holds_monsters_for_59_iterations_and_all_move_on_the_60th(kind):
    assert moves(draw("PZ" + FAR + char(kind)), kind, "6" + "5" * 60) == [60]


def test_blindness_lasts_120_iterations_and_changes_nothing_else():
    game = after("6" + "5" * 118, "PI")
    assert game.blind
    play(game, "6")
    assert not game.blind
    shows(game, "  P")


def test_a_second_spell_resets_the_timer():
    assert after("65556", "PZZ").timers == {Kind.FREEZE_TIME: 59}


@pytest.mark.parametrize("spell", "SFZ")
def test_moving_walls_ignore_spells(spell):
    assert moves(draw("P" + spell + FAR + "M"), Kind.MOVING_WALL, "6" + "5" * 25) == [7, 16, 25]


@pytest.mark.parametrize("set_piece", "E!B%]")
def test_a_set_piece_takes_no_more_time_than_the_step(set_piece):
    assert after("6", "P" + set_piece, scripts=[Script("say One.\nsay Two.")]).iterations == 1
