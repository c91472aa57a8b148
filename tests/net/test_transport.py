import socket
from random import Random
from types import SimpleNamespace

import pytest
from twisted.internet.error import ConnectionLost
from twisted.internet.protocol import Protocol
from twisted.internet.testing import MemoryReactor

from net.server.transport import PromptTransport


@pytest.fixture
def ends():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        theirs.settimeout(5)
        port = SimpleNamespace(_realPortNumber=0)
        yield PromptTransport(ours, Protocol(), ("127.0.0.1", 0), port, 0, MemoryReactor()), theirs


def test_a_message_leaves_without_a_turn_of_the_reactor(ends):
    transport, peer = ends
    transport.write(b"moved")
    assert peer.recv(100) == b"moved"
    assert not transport.reactor.getWriters()


def test_nothing_overtakes_what_a_slow_reader_has_yet_to_be_sent(ends):
    transport, peer = ends
    flood = Random(1).randbytes(4_000_000)
    transport.write(flood)
    heard = peer.recv(len(flood))  # So the socket has room again.
    transport.write(b"next")
    while len(heard) < len(flood) + 4:
        transport.doWrite()
        heard += peer.recv(len(flood))
    transport.write(b"prompt again")
    assert heard + peer.recv(100) == flood + b"next" + b"prompt again"


def test_a_broken_link_is_left_for_the_reactor_to_report(ends):
    transport, peer = ends
    peer.close()
    transport.write(b"moved")
    assert transport.reactor.getWriters() == [transport]
    assert isinstance(transport.doWrite(), ConnectionLost)
