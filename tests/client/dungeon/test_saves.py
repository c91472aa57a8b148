import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from client import storage
from client.dungeon.run import Run
from client.dungeon.shelf import AUTOSAVE, MOST_SCORES, SAVE, Score, Shelf
from kroz.actions import Action
from kroz.game import Status
from kroz.saving.replay import replay
from tests.client.dungeon.staging import enter, episode_of, tap, where
from tests.kroz.drawing import level

PITS = episode_of(level("P********L"), level("P+ L  2"), level("P="))
SAMPLES = Path(__file__).parent / "samples"


def at_level_two(ui):
    """With 4,020 points."""
    scene = enter(ui, PITS)
    tap(ui, *["Right"] * 9)
    return scene


def played(episode, keys):
    run = Run.new(episode, seed=1)
    for key in keys:
        run.act(Action(key))
    return run


def test_continue_resumes_in_mid_level_for_nothing(ui):
    scene = at_level_two(ui)
    tap(ui, "Right")
    ui.wait(2)
    before = scene.run.game
    ui.restart()
    run = enter(ui, PITS).run
    ui.wait(2)
    assert (run.game.rows(), run.game.score, run.game.inventory) == (before.rows(), 4030, before.inventory)
    tap(ui, "Down")
    assert replay(PITS, run.tape).rows() == run.game.rows()


def test_each_level_is_autosaved_as_it_is_entered(ui):
    at_level_two(ui)
    assert Shelf.of(PITS).load(AUTOSAVE).value.entry.number == 2


def test_each_restore_costs_twice_the_last(ui):
    scene, scores = at_level_two(ui), []
    for slot in ("Slot 1", "Slot 2"):
        tap(ui, "Right", "S")
        ui.click(slot)
        tap(ui, "R")
        ui.click(f"{slot}: level 2")
        ui.click("Restore")
        scores.append(scene.run.game.score)
        assert ui.top is scene and where(scene) == (0, 0)
    assert scores == [3020, 1020]


def test_saving_over_a_slot_asks_first(ui):
    played(PITS, "").keep("slot-1")
    at_level_two(ui)
    tap(ui, "S", "Enter", "Enter")
    assert Shelf.of(PITS).load("slot-1").value.entry.number == 1
    tap(ui, "Enter")
    ui.click("Replace")
    assert Shelf.of(PITS).load("slot-1").value.entry.number == 2


def test_a_password_is_copied_and_pasted(ui):
    scene = at_level_two(ui)
    tap(ui, "S")
    ui.click("Copy")
    tap(ui, "Escape", "Escape")
    ui.click("New game")
    ui.click("New game")
    assert scene.run.game.number == 1
    tap(ui, "R")
    ui.type("oops")
    tap(ui, "Enter")
    assert "That is not a password" in ui.text()
    tap(ui, "Ctrl+A", "Ctrl+V", "Enter")
    ui.click("Restore")
    assert (scene.run.game.number, scene.run.game.score) == (2, 3020)


def test_a_cheat_earns_no_high_score(ui):
    scene = enter(ui, PITS)
    tap(ui, "R")
    ui.type("Trapdoor")
    tap(ui, "Enter")
    ui.click("Cheat")
    tap(ui, "Right")
    scene.close()
    assert scene.run.game.number == 2 and scene.run.game.score > 0 and Shelf.of(PITS).scores() == []


@pytest.mark.parametrize("quit_first", [False, True])
def test_death_offers_a_restart_or_any_earlier_level(ui, quit_first):
    played(PITS, "6" * 12).keep()
    scene = enter(ui, PITS)
    tap(ui, "Right")
    if quit_first:
        ui.restart()
        scene = enter(ui, PITS)
    ui.wait(2)
    tap(ui, "Escape", "Enter")
    assert (scene.run.game.status, scene.run.game.number, scene.run.game.score) == (Status.PLAYING, 3, 3060)
    tap(ui, "Right")
    ui.wait(2)
    assert "It has no bottom" in ui.text()
    ui.click("Go back to an earlier level")
    ui.click("2.  Drawn")
    assert ui.top is scene and (scene.run.game.number, scene.run.game.score) == (2, 3020)


def test_going_back_to_before_a_cheat_does_not_clear_its_mark():
    assert not played(PITS, "6" * 10).returned_to(1).game.cheated
    assert played(PITS, "6" * 10 + "g").returned_to(1).game.cheated


def test_a_save_outlives_a_change_to_its_episode(ui):
    run = played(PITS, "6" * 10)
    run.keep()
    assert enter(ui, episode_of(level("PA"))).run.game.rows() == run.game.rows()
    assert "The episode has changed" in ui.text()


def test_without_its_copy_of_the_episode_a_save_begins_the_changed_level_again():
    played(PITS, "6" * 10).keep()
    shelf = Shelf.of(PITS)
    save = shelf.load(AUTOSAVE).value
    shutil.rmtree(shelf.folder / save.edition)
    game = Run.continued(episode_of(level("P"), level("P###")), save).game
    assert (game.number, game.score, game.rows()[0].strip()) == (2, 4020, "P###")
    with pytest.raises(storage.StorageError, match="no longer has"):
        Run.continued(episode_of(level("P")), save)


def test_a_damaged_autosave_falls_back_to_the_one_before_and_says_so(ui):
    for keys in ("66", "666"):
        played(PITS, keys).keep()
    (Shelf.of(PITS).folder / "auto.save").write_bytes(b"\xc1 torn")
    assert where(enter(ui, PITS)) == (2, 0) and "damaged" in ui.text()


def test_a_newer_autosave_is_refused_and_left_alone(ui):
    path = Shelf.of(PITS).folder / "auto.save"
    storage.Format(SAVE.name, SAVE.version + 1, str).save(path, "from the future")
    before = path.read_bytes()
    enter(ui, PITS)
    assert "newer Citadel" in ui.text()
    ui.restart()
    assert path.read_bytes() == before


def test_a_folder_that_cannot_be_written_warns_and_play_goes_on(ui, home):
    home.mkdir(exist_ok=True)
    (home / "adventures").write_text("in the way")
    scene = at_level_two(ui)
    tap(ui, "Right")
    assert "Could not write" in ui.text() and where(scene) == (1, 0)


def test_a_save_of_version_1_still_opens(home):
    shutil.copytree(SAMPLES / "version-1", home / "adventures")
    shelf = Shelf.of(PITS)
    run = Run.continued(PITS, shelf.load(AUTOSAVE).value)
    assert (run.game.score, run.game.inventory.gems, run.game.rows()[0].strip()) == (4030, 21, "P L 2")
    assert list(run.entries) == [1, 2] and run.tape.actions == "6666666666555555"
    assert [(score.points, score.level) for score in shelf.scores()] == [(4030, 2)]


def test_high_scores_keep_the_best_line_of_the_best_games():
    shelf, first = Shelf.of(PITS), datetime(2027, 1, 1)
    for day in range(15):
        for points in (day, 100 + day, 50):
            shelf.post(Score(first + timedelta(day), points, 1, won=False))
    assert [score.points for score in shelf.scores()] == list(range(114, 114 - MOST_SCORES, -1))
    assert Shelf.of(episode_of(title="Another")).scores() == []


@pytest.mark.parametrize("title", ["../../up", "", "日本", "x" * 120])
def test_any_title_gives_a_folder_among_the_others(home, title):
    played(episode_of(level("P L"), title=title), "6").keep()
    assert len(list(home.glob("adventures/*/auto.save"))) == 1
