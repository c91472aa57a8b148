import pytest

from citadel.moves import Move
from citadel.pieces import Side
from citadel.position import Position
from citadel.threats import exposes_mage, throws_piece_away
from client.duel.standalone import StandaloneScene
from client.teaching import progress
from client.teaching.lessons import lessons
from client.teaching.start import open_school, welcome
from client.teaching.tutorial import NOT_THAT, LessonScene
from client.title import Title
from tests.client.duel.playing import click_move, key_move, settle

PAD = {"next": "Pad rightshoulder", "accept": "Pad A", "cast": "Pad X"}


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_whichever_move_a_step_accepts_the_lesson_can_go_on(lesson):
    positions = [Position.parse(lesson.position)]
    for step in lesson.steps:
        if step.moves:
            for position in positions:
                shown, seen = Move.parse(step.moves[0], position.board), position.as_good_sees_it()
                assert position.to_move is Side.GOOD and position.is_legal(shown)
                assert not exposes_mage(seen, shown) and not throws_piece_away(seen, shown)
            positions = [
                at.play(move).after for at in positions for move in at.legal_moves if step.accepts(move)
            ]
        if step.reply:
            positions = [at.play(Move.parse(step.reply, at.board)).after for at in positions]


def play_lesson(ui, make_move, press):
    scene = ui.top
    for step in scene.lesson.steps:
        ui.until(
            lambda step=step: scene.table.step is step and scene.stage.shows(scene.table.view), step=0.25
        )
        ui.wait(0.1)
        if step.moves:
            make_move(scene, Move.parse(step.moves[0], scene.table.view.board))
        else:
            press("Continue")
    ui.until(lambda: ui.has("Next lesson") or ui.has("Finish"), step=0.25)
    press("Finish" if ui.has("Finish") else "Next lesson")


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
def test_a_newcomer_is_led_from_the_first_launch_to_a_first_match(ui, device):
    def press(words):
        assert ui.has(words)
        ui.click(words) if device == "mouse" else ui.press("Pad A")

    def make_move(scene, move):
        click_move(ui, scene, move, insist=False) if device == "mouse" else key_move(ui, scene, move, PAD)

    ui.app.change_general(animation_speed=8)
    ui.show(Title(ui.app))
    welcome(ui.app)
    press("Teach me")
    ui.until(lambda: isinstance(ui.top, LessonScene), timeout=500)
    for _ in lessons():
        play_lesson(ui, make_move, press)
    press("Play a match")
    assert isinstance(ui.top, StandaloneScene) and ui.top.table.name(Side.EVIL) == "Novice, level 1"
    assert progress.finished(ui.app) == {lesson.name for lesson in lessons()}


def test_the_tutorial_is_offered_only_once(ui):
    title = ui.show(Title(ui.app))
    welcome(ui.app)
    ui.click("Not now")
    welcome(ui.app)
    assert ui.top is title


def test_another_move_is_not_played_and_brings_the_arrow(ui):
    scene = ui.show(LessonScene(ui.app, 2))
    settle(ui, scene)
    click_move(ui, scene, "d8-@3")
    ui.until(lambda: scene.chooser, step=0.25)
    assert not scene.stage.hall.marks.hint
    click_move(ui, scene, "j9-k9")
    ui.wait(0.1)
    assert NOT_THAT in ui.text() and scene.table.view.ply == 2
    assert [place.name for place in scene.stage.hall.marks.hint] == ["j9", "@4"]


def test_the_list_resumes_at_the_first_unfinished_lesson(ui):
    progress.record(ui.app, lessons()[0].name, lessons()[1].name)
    ui.restart()
    ui.show(Title(ui.app))
    open_school(ui.app)
    assert f"2 of {len(lessons())} finished" in ui.text()
    ui.press("Enter")
    ui.until(lambda: isinstance(ui.top, LessonScene), timeout=500)
    assert ui.top.index == 2


def test_damaged_progress_is_reported_and_the_copy_before_it_is_used(ui, home):
    ui.show(Title(ui.app))
    progress.record(ui.app, "first")
    progress.record(ui.app, "second")
    (home / "learning.progress").write_bytes(b"nonsense")
    assert progress.finished(ui.app) == {"first"}
    assert "damaged" in ui.text()
