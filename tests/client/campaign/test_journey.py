import errno
import os
import shutil
from pathlib import Path

import pytest

from citadel.match import Match
from citadel.pieces import Side
from client import storage
from client.campaign import saves
from client.campaign.saves import AUTOSAVE, BOOKMARK, Bookmark, Place, path_of
from client.campaign.story import script
from client.duel import saves as matches
from client.duel.screens.ending import Ending
from client.dungeon.start import Adventure
from client.lan.screens.players import Players
from client.title import Title
from tests.client.campaign.travelling import (
    accept,
    choose_from_menu,
    click_row,
    continue_from,
    face_the_question,
    open_menu,
    relaunch,
    showing,
    wait_for_duel,
)
from tests.client.duel.playing import click_move, played
from tests.client.dungeon.staging import tap, where

pytestmark = pytest.mark.usefixtures("short_campaign")

SAMPLES = Path(__file__).parent / "samples"


def begin(ui):
    relaunch(ui)
    ui.click("New Campaign")
    assert showing(ui) == script.OPENING
    ui.click("Skip")
    return ui.top


def tune(ui):
    return ui.app.sound.tune[1][0]


def play_a_turn(ui, scene):
    ply = scene.table.match.ply
    click_move(ui, scene, scene.table.view.legal_moves[0])
    ui.until(lambda: scene.chooser and scene.table.match.ply == ply + 2)


def continue_from_the_end_of_a_duel(ui, end):
    end(match := Match(seed=1))
    saved = matches.packed("", match, matches.Lineup("good", 3))
    continue_from(ui, Bookmark(Place.DUEL, matches.FORMAT.encode(saved)))
    wait_for_duel(ui)
    assert isinstance(ui.top, Ending)
    ui.click("Continue")


def fill_the_disk(monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


def test_a_first_launch_offers_a_new_campaign_and_nothing_to_continue(ui):
    relaunch(ui)
    assert ui.top.focus.text == "New Campaign"
    assert not any(map(ui.has, ("Continue", "Load Campaign", "Final Confrontation")))
    assert tune(ui) == "title"


def test_continue_resumes_in_mid_level_and_then_on_the_balcony(ui):
    begin(ui)
    tap(ui, "Right")
    assert tune(ui) == "cellars"
    score = ui.top.run.game.score
    relaunch(ui)
    ui.click("Continue")
    assert (where(ui.top), ui.top.run.game.score) == ((1, 0), score)
    tap(ui, "Right", "Right")
    assert tune(ui) == "forges"
    tap(ui, "Right")
    ui.until(lambda: not isinstance(ui.top, Adventure))
    assert showing(ui) == script.GREETING
    relaunch(ui)
    ui.click("Continue")
    assert showing(ui) == script.GREETING


def test_a_new_campaign_asks_first_and_loses_nothing_until_its_opening_is_over(ui):
    face_the_question(ui)
    relaunch(ui)
    ui.click("New Campaign")
    ui.click("Begin anew")
    relaunch(ui)
    ui.click("Continue")
    assert showing(ui) == (script.QUESTION,)


def test_no_brings_the_fireball_and_then_the_question_again(ui):
    face_the_question(ui)
    ui.click("No")
    assert showing(ui) == script.REFUSED
    ui.press("Escape")
    assert showing(ui) == (script.QUESTION_AGAIN,)
    assert all(map(ui.has, ("Yes", "No", "Save")))


def test_his_level_is_chosen_over_his_last_words_and_cancelling_asks_again(ui):
    face_the_question(ui)
    ui.click("Yes")
    ui.press("Escape")
    assert tuple(ui.app.scenes[-2].beats) == script.ACCEPTED
    ui.click("Cancel")
    assert showing(ui) == (script.QUESTION,)


def test_the_duel_has_no_strip_and_is_saved_at_each_move(ui):
    face_the_question(ui)
    scene = accept(ui, level=1)
    assert tune(ui) == "duel"
    assert not any(map(ui.has, ("Undo", "New game", "Save")))
    open_menu(ui)
    assert all(map(ui.has, ("Save", "Load", "Invite", "Resign", "Leave")))
    assert not ui.has("Undo")
    ui.press("Escape")
    play_a_turn(ui, scene)
    assert BOOKMARK.load(path_of(AUTOSAVE)).value.note == "turn 2, level 1"
    relaunch(ui)
    ui.click("Continue")
    again = wait_for_duel(ui)
    assert played(again) == played(scene)
    assert (again.lineup.level, again.table.match.assisted) == (1, False)


def test_the_duel_opens_to_the_lan_and_comes_back(ui):
    face_the_question(ui)
    scene = accept(ui)
    choose_from_menu(ui, "Invite")
    ui.until(lambda: isinstance(ui.top, Players))
    ui.app.scenes[-2].leave()
    assert ui.top is scene
    ui.until(lambda: scene.chooser)
    play_a_turn(ui, scene)
    assert BOOKMARK.load(path_of(AUTOSAVE)).value.note == "turn 2, level 1"


def test_reviewing_the_duel_leads_back_to_the_story(ui):
    face_the_question(ui)
    scene = accept(ui)
    play_a_turn(ui, scene)
    choose_from_menu(ui, "Resign")
    ui.click("Resign")
    ui.until(lambda: isinstance(ui.top, Ending))
    ui.click("Review")
    ui.top.close()
    ui.click("Continue")
    assert showing(ui) == script.LOST


def test_slots_hold_the_question_and_the_duel(ui):
    face_the_question(ui)
    ui.click("Save")
    click_row(ui, "Slot 1")
    scene = accept(ui)
    choose_from_menu(ui, "Save")
    click_row(ui, "Slot 2")
    play_a_turn(ui, scene)
    choose_from_menu(ui, "Load")
    click_row(ui, "Slot 2: the duel, turn 1")
    ui.click("Load")
    match = wait_for_duel(ui).table.match
    assert (match.ply, match.assisted, len(ui.app.scenes)) == (0, True, 2)
    relaunch(ui)
    ui.click("Load Campaign")
    click_row(ui, "Slot 1: the Mutant’s question")
    ui.click("Load")
    assert showing(ui) == (script.QUESTION,)


def test_loading_a_later_save_leaves_the_dungeon_game_within_reach(ui):
    begin(ui)
    tap(ui, "Right")
    face_the_question(ui)
    choose_from_menu(ui, "Load")
    click_row(ui, "The dungeon")
    ui.click("Load")
    assert where(ui.top) == (1, 0)


@pytest.mark.parametrize(
    ("end", "beats"), [(lambda match: match.resign(Side.GOOD), script.LOST), (Match.agree_draw, script.DRAWN)]
)
def test_a_loss_or_a_draw_brings_the_fireball_and_offers_the_duel_again(ui, end, beats):
    continue_from_the_end_of_a_duel(ui, end)
    assert showing(ui) == beats
    assert beats[-2:] == script.FIREBALL
    ui.press("Escape")
    assert accept(ui).table.match.outcome is None
    assert not saves.is_unlocked()


def test_a_win_unlocks_the_stand_alone_game_which_has_the_strip(ui):
    continue_from_the_end_of_a_duel(ui, lambda match: match.resign(Side.EVIL))
    assert showing(ui) == script.ENDING
    ui.press("Escape")
    assert showing(ui) == (script.UNLOCKED,)
    ui.click("Finish")
    assert not ui.has("Continue")
    assert saves.best_victory().level == 3
    bookmark = path_of(AUTOSAVE).read_bytes()
    ui.click("Final Confrontation")
    assert showing(ui) == script.GREETING
    ui.press("Escape")
    accept(ui)
    assert all(map(ui.has, ("New game", "Undo", "Save", "Load")))
    ui.click("Resign")
    ui.click("Resign")
    ui.until(lambda: isinstance(ui.top, Ending))
    ui.click("Continue")
    assert showing(ui) == script.LOST
    assert path_of(AUTOSAVE).read_bytes() == bookmark


def test_a_win_that_cannot_be_stored_can_be_claimed_again(ui, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(saves, "_victory_path", lambda: path_of(AUTOSAVE) / "not a folder")
        continue_from_the_end_of_a_duel(ui, lambda match: match.resign(Side.EVIL))
        assert "not saved" in ui.text()
        ui.press("Escape")
    relaunch(ui)
    ui.click("Continue")
    wait_for_duel(ui)
    ui.click("Continue")
    assert saves.is_unlocked()


def test_a_full_disk_in_the_duel_warns_and_asks_before_leaving(ui, monkeypatch):
    face_the_question(ui)
    scene = accept(ui)
    fill_the_disk(monkeypatch)
    click_move(ui, scene, scene.table.view.legal_moves[0])
    assert "No space left" in ui.text()
    choose_from_menu(ui, "Leave")
    assert ui.top.title == "Leave anyway?"


def test_a_damaged_save_falls_back_to_its_backup_and_says_so(ui):
    for place in (Place.QUESTION, Place.BALCONY):
        BOOKMARK.save(path_of(AUTOSAVE), Bookmark(place))
    path_of(AUTOSAVE).write_bytes(b"scratched")
    relaunch(ui)
    ui.click("Continue")
    assert showing(ui) == (script.QUESTION,)
    assert "The copy before it was opened" in ui.text()


def test_a_newer_save_is_refused_and_outlives_a_new_campaign(ui):
    storage.Format(BOOKMARK.name, BOOKMARK.version + 1, int).save(path_of(AUTOSAVE), 7)
    before = path_of(AUTOSAVE).read_bytes()
    relaunch(ui)
    ui.click("Continue")
    assert "newer Citadel" in ui.text()
    ui.click("OK")
    assert isinstance(ui.top, Title)
    ui.click("New Campaign")
    ui.click("Begin anew")
    ui.click("Skip")
    assert path_of(AUTOSAVE).read_bytes() == before


@pytest.mark.parametrize("version", range(1, BOOKMARK.version + 1))
def test_the_sample_of_each_format_version_still_opens(ui, home, version):
    shutil.copytree(SAMPLES / f"version-{version}", home / "campaign")
    relaunch(ui)
    assert saves.best_victory().level == 4
    ui.click("Continue")
    scene = wait_for_duel(ui)
    assert (scene.table.match.ply, scene.lineup.level) == (6, 2)
    choose_from_menu(ui, "Load")
    click_row(ui, "Slot 1: the Mutant’s question")
    ui.click("Load")
    assert showing(ui) == (script.QUESTION,)
