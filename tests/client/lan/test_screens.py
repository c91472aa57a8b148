"""The LAN screens in a real window, with the other player as a bare session on loopback."""

import socket
from contextlib import ExitStack

import pytest

from ai.levels import LEVELS
from citadel.match import Match
from citadel.moves import Move
from citadel.outcomes import Reason
from citadel.pieces import Kind, Side
from client.campaign import saves
from client.campaign.duel import CampaignDuel
from client.campaign.story import script
from client.duel.contest import Contest
from client.duel.table import LocalTable, Seat
from client.lan import keeping
from client.lan.entering import host_or_resume
from client.lan.preferences import LanPreferences
from client.lan.visit import Visit
from client.title import Title
from net import messages as m
from net.client.session import Session
from tests.client.campaign.travelling import accept, face_the_question, relaunch, showing, wait_for_duel
from tests.client.desktop import eventually
from tests.client.duel.playing import click_move, open_duel
from tests.client.records.samples import kept
from tests.net.lan import OPENING, hello


class Friend:
    """Someone at another computer. `wait` lets both them and the window get on."""

    def __init__(self, ui, stack):
        self.ui, self.stack, self.session = ui, stack, None

    def host(self, terms=None):
        self.visit = Visit.host("Ann", 0, terms or m.Terms(), LEVELS[0])
        self.stack.callback(self.visit.suspend)
        self.session = self.visit.session
        self.wait(lambda: self.session.table)

    def join(self, visit, name="Bob"):
        self.session = Session(visit.session.address, hello(name, visit.code))
        self.stack.callback(self.session.close, leave=False)
        self.wait(lambda: self.session.table or self.session.knocking)

    def wait(self, condition):
        return self.ui.until(lambda: (self.session.poll(), condition())[1], timeout=60)

    def see(self, words):
        self.wait(lambda: self.ui.has(words))

    def read(self, words):
        self.wait(lambda: self.ui.wait(0.3) or words in self.ui.text())

    def play(self, text):
        self.wait(lambda: self.session.may_move)
        self.session.play(Move.parse(text, self.session.view.board))

    def play_opening(self, scene, moves):
        for ply, text in enumerate(moves):
            if Side(ply % 2) is self.session.seat:
                self.play(text)
            else:
                self.wait(lambda: scene.chooser)
                scene.play(Move.parse(text, scene.table.view.board))
            self.wait(lambda: scene.stage.view.ply == ply + 1)  # noqa: B023


def title(ui):
    return Title(ui.app)


@pytest.fixture
def friend(ui):
    ui.show(title(ui))
    with ExitStack() as stack:
        yield Friend(ui, stack)


def type_in(ui, address, code):
    ui.click("LAN match")
    ui.click("Name or number")
    ui.type(str(address))
    ui.click("From the host's screen")
    ui.type(code)
    ui.press("Enter")


def host_a_game(ui, friend, moves=()):
    ui.click("LAN match")
    ui.click("Host a match")
    ui.until(lambda: ui.has("Ready"))
    friend.join(ui.top.visit)
    friend.session.send(m.Ready(m.Terms()))
    ui.click("Ready")
    friend.see("Resign")
    scene = ui.top
    friend.play_opening(scene, moves)
    return scene


def join_a_game(ui, friend, moves=()):
    ui.app.settings.change(LanPreferences, briefed=True)
    friend.host()
    friend.session.send(m.Ready(m.Terms()))
    type_in(ui, friend.session.address, friend.visit.code)
    friend.see("Ready")
    ui.click("Ready")
    friend.see("Resign")
    scene = ui.top
    friend.play_opening(scene, moves)
    return scene


def test_the_host_sees_the_codes_and_sets_the_terms(ui, friend):
    ui.click("LAN match")
    ui.click("Host a match")
    ui.until(lambda: ui.has("Ready"))
    visit = ui.top.visit
    for words in (visit.code, visit.session.welcome.watch_code, str(visit.session.address)):
        assert words in ui.text()
    friend.join(visit)
    for choice in ("Board", "Clock"):
        before = friend.session.table.terms
        ui.click(choice)
        friend.wait(lambda: visit.session.table.terms == friend.session.table.terms != before)  # noqa: B023
    assert friend.session.table.terms == m.Terms("lattice", Side.GOOD, 5, 5)
    friend.session.send(m.Say("<b>{color red}Hello</b>"))
    friend.session.send(m.Ready(friend.session.table.terms))
    friend.read("Evil Bob: <b>{color red}Hello</b>")
    ui.click("Ready")
    friend.read("5:00  Bob")


def test_a_guest_corrects_a_wrong_code_and_is_briefed_only_once(ui, friend):
    friend.host()
    type_in(ui, friend.session.address, "wrong")
    friend.see("OK")
    assert "No match there has that code. Check it on the host's screen." in ui.text()
    ui.press("Enter")
    ui.type(friend.visit.code.lower())
    ui.press("Enter")
    friend.see("I am ready")
    ui.press("Enter")
    ui.wait(1)
    assert not ui.find("Board").enabled
    ui.click("Leave")
    friend.wait(lambda: friend.session.opponent.presence is m.Presence.EMPTY)
    assert not keeping.tickets()
    ui.click("Join")
    friend.see("Ready")
    ui.wait(1)
    assert ui.has("Ready")


def test_cancel_works_while_a_silent_host_is_being_called(ui, friend):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        type_in(ui, f"127.0.0.1:{silent.getsockname()[1]}", "code")
        ui.until(lambda: "Calling" in ui.text())
        ui.click("Cancel")
        assert ui.has("Host a match")
        silent.settimeout(30)
        with silent.accept()[0] as call:
            call.settimeout(30)
            while call.recv(4096):  # Until the caller hangs up.
                pass


def test_a_port_in_use_offers_another(ui, friend):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        ui.app.settings.change(LanPreferences, port=port)
        ui.click("LAN match")
        ui.click("Host a match")
        ui.until(lambda: ui.has("Use another port"))
        assert f"Port {port} is already in use." in ui.text()
        ui.click("Use another port")
        ui.until(lambda: ui.has("Ready"))


def test_evil_can_see_what_good_knows(ui, friend):
    scene = join_a_game(ui, friend, [*OPENING, "set-a6", "d2-d3", "G@4-j9", "d3-d2"])
    friend.wait(lambda: scene.chooser)
    assert ui.find("Takeback").enabled
    ui.click("Good’s view")
    ui.wait(0.2)
    shown = scene.stage.view.position
    assert (shown.wall.octagon, shown.unseen_grues, scene.chooser) == (None, 1, None)
    assert {at.name: grue.kind for at, grue in scene.marks().ghosts.items()} == {"j9": Kind.GRUE}
    ui.click("Evil’s view")
    friend.wait(lambda: scene.chooser)
    assert scene.stage.view.position.wall.octagon.name == "a6"


def test_offers_chat_resignation_and_a_rematch(ui, friend):
    scene = host_a_game(ui, friend, OPENING)
    assert not ui.has("Evil’s view")
    friend.session.send(m.Offer(m.Topic.DRAW))
    friend.see("Agree")
    ui.press("Enter")  # Meant for the hall.
    ui.click("Decline")
    friend.wait(lambda: friend.session.notices and ui.find("Takeback").enabled)
    ui.click("Takeback")
    friend.session.send(m.Answer(friend.wait(lambda: friend.session.question).number, True))
    friend.wait(lambda: scene.stage.view.ply == 2)
    ui.click("Chat")
    ui.type("Thank you")
    ui.press("Enter")
    assert friend.wait(lambda: friend.session.chat)[0].text == "Thank you"
    ui.wait(0.2)
    ui.press("Escape")
    ui.click("Resign")
    ui.click("Resign")
    friend.see("See the hall")
    assert "Defeat" in ui.text()
    (record,) = kept()
    assert (record.summary.players[Side.EVIL].name, record.summary.assisted, record.story.ply) == (
        "Bob",
        True,
        2,
    )
    ui.click("Review")
    ui.click("Leave")
    ui.click("Rematch")
    friend.session.send(m.Answer(friend.wait(lambda: friend.session.question).number, True))
    friend.see("I am ready")
    assert (scene.stage.view.seat, scene.stage.view.ply) == (Side.EVIL, 0)


def test_a_withdrawn_offer_takes_its_dialog_with_it(ui, friend):
    scene = host_a_game(ui, friend, OPENING)
    friend.session.send(m.Offer(m.Topic.TAKEBACK))
    friend.see("Allow it")
    friend.play("set-a6")
    friend.wait(lambda: ui.top is scene and scene.stage.view.ply == 4)


def test_a_spectator_sees_what_good_sees_until_the_end(ui, friend):
    friend.host(m.Terms(host_side=Side.EVIL))
    good = Friend(ui, friend.stack)
    good.join(friend.visit)
    for player in (friend, good):
        player.session.send(m.Ready(friend.session.table.terms))
    for ply, text in enumerate([*OPENING, "set-a6"]):
        (good, friend)[ply % 2].play(text)
    type_in(ui, friend.session.address, friend.session.welcome.watch_code)
    friend.see("Players")
    scene = ui.top
    friend.wait(lambda: scene.stage.view.ply == 4)
    assert (scene.stage.view.position.wall.octagon, scene.chooser, ui.has("Resign")) == (None, None, False)
    good.session.send(m.Resign())
    friend.see("See the hall")
    ui.click("See the hall")
    ui.click("Evil’s view")
    assert scene.stage.view.position.wall.octagon.name == "a6"
    assert ui.has("Review") and kept() == []


def test_a_guest_comes_back_after_closing_the_game(ui, friend):
    join_a_game(ui, friend, OPENING)
    ui.restart()
    ui.show(title(ui))
    friend.wait(lambda: friend.session.opponent.presence is m.Presence.AWAY)
    ui.click("LAN match")
    ui.click("With Ann")
    friend.see("Resign")
    assert (ui.top.stage.view.seat, ui.top.stage.view.ply) == (Side.EVIL, 2)
    ui.until(lambda: ui.top.chooser)  # Once the move that was missed has been shown.
    friend.visit.leave()
    ui.until(lambda: ui.has("OK"))
    assert "The host closed the match." in ui.text()
    assert not keeping.tickets()


def test_a_host_comes_back_and_so_does_the_waiting_guest(ui, friend):
    host_a_game(ui, friend, OPENING)
    ui.restart()
    ui.show(title(ui))
    friend.wait(lambda: not friend.session.online)
    friend.play("set-a6")
    host_or_resume(ui.app, "", None)
    friend.see("Resign")
    scene = ui.top
    friend.wait(lambda: scene.stage.view.ply == 4)


def test_a_guest_is_told_that_the_link_is_being_mended(ui, friend):
    join_a_game(ui, friend)
    friend.visit.suspend()
    friend.read("Reconnecting…")
    assert not ui.find("Resign").enabled


def test_hosting_begins_afresh_if_the_match_to_resume_has_expired(ui, friend):
    host_a_game(ui, friend)
    friend.session.close(leave=False)
    ui.restart()
    (journal,) = keeping.folder().glob("*.journal")
    journal.unlink()
    ui.show(title(ui))
    host_or_resume(ui.app, "", None)
    ui.until(lambda: ui.has("Ready"))


def test_playing_alone_opens_no_socket(ui, monkeypatch):
    opened = []
    monkeypatch.setattr(socket.socket, "__init__", lambda *arguments, **_: opened.append(arguments))
    ui.show(title(ui))
    scene = open_duel(ui, replies=["C@3-d9"])
    click_move(ui, scene, "W@1-d1")
    ui.until(lambda: scene.stage.view.ply == 2)
    assert ui.find("Invite").enabled
    assert not opened


def solo_scene(ui, on_end=None):
    match = Match(seed=1)
    for text in OPENING[:2]:
        match.play(Move.parse(text, match.board))
    table = LocalTable(match, {Side.GOOD: Seat.person(), Side.EVIL: Seat.computer(LEVELS[0], seed=1)})
    solo = ui.show(Contest(ui.app, table, on_end))
    return solo, invite(ui)


def invite(ui):
    ui.click("Menu")
    ui.click("Invite")
    ui.until(lambda: ui.has("How Evil plays"))
    return ui.top.visit


def test_a_guest_drops_in_and_leaves_and_the_computer_plays_on(ui, friend):
    solo, visit = solo_scene(ui)
    friend.join(visit)
    friend.see("Menu")  # The codes make way by themselves.
    scene = ui.top
    friend.wait(lambda: scene.chooser)
    scene.play(Move.parse("d1-d2", scene.table.view.board))
    friend.play("set-a6")
    friend.wait(lambda: solo.table.match.ply == 4)
    friend.session.close(leave=True)
    friend.see("Let the computer play")
    ui.click("Let the computer play")
    friend.wait(lambda: scene.chooser)
    scene.play(Move.parse("d2-d1", scene.table.view.board))
    friend.wait(lambda: scene.stage.view.ply == 6)
    ui.click("Menu")
    ui.click("Leave")
    assert ui.top is solo
    assert str(solo.table.match.records(Side.EVIL)[3]) == "set-a6"
    ui.until(lambda: solo.chooser)
    solo.play(solo.table.view.legal_moves[0])
    ui.until(lambda: solo.table.match.ply == 8)
    assert not list(keeping.folder().iterdir())


def test_whatever_waits_for_the_solo_match_gets_its_outcome(ui, friend):
    outcomes = []
    _, visit = solo_scene(ui, outcomes.append)
    ui.press("Escape")
    friend.join(visit)
    friend.session.send(m.Resign())
    friend.see("See the hall")
    ui.click("Leave")
    ui.until(lambda: ui.has("Continue"))
    ui.click("Continue")
    assert [(outcome.winner, outcome.reason) for outcome in outcomes] == [(Side.GOOD, Reason.RESIGNATION)]
    assert [record.summary.players[Side.EVIL].name for record in kept()] == ["Bob"]


@pytest.mark.parametrize("loser", Side)
def test_a_guest_plays_the_mutant_and_the_campaign_goes_on_from_the_result(ui, friend, loser):
    face_the_question(ui)
    accept(ui)
    friend.join(invite(ui))
    friend.see("Menu")
    assert not any(map(ui.has, ("Takeback", "Resign")))  # There is still no menu strip.
    friend.play_opening(ui.top, [*OPENING, "set-a6"])
    friend.wait(lambda: saves.BOOKMARK.load(saves.path_of(saves.AUTOSAVE)).value.note == "turn 3, level 1")
    if loser is Side.EVIL:
        friend.session.send(m.Resign())
    else:
        for text in ("Menu", "Resign", "Resign"):
            ui.click(text)
    for text in ("Leave", "Continue"):
        friend.see(text)
        ui.click(text)
    assert showing(ui) == (script.ENDING if loser is Side.EVIL else script.LOST)
    assert saves.is_unlocked() == (loser is Side.EVIL)
    assert [record.summary.players[Side.EVIL].name for record in kept()] == ["Bob"]


@pytest.mark.parametrize("shown", [True, False], ids=["shown", "not yet shown"])
def test_closing_the_window_on_a_guest_who_plays_the_mutant_loses_no_move(ui, friend, shown):
    face_the_question(ui)
    accept(ui)
    friend.join(invite(ui))
    friend.see("Menu")
    friend.play_opening(ui.top, OPENING)
    friend.play("set-a6")
    if shown:
        friend.wait(lambda: ui.top.stage.view.ply == 4)
    else:  # The server has accepted the move, and the window has had no frame since.
        eventually(lambda: friend.session.poll() and friend.session.view.ply == 4)
    relaunch(ui)
    ui.click("Continue")
    duel = wait_for_duel(ui)
    assert isinstance(duel, CampaignDuel)
    assert list(map(str, duel.table.match.records(Side.EVIL))) == [*OPENING, "set-a6"]
