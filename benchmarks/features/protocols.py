"""The engine protocol and the network, each against a `citadel` process. Everything stays on loopback."""

import os
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from benchmarks.features import sizes
from benchmarks.features.measuring import Cost, Feature, best, peak_megabytes, timed
from citadel.boards import DEFAULT_BOARD
from citadel.moves import Record
from citadel.pieces import Side
from net.addresses import LOOPBACK, Address
from net.client.session import Session
from net.messages import VERSION, Hello, Ready, Terms
from net.text import new_token

PATIENCE = 60  # Seconds.


class Child:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process, self.pid = process, process.pid

    def say(self, *lines: str, until: str) -> str:
        """Returns the first line of its answer that begins with `until`."""
        assert self._process.stdin
        assert self._process.stdout
        print(*lines, sep="\n", file=self._process.stdin, flush=True)
        answer = next(line for line in self._process.stdout if line.startswith((until, "error")))
        assert answer.startswith(until), answer
        return answer

    def start_up(self, *lines: str, until: str) -> Cost:
        cost = timed(lambda: self.say(*lines, until=until), self.pid)
        return cost._replace(megabytes=peak_megabytes(Path(f"/proc/{self.pid}/status").read_text()))


@contextmanager
def citadel(home: Path, *arguments: str) -> Iterator[Child]:
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "client", *arguments],
        env={**os.environ, "CITADEL_HOME": str(home)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as process:
        try:
            yield Child(process)
        finally:
            process.kill()


def _engine_start(homes: Sequence[Path]) -> list[Cost]:
    with citadel(homes[0], "engine") as engine:
        return [engine.start_up("cei", "isready", until="readyok")]


def _position(
    homes: Sequence[Path], *, known: bool, then: str = "isready", until: str = "readyok"
) -> list[Cost]:
    """With `known`, the engine has been told all but the last two moves, as it would be during a game."""

    def line(moves: list[str]) -> str:
        return f"position start {DEFAULT_BOARD.name} moves {' '.join(moves)}"

    def measure(moves: list[str]) -> Cost:
        before = [line(moves[:-2]), then] if known else ["newgame", then]
        engine.say(*before, until=until)
        return timed(lambda: engine.say(line(moves), then, until=until), engine.pid)

    with citadel(homes[0], "engine") as engine:
        return [best(partial(measure, (home / "moves").read_text().split()), runs=9) for home in homes]


def _serving(port: int = 0) -> list[str]:
    return ["serve", "--bind", LOOPBACK, "--port", str(port), "--no-announce"]


def _restart(home: Path) -> Cost:
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    (journal,) = home.glob("lan/*.journal")
    journal.rename(journal.with_stem(f"{journal.stem.rpartition('-')[0]}-{port}"))
    with citadel(home, *_serving(port)) as server:
        return server.start_up(until="listening")


def _await(session: Session, condition: Callable[[Session], object]) -> None:
    while not condition(session):
        assert session.poll(PATIENCE), "the server has fallen silent"
        assert not session.ended, session.trouble


def _rejoin(server: Child, address: Address, home: Path) -> Cost:
    """From dialling until the returning player's view holds the whole game."""
    moves = [Record.parse(text, DEFAULT_BOARD).move for text in (home / "moves").read_text().split()]
    code, tokens = f"GAME{len(moves)}", [new_token() for _ in Side]

    with ExitStack() as stack:

        def dial(side: Side, *, returning: bool = False) -> Session:
            hello = Hello(VERSION, "Player", code, tokens[side], side=side, returning=returning)
            session = Session(address, hello)
            stack.callback(session.close, leave=False)
            _await(session, lambda session: session.view if returning else session.table)
            return session

        def come_back() -> Cost:
            players[Side.GOOD].close(leave=False)
            cost = timed(lambda: players.__setitem__(Side.GOOD, dial(Side.GOOD, returning=True)), server.pid)
            assert (view := players[Side.GOOD].view)
            assert view.ply == len(moves)
            return cost

        players = [dial(side) for side in Side]
        for player in players:
            player.send(Ready(Terms()))
        for player, move in zip(players * len(moves), moves, strict=False):
            _await(player, lambda session: session.may_move)
            player.play(move)
        _await(players[Side.GOOD], lambda session: session.may_move)
        return best(come_back, runs=5)


def _rejoins(homes: Sequence[Path]) -> list[Cost]:
    with citadel(homes[0], *_serving()) as server:
        address = Address.parse(server.say(until="listening").split()[-1])
        return [_rejoin(server, address, home) for home in homes]


ENGINE = [
    Feature("Start to `readyok`", _engine_start),
    Feature("`position`, of a new game", partial(_position, known=False), sizes.MOVES),
    Feature("`position`, two moves on", partial(_position, known=True), sizes.MOVES),
    Feature(
        "`position`, then `go nodes 1000`",
        partial(_position, known=True, then="go nodes 1000", until="bestmove"),
        sizes.MOVES,
    ),
]
NETWORK = [
    Feature("`serve`, resuming its matches", lambda homes: list(map(_restart, homes)), sizes.MATCHES),
    Feature("Rejoin a match", _rejoins, sizes.MOVES),
]
