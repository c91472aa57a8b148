"""Past a limit a peer is dropped with a reason, and other matches go on."""

from contextlib import suppress

import msgpack
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from twisted.internet.address import IPv4Address
from twisted.internet.testing import StringTransport

from net import messages as m
from net.failures import Cause
from net.limits import LARGEST_REQUEST, LONGEST_SILENCE, Limits
from net.wire import DATAGRAMS, REPLIES, REQUESTS, MalformedError, encode, frame
from tests.net.lan import OPENING, Lan, hello


def framed(body):
    return len(body).to_bytes(4) + body


def greeting(**changes):
    return framed(msgpack.packb(msgspec.to_builtins(hello("Eve", "OTHER")) | changes))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ((LARGEST_REQUEST + 1).to_bytes(4), Cause.TOO_LARGE),
        (b"GET / HTTP/1.1\r\n", Cause.TOO_LARGE),
        (framed(b""), Cause.MALFORMED),
        (framed(b"\x91" * 4000 + b"\xc0"), Cause.MALFORMED),
        (framed(b"\xdd\xff\xff\xff\xff"), Cause.MALFORMED),
        (framed(b"\xd4\x01\x00"), Cause.MALFORMED),
        (frame(m.Ping()), Cause.MALFORMED),
        (greeting() + greeting(), Cause.MALFORMED),
        (greeting(name="x" * 25), Cause.MALFORMED),
        (greeting(token="short"), Cause.MALFORMED),
        (greeting(surprise=1), Cause.MALFORMED),
        (greeting(version=2, surprise=1), Cause.VERSION),
        (greeting() + frame(m.Ping()) * 200, Cause.TOO_FAST),
    ],
    ids=lambda value: value if isinstance(value, Cause) else "",
)
def test_bad_input_costs_only_its_sender(lan, data, cause):
    good, evil = lan.begin()
    intruder = lan.connect()
    intruder.write(data)
    assert intruder.dismissed_for is cause
    good.play("W@1-d1")
    assert evil.last(m.Moved).record == "W@1-d1"


def test_frames_behind_a_bad_one_are_not_acted_on(lan):
    good, _ = lan.begin()
    good.protocol.dataReceived(framed(b"\xc1") + frame(m.Resign()))
    assert good.dismissed_for is Cause.MALFORMED
    assert lan.match.outcome is None


def test_dribbling_a_hello_does_not_buy_time(lan):
    peer = lan.connect()
    for byte in greeting()[:5]:
        assert peer.dismissed_for is None
        peer.write(bytes([byte]))
        lan.wait(1)
    assert peer.dismissed_for is Cause.NO_HELLO


def test_a_silent_peer_is_noticed_and_one_that_will_not_hang_up_is_cut_off(lan):
    good, evil = lan.begin()
    evil.silent = True
    lan.wait(LONGEST_SILENCE)
    assert (good.dismissed_for, evil.dismissed_for) == (None, Cause.SILENT)
    assert not evil.transport.disconnected
    lan.wait(2)
    assert evil.transport.disconnected


def test_a_peer_that_stops_reading_is_dropped():
    lan = Lan(limits=Limits(unread_bytes=1000))
    good, _ = lan.begin()
    stuck, slow = lan.watch("Stuck"), lan.watch("Slow")
    stuck.transport.producer.pauseProducing()
    for _ in range(4):
        slow.transport.producer.pauseProducing()
        good.send(m.Say("x" * 300))
        slow.transport.producer.resumeProducing()
    assert (stuck.dismissed_for, slow.dismissed_for) == (Cause.NOT_READING, None)


def test_a_flood_of_chat_is_held_back(lan):
    good, _ = lan.begin()
    watcher = lan.watch()
    watcher.send(*[m.Say("Boo")] * 11)
    assert len(good.heard(m.Said)) == 10
    assert watcher.last() == m.Refused(m.Objection.TOO_CHATTY)


def test_connections_are_limited_for_each_address_and_in_all():
    lan = Lan(limits=Limits(connections=4, connections_per_address=2))
    peers = [lan.connect(at) for at in "aaabc"]
    assert [peer.dismissed_for for peer in peers] == [None, None, Cause.SERVER_FULL, None, Cause.SERVER_FULL]
    for peer in peers:
        peer.drop()
    assert lan.connect("a").dismissed_for is None


def test_matches_and_spectators_are_limited():
    lan = Lan(limits=Limits(matches=1, watchers=1))
    lan.join("Ann")
    assert lan.join("Bob", "OTHER").dismissed_for is Cause.SERVER_FULL
    assert [lan.watch(name).dismissed_for for name in ("Wes", "Zoe")] == [None, Cause.GALLERY_FULL]


def test_an_abandoned_lobby_is_forgotten_long_before_a_game(lan):
    for peer in (*lan.begin(OPENING), lan.join("Cat", "LOBBY")):
        peer.drop()
    lan.time.advance(Limits().idle_match_kept_for + 1)
    assert list(lan.server.rooms) == ["CODE"]
    lan.time.advance(Limits().game_kept_for)
    assert not lan.server.rooms


def test_we_refuse_to_send_what_the_other_side_would_refuse():
    with pytest.raises(ValueError, match="too large to send"):
        frame(m.Say("x" * LARGEST_REQUEST), LARGEST_REQUEST)


def test_names_and_chat_arrive_as_plain_text(lan):
    peer = lan.connect()
    peer.write(greeting(name="\x1b[2JE\u202eve\r\n"))
    peer.write(framed(msgpack.packb({"type": "say", "text": "{color red}<b>hi</b>\x00\x07\x9b\nthère 👩‍🚀"})))
    assert b"\x1b" not in peer.raw
    assert peer.last() == m.Said("[2JEve", 0, "{color red}<b>hi</b> thère 👩‍🚀")


def test_a_client_trusts_a_server_no_further():
    said = REPLIES.decode(
        msgpack.packb({"type": "said", "name": "\x1b]0;x\x07", "seat": None, "text": "a\rb"})
    )
    assert (said.name, said.text) == ("]0;x", "a b")


SAMPLES = [
    hello("Eve"),
    m.Play(1, 0, "W@1-d1"),
    m.Propose(m.Terms()),
    m.Answer(0, True),
    m.Game(1, None, "start", ("a",), None, False),
    m.Table(None, False, m.Terms(), (m.Occupant("", m.Presence.EMPTY, False),) * 2, 0, None, None, False),
    m.Here(1, "0" * 32, "Ann", 1, False, False),
]
values = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text() | st.binary(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


@st.composite
def near_misses(draw):
    message = draw(st.sampled_from(SAMPLES))
    if draw(st.booleans()):
        fields = msgspec.to_builtins(message)
        return msgpack.packb(fields | {draw(st.sampled_from(sorted(fields))): draw(values)})
    data = encode(message)
    at = draw(st.integers(0, len(data)))
    return data[:at] + draw(st.binary(max_size=4)) + data[at + draw(st.integers(0, 4)) :]


@settings(max_examples=600)
@given(st.binary(max_size=64) | near_misses())
def test_the_decoder_refuses_cleanly_or_round_trips(data):
    for dialect in (REQUESTS, REPLIES, DATAGRAMS):
        message = None
        with suppress(MalformedError):
            message = dialect.decode(data)
        assert message is None or dialect.decode(encode(message)) == message


intents = st.sampled_from(
    [
        *(m.Offer(topic) for topic in m.Topic),
        *(
            m.Ready(m.Terms()),
            m.Propose(m.Terms(host_side=m.Side.EVIL)),
            m.Resign(),
            m.Leave(),
            m.Substitute(),
        ),
        *("join", "join", "drop", "yes", "yes", "no", "move", "move", "wait", "restart"),
    ]
)


@settings(max_examples=150)
@given(st.lists(st.tuples(st.sampled_from(["Ann", "Bob", "Cat"]), intents), min_size=10, max_size=30))
def test_no_order_of_requests_makes_memory_and_disk_disagree(steps):
    lan = Lan(limits=Limits(seat_kept_for=0))
    peers = dict(zip(["Ann", "Bob"], lan.begin(OPENING), strict=True))
    for name, step in steps:
        peer, room = peers.get(name), lan.server.rooms.get("CODE")
        if step == "restart":
            lan.kill()
            lan.start()
        elif step == "join" or not peer or peer.protocol.closed:
            peers[name] = lan.join(name)
        elif step == "drop":
            peer.drop()
        elif step == "wait":
            lan.wait(1)
        elif step in ("yes", "no"):
            if peer.heard(m.Table) and peer.last(m.Table).question:
                peer.answer(step == "yes")
        elif step == "move":
            if room.in_play and peer.heard(m.Game):
                peer.play(lan.match.view(lan.match.to_move).legal_moves[-1])
        else:
            peer.send(step)

    def state():
        return [msgspec.structs.replace(room.saved(), visited=0) for room in lan.server.rooms.values()]

    before = state()
    lan.kill()
    lan.start()
    assert state() == before


def test_a_flood_of_connections_never_holds_more_sockets_than_select_can_take(monkeypatch):
    monkeypatch.setattr("net.server.server.BEING_TURNED_AWAY", 1)
    lan = Lan(limits=Limits(connections=1))
    for _ in range(2):  # Each stays open until its goodbye has been sent.
        lan.server.buildProtocol(IPv4Address("TCP", "a", 1)).makeConnection(StringTransport())
    assert lan.server.buildProtocol(IPv4Address("TCP", "a", 1)) is None
