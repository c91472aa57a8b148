from citadel.moves import Move
from citadel.pieces import Side
from citadel.threats import exposes_mage, threats_to, throws_piece_away
from tests.citadel.positions import position


def asks(warning, start, move):
    return warning(start, Move.parse(move, start.board))


def test_stepping_into_the_enemy_mages_line_is_warned_of():
    start = position("Wa1,Cd9")
    assert asks(exposes_mage, start, "a1-d1")
    assert not asks(exposes_mage, start, "a1-c1")


def test_a_mage_who_will_still_be_stunned_is_no_threat():
    assert asks(exposes_mage, position("Wa1,Cd9z1"), "a1-d1")
    assert not asks(exposes_mage, position("Wa1,Cd9z2"), "a1-d1")


def test_a_bolt_off_the_mirror_as_it_will_stand_next_turn_is_warned_of():
    assert asks(exposes_mage, position("Wd2,Ci1", side="e", turn=6), "i1-i3")
    assert not asks(exposes_mage, position("Wd2,Ci1", side="e", turn=5), "i1-i3")


def test_a_pit_or_an_idle_exit_throws_a_piece_away_but_winning_a_door_back_does_not():
    assert asks(throws_piece_away, position("Wa1,Pd4,Cm9"), "d4-e5")
    assert asks(throws_piece_away, position("Wa1,Pd1,Cm9"), "d1-@1")
    assert not asks(throws_piece_away, position("Wa1,Pd1,Cm9", doors="egee"), "d1-@1")


def test_threats_are_bolt_lines_flyer_reach_and_doors():
    threats = threats_to(Side.GOOD, position("Wa1,Vd2,Cm9"))
    assert {bolt.path[-1].name for bolt in threats.bolts} == {"a9", "m1", "e1"}
    assert {"d4", "a1"} & {octagon.name for octagon in threats.flyer_reach} == {"d4"}
    assert [door.name for door in threats.doors] == ["@1"]
