"""An author's whole job, from an empty editor to a friend's victory."""

import subprocess

import pytest
from click.testing import CliRunner

from client import library
from client.commands import main
from client.editor.model import recovery
from client.editor.model.layers import Layer
from client.title import Title
from kroz.episode import Script
from kroz.game import Status
from tests.client.desktop import eventually
from tests.client.dungeon.staging import tap
from tests.client.editor.authoring import drawing, edit, spot
from tests.kroz.drawing import field


def test_two_levels_are_built_saved_solved_and_played(ui):
    ui.show(Title(ui.app))
    ui.click("Editor")
    editor = ui.top

    def put(title, x, y):
        ui.click(title)
        ui.click(spot(editor, x, y))

    def solve():
        ui.click("Solve")
        assert ui.until(lambda: editor.proofs.attempt).tape
        ui.click("Keep tape")

    # A corridor, with a tablet that gives the key to its door.
    ui.press("R")
    ui.drag(spot(editor, 7, 10), spot(editor, 13, 12))
    ui.press("P")
    put("Door", 11, 11)
    put("Stairs", 12, 11)
    put("Tablet", 9, 11)
    ui.press("Enter")
    ui.type("give keys 1")
    ui.click("Done")
    solve()

    # A field whose script brings the stairs near.
    ui.click("Add a level")
    ui.click("One to draw")
    ui.press("F2")
    ui.type("The Way Out")
    ui.press("Enter", "4")
    ui.click("Script")
    ui.drag(spot(editor, 9, 0), spot(editor, 9, 22))
    ui.press("Enter")
    ui.type("put stairs 10 11")
    ui.press("Escape")
    solve()

    ui.press("Ctrl+S")
    ui.type("Two Steps")
    ui.press("Enter", "Ctrl+Q")
    path = library.folder() / "Two Steps.xml"
    saved = library.load(path)
    assert (saved.title, saved.level(2).title) == ("Two Steps", "The Way Out")
    assert saved.level(1).scripts == (Script("give keys 1", at=(9, 11)),)
    assert saved.level(2).fields == (field("script", 9, 0, 9, 22, "put stairs 10 11"),)
    for command in ("check", "verify"):
        assert CliRunner().invoke(main, [command, str(path)]).exit_code == 0

    ui.send("on_file_drop", 0, 0, [str(path)])
    game = ui.top.run.game
    tap(ui, *["Right"] * 4)
    assert game.number == 2
    tap(ui, "Right", "Right")
    assert game.status is Status.WON


@pytest.mark.slow
def test_the_real_command_is_killed_in_mid_work_and_the_work_is_recovered(desktop, ui, home, tmp_path):
    path = tmp_path / "new.xml"
    game = desktop.start("edit", str(path))

    def copied():
        # Keys that come before the window is ready go nowhere, and typing these again does no harm.
        game.press("ctrl+2")
        game.click(400, 500)
        game.type("Hi, <you>")
        game.press("ctrl+1")
        copies = [recovery.FORMAT.load(each).value.manuscript().opening for each in recovery.copies()]
        return any("Hi, <you>" in "".join(copy.level(1).text) for copy in copies)

    eventually(copied)
    assert recovery.left_behind() == []
    game.kill()
    edit(ui)
    ui.click("Recover")
    ui.press("Ctrl+S")
    assert "Hi, <you>" in drawing(library.load(path).level(1), Layer.TEXT)[-1]


@pytest.mark.slow
def test_a_dead_key_types_an_accent_while_the_mouse_is_over_the_window(desktop, tmp_path):
    path = tmp_path / "new.xml"
    game = desktop.start("edit", str(path))

    def saved():
        # xdotool could borrow a spare key for a letter that the layout lacks, but gives it back too soon.
        subprocess.run(["setxkbmap", "de"], check=True)
        game.press("ctrl+2")
        game.click(400, 500)
        game.press("udiaeresis", "dead_acute", "e", "ctrl+1", "ctrl+s")
        return path.exists() and "üé" in "".join(library.load(path).level(1).text)

    try:
        eventually(saved, timeout=60)
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)
