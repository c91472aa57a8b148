"""The corners of the rules that the worked positions leave out."""

import pytest

from citadel.moves import IllegalMoveError, Move
from citadel.pieces import Side
from tests.citadel.positions import after, legal, position, standing


def test_a_walker_cannot_step_onto_the_mirror_even_when_it_is_flat():
    assert not legal(position("Wg4,Cm9"), "g4-g5") | legal(position("Wg4,Cm9"), "g4-g6")


def test_a_walker_leaves_by_a_door_only_if_it_walks_the_way_the_door_faces():
    assert "b1-@1" not in legal(position("Rb1,Wa5,Cm9"))
    assert "c2-@1" in legal(position("Rc2,Wa5,Cm9"))


def test_an_entering_piece_cannot_exit_in_the_same_move():
    assert not any(move.exits for move in position("Wa5,Cm9", reserve="FUR").legal_moves)


def test_a_flyer_may_enter_over_a_blocked_doorway():
    start = position("Pc1,Sd1,Me1,Wa5,Cm9", reserve="FU")
    assert "F@1-d2" in legal(start)
    assert not legal(start, "U@1")


def test_a_flyer_with_nowhere_to_land_cannot_attack():
    crowd = "Wa1,Ub1,Rc1,Pa2,Sb2,Ma3"
    assert not legal(position(f"{crowd},Vd3,Cm9", side="e"), "d3-a1")


def test_a_flyer_may_retreat_to_the_octagon_it_left():
    assert standing(after(position("Wa1,Fc3,Tc4,Cm9"), "c3-c4/c3")) == "Wa1,Fc3,Tc4z1,Cm9"


def test_a_fairy_who_retreats_onto_a_grue_goes_back_and_does_not_attack_it():
    assert standing(after(position("Wa1,Fc2,Tc4,Gd4,Cm9"), "c2-c4/d4")) == "Wa1,Fc2,Tc4z1,Gd4,Cm9"


def test_an_entering_fairy_who_lands_on_a_grue_stays_in_reserve_and_makes_no_progress():
    end = after(position("Gd2,Wa5,Cm9", reserve="F", quiet=4), "F@1-d2")
    assert (standing(end), len(end.reserve(Side.GOOD)), end.setup.quiet) == ("Gd2z1,Wa5,Cm9", 1, 5)


def test_a_grue_in_the_way_stops_an_exit():
    end = after(position("Wa1,Rd8,Gd9,Cm9"), "d8-@3")
    assert (standing(end), end.holder(end.board.doors[2])) == ("Wa1,Rd8,Gd9z1,Cm9", Side.EVIL)


def test_a_pit_is_fatal_even_with_the_wall_beyond_it():
    turn = (start := position("Wa1,Ri5,Cm9", wall="j6:10")).play(Move.parse("i5-j6", start.board))
    assert (standing(turn.after), turn.record.wall) == ("Wa1,Cm9", None)


def test_a_strike_finds_the_wall_and_does_it_no_harm():
    turn = (start := position("Wa1,Uc5h,Cm9", wall="c6:7")).play(Move.parse("c5-c6", start.board))
    assert (str(turn.record), turn.after.wall.strength) == ("c5-c6!c6", 7)


def test_a_half_stoned_troll_cannot_strike_at_the_wall():
    assert legal(position("Wa1,Tc7h,Cm9", wall="c6:7", side="e"), "c7-") == {"c7-b7", "c7-d7", "c7-c8"}


def test_canuk_can_break_his_own_wall():
    end = after(position("Wa1,Cm9", wall="m7:1", side="e"), "m9*S")
    assert (end.wall.strength, end.score(Side.GOOD).wall) == (0, 100)


def test_half_stoning_keeps_a_stun_and_stoning_clears_it():
    assert standing(after(position("Wa1,Ta7z3,Cm9"), "a1*N")) == "Wa1,Ta7hz2,Cm9"
    assert standing(after(position("Wa1,Ga7z3,Cm9"), "a1*N")) == "Wa1,Ga7s,Cm9"


def test_fresh_stone_can_be_cured_one_turn_later():
    stoned = after(position("Wa1,Pa5,Cm5", side="e"), "m5*W")
    assert standing(after(stoned, "a1*N")) == "Wa1,Pa5s,Cm5"
    assert standing(after(stoned, "a1*N", "m5-m6", "a1*N")) == "Wa1,Pa5,Cm6"


def test_a_statue_shields_what_stands_behind_it():
    assert standing(after(position("Wa1,Ga5s,Ca9"), "a1*N")) == "Wa1,Ga5s,Ca9"


def test_the_mirror_is_upright_for_three_turns_and_flat_for_three():
    turns = [position("Wa1,Cm9", turn=turn) for turn in range(1, 8)]
    assert [turn.mirror_upright for turn in turns] == [True] * 3 + [False] * 3 + [True]
    assert [turn.turns_until_mirror_turns for turn in turns] == [3, 2, 1, 3, 2, 1, 3]


def test_the_wall_is_set_only_on_empty_crimson_away_from_the_doors():
    sets = legal(position("Wa1,Cm9", side="e"), "set")
    assert {"set-a6", "set-h5", "set-b9"} <= sets
    assert not {"set-a5", "set-g5", "set-c9", "set-m9"} & sets


def test_the_wall_mends_to_ten_and_no_further():
    assert after(position("Wa1,Cm9", side="e", wall="ready:9"), "m9-m8", "a1-a2", "m8-m9").wall.strength == 10


def test_evil_with_every_piece_stunned_must_work_the_wall_rather_than_pass():
    assert legal(position("Wa1,Cm9z1", side="e", wall="lifted:5")) == {"ready"}


def test_a_stun_costs_as_many_turns_as_it_says():
    stunned = after(position("Wa1,Rm7,Cm9,Gb9", wall="gone:0"), "m7-m8", "b9-b8", "m8-m9")
    canuk = stunned.board.octagon_named["m9"]
    assert stunned.turns_to_miss(stunned.pieces[canuk]) == 1
    waited = after(stunned, "b8-b9")
    assert waited.turns_to_miss(waited.pieces[canuk]) == 0
    assert legal(after(waited, "a1-a2"), "m9")


def test_when_both_sides_are_wiped_out_the_one_that_moved_wins():
    assert position("Wa1s,Cm9s", side="e").outcome.winner is Side.GOOD


def test_a_side_that_throws_away_its_last_piece_loses():
    assert str(after(position("Pd4,Cm9"), "d4-e5").outcome).startswith("evil stone")


def test_a_fool_who_enters_and_falls_has_made_progress():
    end = after(position("Wa1,Cm9", reserve="J", quiet=9, board="lattice"), "J@1-c1~c3c5e5")
    assert (standing(end), end.setup.quiet) == ("Wa1,Cm9", 0)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("J@1-d1~d2", "stops too soon"),
        ("J@1-d1~d3d4d5", "cannot step to d3"),
        ("J@1-d1~d2d3d2d1", "no random step left"),
        ("a1-a2~a3", "no random step left"),
        ("a1-a4!a6", "does not meet the Wall"),
        ("a1*NE!m9", "cannot be standing on m9"),
        ("set-?", "not one of Good's moves"),
        ("pass", "not one of Good's moves"),
    ],
)
def test_an_impossible_record_is_refused(record, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        after(position("Wa1,Cm9", reserve="J", wall="?:10"), record)


@pytest.mark.parametrize(
    ("move", "cost"),
    [("c4-c6", 3), ("c4-d5", 2), ("R@1-d2", None), ("U@1-d1", 2), ("h2-h5", 4), ("h2-@2", 3), ("a1*N", 0)],
)
def test_a_move_shows_its_cost(move, cost):
    start = position("Wa1,Fh2,Rc4,Cm9", reserve="U")
    if cost is None:
        with pytest.raises(IllegalMoveError):
            start.cost(Move.parse(move, start.board))
    else:
        assert start.cost(Move.parse(move, start.board)) == cost
