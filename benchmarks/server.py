"""The LAN server against a bare Twisted echo, and under load. Everything stays on loopback.

Round trip: three servers each run in a process of their own: an echo, ours with nothing to save to, and ours
with its journal. Blocking sockets play the same recorded games against them, taking turns move by move, and
time each move from `send` to the mover's answer. The opponent is sent the move too. Medians are compared,
and so is the servers' CPU time, which a busy machine disturbs less.

Load: one server with its journal and its default limits holds 100 and then 1,000 matches. Each plays a move
a second, and each player keeps up the usual heartbeat. The cost is the server's CPU time for each move.
Players dial from different 127.x addresses, as the limits for one address require, so this needs Linux.
"""

import multiprocessing
import selectors
import socket
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import click
import msgpack
from twisted.internet.protocol import Factory
from twisted.protocols.basic import Int32StringReceiver

from citadel.match import Match
from citadel.pieces import Kind
from client.journal import Journal
from net.addresses import LOOPBACK
from net.limits import PING_EVERY
from net.messages import VERSION, Hello, Ping, Play, Ready, Terms
from net.reactor import in_reactor, running_reactor
from net.server.ledger import LEDGER_VERSION
from net.server.service import Service, prepare_to_serve_many
from net.text import new_token
from net.wire import frame

ROUND_TRIP_TARGET = 2.0
MEMORY_TARGET = 500  # MB
PLIES = 60
GAMES = 20


class Echo(Int32StringReceiver):
    transport: Any

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)

    def stringReceived(self, string: bytes) -> None:
        self.transport.write(len(string).to_bytes(4) + string)


def _serve(kind: str, folder: str, parent: Connection) -> None:
    """Send the port, then the CPU time and peak memory whenever asked."""
    if kind == "echo":
        reactor = running_reactor()
        listener = in_reactor(lambda: reactor.listenTCP(0, Factory.forProtocol(Echo), interface=LOOPBACK))
        parent.send(listener.getHost().port)
    else:
        prepare_to_serve_many()
        store = (
            Journal(Path(folder, "journal"), "match journal", LEDGER_VERSION) if kind == "saving" else None
        )
        parent.send(Service(LOOPBACK, 0, lambda _: store, neutral=True).address.port)
    while parent.recv():
        # Not getrusage, whose peak is inherited from the parent.
        peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
        parent.send((time.process_time(), int(peak) / 1024))


class Child:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self.port: int = pipe.recv()

    def usage(self) -> tuple[float, float]:
        """Seconds of CPU so far, and peak memory in MB."""
        self._pipe.send(True)
        cpu, memory = self._pipe.recv()
        return cpu, memory


@contextmanager
def server(kind: str) -> Iterator[Child]:
    ours, theirs = multiprocessing.Pipe()
    with tempfile.TemporaryDirectory() as folder:
        child = multiprocessing.get_context("spawn").Process(target=_serve, args=(kind, folder, theirs))
        child.start()
        try:
            yield Child(ours)
        finally:
            child.kill()
            child.join()


@cache
def game(number: int) -> list[bytes]:
    """The frames of a game that is still going after `PLIES` random moves. The Fool's dice stay out of it."""
    chooser = Random(number)
    while True:
        match, plays = Match(), list[bytes]()
        while not match.outcome and len(plays) < PLIES:
            position = match.view(match.to_move).position
            moves = [move for move in position.legal_moves if position.mover(move) is not Kind.FOOL]
            if not moves:
                break
            move = chooser.choice(moves)
            plays.append(frame(Play(1, match.ply, str(move))))
            match.play(move)
        if len(plays) == PLIES and not match.outcome:
            return plays


class Client:
    def __init__(self, port: int, number: int) -> None:
        source = f"127.1.{number // 250}.{number % 250 + 1}"
        self.socket = socket.create_connection((LOOPBACK, port), timeout=30, source_address=(source, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._unread = b""

    def receive(self) -> None:
        data = self.socket.recv(65536)
        if not data:
            raise ConnectionError("the server hung up")
        self._unread += data

    def kinds(self) -> Iterator[str]:
        """The type of each whole message that has been received."""
        while len(self._unread) >= (end := 4 + int.from_bytes(self._unread[:4])):
            body, self._unread = self._unread[4:end], self._unread[end:]
            yield msgpack.unpackb(body)["type"]

    def await_(self, kind: str) -> None:
        while kind not in self.kinds():
            self.receive()


def seat_two(port: int, number: int, stack: ExitStack) -> list[Client]:
    pair = [Client(port, number), Client(port, number)]
    for client in pair:
        stack.callback(client.socket.close)
        client.socket.sendall(
            frame(Hello(VERSION, "Player", f"M{number}", new_token())) + frame(Ready(Terms()))
        )
        client.await_("table")
    for client in pair:
        client.await_("game")
    return pair


def round_trips() -> None:
    times: dict[str, list[float]] = {"echo": [], "forgetful": [], "saving": []}
    cpu = dict.fromkeys(times, 0.0)
    with ExitStack() as stack:
        servers = {kind: stack.enter_context(server(kind)) for kind in times}
        echo = Client(servers["echo"].port, 0)
        stack.callback(echo.socket.close)
        for number in range(GAMES):
            plays = game(number)
            pairs = {kind: seat_two(servers[kind].port, number, stack) for kind in ("forgetful", "saving")}
            before = {kind: child.usage()[0] for kind, child in servers.items()}
            for ply, play in enumerate(plays):
                for kind, samples in times.items():
                    mover = echo if kind == "echo" else pairs[kind][ply % 2]
                    began = time.perf_counter()
                    mover.socket.sendall(play)
                    mover.receive()
                    samples.append(time.perf_counter() - began)
                    for client in pairs.get(kind, [echo]):
                        client.await_("play" if kind == "echo" else "moved")
            for kind, child in servers.items():
                cpu[kind] += child.usage()[0] - before[kind]
    report("round trip", *(median(samples) for samples in times.values()))
    report("server's CPU", *(total / GAMES / PLIES for total in cpu.values()))


def report(title: str, echo: float, forgetful: float, saving: float) -> None:
    print(f"{title}: echo {echo * 1e6:.0f} µs, a move {forgetful * 1e6:.0f} µs")
    print(f"  ratio {forgetful / echo:.2f} (target: at most {ROUND_TRIP_TARGET})")
    print(f"  saving the move adds {(saving - forgetful) * 1e6:.0f} µs")


def load(matches: int, seconds: int) -> float:
    """The server's CPU time for each move."""
    games = [game(number % GAMES) for number in range(matches)]
    heard: Counter[str] = Counter()
    with ExitStack() as stack, server("saving") as child, selectors.DefaultSelector() as selector:
        pairs: list[list[Client]] = []
        beat = time.monotonic()
        for number in range(matches):
            pairs.append(seat_two(child.port, number, stack))
            for client in pairs[-1]:
                selector.register(client.socket, selectors.EVENT_READ, client)
            if time.monotonic() - beat > PING_EVERY:
                beat = time.monotonic()
                for key in selector.get_map().values():
                    key.data.socket.sendall(frame(Ping()))

        def listen(wait: float) -> None:
            for key, _ in selector.select(wait):
                key.data.receive()
                heard.update(key.data.kinds())

        cpu_before, began, moves = child.usage()[0], time.monotonic(), matches * seconds
        for sent in range(moves):
            ply, number = divmod(sent, matches)
            # Never ahead of the server: a player moves only after hearing the opponent's move.
            while (early := began + sent / matches - time.monotonic()) > 0 or heard[
                "moved"
            ] < 2 * sent - matches:
                listen(max(early, 0))
            pairs[number][ply % 2].socket.sendall(games[number][ply])
            pairs[number][1 - ply % 2].socket.sendall(frame(Ping()))
        while heard["moved"] + 2 * heard["refused"] < 2 * moves:
            listen(1)
        rate = moves / (time.monotonic() - began)
        cpu_after, memory = child.usage()
    cost = (cpu_after - cpu_before) / moves
    errors = heard.total() - heard["moved"] - heard["pong"]
    print(f"{matches} matches: {rate:.0f} moves/s, {cost * 1e6:.0f} µs a move, {errors} errors")
    print(f"  peak memory {memory:.0f} MB (target: under {MEMORY_TARGET})")
    return cost


@click.command(help=__doc__)
@click.option("--seconds", type=click.IntRange(0, PLIES), default=30, help="Of each load. 0 skips them.")
def main(seconds: int) -> None:
    prepare_to_serve_many()
    round_trips()
    if seconds:
        few, many = load(100, seconds), load(1000, seconds)
        print(f"cost of a move at 1000 matches over that at 100: {many / few:.2f} (target: flat)")


if __name__ == "__main__":
    main()
