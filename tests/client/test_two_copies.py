"""Two copies of the game on one home folder."""

import sys

import pytest

from client import storage
from client.duel import saves
from client.dungeon.shelf import AUTOSAVE, Shelf
from client.settings import Settings
from tests.client.duel.playing import click_move, open_duel, settle
from tests.client.dungeon.staging import enter, episode_of, tap
from tests.kroz.drawing import level
from tests.net.processes import Processes

PITS = episode_of(level("P********L"), level("P L"))
WRITER = """
import sys
from datetime import datetime
from client import storage
from client.dungeon.shelf import Score, Shelf
from client.settings import Settings

me, settings, shelf = int(sys.argv[1]), Settings(sys.exit), Shelf(storage.home() / "shelf")
print(flush=True)
input()
for number in range(me, 40, 2):
    settings.write("keys.test", {f"action_{number}": number})
for number in range(me, 10, 2):
    shelf.post(Score(datetime(2000 + number, 1, 1), number, 1, False))
"""


def as_another_copy(monkeypatch, deed):
    with monkeypatch.context() as other:
        other.setattr(storage, "_claims", {})
        deed()


def test_settings_and_scores_written_at_once_are_all_kept(home):
    with Processes() as processes:
        copies = [processes.start(sys.executable, "-c", WRITER, number) for number in range(2)]
        for copy in copies:
            copy.stdout.readline()
        for copy in copies:
            print(file=copy.stdin, flush=True)
        assert [copy.communicate()[1] for copy in copies] == ["", ""]
    checks = {f"action_{number}": int for number in range(40)}
    assert sorted(Settings(pytest.fail).read("keys.test", checks).values()) == list(range(40))
    assert [score.points for score in Shelf(home / "shelf").scores()] == list(range(10))[::-1]


def test_a_forgotten_window_does_not_save_over_the_game_played_since(ui, monkeypatch):
    forgotten, shelf = enter(ui, PITS), Shelf.of(PITS)

    def play_on():
        enter(ui, PITS)
        tap(ui, *["Right"] * 9)
        ui.top.close()

    as_another_copy(monkeypatch, play_on)
    ui.send("on_close")
    assert "Another window has taken up this game" in ui.text()
    forgotten.run.keep("slot-1")
    ui.click("Quit")
    assert [shelf.load(slot).value.entry.number for slot in (AUTOSAVE, "slot-1")] == [2, 1]


def test_a_duel_that_two_windows_carry_on_becomes_two_saves(ui, monkeypatch):
    scene = open_duel(ui, replies=["C@4-j9"])
    click_move(ui, scene, "W@1-d1")
    settle(ui, scene)
    as_another_copy(
        monkeypatch, lambda: saves.save(scene.autosave, "Theirs", scene.table.match, scene.lineup)
    )
    scene.keep()
    scene.keep()
    assert sorted(saved.name for saved in saves.listing().values()) == ["", "Theirs"]
