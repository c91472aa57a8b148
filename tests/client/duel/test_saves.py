from pathlib import Path

from citadel.match import Match
from citadel.pieces import Side
from client import storage
from client.duel import saves
from client.duel.standalone import StandaloneScene
from client.duel.start import AUTOSAVE, saves_folder
from client.title import Title
from tests.client.duel.playing import click_move, open_duel, played, settle

SAMPLE = Path(__file__).with_name("version-1.duel")


def opened(ui):
    ui.until(lambda: isinstance(ui.top, StandaloneScene), timeout=500)
    return ui.top


def begun(ui, entry="W@1-d1"):
    scene = open_duel(ui, replies=["C@4-j9"])
    click_move(ui, scene, entry)
    settle(ui, scene)
    return scene


def save_as(ui, name):
    ui.press("Ctrl+S")
    ui.type(name)
    ui.press("Enter")


def test_a_save_from_version_1_still_opens():
    match, lineup, notice = saves.load(SAMPLE)
    assert (lineup, notice) == (saves.Lineup("evil", 3), None)
    assert " ".join(map(str, match.records(Side.EVIL))) == "W@1-d1 C@4-j9 R@2-i2 set-d6 d1*N!d6"
    assert match.view(Side.EVIL).position.wall.strength == 9


def test_closing_the_window_loses_nothing(ui):
    begun(ui)
    ui.send("on_close")
    assert not ui.app.scenes
    ui.restart()
    ui.show(Title(ui.app))
    ui.click("Continue duel")
    scene = opened(ui)
    assert played(scene) == ["W@1-d1", "C@4-j9"]
    assert not scene.table.match.assisted


def test_starting_another_match_keeps_the_unfinished_one(ui):
    begun(ui, "W@1-d1")
    begun(ui, "W@1-c1")
    assert [saved.snapshot.records[0] for saved in saves.listing().values()] == ["W@1-c1", "W@1-d1"]


def test_a_named_save_is_loaded_as_assisted_and_its_name_stays_text(ui, home):
    scene = begun(ui)
    save_as(ui, "../<b>Mine")
    click_move(ui, scene, "d1-d2")
    ui.click("Load")
    ui.click("../<b>Mine")  # The second in the list, so this only highlights it.
    ui.click("Load")
    loaded = opened(ui)
    assert played(loaded) == ["W@1-d1", "C@4-j9"] and loaded.table.match.assisted
    assert {path.parent for path in home.rglob("*.duel")} == {saves_folder()}


def test_saving_over_a_name_and_deleting_both_ask_first(ui):
    scene = begun(ui)
    save_as(ui, "One")
    click_move(ui, scene, "d1-d2")
    save_as(ui, "One")
    ui.click("Replace")
    assert [len(saved.snapshot.records) for saved in saves.listing().values() if saved.name] == [3]
    ui.click("Load")
    ui.click("Delete")
    assert "“One” will be gone" in ui.text()
    ui.click("Delete")
    assert [saved.name for saved in saves.listing().values()] == [""]


def test_a_damaged_save_is_named_and_the_match_goes_on(ui):
    scene = open_duel(ui)
    saves_folder().mkdir(parents=True)
    (saves_folder() / "cut.duel").write_bytes(SAMPLE.read_bytes()[:60])
    ui.click("Load")
    ui.click("cut.duel")
    assert "is damaged" in ui.text()
    ui.click("OK")
    assert ui.top is scene


def test_a_match_that_cannot_be_saved_says_so_and_quitting_asks(ui):
    storage.write_atomically(saves_folder(), b"A file stands where the folder should be.")
    begun(ui)
    assert "The match is not being saved." in ui.text()
    ui.click("Leave")
    assert ui.top.title == "Leave anyway?"
    ui.click("Cancel")
    ui.send("on_close")
    assert ui.top.title == "Quit anyway?"


def test_another_match_does_not_replace_an_unsaved_one_without_asking(ui):
    storage.write_atomically(saves_folder(), b"A file stands where the folder should be.")
    scene = begun(ui)
    ui.click("New game")
    ui.click("Begin")
    assert ui.top.title == "Leave anyway?"
    ui.click("Cancel")
    assert ui.top is scene and played(scene) == ["W@1-d1", "C@4-j9"]
    ui.click("New game")
    ui.click("Begin")
    ui.click("Leave")
    assert played(opened(ui)) == [] and scene not in ui.app.scenes


def test_loading_a_copy_marks_the_unfinished_match_as_assisted_too(ui):
    """Good could resign the copy, find the Wall in its review, and go back to the original."""
    saves.save(other := saves.new_path(AUTOSAVE), "", Match(), saves.Lineup("good", 1))
    original = begun(ui)
    save_as(ui, "Copy")
    ui.click("Load")
    ui.click("Copy")
    assert opened(ui) is not original
    assert [saves.load(path)[0].assisted for path in (original.autosave, other)] == [True, False]
