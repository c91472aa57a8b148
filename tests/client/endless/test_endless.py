from click.testing import CliRunner

from ai.endless import proven_level
from ai.solver import solve_level
from client.commands import main
from client.dungeon.run import Run
from client.dungeon.screens.episodes import EpisodeList
from client.endless.lobby import Lobby
from client.endless.scene import Digging, EndlessScene
from client.title import Title
from kroz.actions import Action
from kroz.episode import Inventory
from kroz.game import Game, Status


def open_lobby(ui):
    ui.show(Title(ui.app))
    ui.click("Endless")


def enter(ui, typed):
    open_lobby(ui)
    ui.type(typed)
    ui.press("Enter")
    assert isinstance(ui.top, Digging)
    ui.until(lambda: isinstance(ui.top, EndlessScene))
    return ui.top


def win_level(scene, number):
    """Put the player at the start of a level, and take the solver's way out of it."""
    episode, stock = scene.run.game.episode, Inventory()
    scene.switch_to(Run(Game.new(episode, 1, number, stock), scene.run.shelf))
    for action in solve_level(episode, number, 1, stock).tape.actions:
        scene.act(Action(action))


def test_a_typed_seed_is_shown_and_digs_the_same_level_in_another_process(ui):
    scene = enter(ui, "Mossy Toad")
    assert "Endless: mossy-toad" in ui.text() and "Level 1 of" not in ui.text()
    assert scene.run.game.level == proven_level("mossy-toad", 1)


def test_the_dungeon_deepens_and_its_game_and_score_are_kept(ui):
    scene = enter(ui, "newt")
    win_level(scene, 4)
    ui.until(lambda: len(scene.run.game.episode.levels) == 10 and ui.top is scene)
    win_level(scene, 5)
    game = scene.run.game
    assert (game.number, game.status) == (6, Status.PLAYING)

    ui.restart()
    open_lobby(ui)
    ui.until(lambda: ui.has("newt"))
    best = scene.run.shelf.scores()[0]
    assert f"level {best.level}  ·  {best.points:,} points" in ui.text()
    ui.type("NEWT")
    ui.click("Continue")
    ui.until(lambda: isinstance(ui.top, EndlessScene))
    assert (ui.top.run.game.rows(), ui.top.run.game.score) == (game.rows(), game.score)

    ui.restart()
    listing = ui.show(EpisodeList(ui.app)).focus
    ui.until(lambda: "Looking" not in listing.empty)
    assert not listing.rows


def test_the_last_level_dug_cannot_be_played_until_there_is_another(ui, monkeypatch):
    scene = enter(ui, "newt")
    monkeypatch.setattr("client.worker.Worker.start", lambda *_: None)
    win_level(scene, 4)
    ui.wait(1)
    assert isinstance(ui.top, Digging)
    ui.click("Leave")
    assert isinstance(ui.top, Lobby)


def test_a_seed_is_copied_and_a_bad_one_is_explained(ui, monkeypatch):
    copied = []
    monkeypatch.setattr(ui.window, "set_clipboard_text", copied.append)
    open_lobby(ui)
    ui.type("?!")
    ui.click("Play")
    assert "at least one letter" in ui.text()
    ui.click("Another")
    ui.click("Copy")
    assert copied == [ui.top.field.text]


def test_the_command_refuses_a_bad_seed_before_opening_a_window():
    result = CliRunner().invoke(main, ["endless", "?!"])
    assert result.exit_code == 2
    assert "at least one letter" in result.stderr
