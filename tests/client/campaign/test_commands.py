"""The commands, each in a process of its own, worked through the X server."""

import pytest

from ai.endless import undug
from client import library
from client.campaign.saves import AUTOSAVE, has_begun
from client.dungeon.shelf import Shelf
from tests.client.desktop import eventually


@pytest.mark.slow
@pytest.mark.parametrize("command", [["campaign"], ["adventure", "campaign"]])
def test_the_campaign_command_opens_with_a_scene_that_escape_skips(desktop, command):
    game = desktop.start(*command)
    eventually(lambda: has_begun() or game.press("Escape"))
    assert Shelf.of(library.load(library.CAMPAIGN)).load(AUTOSAVE).value.entry.number == 1


@pytest.mark.slow
def test_the_endless_command_digs_the_seed_that_it_is_given(desktop):
    desktop.start("endless", "Mossy", "Toad")
    shelf = Shelf.of(undug("mossy-toad"))
    eventually(lambda: shelf.has(AUTOSAVE))
    assert len(shelf.edition(shelf.load(AUTOSAVE).value.edition).levels) == 5
