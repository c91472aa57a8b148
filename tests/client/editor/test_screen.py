"""The editor in a window: drawing, forms, test play and proofs."""

import gc
import weakref

import pytest
from PIL import ImageChops

from client.editor.model.layers import Layer
from client.editor.model.workbench import Tool
from client.ui.geometry import HEIGHT
from kroz.episode import Episode, Inventory, Script
from kroz.formats.checks import check_episode
from kroz.grid import cell_at, xy
from kroz.kinds import Kind
from kroz.saving.replay import verify_level
from tests.client.dungeon.staging import tap, where, written
from tests.client.editor.authoring import drawing, edit, spot
from tests.kroz.drawing import level

MIDDLE, RIGHT = 2, 4  # Mouse buttons.


@pytest.fixture
def editing(ui, tmp_path):
    return lambda *levels: edit(ui, written(Episode("Trial Pits", levels), tmp_path / "pits.xml"))


def differs(one, other, rect):
    box = rect.x + 2, HEIGHT - rect.top + 2, rect.right - 2, HEIGHT - rect.y - 2
    return ImageChops.difference(one.crop(box), other.crop(box)).getbbox() is not None


def test_every_key_has_its_action_and_every_swatch_its_place(ui):
    editor = edit(ui)
    assert set(ui.app.keymap("editor").actions) == set(editor.actions)
    for layer in Layer:
        editor.do(layer)
        palette = next(widget for widget in editor.widgets if hasattr(widget, "query"))
        assert all(palette.rect.holds(rect.right, rect.centre[1]) for rect in palette.spots().values())
        assert palette.matches[-1].group in ui.text()


def test_a_stroke_on_a_full_level_shows_in_both_panes_in_the_very_next_frame(ui, editing):
    editor = editing(level("P", fill="1"))
    ui.press("Tab")
    ui.click("Gem")
    before = ui.screenshot()
    ui.send("on_mouse_press", *spot(editor, 10, 5), 1, 0)
    ui.send("on_mouse_drag", *spot(editor, 25, 5), 0, 0, 1, 0)
    assert ui.app.wants_frame
    after = ui.screenshot()
    for pane in (editor.desk.picture, editor.desk.characters):
        assert differs(before, after, pane.locate(cell_at(20, 5)))
        assert not differs(before, after, pane.locate(cell_at(20, 15)))


def test_typing_in_the_characters_shows_in_the_picture_and_sets_off_no_shortcut(ui, editing):
    editor = editing(level("P"))
    ui.press("Tab")
    before = ui.screenshot()
    ui.click(editor.desk.characters.locate(cell_at(3, 1)).centre)
    ui.type("1sLp")
    ui.press("Backspace", "Enter")
    ui.type("K")
    assert drawing(editor.draft.level) == ["P", "   1sL", "   K"]
    assert differs(before, ui.screenshot(), editor.desk.picture.locate(cell_at(4, 1)))
    ui.press("Ctrl+Z")
    assert drawing(editor.draft.level) == ["P", "   1sL"]
    far = cell_at(60, 1)
    assert not editor.desk.picture.rect.holds(*editor.desk.picture.locate(far).centre)
    ui.click(editor.desk.characters.locate(far).centre)
    ui.screenshot()
    assert editor.desk.picture.rect.holds(*editor.desk.picture.locate(far).centre)


def test_a_level_can_be_drawn_with_the_keyboard_alone(ui, editing):
    editor = editing(level("", "", "P"))
    ui.press("Slash")
    ui.type("lava")
    ui.press("Enter", "B", "Right")
    ui.hold("Space")
    ui.press("Right", "Right", "Down")
    ui.release("Space")
    assert drawing(editor.draft.level) == [" VVV", " VVV", "P"]


def test_the_right_button_erases_and_a_drag_may_leave_the_level(ui, editing):
    editor = editing(level("####", "####"))
    ui.drag(spot(editor, 1, 0), (20, spot(editor, 1, 0)[1]), button=RIGHT)
    assert drawing(editor.draft.level) == ["  ##", "####"]


def test_zoom_keeps_the_cell_under_the_mouse_and_the_middle_button_scrolls(ui):
    editor = edit(ui)
    point, width = spot(editor, 40, 12), editor.desk.picture.locate(cell_at(0, 0)).width
    ui.scroll(point, 3)
    assert editor.desk.picture.locate(cell_at(0, 0)).width > 2.5 * width
    assert xy(editor.desk.picture.nearest(*point)) == (40, 12)
    ui.drag(spot(editor, 36, 11), point, button=MIDDLE)
    ui.click(point)
    assert editor.draft.level.main[11][36] == "#"


def test_a_clip_goes_between_levels_with_its_script_and_text_comes_from_outside(ui, editing):
    editor = editing(level("P!", scripts=[Script("say Hail", at=(1, 0))]), level("P"))
    ui.press("S")
    ui.click(spot(editor, 1, 0))
    ui.press("Ctrl+C", "Pagedown", "Ctrl+V")
    ui.click(spot(editor, 3, 0))
    assert editor.draft.level.scripts == (Script("say Hail", at=(3, 0)),)
    ui.window.set_clipboard_text("K\nD")
    ui.press("Ctrl+V")
    ui.click(spot(editor, 5, 0))
    assert drawing(editor.draft.level) == ["P  ! K", "     D"]


def test_features_are_one_step_and_a_faulty_one_is_named(ui, editing):
    editor = editing(level("P + L"))
    ui.click("Features")
    ui.click("Gravity")
    ui.click("Hide")
    ui.type("gem dragon")
    ui.press("Escape")
    assert "Hide: there is no object called 'dragon'." in ui.text()
    ui.click("Go back")
    ui.press(*["Backspace"] * 6)
    ui.click("Set them for")
    ui.click("Palette")
    ui.click("Done")
    assert editor.draft.level.features == {"chance_odds": "none", "gravity": "on", "hide": "gem"}
    assert editor.draft.episode.features == {"palette": "cellars"}
    ui.press("Ctrl+Z")
    assert not editor.filing.unsaved


def test_counts_have_a_preview_that_can_be_rerolled(ui, editing):
    editor = editing(level(counts={Kind.STAIRS: 1}))
    ui.click("Counts")
    ui.type("nugget")
    ui.press("Enter")
    ui.type("300")
    assert "301 objects for 1,471 free cells" in ui.text()
    first = ui.top.preview.picture.faces
    ui.click("Reroll")
    ui.text()
    second = ui.top.preview.picture.faces
    assert first != second
    assert first.count(Kind.NUGGET) == second.count(Kind.NUGGET) == 300
    assert editor.draft.level.counts == {Kind.STAIRS: 1, Kind.NUGGET: 300}


def test_a_faulty_line_is_shown_at_its_place_and_is_never_lost(ui, editing):
    editor = editing(level("P!"))
    ui.hover(spot(editor, 1, 0))
    ui.press("Enter")
    ui.type("say Hail")
    ui.press("Enter")
    ui.type("sing")
    ui.press("Enter")
    ui.type("win")
    assert "2 sing there is no command called 'sing' 3 win" in ui.text()
    ui.press("Up", "Up", "End")
    ui.type("ed")
    ui.click("Footnote")
    ui.click("Done")
    ui.click("Keep as a comment")
    assert editor.draft.level.scripts == (Script("say Hailed\n# sing\nwin", at=(1, 0), footnote=True),)


def test_the_episodes_own_details(ui):
    editor = edit(ui)
    ui.click("Episode")
    ui.type("<b>Deep & dark")
    ui.click("Description")
    ui.type("Short.")
    ui.click("Keys")
    ui.type("3")
    ui.click("Done")
    episode = editor.draft.episode
    assert (episode.title, episode.description, episode.inventory) == (
        "<b>Deep & dark",
        "Short.",
        Inventory(keys=3),
    )


def test_a_test_play_comes_back_to_the_same_history_and_its_win_can_be_kept(ui, editing):
    editor = editing(level("P"), level("P L"))
    ui.click("Stairs")
    ui.click(spot(editor, 2, 0))
    ui.press("F5", "F5")
    assert ui.top is editor
    ui.press("F5")
    tap(ui, "Right", "Right")
    ui.until(lambda: editor.proofs.win)
    assert ui.top is editor
    ui.click("Keep tape")
    assert verify_level(editor.draft.episode, 1).actions.replace("5", "") == "66"
    ui.press("F8")
    assert ui.top.reel.length >= 2
    ui.top.close()
    ui.press("Ctrl+Z", "Ctrl+Z")
    assert not editor.filing.unsaved


def test_a_play_from_the_cursor_changes_nothing_and_proves_nothing(ui, editing):
    editor = editing(level("P####  L"), level("P L"))
    ui.hover(spot(editor, 6, 0))
    ui.press("F6")
    assert where(ui.top) == (6, 0)
    tap(ui, "Right")
    ui.until(lambda: ui.top is editor)
    ui.wait(0.1)
    assert (editor.proofs.attempt, editor.filing.unsaved) == (None, False)


def test_the_live_checks_are_those_of_the_command_and_follow_each_edit(ui, editing):
    editor = editing(level("PD L", fill="#"), level("U P", counts={Kind.GEM: 5000}))

    def faults():
        ui.until(lambda: editor.proofs.checked)
        assert editor.proofs.faults == check_episode(editor.draft.episode)[editor.draft.number - 1]
        return ui.text()

    assert "Too few keys" in faults()
    ui.click(spot(editor, 1, 0), button=RIGHT)
    assert "No faults" in faults()
    ui.click("Check all")
    ui.until(lambda: ui.has("2.  Drawn:  A lone tunnel leads nowhere. At 0, 0."))
    ui.click("2.  Drawn:  A lone tunnel leads nowhere. At 0, 0.")
    assert all(words in faults() for words in ("no exit", "lone tunnel", "counts do not fit"))


def test_the_solver_draws_its_route_which_an_edit_takes_away_with_the_tapes_proof(ui, editing):
    editor = editing(level("P    L", fill="#"), level("P L"))
    before, corridor = ui.screenshot(), editor.desk.picture.locate(cell_at(3, 0))
    ui.press("F7", "F7")
    assert not editor.proofs.solving
    ui.click("Solve")
    ui.until(lambda: editor.proofs.attempt)
    assert differs(before, ui.screenshot(), corridor)
    ui.press("Ctrl+T")
    ui.click(spot(editor, 1, 0))
    assert not differs(before, ui.screenshot(), corridor)
    ui.click("Solve")
    ui.until(lambda: editor.proofs.attempt and editor.proofs.checked)
    assert all(words in ui.text() for words in ("did not win", "no longer wins"))
    ui.click("Drop the level's tape")
    assert editor.draft.level.tape == ""


def test_escape_lets_go_of_one_thing_at_a_time(ui):
    editor = edit(ui)
    ui.press("Ctrl+A", "Escape")
    assert (editor.bench.selection, editor.bench.tool) == (None, Tool.SELECT)
    ui.press("Escape")
    assert (ui.top, editor.bench.tool) == (editor, Tool.PENCIL)
    ui.press("Escape")
    assert ui.has("Leave the editor")


def test_the_texture_of_the_palette_goes_with_its_editor(ui):
    edit(ui)
    ui.app.draw()
    texture = weakref.ref(ui.top._palette._icons["P"].owner)
    ui.top.close()
    ui.wait(0.1)
    gc.collect()
    assert texture() is None
