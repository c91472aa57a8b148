import pytest

from ai.levels import LEVELS
from citadel.pieces import Side
from client.duel.choosing.chooser import Chooser
from client.duel.choosing.refusals import objection
from client.duel.preferences import DuelPreferences
from client.duel.table import Seat
from tests.client.duel.playing import click_move, open_duel, position, settle, spot


@pytest.mark.parametrize(
    ("pieces", "source", "target", "cause"),
    [
        ("Rc2", "c2", "d4", "not in a straight line"),
        ("Rc2", "c2", "c6", "Out of reach. Rebecca walks straight, with 3 points."),
        ("Wc2,Pc3", "c2", "c5", "Pugney is in the way"),
        ("Wc2,Tc4s", "c2", "c4", "A statue cannot be attacked"),
        ("Wc3", "c3", "f6", "A pit is in the way"),
        ("Wa4", "a4", "d7", "ends a walk, here on c6"),
        ("Wg2", "g2", "g5", "Nothing can stand on the Mirror"),
        ("Wg2", "g2", "g7", "The Mirror is in the way"),
        ("Wd2", "d2", "@3", "only from an octagon just in front"),
        ("Pd5", "d5", "@3", "facing it, with 1 point to spare"),
        ("Uc2h", "c2", "c4", "can only strike"),
        ("Fc2", "c2", "m2", "Out of reach. The Fairy flies"),
    ],
)
def test_a_move_that_is_not_allowed_has_its_cause(pieces, source, target, cause):
    start = position(f"{pieces},Cm8")
    places = start.board.place_named
    assert cause in objection(Chooser(start, start.legal_moves, places[source]), places[target])


def test_pointing_is_enough_and_no_cause_gives_a_secret_away(ui):
    def said(pieces, wall):
        scene = open_duel(ui, position(pieces, wall=wall))
        ui.click(spot(scene, "c4"))
        ui.hover(spot(scene, "c8"))
        ui.wait(0.1)
        return scene.advice()

    assert said("Rc4,Gc5,Cm8", "c6:10") == said("Rc4,Ga9,Cm8", "k7:10")
    assert "Out of reach" in ui.text()


@pytest.mark.parametrize(
    ("level", "setting", "is_marked"),
    [(2, "easy", True), (3, "easy", False), (3, "always", True), (1, "never", False)],
)
def test_the_lowest_levels_mark_what_was_last_seen(ui, level, setting, is_marked):
    ui.app.settings.change(DuelPreferences, last_seen=setting)
    scene = open_duel(ui, position("Wc2,Ge8,Cm8", wall="c6:10", side="e"), replies=["e8-e7"])
    scene.table.reseat(Side.EVIL, Seat.computer(LEVELS[level - 1]))
    scene.on_show()
    assert [at.name for at in scene.stage.hall.marks.ghosts] == ["e7"] * is_marked


def test_the_wall_is_marked_from_when_it_is_met_until_it_is_lifted(ui):
    ui.app.settings.change(DuelPreferences, last_seen="always")
    scene = open_duel(ui, position("Wc2,Tm8", wall="c6:10"), replies=["m8-l8", "lift"])
    click_move(ui, scene, "c2*N")
    settle(ui, scene)
    ui.hover(spot(scene, "c6"))
    assert "The Wall was last seen here." in ui.text()
    click_move(ui, scene, "c2-c1")
    settle(ui, scene)
    assert not scene.stage.hall.marks.ghosts
