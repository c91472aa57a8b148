from citadel.match import Match
from citadel.pieces import Side
from client.duel.demo import DemoScene
from client.duel.preferences import Programme
from client.duel.table import LocalTable
from client.title import IDLE_BEFORE_DEMO, Title
from tests.client.duel.playing import position
from tests.client.records.samples import kept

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
    assert kept() == []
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


def test_each_side_shows_its_thoughts_but_evils_are_not_for_goods_view(ui):
    demo = ui.show(DemoScene(ui.app, QUICK))
    ui.until(lambda: demo.table.match.ply == 2)
    ui.press("P")
    assert demo.thoughts[Side.EVIL].report.move == demo.table.match.records(Side.EVIL)[1].move
    assert ui.text().count("Depth") == 2 and "Plan: Canuk to" in ui.text()
    ui.press("E")
    assert ui.text().count("Depth") == 1 and "Plan: Canuk" not in ui.text()
    ui.press("I")
    assert "Depth" not in ui.text()


def test_the_heat_map_is_goods_belief_and_not_the_walls_place(ui):
    demo, maps = ui.show(DemoScene(ui.app, QUICK)), []
    ui.press("P")
    for at in ("b7", "m7"):
        demo.sit_at(LocalTable(Match(position("Wb1,Cc9", wall=f"{at}:10")), demo.table.seats))
        ui.text()
        maps.append({octagon.name: heat for octagon, heat in demo.stage.hall.marks.heat.items()})
    assert maps[0] == maps[1]
    assert {"b7", "m7"} < maps[0].keys() and "b2" not in maps[0]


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
