"""The episode being edited, the level in view, and every change that led to them."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from client.editor.model.notepad import plain
from kroz.episode import Episode, Level, layer
from kroz.formats.reader import LONGEST_NAME, MOST_LEVELS, MOST_PARTS
from kroz.grid import HEIGHT
from kroz.kinds import Kind

DRAWN_LEVEL = Level(main=layer([*[""] * (HEIGHT // 2), f"{'P':>9}{'L':>47}"]))
SCATTERED_LEVEL = Level(counts={Kind.STAIRS: 1, Kind.GEM: 20, Kind.RED: 40})

# What is left of a level's elements once each row has its text and its colour, and the five others are there.
MOST_FIELDS_AND_SCRIPTS = MOST_PARTS - 2 * HEIGHT - 5


class _State(NamedTuple):
    episode: Episode
    number: int


class _Step(NamedTuple):
    """Episodes share all that did not change, so a step is small and there need be no limit to them."""

    label: str
    before: _State
    after: _State
    sitting: object


class Draft:
    """`refuse` is told why, if a change would make an episode with too many levels, fields or scripts for a file."""

    def __init__(self, episode: Episode, refuse: Callable[[str], object]) -> None:
        self.episode, self.number = episode, 1
        self.refuse = refuse
        self.done: list[_Step] = []
        self.undone: list[_Step] = []

    @property
    def level(self) -> Level:
        return self.episode.level(self.number)

    def turn_to(self, number: int) -> None:
        self.number = min(max(number, 1), len(self.episode.levels))

    def change(self, label: str, episode: Episode, number: int = 0, *, sitting: object = None) -> None:
        """Changes in a row with the same `sitting`, such as one form's, are undone together."""
        before, after = _State(self.episode, self.number), _State(episode, number or self.number)
        self.episode, self.number = after
        if episode == before.episode:
            return
        if sitting is not None and self.done and self.done[-1].sitting is sitting:
            before = self.done.pop().before
        if episode != before.episode:
            self.done.append(_Step(label, before, after, sitting))
        self.undone.clear()

    def change_level(self, label: str, level: Level, *, sitting: object = None) -> None:
        if _extras(level) > max(MOST_FIELDS_AND_SCRIPTS, _extras(self.level)):
            self.refuse(f"A level has room for {MOST_FIELDS_AND_SCRIPTS} fields and scripts.")
        else:
            self.change(label, self.episode.with_level(self.number, level), sitting=sitting)

    def undo(self) -> None:
        if self.done:
            self.undone.append(step := self.done.pop())
            self.episode, self.number = step.before

    def redo(self) -> None:
        if self.undone:
            self.done.append(step := self.undone.pop())
            self.episode, self.number = step.after

    def add_level(self, level: Level) -> None:
        """Put a level after this one, and turn to it."""
        levels = list(self.episode.levels)
        if len(levels) == MOST_LEVELS:
            self.refuse(f"An episode has room for {MOST_LEVELS:,} levels.")
            return
        levels.insert(self.number, level)
        self._arrange("add a level", levels, self.number + 1)

    def copy_level(self) -> None:
        title = f"{self.level.title} (copy)" if self.level.title else ""
        self.add_level(replace(self.level, title=title[:LONGEST_NAME].strip()))

    def rename_level(self, title: str) -> None:
        self.change_level("rename the level", replace(self.level, title=one_line(title)))

    def move_level(self, places: int) -> None:
        levels = list(self.episode.levels)
        number = min(max(self.number + places, 1), len(levels))
        levels.insert(number - 1, levels.pop(self.number - 1))
        self._arrange("move the level", levels, number)

    def delete_level(self) -> None:
        levels = list(self.episode.levels)
        if len(levels) == 1:
            self.refuse("An episode needs at least one level.")
            return
        del levels[self.number - 1]
        self._arrange("delete the level", levels, min(self.number, len(levels)))

    def _arrange(self, label: str, levels: list[Level], number: int) -> None:
        self.change(label, replace(self.episode, levels=tuple(levels)), number)


def one_line(text: str) -> str:
    """A title or a value, spaced as it will be once it has been saved and opened."""
    return " ".join(plain(text).split())


def _extras(level: Level) -> int:
    return len(level.fields) + len(level.scripts)
