"""Whole games in a real window, in which every move of one side is made through its controls."""

from functools import partial

import pytest

from ai.levels import LEVELS
from ai.player import Computer
from citadel.narration import explain
from citadel.pieces import Side
from client.duel.screens.ending import Ending
from client.duel.standalone import StandaloneScene
from client.duel.start import has_unfinished
from client.title import Title
from tests.client.duel.playing import click_move, key_move

KEYBOARD = partial(key_move, keys={"next": "Tab", "accept": "Enter", "cast": "C"})
GAMEPAD = partial(key_move, keys={"next": "Pad rightshoulder", "accept": "Pad A", "cast": "Pad X"})


@pytest.mark.parametrize(
    ("side", "board", "make_move"),
    [
        pytest.param(Side.GOOD, "great", click_move, id="good by clicks"),
        pytest.param(Side.EVIL, "great", click_move, id="evil by clicks"),
        pytest.param(Side.EVIL, "lattice", KEYBOARD, id="evil by keyboard", marks=pytest.mark.slow),
        pytest.param(Side.GOOD, "lattice", GAMEPAD, id="good by gamepad", marks=pytest.mark.slow),
    ],
)
def test_a_game_is_played_from_the_title_to_its_end(ui, monkeypatch, side, board, make_move):
    monkeypatch.setattr("citadel.match.secrets.randbits", lambda bits: 7)
    ui.app.change_general(animation_speed=8.0)
    ui.show(Title(ui.app))
    ui.click("Duel")
    if side is Side.EVIL:
        ui.click("Play as")
    if board == "lattice":
        ui.click("Board")
    ui.click("Begin")
    ui.until(lambda: isinstance(ui.top, StandaloneScene), timeout=500)
    scene, adviser = ui.top, Computer(LEVELS[3], seed=1)
    match = scene.table.match
    assert (match.board.name, scene.table.viewer) == (board, side)

    while ui.until(lambda: scene.chooser or isinstance(ui.top, Ending)) and ui.top is scene:
        view = scene.table.view
        move = adviser.choose(view)
        make_move(ui, scene, move)
        made = match.records(side)[view.ply].move
        # A flyer's door changes nothing, so the screen takes the cheaper one without asking.
        assert made == move or (move.entrant.flies and (made.goal, made.landing) == (move.goal, move.landing))

    assert match.ply > 10
    assert explain(match.outcome) in ui.text()
    assert ui.top.title == {side: "Victory", side.other: "Defeat", None: "A Draw"}[match.outcome.winner]
    ui.click("Leave")
    assert isinstance(ui.top, Title)
    assert not has_unfinished()
