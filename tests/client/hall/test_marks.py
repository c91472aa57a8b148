from dataclasses import fields

import pytest

from citadel.boards import DEFAULT_BOARD
from citadel.pieces import Kind, Piece
from client.hall.marks import Marks
from tests.client.hall.looking import hall_of, look_of, quads, upright
from tests.client.hall.turns import position, turn_named

B2, B3, DOOR = (DEFAULT_BOARD.place_named[name] for name in ("b2", "b3", "@1"))
EXAMPLES = {
    "selected": B2,
    "cursor": B2,
    "hovered": B2,
    "choices": [B2],
    "destinations": {B2: None},
    "attacks": [B2],
    "retreats": [B2],
    "perils": [B2],
    "aims": [B2],
    "bolt": [B2, B3],
    "last_move": [B2, B3],
    "hint": [B2, B3],
    "bolt_lines": [[B2, B3]],
    "flyer_reach": [B2],
    "threatened_doors": [DOOR],
    "ghosts": {B2: Piece(Kind.GRUE, B2)},
    "heat": {B2: 0.5},
}
DIGITS = "0123456789"


def test_every_mark_has_a_look_of_its_own():
    hall, looks = hall_of(position("Wd3")), set()
    for marks in [Marks(), *(Marks(**{field.name: EXAMPLES[field.name]}) for field in fields(Marks))]:
        hall.marks = marks
        looks.add(look_of(hall))
    assert len(looks) == len(fields(Marks)) + 1


def digits_added(hall, to):
    return "".join(quad.picture for quad in quads(hall, *DIGITS) if quad not in quads(to, *DIGITS))


def test_a_destination_shows_its_cost():
    hall = hall_of(position("Wd3"))
    hall.marks = Marks(destinations={B2: 14})
    assert digits_added(hall, to=hall_of(position("Wd3"))) == "14"


@pytest.mark.parametrize(("side", "stun", "shown"), [("g", 2, "2"), ("e", 2, "1"), ("e", 1, "")])
def test_a_stun_is_shown_as_the_turns_that_will_be_missed(side, stun, shown):
    assert digits_added(hall_of(position(f"Ud3z{stun}", side=side)), to=hall_of(position("Ud3"))) == shown


def test_new_stone_wears_the_no_cure_mark():
    before, _, after = turn_named("the Talon stones")
    assert not quads(hall_of(before), "no_cure")
    assert len(quads(hall_of(after), "no_cure")) == 1


def test_stone_reaches_the_waist_or_the_crown():
    hall = hall_of(position("Ub2h,Wd3,Cf7s"))
    whole, half, statue = (upright(hall, name)[0].paint.stone for name in ("wizard", "uncle", "canuk"))
    assert (whole, statue) == (0, 1)
    assert 0.3 < half < 0.6
    assert len(quads(hall, "rubble")) == 2


def test_a_door_shows_who_holds_it():
    hall = hall_of(position("Wd3", doors="gegg"))
    assert (len(quads(hall, "crest_good")), len(quads(hall, "crest_evil"))) == (3, 1)
