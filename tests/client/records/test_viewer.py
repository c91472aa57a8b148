import pytest

from citadel.match import Match
from citadel.moves import Move
from citadel.pieces import Side
from client.duel.standalone import StandaloneScene
from client.records import archive
from client.records.listing import Listing
from client.records.moments import secrets
from client.records.viewer import Viewer
from client.title import Title
from tests.client.duel.playing import played, position, settle
from tests.client.records.samples import SAMPLE, SHORT, kept


@pytest.fixture
def viewer(ui):
    ui.show(Title(ui.app))
    viewer = ui.show(Viewer(ui.app, archive.load(SAMPLE)))
    ui.press("Space")
    return viewer


def shown(ui, viewer):
    settle(ui, viewer)
    return viewer.stage.view


def test_it_steps_both_ways_and_jumps(ui, viewer):
    ui.press("Left", "Right", "Right", "Right")
    assert shown(ui, viewer).ply == 3
    ui.press("Left")
    assert shown(ui, viewer).ply == 2
    ui.click(viewer.timeline.locate(40))
    assert shown(ui, viewer).ply == 40
    ui.press("End", "Right")
    assert shown(ui, viewer).ply == 78
    assert "Evil wins" in ui.text() and not ui.find("Take over").enabled
    ui.press("Home")
    assert shown(ui, viewer).ply == 0


def test_it_plays_to_the_end_and_then_from_the_start(ui, viewer):
    viewer.go_to(76)
    ui.press("Space")
    ui.until(lambda: viewer.paused)
    assert viewer.stage.view.outcome
    ui.press("Space")
    ui.until(lambda: viewer.stage.view.ply == 1)


def test_only_evils_view_shows_the_wall(ui, viewer):
    viewer.go_to(6)
    assert shown(ui, viewer).position.wall.octagon is None and "i6" not in viewer.log.text
    ui.click("Good's view")
    assert shown(ui, viewer).position.wall.octagon.name == "i6" and "i6" in viewer.log.text


def test_either_side_can_be_taken_over_from_any_move(ui, viewer):
    viewer.go_to(5)
    ui.press("T")
    ui.click("Play as")
    ui.click("Play on")
    scene = ui.top
    assert isinstance(scene, StandaloneScene) and viewer not in ui.app.scenes
    assert played(scene) == ["W@2-k1", "C@3-c9", "F@1-e2", "V@4-i7", "k1-i1"]
    assert (scene.table.people, scene.lineup.level, scene.table.match.assisted) == ([Side.EVIL], 5, True)
    ui.until(lambda: scene.chooser)


def test_a_review_shows_the_better_move_and_the_secret(ui):
    viewer = ui.show(Viewer(ui.app, SHORT, review=True))
    ui.until(lambda: ui.has("Close review"))
    ui.click("6. Good's blunder")
    assert (shown(ui, viewer).ply, viewer.stage.view.seat) == (1, Side.GOOD)
    assert "Good played Pugney to k2" in viewer.advice() and "Evaluation" in ui.text()
    marks = viewer.stage.hall.marks
    assert (marks.last_move[-1].name, marks.hint[-1].name) == ("k2", "b9")
    ui.press("Up")
    assert shown(ui, viewer).position.wall.octagon.name == "h7"
    assert "Good never found it" in viewer.advice()


def test_a_grue_that_is_run_into_twice_is_one_secret():
    match = Match(position("Wb1,Gb5,Tk9"))
    for text in ("b1-b8", "k9-k8", "b4-b8"):
        match.play(Move.parse(text, match.board))
    assert [(moment.ply, moment.title) for moment in secrets(match.view(Side.EVIL))] == [(0, "5. Grue on b5")]


def test_a_review_can_be_stopped(ui, viewer):
    ui.press("R")
    panel = viewer.panel
    ui.wait(0.05)
    ui.click("Stop review")
    ui.until(lambda: not panel.running)
    assert len(panel.review.evaluations) < 78
    assert ui.has("Review") and viewer.log.visible


def test_a_dropped_record_opens_and_a_faulty_one_says_why(ui, tmp_path):
    ui.show(Title(ui.app))
    ui.send("on_file_drop", 0, 0, [str(SAMPLE)])
    viewer = ui.until(lambda: isinstance(ui.top, Viewer) and ui.top)
    (faulty := tmp_path / "faulty.match").write_text("citadel match 1\ncolour: red")
    ui.send("on_file_drop", 0, 0, [str(faulty)])
    assert "line 2: a record has no field 'colour'" in ui.text() and viewer in ui.app.scenes


def test_the_list_opens_and_deletes_records(ui):
    archive.keep(SHORT, 1)
    SAMPLE.copy_into(archive.folder())
    (archive.folder() / "notes.match").write_text("Remember the milk")
    ui.show(Title(ui.app))
    ui.click("Records")
    ui.until(lambda: isinstance(ui.top, Listing) and ui.has("notes.match"))
    ui.click("Lost as Good against Champion, level 5")
    ui.click("Watch")
    assert ui.top.table.last_ply == 78
    ui.click("Leave")
    ui.click("notes.match")
    ui.click("Delete")
    ui.click("Delete")
    ui.until(lambda: not ui.has("notes.match"))
    assert len(kept()) == 2
