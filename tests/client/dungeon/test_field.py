import numpy as np
import pytest

from client.dungeon.view.still import picture_image
from kroz.actions import Action
from kroz.grid import CELLS, Rect, cell_at
from kroz.objects import OBJECTS
from tests.client.dungeon.staging import ROOM, play, spot, tap
from tests.kroz.drawing import field


def pixels(ui, rect):
    """Of a rectangle, in a window of the canvas's own size."""
    box = rect.x, 720 - rect.top, rect.right, 720 - rect.y
    return np.asarray(ui.screenshot().crop(tuple(map(round, box))), int)


def redness_peak(ui, scene):
    """Where along the top row a red enemy is, in cells."""
    first = scene.stage.field.locate(cell_at(0, 0))
    row = pixels(ui, first._replace(width=20 * first.width))
    red = (row[..., 0] > 200) & (row[..., 1] < 80)
    return np.nonzero(red)[1].mean() / first.width - 0.5


def test_the_window_shows_what_the_still_picture_does(ui):
    scene = play(ui, "P", "", "", "", "", "", "#XRV=+", "#D/0K1")
    shown = scene.stage.field
    corner = shown.locate(cell_at(0, 7))
    on_screen = pixels(ui, corner._replace(width=6 * 19, height=2 * 25))
    still = picture_image(shown.picture, cell_width=19).crop((19, 7 * 25, 7 * 19, 9 * 25))
    assert abs(on_screen - np.asarray(still)).mean() < 6  # Not nil, since they are on different frames.


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (1600, 700)])
@pytest.mark.parametrize("zoomed", [False, True])
def test_a_click_on_any_cell_in_view_picks_it(ui, size, zoomed):
    shown = play(ui, *ROOM, zoom="10 4 30 12" if zoomed else "all").stage.field
    ui.resize(*size)
    ui.window.dispatch_events()  # The X server's word on this size must not reach the next test.
    in_view = [cell for cell in CELLS if shown.rect.inset(1).holds(*shown.locate(cell).centre)]
    assert 21 * 9 <= len(in_view) < 400 if zoomed else len(in_view) == len(CELLS)
    assert [shown.cell_at(*shown.locate(cell).centre) for cell in in_view] == in_view
    assert shown.cell_at(640, 20) is None


def test_a_zoomed_view_is_painted_to_its_edges_both_scrolling_and_at_rest(ui):
    shown = play(ui, "", "P", fill="R", zoom="20 8 40 14").stage.field
    for _ in range(2):
        water = pixels(ui, shown.rect)[..., 2] > 120
        assert water.all()
        shown.frame(Rect(22, 9, 42, 15))
        shown.update(0.05)
        assert shown.camera.moving


def test_a_monster_glides_between_cells(ui):
    scene = play(ui, "P         1", delay_slow=1)
    scene.act(Action.WAIT)
    ui.app.step(0.045)
    assert redness_peak(ui, scene) == pytest.approx(9.5, abs=0.15)
    ui.app.step(0.05)
    assert redness_peak(ui, scene) == pytest.approx(9, abs=0.15)


def test_with_reduced_motion_nothing_glides_shakes_or_fidgets(ui):
    ui.app.change_general(reduced_motion=True)
    scene = play(ui, "PE        1", delay_slow=1, fields=[field("no_quake", 0, 0, 63, 1)])
    scene.act(Action.RIGHT)
    ui.app.step(0.045)
    assert redness_peak(ui, scene) == pytest.approx(9, abs=0.15)
    assert scene.stage.field.effects.shake() == (0, 0)
    ui.app.controls.idle = 60
    ui.wait(10)
    ui.app.draw()
    ui.wait(2)
    assert not ui.app.wants_frame


def test_a_paused_game_asks_for_no_frames(ui):
    play(ui, *ROOM)
    tap(ui, "P")
    ui.wait(2)
    ui.app.draw()
    ui.wait(2)
    assert not ui.app.wants_frame


def test_a_blind_player_is_not_drawn_or_named(ui):
    scene = play(ui, "PI")
    tap(ui, "Right")
    ui.wait(1)
    ui.hover(spot(scene, 1, 0))
    assert "This is you" not in ui.text()
    ui.hover((0, 0))
    assert pixels(ui, scene.stage.field.locate(cell_at(1, 0))).max() < 80


def test_zoom_follows_the_key_and_the_level_and_pause_shows_everything(ui):
    scene = play(ui, *ROOM, fields=[field("zoom", 5, 0, 20, 6)])

    def cell_width_after(key):
        tap(ui, key)
        ui.wait(1)
        return round(scene.stage.field.locate(cell_at(0, 0)).width)

    assert [cell_width_after(key) for key in ("Z", "P", "P", "Z")] == [38, 19, 38, 19]
    assert [cell_width_after(key) for key in ("Right", "Z", "Z", "Left")] == [57, 19, 57, 19]


@pytest.mark.slow
@pytest.mark.parametrize("calm", [False, True])
def test_whatever_the_player_meets_can_be_drawn(ui, calm):
    ui.app.change_general(reduced_motion=calm)
    for char in (row.char for row in OBJECTS if row.char not in ("", "P")):
        scene = play(ui, "", f" P{char} {char} 1X ", "  V=R")
        scene.switch_to(scene.run.new(scene.episode))
        for action in "66w5555555555555555":
            scene.act(Action(action))
            scene.stage.update(0.03)
        ui.app.draw()
        assert scene.stage.field.picture.faces == scene.run.game.faces()
        scene.close()
