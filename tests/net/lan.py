"""A server and its clients with no sockets and no real time."""

from functools import cache
from itertools import count
from random import Random

from twisted.internet.address import IPv4Address
from twisted.internet.defer import fail, succeed
from twisted.internet.error import ConnectionRefusedError
from twisted.internet.task import Clock
from twisted.internet.testing import StringTransport

from citadel.match import Match
from citadel.pieces import Side
from net import messages as m
from net.addresses import Address
from net.client.session import Session
from net.server.server import Server
from net.wire import REPLIES, frame

SEED = 918273645546372819
OPENING = ["W@1-d1", "C@3-d9", "d1-d2"]  # After which Evil may set the Wall.


class Time(Clock):
    def callFromThread(self, function, *arguments, **keywords):
        self.callLater(0, function, *arguments, **keywords)


class Shelf:
    """A store in memory."""

    def __init__(self):
        self.entries, self.writes, self.broken = [], 0, False

    def read(self):
        return list(self.entries)

    def append(self, entries):
        self.replace([*self.entries, *entries])

    def replace(self, entries):
        if self.broken:
            raise OSError("No space left on device")
        self.entries = list(entries)
        self.writes += 1


def token_of(name):
    return name.encode().hex().ljust(32, "0")[:32]


def hello(name, code="CODE", **fields):
    return m.Hello(m.VERSION, name, code, token_of(name), **fields)


def frames_in(data):
    while data:
        end = 4 + int.from_bytes(data[:4])
        yield data[:end]
        data = data[end:]


@cache
def a_whole_game(seed=0):
    """The moves of a game between two players who choose at random, and its true records."""
    match, chooser, moves = Match(seed=SEED), Random(seed), []
    while not match.outcome:
        moves.append(chooser.choice(match.view(match.to_move).legal_moves))
        match.play(moves[-1])
    return moves, match.records(Side.EVIL)


class Lan:
    def __init__(self, **options):
        self.time, self.shelf, self.cables, self.peers = Time(), Shelf(), [], []
        codes = (f"WATCH{number}" for number in count())
        self._options = {
            "neutral": True,
            "new_match": lambda board: Match(board, SEED),
            "new_code": lambda: next(codes),
        } | options
        self._addresses = {}
        self.start()

    def start(self):
        self.server = Server(self.time, **self._options)
        self.server.start(self.shelf)

    def kill(self):
        """The server's process dies: it saves nothing more, and says nothing more."""
        shelf, self.shelf = self.shelf, Shelf()
        self.shelf.entries = shelf.read()
        for cable in self.cables:
            cable.cut()
        self.server.stop()
        self.server, self.peers = None, []

    def accept(self, who):
        """The server's end of a new connection. Each name has a computer of its own."""
        host = self._addresses.setdefault(who, f"192.0.2.{len(self._addresses) + 1}")
        protocol = self.server.buildProtocol(IPv4Address("TCP", host, 40000))
        protocol.makeConnection(StringTransport())
        return protocol

    def connect(self, at="somewhere"):
        self.peers.append(Peer(self, at))
        return self.peers[-1]

    def join(self, name, code="CODE", at=None, **fields):
        peer = self.connect(at or name)
        peer.send(hello(name, code, **fields))
        return peer

    def watch(self, name="Wes"):
        return self.join(name, "WATCH0", watch=True)

    def begin(self, moves=(), terms=None):
        """Ann plays Good and Bob Evil."""
        good, evil, terms = self.join("Ann"), self.join("Bob"), terms or m.Terms()
        good.send(m.Propose(terms), m.Ready(terms))
        evil.send(m.Ready(terms))
        for ply, move in enumerate(moves):
            (good, evil)[ply % 2].play(move)
        return good, evil

    def session(self, name, code="CODE", **fields):
        """A real client, on a cable that the test can cut."""
        return Session(Address("127.0.0.1"), hello(name, code, **fields), self.time, Socket(self, name))

    def settle(self):
        self.time.advance(0)
        while any([cable.carry() for cable in self.cables]):  # noqa: C419  (every cable, every round)
            self.time.advance(0)
        self.cables = [cable for cable in self.cables if not cable.is_cut]

    def wait(self, seconds):
        """Time passes, and every raw peer but a silent one keeps up its heartbeat."""
        for _ in range(round(seconds * 2)):
            self.time.advance(0.5)
            self.settle()
            for peer in self.peers:
                if peer.protocol.room and not peer.silent:
                    peer.protocol.dataReceived(frame(m.Ping()))

    @property
    def match(self):
        return self.server.rooms["CODE"].contest.match


class Peer:
    """Speaks the protocol directly, a byte at a time, since TCP may split a message anywhere."""

    def __init__(self, lan, at):
        self.lan, self.protocol, self.silent = lan, lan.accept(at), False
        self.transport = self.protocol.transport

    def send(self, *messages):
        for message in messages:
            self.write(frame(message))

    def write(self, data):
        for byte in data:
            self.protocol.dataReceived(bytes([byte]))
        self.lan.settle()

    def play(self, move):
        ply = len(self.last(m.Game).records)
        for message in reversed(self.heard()):
            if isinstance(message, m.Game):
                break
            ply += isinstance(message, m.Moved)
        self.send(m.Play(self.last(m.Game).epoch, ply, str(move)))

    def answer(self, yes):
        self.send(m.Answer(self.last(m.Table).question.number, yes))

    def drop(self):
        self.protocol.connectionLost()
        self.lan.settle()

    @property
    def raw(self):
        return self.transport.value()

    def heard(self, kind=object):
        messages = (REPLIES.decode(data[4:]) for data in frames_in(self.raw))
        return [message for message in messages if isinstance(message, kind)]

    def last(self, kind=object):
        return self.heard(kind)[-1]

    @property
    def dismissed_for(self):
        goodbyes = self.heard(m.Goodbye)
        assert bool(goodbyes) == self.transport.disconnecting
        return goodbyes[-1].cause if goodbyes else None


class Socket:
    """What a link dials, in place of a TCP endpoint."""

    def __init__(self, lan, name):
        self.lan, self.name = lan, name

    def connect(self, factory):
        if self.lan.server is None:
            return fail(ConnectionRefusedError())
        client = factory.buildProtocol(None)
        self.lan.cables.append(Cable(self.lan, self.name, client, self.lan.accept(self.name)))
        client.makeConnection(StringTransport())
        return succeed(client)


class Cable:
    """Carries frames both ways. `lan.meddle(cable, frame)`, if set, says how many bytes pass before a cut."""

    def __init__(self, lan, name, client, server):
        self.lan, self.name, self.client, self.server = lan, name, client, server
        self.is_cut = self.is_dead = False  # A dead cable loses everything, and tells neither end.

    def carry(self):
        busy = False
        for source, sink in ((self.client, self.server), (self.server, self.client)):
            data = source.transport.value()
            source.transport.clear()
            for whole in frames_in(data):
                if not (self.is_cut or self.is_dead):
                    busy = True
                    passing = getattr(self.lan, "meddle", lambda *_: None)(self, whole)
                    sink.dataReceived(whole[:passing])
                    if passing is not None:
                        self.cut()
            if source.transport.disconnecting and not (self.is_cut or self.is_dead):
                self.cut()
                busy = True
        return busy

    def cut(self):
        if not self.is_cut:
            self.is_cut = True
            self.client.connectionLost()
            self.server.connectionLost()
