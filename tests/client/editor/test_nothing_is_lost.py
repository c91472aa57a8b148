"""The questions that the editor asks before anything could be lost, and what a crash leaves."""

import pytest

from client import library
from client.editor.model import recovery
from kroz.episode import Episode
from tests.client.dungeon.staging import written
from tests.client.editor.authoring import drawing, edit, spot
from tests.kroz.drawing import level

WAYS_OUT = {
    "new": lambda ui, _: ui.press("Ctrl+N"),
    "leave": lambda ui, _: ui.press("Ctrl+Q"),
    "close": lambda ui, _: ui.send("on_close"),
    "drop": lambda ui, other: ui.send("on_file_drop", 0, 0, [str(other)]),
    "open": lambda ui, other: (ui.press("Ctrl+O"), ui.click(other.name)),
}


@pytest.fixture
def path(tmp_path):
    return written(Episode("Trial Pits", (level("P"),)), tmp_path / "pits.xml")


@pytest.fixture
def other(tmp_path):
    return written(Episode("Other", (level("P L"),)), tmp_path / "other.xml")


@pytest.fixture
def editor(ui, path):
    """With one wall drawn, and not saved."""
    editor = edit(ui, path)
    ui.click(spot(editor, 1, 0))
    return editor


def on_disk(path):
    return drawing(library.load(path).level(1))


@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_asks_first(ui, editor, path, other, way):
    WAYS_OUT[way](ui, other)
    ui.press("Escape")
    assert (ui.top, on_disk(path)) == (editor, ["P"])
    WAYS_OUT[way](ui, other)
    ui.click("Save")
    assert editor not in ui.app.scenes
    assert (on_disk(path), recovery.copies()) == (["P#"], [])


def test_closing_the_window_in_mid_stroke_asks_too(ui, path):
    editor = edit(ui, path)
    ui.send("on_mouse_press", *spot(editor, 1, 0), 1, 0)
    ui.send("on_close")
    assert ui.has("Discard")


def test_discarding_leaves_the_file_and_no_recovery_copy(ui, editor, path):
    ui.until(recovery.copies)
    ui.press("Ctrl+Q")
    ui.click("Discard")
    assert (on_disk(path), recovery.copies()) == (["P"], [])


def test_opening_the_same_file_again_shows_what_was_just_saved(ui, editor, path):
    ui.send("on_file_drop", 0, 0, [str(path)])
    ui.click("Save")
    assert drawing(ui.top.draft.level) == ["P#"]


def test_a_file_that_will_not_open_leaves_the_work_alone(ui, editor, other):
    other.write_text("<episode>")
    ui.send("on_file_drop", 0, 0, [str(other)])
    assert "The episode will not open" in ui.text()
    ui.click("OK")
    assert (ui.top, editor.filing.unsaved) == (editor, True)


def test_a_save_that_fails_does_not_go_on_to_leave(ui, path):
    editor = edit(ui)
    ui.click(spot(editor, 1, 0))
    ui.press("Ctrl+Q")
    ui.click("Save")
    ui.type(str(path / "under a file"))
    ui.press("Enter")
    assert "The episode was not saved" in ui.text()
    ui.click("OK")
    assert (ui.top, editor.draft.episode.title) == (editor, "")


def test_a_change_made_by_something_else_is_not_saved_over_unasked(ui, editor, path):
    written(Episode("Trial Pits", (level("P+"),)), path)
    ui.press("Ctrl+S")
    assert on_disk(path) == ["P+"]
    ui.click("Replace it")
    assert on_disk(path) == ["P#"]


def test_save_as_asks_before_it_replaces_another_file(ui, editor, other):
    ui.press("Ctrl+Shift+S")
    ui.type(str(other))
    ui.press("Enter", "Enter")
    assert (ui.top, on_disk(other)) == (editor, ["P L"])


def test_work_is_offered_after_a_crash_until_it_is_saved(ui, editor, path):
    ui.restart()  # As the window's loop does when an error ends it.
    edit(ui)
    ui.click("Not now")
    ui.restart()
    edit(ui)
    assert "Changes to Trial Pits" in ui.text()
    ui.click("Recover")
    assert (drawing(ui.top.draft.level), on_disk(path)) == (["P#"], ["P"])
    assert recovery.copies()
    ui.press("Ctrl+S")
    ui.until(lambda: not recovery.copies())
    assert on_disk(path) == ["P#"]


def test_a_copy_is_made_before_a_test_play(ui, editor):
    ui.press("F5")
    assert ui.until(recovery.copies)


def test_a_damaged_recovery_copy_is_reported_and_left_alone(ui, editor):
    ui.restart()
    (copy,) = recovery.copies()
    copy.write_bytes(b"torn")
    edit(ui)
    assert "A recovery copy will not open" in ui.text()
    ui.press("Escape")
    assert copy.exists()
