"""The episode list, importing, dropped files, tapes, and the commands that lead to them."""

import shutil
from dataclasses import replace

import pytest
from click.testing import CliRunner

from client import library
from client.commands import main
from client.dungeon.reel import BOOKMARK_EVERY, Reel, load_reel
from client.dungeon.run import Run
from client.dungeon.screens.episodes import EpisodeList
from client.dungeon.screens.tapes import TapeViewer
from client.dungeon.shelf import Shelf
from client.title import Title
from kroz.actions import Action
from kroz.grid import xy
from kroz.saving.tape import read_tape
from tests.client.desktop import eventually
from tests.client.dungeon.staging import enter, episode_of, tap, where, written
from tests.kroz.drawing import level
from tests.kroz.formats.originals.sample_release import pack, release_files

PITS = episode_of(level("P+L"), level("P  L", "", "   #", "  #1"), level("P A"))


def listed(ui, title):
    ui.show(EpisodeList(ui.app))
    ui.until(lambda: ui.has(title))


def drop(ui, path):
    ui.send("on_file_drop", 0, 0, [str(path)])


def recorded(keys):
    run = Run.new(PITS, seed=1)
    for key in keys:
        run.act(Action(key))
    run.keep()
    return run


def test_the_list_plays_and_then_continues_an_episode(ui):
    written(PITS, library.folder() / "pits.xml")
    listed(ui, "Trial Pits")
    tap(ui, "Enter", "Right", "Q", "Enter")
    ui.until(lambda: ui.has("Continue"))
    assert "Level 1, 10 points" in ui.text()
    ui.click("Continue")
    assert where(ui.top) == (1, 0)


def test_the_title_leads_to_the_list_and_takes_a_dropped_episode(ui, tmp_path):
    ui.show(Title(ui.app))
    ui.click("Episodes")
    ui.until(lambda: "You have no episodes yet" in ui.text())
    ui.click("Back")
    drop(ui, written(PITS, tmp_path / "gift.xml"))
    assert ui.top.run.game.episode.title == "Trial Pits"


def test_a_new_game_asks_before_it_replaces_the_one_in_progress(ui):
    recorded("66")
    listed(ui, "Trial Pits")  # Its file is nowhere, so it is listed from the kept copy.
    ui.click("New game")
    tap(ui, "Enter")
    ui.click("Continue")
    assert ui.top.run.game.number == 2


def test_a_faulty_episode_is_listed_with_its_fault(ui):
    written(PITS, library.folder() / "torn.xml").write_text("<episode version='1'>\n<level>")
    listed(ui, "torn")
    tap(ui, "Enter")
    assert "line 2" in ui.text() and not ui.has("Play")


def test_a_dropped_episode_plays_and_a_dropped_stray_is_refused(ui, tmp_path):
    ui.show(EpisodeList(ui.app))
    drop(ui, tmp_path / "missing.xml")
    assert "There is no such file" in ui.text()
    tap(ui, "Enter")
    drop(ui, written(PITS, tmp_path / "gift.xml"))
    assert ui.top.run.game.episode.title == "Trial Pits"


def test_an_episode_dropped_on_a_game_loses_none_of_it(ui, tmp_path):
    enter(ui, PITS)
    tap(ui, "Right")
    drop(ui, written(episode_of(level("P L"), title="Another"), tmp_path / "another.xml"))
    assert ui.top.run.game.episode.title == "Another"
    drop(ui, written(PITS, tmp_path / "pits.xml"))
    assert where(ui.top) == (1, 0) and len(ui.app.scenes) == 2


def test_an_episode_dropped_on_a_game_that_cannot_be_saved_asks_first(ui, home, tmp_path):
    home.mkdir(exist_ok=True)
    (home / "adventures").write_text("A file stands where the folder should be.")
    scene = enter(ui, PITS)
    tap(ui, "Right")
    drop(ui, written(episode_of(level("P L"), title="Another"), tmp_path / "another.xml"))
    assert ui.top.title == "Leave anyway?" and scene in ui.app.scenes
    ui.click("Leave")
    assert ui.top.run.game.episode.title == "Another" and scene not in ui.app.scenes


def test_importing_lists_the_episodes_and_spares_an_edited_one(ui, tmp_path):
    archive = tmp_path / "kroz.zip"
    pack(release_files("temple"), archive)
    ui.show(EpisodeList(ui.app))
    ui.click("Import the originals")
    drop(ui, tmp_path / "missing.zip")
    ui.until(lambda: not ui.top.busy)
    assert "No such file" in ui.text()
    drop(ui, archive)
    ui.until(lambda: not ui.top.busy)
    ui.click("Close")
    ui.until(lambda: ui.has("Temple of Kroz"))

    edited = written(PITS, library.folder() / "temple.xml")
    drop(ui, archive)
    ui.until(lambda: ui.has("Keep mine"))
    tap(ui, "Enter")
    assert library.load(edited).title == "Trial Pits"


def test_a_game_leaves_a_tape_that_the_viewer_plays_to_the_same_end(ui):
    final = recorded("665555566").game
    listed(ui, "Trial Pits")
    ui.click("Tapes")
    tap(ui, "Enter")
    ui.wait(3)
    assert ui.top.stage.game.rows() == final.rows() and "step 9 of 9" in ui.text()


def test_the_viewer_steps_and_skips_both_ways(ui):
    reel = Reel(PITS, recorded("66" + "5" * 600 + "6666").tape)
    ui.show(TapeViewer(ui.app, reel))

    def after(key):
        ui.press(key)
        ui.wait(0.3)
        assert ui.top.stage.field.picture.player == reel.game.player
        return reel.position, reel.game.number, xy(reel.game.player)[0]

    assert [after(key) for key in ("Right", "Pagedown", "Pagedown", "Left", "Pageup")] == [
        (1, 1, 1),
        (2, 2, 0),
        (605, 3, 0),
        (604, 2, 2),
        (2, 2, 0),
    ]


def test_winding_back_gives_the_game_as_it_was():
    reel, goal = Reel(PITS, recorded("66" + "5" * 700).tape), BOOKMARK_EVERY + 7
    states = []
    for position in (goal, reel.length, goal):
        while not reel.wind_toward(position):
            pass
        states.append((reel.game.iterations, reel.game.world.dice.state, reel.game.rows()))
    assert states[0] == states[2] != states[1] and not reel.fault


def test_a_tape_that_no_longer_fits_its_episode_stops_and_says_so(ui):
    changed = replace(PITS, levels=(level("PWL"), *PITS.levels[1:]))
    ui.show(TapeViewer(ui.app, Reel(changed, recorded("66555").tape)))
    ui.wait(2)
    assert "departs from the tape" in ui.text()


def test_a_tape_sent_elsewhere_finds_its_episode_by_title(tmp_path, home):
    recorded("66")
    sent = Shelf.of(PITS).tapes()[0].copy(tmp_path / "sent.tape")
    shutil.rmtree(home)
    refusal = CliRunner().invoke(main, ["replay", str(sent)])
    assert refusal.exit_code == 2 and '"Trial Pits"' in refusal.stderr
    written(PITS, library.folder() / "any-name.xml")
    assert load_reel(sent).game.episode.title == "Trial Pits"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["adventure", "nowhere"], "no such file or episode"),
        (["adventure", "pits", "--level", "9"], "no level 9"),
        (["adventure", "--level", "1"], "needs an episode"),
        (["replay", "nowhere.tape"], "No such file"),
        (["replay", __file__], "not a match record"),
    ],
)
def test_a_mistake_is_named_before_any_window_opens(arguments, cause):
    written(PITS, library.folder() / "pits.xml")
    refusal = CliRunner().invoke(main, arguments)
    assert refusal.exit_code == 2 and cause in refusal.stderr


def test_the_command_plays_real_keys_and_saves_on_quitting(desktop, tmp_path):
    game = desktop.start("adventure", str(written(PITS, tmp_path / "pits.xml")))
    shelf = Shelf.of(PITS)
    eventually(lambda: game.press("Right") or shelf.tapes())  # The stairs bring the first autosave.
    game.press("q", "Return")
    assert game.process.wait(120) == 0
    assert read_tape(shelf.tapes()[0].read_text()).actions.replace("5", "").startswith("66")
