"""Plays moves on a duel's screen as a person would."""

from citadel.match import Match
from citadel.moves import Action, Move
from citadel.pieces import Kind, Side
from citadel.position import Position
from client.duel.choosing.chooser import Token
from client.duel.saves import Lineup
from client.duel.standalone import StandaloneScene
from client.duel.table import Seat
from client.ui.dialogs import Question

FLOOR = "great 58g1x58e 39g1x8g8e1x39e ggee"


def position(pieces, reserve="-", wall="ready:10", side="g", turn=5, quiet=0):
    return Position.parse(f"{FLOOR} {pieces} {reserve} - {wall} - {side} {turn} {quiet}")


class Scripted:
    """A player who gives these replies, and then thinks for ever."""

    def __init__(self, *replies):
        self.replies = list(replies)

    def ask(self, view, answer):
        if self.replies:
            answer(Move.parse(self.replies.pop(0), view.board))

    def cancel(self):
        pass


def open_duel(ui, start=None, side="good", replies=(), seed=1):
    """A stand-alone game against scripted replies, settled on the screen."""
    scene = StandaloneScene(ui.app, Match(start or Position.start(), seed), Lineup(side, 1))
    if side != "both":
        scene.table.reseat(Side[side.upper()].other, Seat("Rival", Scripted(*replies)))
    ui.show(scene)
    settle(ui, scene)
    return scene


def settle(ui, scene):
    """Wait until all that has happened has been shown, or something has covered the hall."""
    for _ in range(2):
        ui.wait(0.1)
        ui.until(lambda: ui.top is not scene or scene.stage.shows(scene.table.view), step=0.25)
    ui.wait(0.1)


def spot(scene, target):
    """Where a place (or its name), a reserve or the Wall's slot is on the screen."""
    if isinstance(target, Kind | Token):
        return next(
            panel.slots[target] for panel in scene.desk.panels.values() if target in panel.slots
        ).centre
    return scene.stage.locate(scene.stage.view.board.place_named.get(target, target))


def click_move(ui, scene, move, *, insist=True):
    """With `insist`, say yes to any warning."""
    move = Move.parse(str(move), scene.stage.view.board)
    if move.action is Action.PASS:
        ui.click("Pass")
        return
    source = move.entrant or move.origin or Token.WALL
    if scene.chooser.source != source:
        ui.click(spot(scene, source))
    if move.action is Action.CAST:
        ui.click(spot(scene, source))
        ui.click(spot(scene, scene.stage.view.board.steps[source][move.heading].octagon))
    elif move.goal is None:
        ui.click(f"{move.action.name.title()} the Wall")
    else:
        ui.click(spot(scene, move.goal))
        if ui.top is scene and scene.chooser and scene.chooser.goal:
            ui.click(spot(scene, move.landing or move.origin))
    if insist and isinstance(ui.top, Question):
        ui.click("Do it anyway")


def key_move(ui, scene, move, keys):
    """`keys` names the key for next, accept and cast."""

    def choose(target):
        for _ in range(200):
            if scene.hand.cursor.target == target:
                ui.press(keys["accept"])
                return
            ui.press(keys["next"])
        raise AssertionError(f"{target} never came up for {move}")

    source = move.entrant or move.origin or Token.WALL
    if move.action is Action.PASS:
        ui.press(keys["accept"])
    elif move.action is Action.CAST:
        ui.press(keys["cast"])
        choose(scene.stage.view.board.steps[source][move.heading].octagon)
    else:
        if scene.chooser.source != source:
            choose(source)
        choose(move.goal or source)
        if ui.top is scene and scene.chooser and scene.chooser.goal:
            choose(move.landing or move.origin)
    if isinstance(ui.top, Question):
        while ui.top.focus.text != "Do it anyway":
            ui.press(keys["next"])
        ui.press(keys["accept"])


def played(scene):
    return [str(record) for record in scene.table.match.records(Side.EVIL)]
