"""The screen that lists the lessons and the puzzles, and ticks those that are finished."""

from collections.abc import Callable, Sequence

from ai.puzzles.collection import puzzles
from assets import ASSETS
from client.duel.preparation import prepare
from client.duel.screens.rules import RulesScreen
from client.teaching import progress
from client.teaching.lessons import lessons
from client.teaching.wording import grade, task
from client.ui import theme
from client.ui.app import App
from client.ui.dialogs import Dialog
from client.ui.geometry import Rect
from client.ui.widgets import Label, ListBox, Row

TICKS = {done: ASSETS / "lessons" / f"{name}.svg" for done, name in ((True, "done"), (False, "undone"))}

type Entry = tuple[str, str, str]  # Its name in the player's progress, its words, and their detail.


class School(Dialog):
    def __init__(
        self, app: App, open_lesson: Callable[[int], object], open_puzzle: Callable[[int], object]
    ) -> None:
        super().__init__(app, "Learn the Duel", 1000, 620)
        left, right = self.body.columns(2, 24)
        lesson_entries = [(lesson.name, lesson.title, "") for lesson in lessons()]
        puzzle_entries = [
            (puzzle.name, task(puzzle), f"{grade(puzzle)}, as {puzzle.setup.to_move.label}")
            for puzzle in puzzles()
        ]
        self._courses = (
            _Course(self, left, "Lessons", lesson_entries, open_lesson),
            _Course(self, right, "Puzzles", puzzle_entries, open_puzzle),
        )
        self.focus = self._courses[0].list
        self.buttons({"Rules": lambda: app.push(RulesScreen(app)), "Close": self.cancel}, "plain")

    def on_show(self) -> None:
        finished = progress.finished(self.app)
        for course in self._courses:
            course.tick(finished)

    def update(self, dt: float) -> None:
        prepare()  # While the player makes up their mind.


class _Course:
    def __init__(
        self, school: School, rect: Rect, title: str, entries: Sequence[Entry], begin: Callable[[int], object]
    ) -> None:
        self._entries = entries
        heading = rect.row(0, 30).inset(6, 0)
        school.add(Label(heading, title, theme.BUTTON.tinted(theme.GOLD)))
        self._tally = school.add(Label(heading, "", theme.NOTE, "right"))
        self.list: ListBox[int] = ListBox(
            rect._replace(height=rect.height - 34), on_choose=begin, row_height=38
        )
        school.add(self.list)

    def tick(self, finished: frozenset[str]) -> None:
        """The highlight goes to the first entry that is left to do."""
        done = [name in finished for name, _, _ in self._entries]
        self._tally.text = f"{sum(done)} of {len(done)} finished"
        self.list.set_rows(
            [
                Row(index, f"{index + 1}. {words}", detail, TICKS[done[index]])
                for index, (_, words, detail) in enumerate(self._entries)
            ]
        )
        if not all(done):
            self.list.select(done.index(False))
