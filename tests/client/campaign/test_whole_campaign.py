"""The shipped campaign in a real window, from the title screen to the ending."""

from functools import partial

import pytest

from ai.levels import LEVELS
from ai.player import Computer
from client import library
from client.campaign.story import script
from client.campaign.story.theatre import Theatre
from client.duel.screens.ending import Ending
from client.duel.table import Seat
from client.dungeon.play.tablet import Tablet
from kroz.actions import Action
from kroz.saving.replay import verify_run
from tests.client.campaign.travelling import accept, relaunch, showing, wait_for_duel
from tests.client.duel.playing import click_move

QUIT_IN_THE_DUEL_AT = 4


def watch(ui, beats):
    """Every beat is drawn, and left to run its course."""
    assert showing(ui) == beats
    theatre = ui.top
    for beat in beats:
        ui.until(lambda: theatre.is_ready, step=0)
        ui.wait(beat.seconds - 0.2)
        assert beat.words in ui.text()
        ui.until(
            lambda beat=beat: ui.top is not theatre or theatre.beats[0] is not beat or not ui.has("Skip")
        )


def play_tape(ui, actions):
    """The tape holds the clock's ticks too, so it goes to the scene and not to the keyboard."""
    scene = ui.top
    for action in actions:
        number = scene.run.game.number
        scene.act(Action(action))
        if scene.run.game.number != number:
            while ui.wait(3, step=0.5) or isinstance(ui.top, Tablet):
                ui.press("Enter")
            assert scene.run.game.level.title in ui.text()


def play_duel(ui, scene, adviser, until_ply=None):
    while ui.until(lambda: scene.chooser or isinstance(ui.top, Ending)) and ui.top is scene:
        if scene.table.match.ply == until_ply:
            return
        click_move(ui, scene, adviser.choose(scene.table.view))


@pytest.mark.slow
def test_the_campaign_is_played_from_new_campaign_to_the_unlock(ui, monkeypatch):
    episode = library.load(library.CAMPAIGN)
    tape = verify_run(episode)
    monkeypatch.setattr("client.dungeon.run.fresh_seed", lambda: tape.seed)
    monkeypatch.setattr("citadel.match.secrets.randbits", lambda bits: 7)
    monkeypatch.setattr(Seat, "computer", partial(Seat.computer, seed=1))
    ui.app.change_general(animation_speed=8.0)
    relaunch(ui)
    assert not ui.has("Final Confrontation")
    ui.click("New Campaign")
    watch(ui, script.OPENING)

    half = len(tape.actions) // 2
    play_tape(ui, tape.actions[:half])
    left = ui.top.run.game
    relaunch(ui)
    ui.click("Continue")
    game = ui.top.run.game
    assert (game.number, game.score, game.rows()) == (left.number, left.score, left.rows())
    play_tape(ui, tape.actions[half:])
    assert game.number == len(episode.levels)
    while not isinstance(ui.until(lambda: isinstance(ui.top, Tablet | Theatre) and ui.top), Theatre):
        ui.press("Enter")

    watch(ui, script.GREETING)
    ui.click("No")
    watch(ui, script.REFUSED)
    adviser = Computer(LEVELS[4], seed=1)
    play_duel(ui, accept(ui, level=1), adviser, QUIT_IN_THE_DUEL_AT)
    relaunch(ui)
    ui.click("Continue")
    scene = wait_for_duel(ui)
    assert scene.table.match.ply == QUIT_IN_THE_DUEL_AT
    play_duel(ui, scene, adviser)
    assert ui.top.title == "Victory"
    ui.click("Continue")
    watch(ui, script.ENDING)
    assert showing(ui) == (script.UNLOCKED,)
    ui.click("Finish")

    relaunch(ui)
    assert not ui.has("Continue")
    ui.click("Final Confrontation")
    ui.press("Escape")
    accept(ui)
    assert ui.has("Undo")
