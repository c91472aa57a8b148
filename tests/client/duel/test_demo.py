from citadel.pieces import Side
from client.duel.demo import DemoScene
from client.duel.preferences import Programme
from client.title import IDLE_BEFORE_DEMO, Title

QUICK = Programme("lattice", good_level=3, evil_level=1, seed=1)


def test_it_pauses_and_steps(ui):
    demo = ui.show(DemoScene(ui.app, QUICK))
    match = demo.table.match
    ui.until(lambda: match.ply == 2)
    ui.click("Pause")
    ui.wait(20, step=0.25)
    assert match.ply == 2
    ui.click("Step")
    ui.until(lambda: match.ply == 3)
    ui.wait(20, step=0.25)
    assert match.ply == 3
    ui.click("Resume")
    ui.until(lambda: match.ply == 5)


def test_it_keeps_a_tally_and_plays_on(ui):
    ui.app.change_general(animation_speed=8.0)
    demo = ui.show(DemoScene(ui.app, QUICK))
    first = demo.table.match
    ui.press("F", "F", "F")
    ui.until(lambda: demo.table.match is not first)
    assert dict(demo.tally) == {first.outcome.winner: 1}
    assert "Speed ×8" in ui.text()
    assert f"Good {demo.tally[Side.GOOD]}, Evil {demo.tally[Side.EVIL]}" in ui.text()


def test_the_view_the_levels_and_the_board_can_be_changed(ui):
    demo = ui.show(DemoScene(ui.app, QUICK))
    ui.click("Evil's view")
    assert demo.stage.view.seat is Side.GOOD
    ui.click("Players")
    ui.click("Evil")
    ui.click("Board")
    ui.click("Start afresh")
    assert (demo.stage.view.board.name, demo.table.seats[Side.EVIL].player.level.number) == ("great", 2)
    assert demo.stage.view.seat is Side.GOOD


def test_an_idle_title_starts_it_and_any_key_ends_it(ui):
    title = ui.show(Title(ui.app))
    ui.wait(IDLE_BEFORE_DEMO - 2, step=1)
    assert ui.top is title
    ui.until(lambda: isinstance(ui.top, DemoScene), timeout=500)
    ui.press("Q")
    ui.wait(5, step=1)
    assert ui.top is title


def test_a_title_behind_other_windows_stays_still(ui):
    title = ui.show(Title(ui.app))
    ui.wait(1)
    ui.send("on_deactivate")
    ui.wait(2 * IDLE_BEFORE_DEMO, step=1)
    assert ui.top is title
