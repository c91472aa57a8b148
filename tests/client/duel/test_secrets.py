"""Two matches that differ only in a secret must look and sound the same to Good."""

from citadel.pieces import Kind, Side
from client.duel.choosing.chooser import Token
from client.duel.screens.handover import Handover
from tests.client.duel.playing import click_move, open_duel, position, settle, spot


def all_that_good_is_shown(ui, reply):
    """The screen after Evil's reply, and every word, mark and sound met in pointing at everything."""
    ui.app.sound.recent.clear()
    scene = open_duel(ui, position("Wf2,Fh4,Gf8,Cm8", side="e"), replies=[reply])
    shown = [list(ui.app.sound.recent), scene.log.text]
    for clicks in ([], ["f2"], ["f2"], ["h4"]):  # Nothing in hand, walking, aiming, flying.
        for name in clicks:
            ui.click(spot(scene, name))
        for target in (*scene.stage.view.board.octagons, Kind.GRUE, Token.WALL):
            ui.hover(spot(scene, target))
            ui.wait(0.01, step=0.01)
            shown.append((scene.advice(), scene.marks()))
    shown.append(ui.screenshot().tobytes())
    ui.restart()
    return shown


def test_good_cannot_tell_where_the_wall_was_set(ui):
    assert all_that_good_is_shown(ui, "set-f6") == all_that_good_is_shown(ui, "set-h6")


def test_once_a_grue_has_moved_good_cannot_tell_where_to(ui):
    assert all_that_good_is_shown(ui, "f8-f7") == all_that_good_is_shown(ui, "f8-g8")


def test_the_comparison_would_notice_a_piece_that_good_can_see(ui):
    assert all_that_good_is_shown(ui, "m8-m7") != all_that_good_is_shown(ui, "m8-l8")


def take_the_screen(ui, scene, side):
    assert isinstance(ui.top, Handover)
    ui.wait(1)
    ui.click(f"I am {side.label}")


def test_two_people_change_places_behind_a_cover(ui):
    scene = open_duel(ui, position("Wa1,Gf8,Cm8"), "both")
    click_move(ui, scene, "a1-b1")
    settle(ui, scene)
    assert scene.stage.view.seat is Side.GOOD
    take_the_screen(ui, scene, Side.EVIL)
    settle(ui, scene)
    click_move(ui, scene, "set-f6")
    settle(ui, scene)
    assert "f6" in scene.log.text and "f6" not in ui.text()

    take_the_screen(ui, scene, Side.GOOD)
    assert "f6" not in scene.log.text
    assert [piece.kind for piece in scene.stage.view.position.pieces.values()] == [Kind.WIZARD, Kind.CANUK]
    assert scene.hand.cursor.target is scene.stage.view.board.mirror  # And not where Evil last clicked.
    ui.wait(0.05)
    assert scene.stage.busy  # Good has yet to watch Evil's move.
    settle(ui, scene)
    assert scene.log.text.endswith("Evil sets the Wall somewhere.\n")


def test_a_hasty_click_does_not_uncover_evils_view(ui):
    scene = open_duel(ui, position("Wa1,Gf8,Cm8", side="e"), "both")
    ui.click("I am Evil")
    assert isinstance(ui.top, Handover) and scene.stage.view.seat is Side.GOOD
