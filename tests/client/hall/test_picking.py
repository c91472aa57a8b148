import pytest
from pyglet.math import Vec2, Vec3

from citadel.boards import BOARDS
from citadel.pieces import Side
from citadel.position import Position
from client.hall.camera import Camera
from client.hall.marks import Marks
from client.hall.plan import plan_of
from tests.client.hall.looking import hall_of, upright
from tests.client.hall.turns import position

GREAT = BOARDS["great"].place_named


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("size", [(816, 496), (3060, 1860), (700, 900), (1900, 500)])
def test_every_octagon_and_door_is_in_sight_and_picked_where_it_is(board, side, flat, size):
    hall = hall_of(Position.start(board))
    hall.place(30, 70, *size, 1)
    hall.look(side, flat)
    for place in board.place_named.values():
        assert hall.pick(*hall.locate(place)) is place


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize("side", Side)
def test_an_octagon_is_picked_right_out_to_its_corners(board, side):
    hall, plan = hall_of(Position.start(board)), plan_of(board)
    hall.look(side)
    camera = Camera(plan, 1020, 620, side)
    for octagon in board.octagons:
        for corner in plan.corners(octagon)[octagon.number % 2 :: 2]:
            just_inside = Vec3(*corner, 0).lerp(plan.spot(octagon), 0.03)
            assert hall.pick(*camera.project(just_inside)) is octagon


def test_the_board_is_turned_for_evil():
    hall = hall_of(Position.start())
    assert Vec2(*hall.locate(GREAT["a1"])) < Vec2(*hall.locate(GREAT["m9"]))
    good_corner = hall.locate(GREAT["a1"])
    hall.look(Side.EVIL)
    assert hall.locate(GREAT["m9"]) == pytest.approx(good_corner)


def test_the_middle_of_the_board_is_seen_from_thirty_to_forty_degrees():
    hall = hall_of(Position.start())
    across = hall.locate(GREAT["h5"])[0] - hall.locate(GREAT["f5"])[0]
    along = hall.locate(GREAT["g6"])[1] - hall.locate(GREAT["g4"])[1]
    assert 0.5 < along / across < 0.643  # The sines of those angles.


def test_a_far_door_is_picked_by_its_arch_and_the_wall_beside_it_is_nothing():
    hall = hall_of(Position.start())
    x, y = hall.locate(GREAT["@3"])
    assert hall.pick(x, y + 90) is GREAT["@3"]
    assert hall.pick(x - 160, y + 90) is None
    assert hall.pick(x, 700) is None


def test_a_figure_on_offer_can_be_clicked_unless_the_octagon_behind_it_is_wanted():
    hall = hall_of(position("Wd3"))
    behind = hall.locate(GREAT["d4"])
    assert hall.pick(*behind) is GREAT["d4"]
    hall.marks = Marks(choices=[GREAT["d3"]])
    assert hall.pick(*behind) is GREAT["d3"]
    hall.marks = Marks(selected=GREAT["d3"], destinations={GREAT["d4"]: 1})
    assert hall.pick(*behind) is GREAT["d4"]


def test_the_piece_in_hand_does_not_hide_the_door_that_it_can_leave_by():
    hall = hall_of(position("Pj9"))
    x, y = hall.locate(GREAT["j9"])
    hall.marks = Marks(choices=[GREAT["j9"]])
    assert hall.pick(x, y + 55) is GREAT["j9"]
    hall.marks = Marks(selected=GREAT["j9"], destinations={GREAT["@4"]: 1})
    assert hall.pick(x, y + 55) is GREAT["@4"]
    assert hall.pick(x, y) is GREAT["j9"]


def test_a_figure_never_takes_a_click_from_the_piece_behind_it():
    hall = hall_of(position("Wd3,Td4"))
    hall.marks = Marks(choices=[GREAT["d3"]])
    assert hall.pick(*hall.locate(GREAT["d4"])) is GREAT["d4"]


@pytest.mark.parametrize("pointer", ["hovered", "cursor"])
def test_only_a_figure_in_front_of_the_pointer_fades(pointer):
    hall = hall_of(position("Wd3,Uj3,Td4"))
    hall.marks = Marks(**{pointer: GREAT["d4"]})
    opacity = {name: upright(hall, name)[0].paint.opacity for name in ("wizard", "uncle", "troll")}
    assert opacity["wizard"] < 0.5
    assert opacity["uncle"] == opacity["troll"] == 1
