"""Events as pyglet's macOS and Windows windows send them, and text as Pillow lays it out there."""

import pytest
from PIL import ImageFont
from pyglet.event import EventDispatcher
from pyglet.math import Vec2
from pyglet.window import key

from client.ui import fonts
from client.ui.dialogs import KeyHelp
from client.ui.geometry import Rect
from client.ui.scene import Scene
from client.ui.widgets import Button, ListBox, Row, TextField

SHEET = Rect(100, 100, 500, 500)


@pytest.fixture
def scene(ui):
    return ui.show(Scene(ui.app))


@pytest.fixture
def box(scene):
    return scene.add(ListBox(SHEET, [Row(n, str(n)) for n in range(99)]), focus=True)


def test_cmd_z_undoes_once_though_its_release_is_never_reported(ui, scene):
    actions = []
    scene.keymap, scene.on_action = "editor", actions.append
    ui.send("on_key_press", key.Z, key.MOD_COMMAND)
    ui.wait(2)
    assert actions == ["undo"]


def test_a_key_that_came_up_while_cmd_was_down_is_let_go(ui, scene):
    ui.hold("Up")
    ui.send("on_key_press", key.LCOMMAND, key.MOD_COMMAND)
    ui.send("on_key_release", key.LCOMMAND, 0)
    assert not ui.app.controls.held


def test_text_may_come_before_its_key_and_the_key_may_have_no_symbol(ui, scene):
    scene.add(Button(SHEET.row(0, 40), "Go", pytest.fail), focus=True)
    field = scene.add(TextField(SHEET.row(1, 40)))
    ui.press("Tab")
    ui.wait(0.1)
    ui.send("on_text", "§")
    ui.send("on_key_press", None, 0)
    ui.send("on_key_release", None, 0)
    assert field.text == "§"


def test_a_key_with_no_name_can_be_bound_for_good(ui):
    ui.show(KeyHelp(ui.app, "duel"))
    ui.click("Aim a bolt")
    ui.send("on_key_press", key.user_key(0x2F), 0)
    ui.restart()
    assert ui.app.keymap("duel").action("User key(2f)") == "cast"


def test_a_trackpads_small_steps_add_up(ui, box):
    for _ in range(8):
        ui.scroll(SHEET.centre, -0.125)
    assert box.first == 3


def test_a_gamepad_that_is_unplugged_lets_go_and_counts_once_when_it_is_back(ui, box):
    class Controller(EventDispatcher):
        event_types = ("on_stick_motion", "on_button_press")

        def open(self):
            pass

    pads, controller, chosen = ui.app.controls.gamepads, Controller(), []
    pads._connect(controller)
    controller.dispatch_event("on_stick_motion", controller, "leftstick", Vec2(0, -1))
    pads.unplug(controller)
    ui.wait(1)
    pads._connect(controller)
    box.on_choose = chosen.append
    controller.dispatch_event("on_button_press", controller, "a")
    assert chosen == [1]


@pytest.mark.parametrize("face", ["body", "bold", "italic"])
def test_words_stand_apart_without_fribidi(monkeypatch, face):
    path, size = fonts._font(face, 10).path, fonts.MEASURING_SIZE
    font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    monkeypatch.setattr(fonts, "_font", lambda *_: font)
    space = fonts._space.__wrapped__(face)
    assert 0.2 <= font.getlength(space) / size <= 0.33
    assert font.getmask(space).getbbox() is None
