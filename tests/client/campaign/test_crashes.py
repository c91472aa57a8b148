"""A real kill, and a full disk, at every step of a save."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from client import library
from client.campaign.saves import AUTOSAVE, BOOKMARK, Bookmark, Place, is_under_way, path_of
from client.dungeon.run import Run
from client.dungeon.shelf import Shelf

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="each save is stopped in a forked process"),
    pytest.mark.parametrize("stop", ["kill", "fill"]),
]


def homes_left_by(save, stop, home, monkeypatch):
    """Makes each in turn the home folder. The last is of a save that was not stopped."""
    program = Path(__file__).with_name("interrupted.py")
    command = [sys.executable, "-P", program, save, stop, library.CAMPAIGN_PATH]
    steps = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.split()
    assert {"open", "write", "flush", "fsync", "replace"} <= set(steps)
    homes = sorted(home.parent.glob("stopped-*"))
    assert len(homes) == len(steps) + 1
    for left in homes:
        monkeypatch.setenv("CITADEL_HOME", str(left))
        yield left


def test_the_old_or_the_new_bookmark_always_opens(stop, home, monkeypatch):
    for place in (Place.DUNGEON, Place.BALCONY):
        BOOKMARK.save(path_of(AUTOSAVE), Bookmark(place))
    places = []
    for _ in homes_left_by("hall", stop, home, monkeypatch):
        assert is_under_way()
        places.append(BOOKMARK.load(path_of(AUTOSAVE)).value.place)
        BOOKMARK.save(path_of(AUTOSAVE), Bookmark(Place.DUEL))
        assert BOOKMARK.load(path_of(AUTOSAVE)).value.place is Place.DUEL
    assert set(places) == {Place.BALCONY, Place.QUESTION}


def test_the_old_or_the_new_dungeon_game_always_opens(stop, home, monkeypatch, short_campaign):
    episode = library.load(library.CAMPAIGN)
    (old := Run.new(episode)).keep()
    cells = set()
    for _ in homes_left_by("dungeon", stop, home, monkeypatch):
        shelf = Shelf.of(episode)
        run = Run.continued(episode, shelf.load(AUTOSAVE).value)
        cells.add(run.game.player)
        assert [score.points for score in shelf.scores()] in ([], [run.game.score])
    assert cells == {old.game.player, old.game.player + 1}
