"""The solver wins drawn levels. Every win is checked by replaying its tape."""

import pytest

from ai.solver import RunUnsolvedError, UnsolvedError, solve_level, solve_run, try_level
from ai.solver.solutions import WELL_STOCKED
from kroz.episode import Episode, Inventory, Script
from kroz.game import Status
from kroz.grid import xy
from kroz.kinds import Kind
from kroz.saving.replay import replay
from tests.kroz.drawing import field, level

SIDEWAYS = {"sideways": "on", "gravity": "on"}
EMPTY_HANDED = Inventory(gems=0, whips=0)


def walled(*rows, inventory=EMPTY_HANDED, **details):
    return Episode("Test", (level(*rows, fill="#", **details),), inventory=inventory)


def win(episode, seed=1):
    solution = solve_level(episode, 1, seed, effort=0.1)
    assert replay(episode, solution.tape).status is Status.WON
    return solution


def route(episode):
    return [xy(cell) for cell in win(episode).route]


@pytest.mark.parametrize(
    ("rows", "details"),
    [
        (["K  P DL"], {}),
        (["K D P `DL", "####K#", "####K#"], {}),
        (["K D KP `DL", "##K#####", "K  #####"], {}),
        (["WWWW P X;L"], {"inventory": Inventory(0, 0, power=7)}),
        (["± P 44L"], {}),
        (["H P OL"], {}),
        (["PU# U # U L"], {}),
        (["P.#       L"], {}),
        (["TP#  L"], {}),
        (["På==RL"], {}),
        (["PB XXXL"], {}),
        (["P0   ~L"], {}),
        (["Pi VL"], {}),
        (["?P VVL"], {}),
        (["!P RL"], {"scripts": [Script("change water floor")]}),
        (["  P RL"], {"fields": [field("script", 0, 0, 0, 0, "put floor 4 0")]}),
        (["PA  "], {"scripts": [Script("put stairs 3 0", Kind.ARTIFACT)]}),
        (["P RL"], {"evaporation_rate": 1000, "inventory": Inventory()}),
        (["PÆ   ~L"], {}),
        (["PA"], {"scripts": [Script("put stairs 1 0", Kind.ARTIFACT)]}),
        (["P    L"], {"fields": [field("confusion", 2, 0, 3, 0)]}),
        (["P⌠ 7L", "#  "], {}),
        (["   ╣L", "    #", "    ", "╣P  "], SIDEWAYS),
        (["P   ", "# │  ", "#===L"], SIDEWAYS),
        (["P     ", "#     ", "#====L"], SIDEWAYS | {"gravity_rate": 2}),
    ],
)
def test_it_finds_the_way_alone(rows, details):
    assert win(walled(*rows, **details)).tape.actions


@pytest.mark.parametrize("seed", range(5))
def test_it_fights_its_way_across_a_crowded_level(seed):
    crowd = level(counts={Kind.RED: 250, Kind.BLUE: 100, Kind.BREAKABLE_WALL: 150, Kind.STAIRS: 1})
    assert win(Episode("Test", (crowd,)), seed).left.gems <= 20


@pytest.mark.parametrize("rows", [["P#L"], ["P DL"], ["P=L"], ["P /L"], ["P333L"], ["P  "]])
def test_it_never_claims_a_level_that_cannot_be_won_unaided(rows):
    with pytest.raises(UnsolvedError, match=r"^it (died|was stuck) at \d+ 0$"):
        solve_level(walled(*rows), 1, effort=0.02)


def test_it_does_not_whip_away_the_ledge_that_it_stands_on():
    episode = walled("P 3 3 L", "XXXXXXX", "=======", inventory=Inventory(gems=6, power=7), **SIDEWAYS)
    assert "w" not in win(episode).tape.actions


def test_a_win_with_a_compensation_whip_does_not_count():
    with pytest.raises(UnsolvedError):
        solve_level(walled("P /L", plan="wait 100\nkeys 6w66"), 1, effort=0.02)
    assert win(walled("PW/L", plan="wait 10\nkeys 6w66")).tape.actions.endswith("6w66")


def test_it_gives_the_same_tape_every_time():
    episode = Episode("Test", (level(counts={Kind.GREEN: 500, Kind.STAIRS: 1}),))
    assert win(episode).tape == win(episode).tape


def test_it_can_be_cancelled():
    with pytest.raises(UnsolvedError, match="stopped"):
        solve_level(walled("P L"), 1, cancelled=lambda: True)


def test_a_plan_solves_a_puzzle_that_is_beyond_it():
    rows = ["P     ", "  0   ", "      ", "      ", "#### #", "####~#", "####L#"]
    with pytest.raises(UnsolvedError):
        solve_level(walled(*rows), 1, effort=0.02)
    assert route(walled(*rows, plan="push 2 1 4 1\npush 4 1 4 5"))[-1] == (4, 6)


def test_a_plan_states_the_inventory_and_the_order_of_visits():
    solution = win(walled("+ +P+ DL", plan="start keys 1\ngo 4 0\ncollect gem 1 0 0 1 0"))
    assert [xy(cell)[0] for cell in solution.route] == [3, 4, 3, 2, 1, 0, 1, 2, 3, 4, 5, 6, 7]
    assert solution.tape.entry.inventory == Inventory(gems=0, whips=0, keys=1)


def test_collect_without_a_number_takes_all_that_can_be_reached():
    assert win(walled("+#++PL", plan="collect gem")).left.gems == 2


def test_a_plan_can_whip_wait_and_press_keys():
    plan = "start whips 9 power 7\nwhip\nwait 2\nkeys 6 4\nwhip 0 0"
    assert win(walled("X  P L", plan=plan)).tape.actions == "w5564" + "44w" + "6666"


def test_a_plan_can_wait_for_a_monster_to_break_a_wall():
    assert win(walled("PX  1L", plan="await floor 1 0")).tape.actions == "5" * 25 + "6" * 5


def test_a_plan_can_teleport_until_it_lands_in_a_rectangle():
    assert (6, 0) in route(walled("P # # L", "##### ", plan="start teleports 9\nteleport 5 0 5 0"))


def test_a_plan_can_avoid_and_allow():
    rows = ["P + + L", "       "]
    assert win(walled(*rows)).left.gems == 2
    assert win(walled(*rows, plan="avoid gem\ngo 3 0\nallow gem")).left.gems == 1
    assert win(walled(*rows, plan="avoid 1 0 5 0")).left.gems == 0


def test_a_failure_names_the_line_of_the_plan():
    with pytest.raises(UnsolvedError, match=r"at plan line 2 \(push 3 0 5 0\)"):
        solve_level(walled("P  0 #L", plan="go 1 0\npush 3 0 5 0"), 1, effort=0.02)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "no command called 'dance'"),
        ("go 1", "write it as: go X Y"),
        ("push 1 1 2 3", "a row, a column or a diagonal"),
        ("keys 6n", "'n' is not a keypad digit"),
        ("start gems", "items and numbers"),
        ("collect gem 1 2", "a rectangle is four numbers"),
    ],
)
def test_a_faulty_plan_is_refused_with_its_line(line, cause):
    with pytest.raises(ValueError, match=f"Level 1 has a faulty plan, at line 2: .*{cause}"):
        solve_level(walled("PL", plan=f"# A remark.\n{line}"), 1)


def test_a_later_level_falls_back_on_a_rich_stock_unless_its_plan_states_one():
    locked = level("PDL", fill="#")
    episode = Episode(
        "Test", (locked, locked, level("PDL", fill="#", plan="start gems 5"), level("PL", fill="#"))
    )
    trials = [try_level(episode, number, [1, 2], effort=0.02) for number in (1, 2, 3, 4)]
    assert [trial.passed for trial in trials] == [False, True, False, True]
    assert [trials[index].solutions[0].tape.entry.inventory for index in (1, 3)] == [
        WELL_STOCKED,
        Inventory(),
    ]


def test_a_run_gathers_on_one_level_what_the_next_one_needs():
    levels = (level("K  +  PL", fill="#"), level("PD1WL", fill="#"))
    episode = Episode("Test", levels, inventory=EMPTY_HANDED)
    run = solve_run(episode, effort=0.05)
    assert run.entries == (EMPTY_HANDED, Inventory(gems=1, whips=0, keys=1))
    assert replay(episode, run.tape).status is Status.WON


def test_a_run_gathers_beside_a_long_way_and_behind_a_door():
    levels = (level("PKD" + " " * 40 + "L", "#" * 30 + "+", "#" * 30 + "+", fill="#"), level("PL"))
    assert solve_run(Episode("Test", levels), effort=0.05).entries[1].gems == 22


def test_a_run_that_fails_says_how_far_it_got():
    episode = Episode("Test", (level("PL"), level("PL"), level("P#L", fill="#")))
    with pytest.raises(RunUnsolvedError) as caught:
        solve_run(episode, effort=0.005)
    assert len(caught.value.entries) == 3
