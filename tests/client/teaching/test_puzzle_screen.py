import pytest

from ai.puzzles.collection import Goal, Puzzle, puzzles
from client.teaching import progress
from client.teaching.puzzles import PuzzleScene, Standing
from tests.client.duel.playing import click_move

RUN_FOR_THE_DOOR = Puzzle(
    "great 58g1x58e 39g1x8g8e1x39e ggge Ta5,Rj7 - - gone:0 - g 7 0", Goal.WIN, 2, "j7-j8"
)


def wait(ui, scene):
    ui.until(
        lambda: scene.chooser or ui.has("Try again") or ui.has("Next puzzle") or ui.has("Finish"), step=0.25
    )


def open_puzzle(ui, index):
    ui.app.change_general(animation_speed=8)
    scene = ui.show(PuzzleScene(ui.app, index))
    wait(ui, scene)
    return scene


@pytest.fixture
def scene(ui, monkeypatch):
    monkeypatch.setattr("client.teaching.puzzles.puzzles", lambda: [RUN_FOR_THE_DOOR] * 2)
    return open_puzzle(ui, 0)


def test_a_winning_move_other_than_the_stored_one_is_accepted_and_remembered(ui, scene):
    for move in ("j7-j9", "j9-@4"):
        click_move(ui, scene, move)
        wait(ui, scene)
    assert "Solved!" in ui.text()
    assert progress.finished(ui.app) == {RUN_FOR_THE_DOOR.name}


def test_a_wrong_move_is_answered_and_may_be_tried_again(ui, scene):
    click_move(ui, scene, "j7-j6")
    wait(ui, scene)
    assert "Evil can hold out" in ui.text() and scene.table.view.ply == 2
    assert not progress.finished(ui.app)
    ui.click("Try again")
    assert ui.top.table.view.ply == 0


@pytest.mark.parametrize(
    "index",
    [
        pytest.param(index, marks=[pytest.mark.slow] * (index not in (0, 5)))
        for index in range(len(puzzles()))
    ],
)
def test_following_the_hints_beats_the_best_defence_in_just_the_stated_moves(ui, index):
    scene = open_puzzle(ui, index)
    for _ in range(scene.puzzle.moves):
        ui.wait(0.1)
        ui.click("Hint")
        click_move(ui, scene, ui.until(lambda: scene.table.hint))
        wait(ui, scene)
    assert scene.table.standing is Standing.SOLVED
