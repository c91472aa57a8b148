"""Trying a puzzle against the best defence."""

from enum import Enum, auto
from functools import partial

from ai.puzzles.collection import Puzzle, puzzles
from ai.puzzles.proof import Defence, Prover, achieves
from citadel.match import Match
from citadel.moves import Move
from citadel.pieces import Kind, Side
from citadel.position import Position
from citadel.view import View
from client.duel.hud.bar import Command
from client.duel.table import Table
from client.teaching import progress
from client.teaching.coached import CoachedScene, Speech
from client.teaching.wording import briefing, grade
from client.ui.app import App
from client.wording import counted


class Standing(Enum):
    OPEN = auto()
    SOLVED = auto()
    FAILED = auto()


class PuzzleTable(Table):
    """Each of the solver's moves is judged by proof, so any that works is accepted."""

    is_gentle = True

    def __init__(self, app: App, puzzle: Puzzle) -> None:
        self._app, self._goal, self._solution = app, puzzle.goal, puzzle.solution
        self._match = Match(Position.parse(puzzle.position))
        self.solver = self._match.to_move
        self.moves_left = puzzle.moves
        self.standing = Standing.OPEN
        self.hint: Move | None = None
        self._defence: Defence | None = None

    @property
    def view(self) -> View:
        return self._match.view(self.solver)

    def name(self, side: Side) -> str:
        return "You" if side is self.solver else "Best defence"

    @property
    def my_move(self) -> bool:
        return self.standing is Standing.OPEN and self._match.to_move is self.solver

    def play(self, move: Move) -> None:
        self.hint = None
        self.moves_left -= 1
        self._play(move)
        if self.standing is Standing.OPEN:
            work = partial(self._prover().defence, self._truth.position, self.moves_left)
            self._app.in_background(work, self._defend)

    def advance(self) -> None:
        defence, self._defence = self._defence, None
        if defence:
            self._play(defence.move, refutes=defence.refutes)

    def find_hint(self) -> None:
        if not self._match.ply:
            self.hint = Move.parse(self._solution, self._match.board)
            return
        ply, solutions = self._match.ply, self._prover().solutions(self._truth.position, self.moves_left)

        def give(move: Move) -> None:
            if self._match.ply == ply:
                self.hint = move

        self._app.in_background(partial(next, solutions), give)

    @property
    def _truth(self) -> View:
        return self._match.view(Side.EVIL)

    def _prover(self) -> Prover:
        """A new one for each question, since a hint and a defence may be sought at once."""
        return Prover(self.solver, self._goal)

    def _defend(self, defence: Defence) -> None:
        self._defence = defence

    def _play(self, move: Move, *, refutes: bool = False) -> None:
        self._match.play(move)
        if achieves(self._truth.turns[-1], self.solver, self._goal):
            self.standing = Standing.SOLVED
        elif refutes or self._match.outcome or not self.moves_left:
            self.standing = Standing.FAILED


class PuzzleScene(CoachedScene):
    table: PuzzleTable

    def __init__(self, app: App, index: int) -> None:
        self.index, self.puzzle = index, puzzles()[index]
        table = PuzzleTable(app, self.puzzle)
        super().__init__(app, table, Kind.WIZARD if table.solver is Side.GOOD else Kind.CANUK)
        self._recorded = False

    def commands(self) -> list[Command]:
        return [
            Command("Start again", self._retry, "undo"),
            Command("Hint", self.table.find_hint, "hint", enabled=self.table.my_move),
            *super().commands(),
        ]

    def speech(self) -> Speech:
        table, heading = self.table, f"Puzzle {self.index + 1} of {len(puzzles())}: {grade(self.puzzle)}"
        if table.standing is Standing.SOLVED:
            if self.index + 1 == len(puzzles()):
                return Speech(heading, "Solved! And that was the last of them.", "Finish", self.close)
            return Speech(heading, "Solved!", "Next puzzle", self._next)
        if table.standing is Standing.FAILED:
            rival = table.solver.other.label
            why = (
                f"After that reply, {rival} can hold out." if table.moves_left else "That was your last move."
            )
            return Speech(heading, f"Not quite. {why}", "Try again", self._retry)
        if table.view.ply < 2:
            return Speech(heading, briefing(self.puzzle), shown=table.hint)
        moves = counted(table.moves_left + (not table.my_move), "move")
        return Speech(heading, f"So far, so good. Now finish it in {moves}.", shown=table.hint)

    def headline(self) -> str:
        is_defending = self.table.standing is Standing.OPEN and not self.table.my_move
        return super().headline() or f"{self.table.solver.other.label} is thinking…" * is_defending

    def caught_up(self) -> None:
        super().caught_up()
        if self.table.standing is Standing.SOLVED and not self._recorded:
            self._recorded = True
            progress.record(self.app, self.puzzle.name)

    def _retry(self) -> None:
        self.app.replace(self, PuzzleScene(self.app, self.index))

    def _next(self) -> None:
        self.app.replace(self, PuzzleScene(self.app, self.index + 1))
