import pytest
from pyglet.window import mouse

from client.dungeon import start
from client.dungeon.play.options import Adventure
from client.dungeon.run import Run
from client.dungeon.screens.guide import ROWS, chapters
from client.ui.scene import Scene
from kroz.episode import Script
from kroz.game import Status
from kroz.grid import cell_at
from kroz.saving.replay import replay
from tests.client.dungeon.staging import ROOM, enter, episode_of, heard, play, spot, tap, where
from tests.kroz.drawing import level, places

KEYS_IN_READING_ORDER = [
    ("Home", "Up", "Pageup", "Left", "Right", "End", "Down", "Pagedown"),
    ("U", "I", "O", "J", "K", "N", "M", "Comma"),
    tuple(f"Num {digit}" for digit in "78946123"),
    tuple(f"Num {key}" for key in ("home", "up", "page up", "left", "right", "end", "down", "page down")),
]


@pytest.mark.parametrize("keys", KEYS_IN_READING_ORDER)
def test_each_set_of_keys_steps_in_eight_directions(ui, keys):
    scene = play(ui, *ROOM)
    for key in keys:
        tap(ui, key)
    assert scene.run.tape.actions == "78946123"


@pytest.mark.parametrize("keys", [("Up", "Left"), ("Pad up", "Pad left")])
def test_two_arrows_slip_between_two_walls(ui, keys):
    scene = play(ui, "", "  #", " #P")
    ui.hold(keys[0])
    ui.app.step(1 / 60)
    ui.hold(keys[1])
    ui.wait(0.1)
    assert where(scene) == (1, 1) and "bump" not in heard(ui)


def test_a_run_into_a_live_wall_is_paid_for_once(ui):
    scene = play(ui, "P  ~")
    ui.hold("Right")
    ui.wait(3)
    assert where(scene) == (2, 0) and scene.run.game.inventory.gems == 19


def test_a_key_held_over_the_stairs_does_not_start_the_next_level(ui):
    scene = play(ui, "P L")
    ui.hold("Right")
    ui.wait(3)
    assert scene.run.game.number == 2 and not scene.run.game.started


@pytest.mark.parametrize(
    ("step", "speed", "fast", "iterations"),
    [(1 / 10, 1, False, 10), (1 / 100, 1, False, 10), (1 / 20, 0.5, False, 5), (1 / 20, 1, True, 60)],
)
def test_the_clock_waits_for_a_move_and_then_keeps_its_pace(ui, step, speed, fast, iterations):
    ui.app.settings.change(Adventure, speed=speed)
    game = play(ui, *ROOM).run.game
    ui.wait(2)
    assert game.iterations == 0
    tap(ui, "Right")
    if fast:
        ui.hold("F")
    ui.wait(1.8, step)
    assert game.iterations == 1 + iterations


def test_the_first_level_says_how_to_walk(ui):
    play(ui, *ROOM)
    assert "Up, Down, Left, Right or a click walks." in ui.text()


@pytest.mark.parametrize(
    "interrupt",
    [lambda ui: ui.send("on_deactivate"), lambda ui: ui.press("P"), lambda ui: ui.press("Escape")],
    ids=["losing focus", "the pause key", "the menu"],
)
def test_a_pause_stops_the_clock_and_the_run(ui, interrupt):
    scene = play(ui, *ROOM)
    ui.hold("Right")
    ui.wait(0.5)
    interrupt(ui)
    before = scene.run.tape
    ui.wait(2)
    assert scene.run.tape == before and "Paused" in ui.text()


def test_the_speed_is_set_from_the_menu_and_kept(ui):
    play(ui, *ROOM)
    for button in ("Menu", "Options", "Adventure"):
        ui.click(button)
    ui.press("Tab", "Tab", "Left")
    ui.restart()
    assert ui.app.settings.get(Adventure).speed == 0.75


def test_nothing_moves_during_a_quake(ui):
    game = play(ui, "PE").run.game
    tap(ui, "Right")
    ui.wait(0.7)
    assert game.iterations == 1
    ui.wait(0.7)
    assert game.iterations > 1


def test_a_click_walks_round_lava_and_a_double_click_rushes_through(ui):
    scene = play(ui, "P V  V ", "     V", "######", fill="#")
    ui.click(spot(scene, 4, 0))
    ui.wait(1)
    assert where(scene) == (4, 0) and scene.run.game.inventory.gems == 20
    ui.click(spot(scene, 6, 0))
    ui.wait(1)
    assert where(scene) == (4, 0) and "Double-click to rush" in ui.text()
    ui.click(spot(scene, 6, 0))
    ui.click(spot(scene, 6, 0))
    ui.wait(1)
    assert where(scene) == (6, 0) and scene.run.game.inventory.gems == 10


@pytest.mark.parametrize("cancel", [lambda ui: ui.press("W"), lambda ui: ui.click((640, 400), mouse.RIGHT)])
def test_a_key_or_a_right_click_cancels_a_walk(ui, cancel):
    scene = play(ui, *ROOM)
    ui.click(spot(scene, 40, 3))
    ui.wait(0.3)
    cancel(ui)
    stopped = where(scene)
    ui.wait(1)
    assert where(scene) == stopped > (4, 3)


def test_a_boulder_is_clicked_and_then_its_goal(ui):
    scene = play(ui, "P", "", "   0")
    for x, y in ((3, 2), (3, 6)):
        ui.click(spot(scene, x, y))
    ui.wait(2)
    assert places(scene.run.game, "0") == [(3, 6)]


def test_pointing_names_what_is_seen_and_nothing_else(ui):
    scene = play(ui, "P 0 E O")

    def named(x):
        ui.hover(spot(scene, x, 0))
        return ui.text()

    assert "Boulder" in named(2) and "Quake" not in named(4) and "Breakable wall" in named(6)


def test_a_hint_comes_at_the_first_meeting_only(ui):
    play(ui, "P++")
    tap(ui, "Right")
    assert "Gems are your health" in ui.text()
    ui.wait(5)
    tap(ui, "Right")
    assert "Gems are your health" not in ui.text()


def test_a_tablet_stops_the_clock_and_can_be_read_again(ui):
    game = play(ui, "P!", scripts=[Script("say Mind the <gap>.\nsay It minds you.")]).run.game
    tap(ui, "Right")
    ui.wait(2)
    assert "Mind the <gap>." in ui.text() and game.iterations == 1
    tap(ui, "Enter")
    assert "It minds you." in ui.text()
    tap(ui, "Enter", "Escape")
    ui.click("Read the messages again")
    assert "Mind the <gap>." in ui.text()


def test_the_status_bar_follows_the_game(ui):
    play(ui, "P*W")
    tap(ui, "Right", "Right")
    assert "Whips 11" in ui.text() and "Score 510" in ui.text()


def test_help_shows_the_live_keys(ui):
    ui.app.keymap("adventure").rebind("whip", "X")
    scene = play(ui, *ROOM)
    tap(ui, "W", "X", "F1")
    assert scene.run.tape.actions == "w" and "Crack the whip with X" in ui.text()
    ui.click("Monsters")
    assert "Giant alligator" in ui.text()


def test_every_chapter_of_the_guide_fits_its_page():
    assert max(map(len, chapters().values())) <= 2 * ROWS


def test_victory_is_announced_or_handed_to_the_caller(ui):
    enter(ui, episode_of(level("PA")))
    tap(ui, "Right")
    ui.wait(2)
    assert "You have won, with 28,000 points." in ui.text()
    tap(ui, "Enter")
    assert len(ui.app.scenes) == 1
    assert enter(ui, episode_of(level("PA"))).run.game.status is Status.PLAYING

    winners = []
    another = episode_of(level("PA"), title="Another")
    ui.app.push(scene := start.Adventure(ui.app, another, Run.new(another), winners.append))
    tap(ui, "Right")
    ui.wait(4)
    assert winners == [scene] and ui.top is scene


def test_a_test_play_comes_back_with_its_tape_and_stores_nothing(ui, home):
    episode, results = episode_of(level("P"), level("P L"), level("PA")), []
    editor = ui.show(Scene(ui.app))
    start.try_level(ui.app, episode, 2, lambda *result: results.append(result))
    tap(ui, "S", "Right", "Right")
    ui.wait(0.2)
    [(tape, won)] = results
    assert won and ui.top is editor and replay(episode, tape).number == 3
    assert not (home / "adventures").exists()


@pytest.mark.parametrize("drawn", [level("P", text=["", "   A"]), level()], ids=["ordered", "unordered"])
def test_a_test_play_can_start_at_any_cell(ui, drawn):
    results = []
    ui.show(Scene(ui.app))
    start.try_level(ui.app, episode_of(drawn), 1, lambda _, won: results.append(won), cell=cell_at(3, 1))
    assert where(ui.top) == (3, 1) and ui.top.run.game.status is Status.PLAYING
    tap(ui, "Q", "Enter")
    assert results == [False]
