"""Real clients against a real server, over links that break and a server that dies."""

import msgpack
import pytest
from twisted.internet import error
from twisted.internet.defer import Deferred, fail

from citadel.pieces import Side
from net import messages as m
from net.addresses import Address
from net.client.bot import Bot
from net.client.session import Session
from net.failures import Cause, NetworkError
from net.limits import LONGEST_SILENCE
from net.server import ledger
from net.wire import frame
from tests.net.lan import OPENING, Lan, a_whole_game, hello


class Scripted:
    def __init__(self, moves):
        self.moves, self.asked = moves, []

    def ask(self, view, answer):
        self.asked.append(view.ply)
        answer(self.moves[view.ply])

    def cancel(self):
        pass


def play_out(lan, each_round=lambda: None):
    """Two bots play a known game to its end, and must each have been asked once for each of their moves."""
    moves, records = a_whole_game()
    sessions = lan.session("Ann", side=Side.GOOD), lan.session("Bob", side=Side.EVIL)
    players = Scripted(moves), Scripted(moves)
    bots = [Bot(session, player) for session, player in zip(sessions, players, strict=True)]
    for _ in range(20 * len(moves)):
        lan.time.advance(0.1)
        lan.settle()
        for session in sessions:
            session.poll()
        if all([bot.act() for bot in bots]):  # noqa: C419  (both must act)
            break
        each_round()
    assert lan.match.records(Side.EVIL) == records
    for side, session, player in zip(Side, sessions, players, strict=True):
        assert [turn.record for turn in session.view.turns] == lan.match.records(side)
        assert session.true_story.outcome == lan.match.outcome
        assert player.asked == list(range(side, len(moves), 2))


@pytest.mark.parametrize(
    "passing",
    [
        pytest.param(0, id="before", marks=pytest.mark.slow),
        pytest.param(2, id="in the length", marks=pytest.mark.slow),
        pytest.param(9, id="in the body"),
        pytest.param(10**6, id="after"),
    ],
)
def test_a_cut_at_every_message_of_a_game_loses_no_move_and_repeats_none(lan, passing):
    cut, kinds = set(), set()

    def meddle(cable, whole):
        """Cut at each new message. Being told the game again is new only once, or nothing would get through."""
        message = msgpack.unpackb(whole[4:])
        kind = message["type"]
        what = cable.name, kind, message.get("ply"), bool(message.get("outcome"))
        if what in cut:
            return None
        cut.add(what)
        kinds.add(kind)
        return passing

    lan.meddle = meddle
    play_out(lan)
    assert kinds >= {"hello", "welcome", "table", "ready", "game", "play", "moved"}
    assert len(cut) >= 2 * len(a_whole_game()[0]) - 2


def test_a_server_killed_again_and_again_plays_the_same_game(lan, monkeypatch):
    monkeypatch.setattr(ledger, "ENTRIES_PER_MATCH", 4)
    deaths = []

    def each_round():
        room = lan.server.rooms.get("CODE")
        if room and room.contest and lan.match.ply % 7 == 6 and lan.match.ply not in deaths:
            deaths.append(lan.match.ply)
            lan.kill()
            lan.wait(1)
            lan.start()
            assert lan.match.ply == deaths[-1]

    play_out(lan, each_round)
    assert len(deaths) > 3
    assert len(lan.shelf.entries) <= 5


def test_a_move_is_told_only_once_it_is_saved_and_one_write_saves_many(lan):
    good, evil = lan.begin()
    writes = lan.shelf.writes
    good.protocol.dataReceived(frame(m.Play(1, 0, "W@1-d1")))
    evil.protocol.dataReceived(frame(m.Play(1, 1, "C@3-d9")))
    assert not good.heard(m.Moved) + evil.heard(m.Moved)
    lan.settle()
    assert len(good.heard(m.Moved)) == 2
    assert lan.shelf.writes == writes + 1


def test_with_a_full_disk_nothing_is_acknowledged_until_there_is_room(lan):
    good, _ = lan.begin()
    lan.shelf.broken = True
    good.play("W@1-d1")
    assert not good.heard(m.Moved)
    assert good.dismissed_for is Cause.CANNOT_SAVE
    assert lan.join("Ann").heard() == [m.Goodbye(Cause.CANNOT_SAVE)]
    lan.shelf.broken = False
    assert lan.join("Ann").last(m.Game).records == ("W@1-d1",)
    lan.kill()
    lan.start()
    assert lan.match.ply == 1


def test_clocks_outlive_the_server(lan):
    good, _ = lan.begin(terms=m.Terms(minutes=1))
    lan.wait(4)
    good.play("W@1-d1")
    lan.kill()
    lan.wait(100)
    lan.start()
    assert lan.join("Bob").last(m.Table).clocks == m.Clocks((56_000, 60_000), Side.EVIL)


def test_a_client_notices_a_dead_link_and_sends_its_move_again(lan):
    good, _ = lan.begin(OPENING)
    evil = lan.session("Bob")
    lan.wait(3 * LONGEST_SILENCE)
    evil.poll()
    (cable,) = lan.cables
    cable.is_dead = True
    evil.play(move := evil.view.legal_moves[0])
    lan.wait(LONGEST_SILENCE + 1)
    assert lan.match.ply == 3
    evil.poll()
    lan.settle()
    assert good.last(m.Moved).record == str(move)


class Endpoint:
    def __init__(self, result):
        self.connect = lambda _: result


@pytest.mark.parametrize(
    ("result", "words"),
    [
        (lambda: fail(error.ConnectionRefusedError()), "127.0.0.1:24817 refused the connection. Check"),
        (lambda: fail(error.DNSLookupError()), "No computer is called 127.0.0.1. Check the spelling"),
        (lambda: fail(error.NoRouteError()), "There is no route to"),
        (Deferred, "did not answer in time. Check the address"),
    ],
)
def test_a_failure_to_connect_is_explained_within_five_seconds(lan, result, words):
    session = Session(Address("127.0.0.1"), hello("Ann"), lan.time, Endpoint(result()))
    lan.wait(5)
    session.poll()
    assert session.ended
    assert words in str(session.trouble)


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (frame(m.Goodbye(Cause.VERSION, 7)), "speaks version 7 of the protocol, and this one version 1"),
        (b"SSH-2.0-OpenSSH\r\n", "is not a Citadel server"),
        (frame(m.Goodbye(Cause.WRONG_CODE)), "No match there has that code"),
        (frame(m.Game(1, None, "no position", (), None, False)), "plays by different rules"),
        (b"", "did not answer in time"),
    ],
)
def test_a_bad_answer_is_explained_within_five_seconds(lan, reply, words):
    session = lan.session("Ann")
    lan.time.advance(0)
    lan.cables[0].is_dead = True
    lan.cables[0].client.dataReceived(reply)
    lan.wait(5)
    session.poll()
    assert session.ended
    assert words in str(session.trouble)


def test_every_cause_has_words_of_its_own_and_a_next_step():
    errors = [NetworkError(cause, "it") for cause in Cause]
    assert len({error.problem for error in errors}) == len(Cause)
    assert all(error.next_step for error in errors)


def test_cancelling_stops_a_call_that_is_still_ringing(lan):
    cancelled = []
    session = Session(Address("127.0.0.1"), hello("Ann"), lan.time, Endpoint(Deferred(cancelled.append)))
    lan.settle()
    session.close(leave=True)
    lan.wait(5)
    assert cancelled
    assert not session.poll()


def test_cancelling_stops_the_redialling():
    lan = Lan()
    session = lan.session("Ann")
    lan.settle()
    lan.kill()
    lan.wait(30)
    session.poll()
    assert (session.online, session.ended, session.trouble.cause) == (False, False, Cause.REFUSED)
    session.close(leave=False)
    lan.settle()
    assert not lan.time.getDelayedCalls()


def test_when_confined_no_other_address_is_dialled(lan):
    session = Session(Address("192.0.2.1"), hello("Ann"), lan.time, endpoint=object())
    lan.settle()
    session.poll()
    assert session.trouble.cause is Cause.CONFINED
