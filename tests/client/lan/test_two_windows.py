"""Two real windows, in separate processes, worked through the X server.

The test follows the match as a spectator, and learns where to click from the same screens in its own window.
"""

import select
import socket
import socketserver
import time
from contextlib import suppress
from threading import Thread

import msgspec
import pytest

from citadel.boards import Heading
from citadel.match import Match
from citadel.moves import Action, Move
from citadel.outcomes import Reason
from citadel.pieces import Side
from client.duel.saves import Lineup
from client.duel.standalone import StandaloneScene
from client.lan import keeping
from client.lan.screens.questions import WORDS, unasked
from net.client.session import Session
from net.messages import Presence, Topic
from net.server.ledger import Entry
from tests.client.desktop import eventually
from tests.net.lan import hello

RIGHT_BUTTON = 3


class Relay(socketserver.ThreadingTCPServer):
    """The guest's cable, on loopback, which the test can pull out."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), None)
        self.port, self.calls = port, []
        Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, near, _):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as far:
            self.calls.append(near)
            while (source := select.select([near, far], [], [])[0][0]) and (data := source.recv(65536)):
                (far if source is near else near).sendall(data)

    def pull(self):
        self.calls[-1].shutdown(socket.SHUT_RDWR)


@pytest.mark.slow
def test_a_match_with_a_drop_in_a_cut_link_and_a_killed_host(ui, desktop, home, settings, tmp_path, request):
    spots = {}
    for side in Side:
        scene = ui.show(StandaloneScene(ui.app, Match(), Lineup(side.name.lower(), 1)))
        scene.table.close()
        spots[side] = {octagon: scene.stage.locate(octagon) for octagon in scene.stage.view.board.octagons}
    board, invite = scene.stage.view.board, ui.find("Invite").rect.centre
    title, message, verb = WORDS[Topic.REMATCH]
    unasked(ui.app, title, message.format("Ann"), {verb: None, "Decline": None})
    agree = ui.find(verb).rect.centre

    # Ann begins against the computer, and opens the match to the LAN.
    host = desktop.start("play", "--side", "good", "--level", "1", "--board", "great")
    d1 = board.octagon_named["d1"]
    eventually(lambda: host.click(*spots[Side.GOOD][d1]) or list(home.glob("duels/*.unfinished")))
    host.click(*invite)
    (ticket,) = eventually(keeping.tickets)
    room = msgspec.msgpack.decode(keeping.journal("host", None, ticket.address.port).read()[0], type=Entry)
    watcher = Session(ticket.address, hello("Wes", room.watch_code, watch=True))
    request.addfinalizer(lambda: watcher.close(leave=True))

    def insist(act, done):
        """A window ignores input while it is still showing the last move, so act until it has worked."""
        deadline = time.monotonic() + 120
        while not done():
            assert time.monotonic() < deadline, watcher.table
            act()
            pause = time.monotonic() + 1
            while not done() and time.monotonic() < pause:
                watcher.poll(wait=0.05)

    def wait_for(done):
        insist(lambda: None, done)

    def both_are_here():
        return watcher.online and {player.presence for player in watcher.table.players} == {Presence.HERE}

    wait_for(lambda: watcher.view and watcher.view.ply == 2)
    assert watcher.table.players[Side.EVIL].presence is Presence.COMPUTER

    # Bob drops in.
    relay = Relay(ticket.address.port)
    request.addfinalizer(relay.server_close)
    request.addfinalizer(relay.shutdown)
    (tmp_path / "bob").mkdir()
    (tmp_path / "bob" / "settings.toml").write_text(settings + "briefed = true\n")
    address = f"127.0.0.1:{relay.server_address[1]}"
    guest = desktop.start(
        "join", address, "--code", ticket.code, "--name", "Bob", CITADEL_HOME=tmp_path / "bob"
    )
    wait_for(both_are_here)
    windows = {Side.GOOD: host, Side.EVIL: guest}

    # The two mages pace up and down until the game stalls.
    played = []

    def pace():
        side, ply = watcher.view.to_move, watcher.view.ply
        (origin,) = (at for at, piece in watcher.view.position.pieces.items() if piece.side is side)
        goal = board.steps[origin][Heading.N if origin.name[1] in "18" else Heading.S].octagon

        def click():
            windows[side].click(*spots[side][origin], RIGHT_BUTTON)
            windows[side].click(*spots[side][origin])
            windows[side].click(*spots[side][goal])

        insist(click, lambda: watcher.view.ply > ply)
        played.append(str(Move(Action.GO, origin, goal)))

    for _ in range(3):
        pace()
    relay.pull()
    pace()
    assert len(relay.calls) == 2
    assert host.kill() == ""
    wait_for(lambda: not watcher.online)
    host = windows[Side.GOOD] = desktop.start("host")
    wait_for(both_are_here)
    while not watcher.view.outcome:
        pace()
    wait_for(lambda: watcher.game.outcome)
    assert watcher.game.outcome.reason is Reason.STALL
    assert list(watcher.game.records[2:]) == played

    # Both windows have reached the ending, since one can offer a rematch there and the other accept it.
    insist(lambda: host.press("Return"), lambda: watcher.table.question)
    insist(lambda: guest.click(*agree), lambda: watcher.in_play)
    assert watcher.table.players[Side.GOOD].name == "Bob"
    assert (guest.kill(), host.kill()) == ("", "")
