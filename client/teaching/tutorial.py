"""Playing through a lesson."""

from dataclasses import replace

import msgspec

from ai.levels import LEVELS
from citadel.match import Match
from citadel.moves import Move
from citadel.pieces import Kind, Side
from citadel.position import Position
from citadel.view import View
from client.duel import start
from client.duel.hud.bar import Command
from client.duel.preferences import DuelPreferences
from client.duel.table import Table
from client.hall.marks import Marks
from client.teaching import progress
from client.teaching.coached import CoachedScene, Speech
from client.teaching.lessons import Lesson, Step, lessons
from client.ui.app import App
from client.ui.dialogs import Question

NOT_THAT = "That is a legal move, but not the one for this lesson. Follow the blue marks."
INVITATION = (
    "Take both of Evil's doors, or turn all its pieces to stone. If neither side can, the higher score wins.\n"
    f"The {LEVELS[0].name} is waiting, and you may take back any move."
)


class LessonTable(Table):
    """Good's moves are those that the lesson asks for, and Evil's are the lesson's replies."""

    is_gentle = True

    def __init__(self, lesson: Lesson) -> None:
        self._match = Match(Position.parse(lesson.position))
        self._steps = list(lesson.steps)
        self._answered = False

    @property
    def step(self) -> Step | None:
        """None once the lesson is over."""
        return self._steps[0] if self._steps else None

    @property
    def view(self) -> View:
        return self._match.view(Side.GOOD)

    def name(self, side: Side) -> str:
        return "You" if side is Side.GOOD else "Sparring partner"

    @property
    def my_move(self) -> bool:
        return bool(self.step and self.step.moves and not self._answered)

    def play(self, move: Move) -> None:
        self._match.play(move)
        self._answered = True

    def go_on(self) -> None:
        """Continue is still in sight while a reply is acted out, and must not answer the step after its own."""
        if self.step and not self.step.moves:
            self._answered = True

    def advance(self) -> None:
        if self._answered:
            self._answered = False
            if reply := self._steps.pop(0).reply:
                self._match.play(Move.parse(reply, self._match.board))


class LessonScene(CoachedScene):
    table: LessonTable

    def __init__(self, app: App, index: int) -> None:
        self.index, self.lesson = index, lessons()[index]
        super().__init__(app, LessonTable(self.lesson), Kind.WIZARD)
        self.stage.warns = self.lesson.threats
        self._missed: Step | None = None
        self._recorded = False

    def commands(self) -> list[Command]:
        return [
            Command("Start again", lambda: self._open(self.index), "undo"),
            Command("Skip", self._next),
            *super().commands(),
        ]

    def speech(self) -> Speech:
        heading, step = f"Lesson {self.index + 1} of {len(lessons())}: {self.lesson.title}", self.table.step
        if step is None:
            return Speech(
                heading, self.lesson.moral, "Finish" if self._is_last else "Next lesson", self._next
            )
        if not step.moves:
            return Speech(heading, step.say, "Continue", self.table.go_on)
        is_shown = not step.test or step is self._missed
        return Speech(
            heading, step.say, shown=Move.parse(step.moves[0], self.table.view.board) if is_shown else None
        )

    def play(self, move: Move) -> None:
        if self.table.step and self.table.step.accepts(move):
            super().play(move)
        else:
            self._missed = self.table.step
            self.hand.begin(self.stage.view)
            self.hand.refusal = NOT_THAT

    def caught_up(self) -> None:
        super().caught_up()
        if self.table.step is None and not self._recorded:
            self._recorded = True
            progress.record(self.app, self.lesson.name)

    def marks(self) -> Marks:
        """A Grue that a lesson begins with has not been seen yet."""
        return super().marks() if self.stage.view.ply else replace(super().marks(), ghosts={})

    @property
    def _is_last(self) -> bool:
        return self.index + 1 == len(lessons())

    def _open(self, index: int) -> None:
        self.app.replace(self, LessonScene(self.app, index))

    def _next(self) -> None:
        if self._is_last:
            answers = {"Play a match": self._first_match, "Later": self.close}
            self.app.push(Question(self.app, "You Are Ready", INVITATION, answers))
        else:
            self._open(self.index + 1)

    def _first_match(self) -> None:
        choices = self.app.settings.get(DuelPreferences)
        self.close()
        start.play(
            self.app, msgspec.structs.replace(choices, side="good", level=LEVELS[0].number, board="great")
        )
