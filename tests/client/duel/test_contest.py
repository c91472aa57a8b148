import gc
import weakref

from ai.levels import LEVELS
from citadel.match import Match
from citadel.moves import Move
from citadel.pieces import Side
from client.duel import start
from client.duel.contest import Contest
from client.duel.scene import DuelScene
from client.duel.table import LocalTable, Seat
from client.records import archive
from client.records.viewer import Viewer
from client.title import Title
from tests.client.duel.playing import click_move, open_duel, position, settle
from tests.client.records.samples import kept

WON_BY_A_BOLT = "Wb1,Cb9"


def against_the_computer(match):
    return LocalTable(match, {Side.GOOD: Seat.person(), Side.EVIL: Seat.computer(LEVELS[2])})


def test_the_record_is_kept_before_the_last_move_is_shown_and_only_once(ui):
    scene = open_duel(ui, position(WON_BY_A_BOLT))
    assert not ui.has("Review")
    scene.play(Move.parse("b1*N", scene.stage.view.board))
    (record,) = kept()
    assert (str(record.summary.outcome), record.summary.seat) == ("good stone 340", Side.GOOD)
    ui.until(lambda: ui.has("Play again"))
    ui.click("Review")
    assert isinstance(ui.top, Viewer) and ui.top.panel and scene not in ui.app.scenes
    assert len(kept()) == 1


def test_two_people_have_no_seat_and_no_hint(ui):
    scene = open_duel(ui, side="both")
    assert not ui.has("Hint")
    scene.table.resign()
    assert [record.summary.seat for record in kept()] == [None]


def test_a_record_that_cannot_be_written_leaves_the_save(ui, home):
    scene = open_duel(ui, replies=["C@3-d9"])
    click_move(ui, scene, "W@1-d1")
    archive.folder().write_text("in the way")
    scene.table.resign()
    assert "The record of this match was not kept" in ui.text()
    assert start.has_unfinished() and not scene.may_quit()


def test_a_review_comes_back_to_whatever_waits_for_the_outcome(ui):
    outcomes = []
    scene = ui.show(Contest(ui.app, against_the_computer(Match(position(WON_BY_A_BOLT))), outcomes.append))
    settle(ui, scene)
    click_move(ui, scene, "b1*N")
    ui.until(lambda: ui.has("Continue"))
    ui.click("Review")
    ui.click("Leave")
    assert "Victory" in ui.text()
    ui.press("Escape")
    assert [outcome.winner for outcome in outcomes] == [Side.GOOD]
    assert [record.summary.players[Side.EVIL].level for record in kept()] == [3]


def test_a_lesson_keeps_no_record(ui):
    ui.show(Title(ui.app))
    scene = ui.show(DuelScene(ui.app, against_the_computer(Match())))
    scene.table.resign()
    ui.until(lambda: ui.has("Continue"))
    ui.click("Continue")
    assert kept() == []


def hinted(ui, start):
    scene = open_duel(ui, start)
    ui.click("Hint")
    ui.until(lambda: scene.hint.move)
    ui.text()
    return scene


def test_a_hint_shows_a_move_and_marks_the_match_as_assisted(ui):
    scene = hinted(ui, position("Wb1,Pk1,Cb9,Tk9"))
    assert "Hint: The Wizard throws the Talon north." in ui.text()
    assert scene.stage.hall.marks.hint[-1].name == "b9" and scene.table.match.assisted
    click_move(ui, scene, "b1*N")
    settle(ui, scene)
    assert not scene.hint and not scene.stage.hall.marks.hint


def test_a_hint_is_the_same_wherever_an_unmet_wall_stands(ui):
    hints = [hinted(ui, position("Wb1,Pk1,Cb9,Tk9", wall=f"{at}:10")).hint for at in ("b7", "m7")]
    assert hints[0].move == hints[1].move
    assert (hints[0].words, hints[0].path) == (hints[1].words, hints[1].path)


def test_a_hint_does_not_place_a_grue(ui):
    hint = hinted(ui, position("Wb1,Gb6")).hint
    assert str(hint.move) == "b1*N"
    assert "b6" not in hint.words and hint.path[-1].name == "b9"


def test_a_hint_lets_go_of_its_searcher(ui):
    scene = open_duel(ui, position("Wb1,Pk1,Cb9,Tk9"))
    ui.click("Hint")
    adviser = weakref.ref(scene.hint._adviser)
    ui.until(lambda: scene.hint.move)
    ui.until(lambda: (gc.collect(), adviser() is None)[1])
