import pytest
from pyglet.math import Vec2

from client.ui.dialogs import Question
from client.ui.files import FilePicker
from client.ui.geometry import Rect
from client.ui.scene import Scene
from client.ui.widgets import Button, Choice, ListBox, Row, Slider, TextBox, TextField, Toggle

SHEET = Rect(100, 100, 500, 500)


@pytest.fixture
def scene(ui):
    return ui.show(Scene(ui.app))


@pytest.mark.parametrize("keys", [["Down", "Right", "Enter"], ["Pad down", "Pad right", "Pad A"]])
def test_a_form_is_filled_without_the_mouse(ui, scene, keys):
    down, right, accept = keys
    sent = []
    toggle = scene.add(Toggle(SHEET.row(0, 40), "Torches", False))
    choice = scene.add(Choice(SHEET.row(1, 40), "Side", {"g": "Good", "e": "Evil"}, "g"))
    scene.add(Button(SHEET.row(2, 40), "Not now", pytest.fail)).enabled = False
    slider = scene.add(Slider(SHEET.row(3, 40), "Music", 0.95))
    scene.add(
        Button(SHEET.row(4, 40), "Send", lambda: sent.append((toggle.value, choice.value, slider.value)))
    )
    ui.press(down, accept, down, right, down, right, right, down, accept)
    assert sent == [(True, "e", 1)]


def test_the_stick_moves_the_focus_and_repeats_while_held(ui, scene):
    box = scene.add(ListBox(SHEET, [Row(n, str(n)) for n in range(99)]), focus=True)
    pads = ui.app.controls.gamepads
    pads.on_stick_motion(None, "leftstick", Vec2(0, -1))
    assert box.value == 1
    ui.wait(1)
    pads.on_stick_motion(None, "leftstick", Vec2(0, 0))
    reached = box.value
    ui.wait(1)
    assert box.value == reached > 4


def test_a_click_that_slides_off_a_button_is_no_click(ui, scene):
    clicks = []
    scene.add(Button(SHEET.row(0, 40), "Go", lambda: clicks.append(1)))
    ui.drag("Go", (5, 5))
    ui.click("Go")
    assert clicks == [1]


def test_a_slider_follows_a_drag(ui, scene):
    slider = scene.add(Slider(SHEET.row(0, 40), "Music", 0))
    ui.drag((slider.track.x, slider.track.y), slider.track.centre)
    assert slider.value == 0.5


def test_a_field_edits_pastes_one_line_and_keeps_to_its_limit(ui, scene, monkeypatch):
    field = scene.add(TextField(SHEET.row(0, 40), placeholder="Name", limit=12))
    monkeypatch.setattr(ui.window, "get_clipboard_text", lambda: "x\ny\x1bz and much more")
    ui.click("Name")
    ui.type("<b> é")
    ui.press("Left", "Backspace", "End", "Ctrl+V")
    assert field.text == "<b>éx y z an"
    assert field.text in ui.text()


def test_a_gamepad_can_spell(ui, scene):
    field = scene.add(TextField(SHEET.row(0, 40)), focus=True)
    ui.press("Pad right", "Pad X", "Pad right", "Pad right", "Pad left")
    assert field.text == "BA"


def test_a_list_scrolls_to_its_rows(ui, scene):
    chosen = []
    scene.add(ListBox(SHEET.row(0, 150), [Row(n, f"Row {n}") for n in range(50)], on_choose=chosen.append))
    assert not ui.has("Row 7")
    ui.scroll("Row 1", -2)
    ui.click("Row 7")
    assert chosen == [7]


def test_a_log_follows_new_lines_unless_the_reader_has_gone_back(ui, scene):
    log = scene.add(TextBox(SHEET.row(0, 100)))
    for number in range(20):
        log.append(f"Line {number}.")
    assert "Line 19." in ui.text()
    ui.scroll(log.rect.centre, 2)
    log.append("Line 20.")
    assert "Line 20." not in ui.text()


def test_a_tooltip_appears_after_a_pause(ui, scene):
    scene.add(Button(SHEET.row(0, 40), "Go", print, tooltip="Leaves the hall"))
    ui.hover("Go")
    assert "Leaves the hall" not in ui.text()
    ui.wait(1)
    assert "Leaves the hall" in ui.text()


def test_a_dialog_holds_the_input_and_the_back_key_gives_its_last_answer(ui, scene):
    answers = []
    button = scene.add(Button(SHEET.row(0, 40), "Beneath", pytest.fail))
    ui.show(Question(ui.app, "Sure?", "Really?", {"Yes": pytest.fail, "No": lambda: answers.append("no")}))
    ui.click(button.rect.centre)
    ui.press("Escape")
    assert answers == ["no"] and ui.top is scene


def test_the_file_picker_browses_and_explains_a_bad_path(ui, scene, tmp_path):
    (tmp_path / "levels").mkdir()
    for name in ("Cave.XML", "notes.txt"):
        (tmp_path / "levels" / name).touch()
    picked = []
    ui.show(FilePicker(ui.app, "Open", picked.append, suffixes=(".xml",), start=tmp_path))
    ui.click(str(tmp_path))
    ui.press("Ctrl+A")
    ui.type("nowhere")
    ui.press("Enter")
    assert "No such file or directory" in ui.text()
    ui.click("levels")
    assert not ui.has("notes.txt")
    ui.click("Cave.XML")
    assert picked == [tmp_path / "levels" / "Cave.XML"]
