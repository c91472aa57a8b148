"""Nodes a second against Fairy-Stockfish on its 10x10 variant `grand`, and perft against python-chess.

One thread each, on middle-game positions, taking turns. A node is a move made. Both perfts count leaves in bulk.
Needs Debian's `fairy-stockfish`, and the `bench` extra.
"""

import os
import shutil
import subprocess
import time
from collections.abc import Callable

import chess

from ai.bench import middle_games
from ai.searcher import Limits, Root, Searcher
from ai.warmup import compile_everything
from citadel.position import Position

SECONDS = 1
CHESS_MIDDLE_GAMES = (
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
)


class Rate:
    def __init__(self) -> None:
        self.count, self.seconds = 0, 0.0

    def time(self, work: Callable[..., int], *arguments: object) -> None:
        began = time.perf_counter()
        self.count += work(*arguments)
        self.seconds += time.perf_counter() - began

    @property
    def per_second(self) -> float:
        return self.count / self.seconds


class FairyStockfish:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process, self._moves = process, list[str]()
        self._go("nodes 1", "uci\nsetoption name UCI_Variant value grand")

    def play_on(self, plies: int) -> None:
        for _ in range(plies):
            self._moves.append(self._go("nodes 5000")[1])

    def search(self) -> int:
        return self._go(f"movetime {SECONDS * 1000}")[0]

    def _go(self, limit: str, first: str = "") -> tuple[int, str]:
        commands = f"{first}\nposition startpos moves {' '.join(self._moves)}\ngo {limit}"
        print(commands.strip(), file=self._process.stdin, flush=True)
        nodes = 0
        for words in map(str.split, self._process.stdout or ()):
            if "nodes" in words:
                nodes = int(words[words.index("nodes") + 1])
            if words[:1] == ["bestmove"]:
                return nodes, words[1]
        raise SystemExit("Fairy-Stockfish stopped.")


def our_search(searcher: Searcher, position: Position) -> int:
    return searcher.search(Root(position), Limits(seconds=SECONDS)).nodes


def chess_perft(board: chess.Board, depth: int) -> int:
    if depth == 1:
        return int(board.legal_moves.count())
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += chess_perft(board, depth - 1)
        board.pop()
    return leaves


def report(what: str, ours: Rate, peer: str, theirs: Rate, target: str) -> None:
    ratio = ours.per_second / theirs.per_second
    print(
        f"{what}: {ours.per_second:,.0f} a second, {peer} {theirs.per_second:,.0f}: {ratio:.1f}x (target {target})"
    )


def main() -> None:
    program = shutil.which("fairy-stockfish", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if not program:
        raise SystemExit("Install fairy-stockfish first.")
    compile_everything()
    ours, theirs = Rate(), Rate()
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        peer = FairyStockfish(process)
        peer.play_on(26)
        for position in middle_games():
            ours.time(our_search, Searcher(), position)
            peer.play_on(2)
            theirs.time(peer.search)
    report("Search", ours, "Fairy-Stockfish", theirs, "5x")

    ours, theirs = Rate(), Rate()
    middle_games()[0].perft(1)
    for index, position in enumerate(middle_games()):
        ours.time(position.perft, 4)
        theirs.time(chess_perft, chess.Board(CHESS_MIDDLE_GAMES[index % 2]), 3)
    report("Perft", ours, "python-chess", theirs, "30x")


if __name__ == "__main__":
    main()
