"""The ways into the tutorial and the puzzles. Each imports the compiled rules only once they are ready."""

from functools import partial

from client.duel.preparation import when_ready
from client.teaching import progress
from client.ui.app import App
from client.ui.dialogs import Question
lazy from client.teaching.puzzles import PuzzleScene
lazy from client.teaching.school import School
lazy from client.teaching.tutorial import LessonScene

WELCOME = (
    "Citadel ends in a duel: a board game that you will not have met before. "
    "The Wizard can teach it to you in about ten minutes.\n"
    "His lessons are also under Learn, whenever you want them."
)


def welcome(app: App) -> None:
    """Offer the tutorial, on the first launch only."""

    def answer(*, accepted: bool) -> None:
        progress.record(app)
        if accepted:
            open_lesson(app, 0)

    if progress.is_newcomer():
        answers = {"Teach me": partial(answer, accepted=True), "Not now": partial(answer, accepted=False)}
        app.push(Question(app, "Welcome", WELCOME, answers))


def open_school(app: App) -> None:
    app.push(School(app, partial(open_lesson, app), partial(open_puzzle, app)))


def open_lesson(app: App, index: int) -> None:
    def start() -> None:
        app.push(LessonScene(app, index))

    when_ready(app, start)


def open_puzzle(app: App, index: int) -> None:
    def start() -> None:
        app.push(PuzzleScene(app, index))

    when_ready(app, start)
