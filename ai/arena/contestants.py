"""Who can play in the arena: one of our levels, or any program that speaks the engine protocol."""

import shlex
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from threading import Timer
from typing import Protocol

from ai.levels import LEVELS, Level
from ai.player import Computer
from citadel.moves import Move, RuleError, quoted
from citadel.view import View

PATIENCE = 300  # Seconds for any one answer. An engine's first may have to wait for a compiler.


class ArenaError(Exception):
    """A contestant could not play."""


class Contestant(Protocol):
    def new_game(self, seed: int) -> None: ...
    def choose(self, view: View) -> Move: ...
    def close(self) -> None: ...


@dataclass(frozen=True)
class Entry:
    """A level's number or an engine's command line, with what it may spend on a move."""

    name: str
    movetime: int | None = None
    nodes: int | None = None
    threads: int = 1

    def __call__(self) -> Contestant:
        if not self.name.isdecimal():
            return OutsideEngine(self)
        if not 1 <= int(self.name) <= len(LEVELS):
            raise ArenaError(f"There is no level {self.name}: choose 1 to {len(LEVELS)}.")
        return OurLevel(LEVELS[int(self.name) - 1], self.movetime)


class OurLevel:
    def __init__(self, level: Level, movetime: int | None = None) -> None:
        self._level, self._movetime = level, movetime

    def new_game(self, seed: int) -> None:
        self._computer = Computer(self._level, seed, self._movetime)

    def choose(self, view: View) -> Move:
        return self._computer.choose(view)

    def close(self) -> None:
        pass


class OutsideEngine:
    def __init__(self, entry: Entry) -> None:
        self._name = entry.name
        self._go = f"go nodes {entry.nodes}" if entry.nodes else f"go movetime {entry.movetime or 100}"
        try:
            self._process = subprocess.Popen(
                # Windows splits a command line itself, and its paths are full of backslashes.
                entry.name if sys.platform == "win32" else shlex.split(entry.name) or [""],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                errors="replace",
            )
        except (OSError, ValueError) as error:
            raise ArenaError(f"Could not start the engine {quoted(entry.name)}: {error}.") from error
        self._greeting = f"cei\nsetoption name Threads value {entry.threads}\n"

    def new_game(self, seed: int) -> None:
        self._ask(f"{self._greeting}newgame\nisready", "readyok")
        self._greeting = ""

    def choose(self, view: View) -> Move:
        records = " ".join(str(turn.record) for turn in view.turns)
        answer = self._ask(f"position start {view.board.name} moves {records}\n{self._go}", "bestmove")
        with suppress(RuleError):
            if view.position.is_legal(move := Move.parse(answer, view.board)):
                return move
        raise ArenaError(f"The engine {quoted(self._name)} played {quoted(answer)}, which is not legal.")

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._process.communicate()

    def _ask(self, commands: str, keyword: str) -> str:
        """Send commands, and return the word after `keyword` in the answer."""
        watchdog = Timer(PATIENCE, self._process.kill)
        watchdog.start()
        try:
            with suppress(OSError):  # A closed pipe, which on Windows is no BrokenPipeError.
                print(commands, file=self._process.stdin, flush=True)
            for line in self._process.stdout or ():
                first, second, *_ = (*line.split(), "", "")
                if first == keyword:
                    return second
                if first == "error":
                    raise ArenaError(f"The engine {quoted(self._name)} answered {quoted(line.strip())}.")
        finally:
            watchdog.cancel()
        raise ArenaError(f"The engine {quoted(self._name)} stopped without answering `{keyword}`.")
