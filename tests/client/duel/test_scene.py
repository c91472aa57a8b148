import threading

import pytest
from pyglet.window import mouse

from ai.levels import Level
from citadel.match import Match
from citadel.outcomes import Reason
from citadel.pieces import Kind, Side
from client.duel.preferences import DuelPreferences
from client.duel.scene import DuelScene
from client.duel.table import LocalTable, Seat
from tests.client.duel.playing import Scripted, click_move, open_duel, played, position, settle, spot


def names(places):
    return sorted(place.name for place in places)


def test_a_piece_shows_where_it_can_go_and_what_that_costs(ui):
    scene = open_duel(ui, position("Wa1,Rc4,Cm8"))
    ui.click(spot(scene, "c4"))
    ui.hover(spot(scene, "c6"))
    assert "Rebecca walks from c4 to c6. Costs 3 of 3." in ui.text()
    costs = {place.name: cost for place, cost in scene.stage.hall.marks.destinations.items()}
    assert (costs["c5"], costs["c6"], costs["b3"]) == (1, 3, 2)
    ui.click(spot(scene, "c8"))
    assert "Out of reach. Rebecca walks straight, with 3 points." in ui.text()
    ui.click(spot(scene, "c8"), mouse.RIGHT)
    assert scene.chooser.source is None


def test_a_bolt_is_previewed_off_the_mirror_before_it_is_cast(ui):
    scene = open_duel(ui, position("We3,Ti3,Cm8", turn=7))
    ui.click("Aim the Talon (C)")
    ui.hover(spot(scene, "h4"))
    assert "off the Mirror. A Troll turns to stone from the waist down." in ui.text()
    assert [octagon.name for octagon in scene.stage.hall.marks.bolt] == ["e3", "f4", "g5", "h4", "i3"]
    ui.click(spot(scene, "h4"))
    assert played(scene) == ["e3*NE"]


def test_a_flyer_picks_its_retreat(ui):
    scene = open_duel(ui, position("Wa1,Fc5,Tc6,Cm8"))
    ui.click(spot(scene, "c5"))
    ui.click(spot(scene, "c6"))
    ui.wait(0.1)
    assert played(scene) == []
    assert "d6" in names(scene.stage.hall.marks.retreats)
    ui.click(spot(scene, "d6"))
    assert played(scene) == ["c5-c6/d6"]


def test_evil_sets_lifts_and_readies_the_wall(ui):
    scene = open_duel(ui, position("Wa1,Cm8", side="e"), "evil", ["a1-b1", "b1-a1"])
    for move in ("set-f7", "lift", "ready"):
        click_move(ui, scene, move)
        settle(ui, scene)
    assert played(scene)[::2] == ["set-f7", "lift", "ready"]


def test_a_side_with_no_move_passes(ui):
    scene = open_duel(ui, position("Wa1z2,Cm8"))
    assert "you must pass" in ui.text()
    ui.click("Pass")
    assert played(scene) == ["pass"]


@pytest.mark.parametrize(("start", "move"), [("Wa1,Pd4,Cm8", "d4-e5"), ("Wa1,Pd1,Cm8", "d1-@1")])
def test_throwing_a_piece_away_asks_first_and_the_accept_key_says_no(ui, start, move):
    scene = open_duel(ui, position(start))
    click_move(ui, scene, move, insist=False)
    assert ui.top.title == "Throw a piece away?"
    ui.press("Enter")
    assert played(scene) == []
    click_move(ui, scene, move)
    assert played(scene) == [move]


def test_walking_into_a_bolt_asks_first_unless_that_is_turned_off(ui):
    scene = open_duel(ui, position("Wa1,Cc9"))
    assert ["c9", "c8"] in [[at.name for at in line[:2]] for line in scene.stage.hall.marks.bolt_lines]
    click_move(ui, scene, "a1-c1", insist=False)
    assert "Canuk can turn the Wizard to stone" in ui.text()
    ui.click("Stop asking")
    ui.press("Ctrl+Z")
    settle(ui, scene)
    click_move(ui, scene, "a1-c1", insist=False)
    assert played(scene) == ["a1-c1"]


def test_threats_can_be_hidden(ui):
    scene = open_duel(ui, position("Wa1,Tc2,Cc9", "V"))
    marks = scene.stage.hall.marks
    assert marks.bolt_lines and marks.flyer_reach and names(marks.threatened_doors) == ["@1"]
    ui.hover(spot(scene, "c8"))
    assert "Next turn a Spell could strike or the Vulture could fly here." in ui.text()
    ui.press("T")
    marks = scene.stage.hall.marks
    assert not (marks.bolt_lines or marks.flyer_reach or marks.threatened_doors)
    assert not ui.app.settings.get(DuelPreferences).show_threats


def test_the_state_of_the_match_is_always_in_sight(ui):
    scene = open_duel(ui, position("Wa1,Tk7z2,Cm8", "FGG", wall="lifted:7", turn=86, quiet=21))
    text = ui.text()
    for words in (
        "Your move, Good",
        "Turn 86 of 100",
        "Stall in 9 moves",
        "Mirror upright, flips in 2",
        "Grue ×2",
    ):
        assert words in text
    assert "lifted 7" in text
    assert str(scene.stage.view.position.score(Side.EVIL).total) in text
    ui.hover(spot(scene, "k7"))
    assert "A Troll is stunned, and will miss 1 turn." in ui.text()


def test_moves_are_logged_and_the_last_stays_marked(ui):
    scene = open_duel(ui, replies=["C@4-j9"])
    click_move(ui, scene, "W@1-d1")
    settle(ui, scene)
    assert scene.log.text.endswith(
        "1. The Wizard enters by door 1 to d1.\n1. Canuk enters by door 4 to j9.\n"
    )
    assert names(scene.stage.hall.marks.last_move) == ["@4", "j9"]


def test_the_arrow_keys_follow_the_turned_hall_for_evil(ui):
    scene = open_duel(ui, position("Wa1,Cm8", side="e"), "evil")
    ui.press("Tab", "Tab", "Shift+Tab", "Enter", "Up", "Right", "Right", "Down", "Enter")
    assert played(scene) == ["m8-k8"]


@pytest.mark.parametrize("way_out", ["Undo", "Leave"])
def test_the_window_runs_on_while_the_ai_thinks_and_can_stop_it(ui, way_out):
    scene = open_duel(ui)
    rival = Seat.computer(Level(9, "Tireless", 10**15))
    scene.table.reseat(Side.EVIL, rival)
    click_move(ui, scene, "W@1-d1")
    settle(ui, scene)
    ui.until(lambda: rival.player.report)
    assert "Evil is thinking…" in ui.text()
    ui.click(way_out)
    ui.until(lambda: not any(thread.name == "search" for thread in threading.enumerate()))
    assert played(scene) == ([] if way_out == "Undo" else ["W@1-d1"])


def test_resigning_asks_first_and_can_be_undone(ui):
    scene = open_duel(ui, replies=["C@4-j9"])
    click_move(ui, scene, "W@1-d1")
    settle(ui, scene)
    ui.click("Resign")
    assert scene.table.match.outcome is None
    ui.click("Resign")
    ui.until(lambda: ui.has("See the hall"))
    assert "Good resigns, and Evil wins." in ui.text()
    ui.click("See the hall")
    ui.click("Undo")
    settle(ui, scene)
    assert scene.chooser and len(played(scene)) == 2 and scene.table.match.assisted


def test_a_bare_scene_has_no_strip_and_reports_its_outcome(ui):
    outcomes = []
    match = Match(position("Wa1,Ca9"))
    table = LocalTable(match, {Side.GOOD: Seat.person(), Side.EVIL: Seat("Rival", Scripted())})
    scene = ui.show(DuelScene(ui.app, table, outcomes.append))
    settle(ui, scene)
    ui.press("Ctrl+Z", "Ctrl+S")
    assert ui.top is scene and not ui.has("Undo")
    click_move(ui, scene, "a1*N")
    ui.until(lambda: ui.has("Continue"))
    ui.click("Continue")
    assert [(outcome.winner, outcome.reason) for outcome in outcomes] == [(Side.GOOD, Reason.STONE)]


def test_a_still_duel_asks_for_no_frames(ui):
    scene = open_duel(ui)
    ui.hover(spot(scene, Kind.FAIRY))
    ui.wait(1)
    ui.app.draw()
    ui.wait(5)
    assert not ui.app.wants_frame


@pytest.mark.parametrize("size", [(1024, 600), (1600, 700), (1000, 900)])
def test_a_click_on_each_octagon_points_at_it_in_any_window(ui, size):
    scene = open_duel(ui, position("Wa1z1,Cm8"))
    ui.resize(*size)
    for octagon in scene.stage.view.board.octagons:
        ui.click(spot(scene, octagon))
        assert scene.hand.cursor.target is octagon
