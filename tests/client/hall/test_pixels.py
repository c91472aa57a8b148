"""What really reaches the screen."""

from dataclasses import replace

import numpy as np
import pytest

from citadel.boards import BOARDS, DEFAULT_BOARD
from citadel.notation import write_position
from citadel.pieces import Side
from citadel.position import Position
from client.hall.drawing.sketch import NUMBERS, SOURCES
from client.hall.marks import Marks
from client.ui import theme
from tests.client.hall.looking import HallScene
from tests.client.hall.turns import turn_named

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "full colour": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
}
PERIL_CROSS = (255, 122, 92)


def pixels(ui):
    """Indexed by y upwards, then x."""
    return np.asarray(ui.screenshot())[::-1].astype(int)


def test_no_two_pictures_share_a_name():
    assert len(NUMBERS) == len(SOURCES)


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize(
    ("size", "side", "flat"),
    [((1024, 600), Side.GOOD, False), ((1280, 720), Side.EVIL, True), ((1500, 900), Side.EVIL, False)],
)
def test_a_click_on_the_pixels_of_a_mark_picks_its_place(ui, board, size, side, flat):
    """The shader draws and the camera picks, so this holds their two projections together."""
    scene = ui.show(HallScene(ui.app, Position.start(board)))
    ui.resize(*size)
    scene.hall.look(side, flat)
    plain = pixels(ui)
    left, bottom, scale = ui.app.viewport
    for name in ("a1", "m9", "h4", "@2"):
        scene.hall.marks = Marks(perils=[board.place_named[name]])
        ys, xs = np.nonzero(np.abs(pixels(ui) - plain).sum(axis=2) > 30)
        x, y = (xs.min() + xs.max() + 1) / 2, (ys.min() + ys.max() + 1) / 2
        assert np.array(scene.hall.locate(board.place_named[name])) * scale == pytest.approx((x, y), abs=1.5)
        ui.click(((x - left) / scale, (y - bottom) / scale))
        assert scene.picked is board.place_named[name]
    for octagon in board.octagons:
        x, y = scene.hall.locate(octagon)
        ui.click((x - left / scale, y - bottom / scale))
        assert scene.picked is octagon


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize("scaling", [1, 1.5, 2])
def test_every_octagon_is_drawn_where_it_is_picked_at_each_scaling(ui, board, scaling):
    hall = ui.show(HallScene(ui.app, Position.start(board))).hall
    ui.top.draw = lambda canvas: canvas.batch(hall)
    hall.place(10, 5, 1200 / scaling, 700 / scaling, scaling)
    hall.marks = Marks(perils=board.octagons)
    seen = pixels(ui)
    for octagon in board.octagons:
        x, y = (int(part * scaling) for part in hall.locate(octagon))
        assert seen[y, x] == pytest.approx(PERIL_CROSS, abs=20)
        assert hall.pick(x / scaling, y / scaling) is octagon


def test_it_paints_its_rectangle_and_nothing_else(ui):
    ui.show(HallScene(ui.app, Position.start()))
    ys, xs = np.nonzero((pixels(ui) != theme.NIGHT[:3]).any(axis=2))
    assert (xs.min(), ys.min(), np.ptp(xs) + 1, np.ptp(ys) + 1) == HallScene.RECTANGLE


@pytest.mark.parametrize("eyes", EYES)
def test_the_darkest_green_octagon_is_much_lighter_than_the_lightest_crimson(ui, eyes):
    hall = ui.show(HallScene(ui.app, Position.start())).hall
    lightness = (pixels(ui) / 255) ** 2.2 @ np.transpose(EYES[eyes]) @ (0.2126, 0.7152, 0.0722)

    def of(side):
        octagons = [one for one in DEFAULT_BOARD.octagons if one.first_colour is side and one.name[0] != "g"]
        spots = np.array([hall.locate(octagon) for octagon in octagons], int)
        return [lightness[y - 8 : y + 8, x - 14 : x + 14].mean() for x, y in spots]

    assert min(of(Side.GOOD)) > 1.5 * max(of(Side.EVIL))
    assert np.median(of(Side.GOOD)) > 4 * np.median(of(Side.EVIL))


def test_it_asks_to_be_drawn_only_after_a_change(ui):
    before, events, after = turn_named("entering")
    hall = ui.show(HallScene(ui.app, before)).hall
    ui.app.draw()
    hall.update(1)
    hall.look(Side.GOOD)
    hall.marks = Marks()
    assert not hall.stale
    hall.play(events, after)
    assert hall.stale


def test_the_kept_backdrop_follows_the_floor_and_the_doors(ui):
    for name in ("a walk grows green", "an exit takes a door"):
        before, events, after = turn_named(name)
        hall = ui.show(HallScene(ui.app, before)).hall
        first = pixels(ui)
        hall.play(events, after)
        hall.show(after)
        last = pixels(ui)
        ui.show(HallScene(ui.app, after))
        assert (last != first).any()
        assert (last == pixels(ui)).all()


@pytest.mark.parametrize(("side", "flat"), [(Side.GOOD, False), (Side.EVIL, False), (Side.EVIL, True)])
def test_a_floor_that_is_repainted_in_part_looks_as_if_painted_afresh(ui, side, flat):
    position = Position.start()
    scene = ui.show(HallScene(ui.app, position))
    scene.hall.look(side, flat)
    pixels(ui)
    green = position.setup.green
    for name in ("a1", "m9", "f5"):
        green ^= {DEFAULT_BOARD.octagon_named[name]}
        scene.hall.show(Position.parse(write_position(replace(position.setup, green=green))))
        patched = pixels(ui)
    scene.hall.delete()
    assert np.abs(patched - pixels(ui)).max() <= 1
