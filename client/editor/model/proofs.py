"""What is known of whether the level in view can be won: its faults, and the latest attempt at it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ai.solver import try_level
from client.editor.model.draft import Draft
from client.wording import counted
from client.worker import Worker
from kroz.episode import Episode, Item, Level
from kroz.formats.checks import Fault, check_episode, check_level
from kroz.grid import Cell
from kroz.saving.replay import verify_level
from kroz.saving.tape import Tape, TapeError, write_tape

SETTLE = 0.2  # Seconds before a check, so that a burst of changes needs only one.


@dataclass(frozen=True)
class Attempt:
    report: str
    tape: Tape | None = None  # If it won.
    route: tuple[Cell, ...] = ()


class Proofs:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._checker, self._solver, self._surveyor = Worker(), Worker(), Worker()
        self._checked: tuple[Episode, int] | None = None
        self._faults: list[Fault] = []
        self._waited = 0.0
        self._attempts: dict[int, tuple[Episode, Attempt]] = {}  # By level.

    @property
    def faults(self) -> list[Fault]:
        """They may lag a moment behind the last change, but are never another level's."""
        return self._faults if self._checked and self._checked[1] == self._draft.number else []

    @property
    def checked(self) -> bool:
        return self._checked == (self._draft.episode, self._draft.number)

    @property
    def solving(self) -> bool:
        return self._solver.busy

    @property
    def attempt(self) -> Attempt | None:
        """Only while the level is as it was when it was attempted."""
        number = self._draft.number
        episode, attempt = self._attempts.get(number, (self._draft.episode, None))
        return attempt if _terms(episode, number) == _terms(self._draft.episode, number) else None

    @property
    def win(self) -> Tape | None:
        return self.attempt.tape if self.attempt else None

    @property
    def can_keep_tape(self) -> bool:
        return self.win is not None and _taped(self._draft.level, self.win) != self._draft.level

    def update(self, dt: float) -> bool:
        """Returns whether there is news."""
        news = [worker.poll() for worker in (self._checker, self._solver, self._surveyor)]
        self._waited = 0 if self.checked else self._waited + dt
        if self._waited >= SETTLE and not self._checker.busy:
            subject = self._draft.episode, self._draft.number
            self._checker.start(partial(check_level, *subject), partial(self._note_faults, subject))
        return any(news)

    def check_all(self, then: Callable[[list[list[Fault]]], object]) -> None:
        if self._surveyor.busy:
            self._surveyor.stop()
        self._surveyor.start(partial(check_episode, self._draft.episode), then)

    def solve_or_stop(self) -> None:
        if self.solving:
            self._solver.stop()
        else:
            subject = self._draft.episode, self._draft.number
            self._solver.start(partial(_solve, *subject), partial(self._note_attempt, *subject))

    def note_win(self, tape: Tape) -> None:
        """The author has won the level in view, from its start."""
        episode, number = self._draft.episode, self._draft.number
        try:
            verify_level(episode.with_level(number, _taped(self._draft.level, tape)), number)
        except TapeError as error:
            self._note_attempt(episode, number, Attempt(f"That win proves nothing. {error}"))
        else:
            self._note_attempt(episode, number, Attempt(f"You won in {_length(tape)}.", tape))

    def keep_tape(self) -> None:
        if self.win:
            self._draft.change_level("keep the tape", _taped(self._draft.level, self.win))

    def drop_tape(self) -> None:
        self._draft.change_level("drop the tape", replace(self._draft.level, tape=""))

    def close(self) -> None:
        for worker in (self._checker, self._solver, self._surveyor):
            worker.stop()

    def _note_faults(self, subject: tuple[Episode, int], faults: list[Fault]) -> None:
        self._checked, self._faults = subject, faults

    def _note_attempt(self, episode: Episode, number: int, attempt: Attempt) -> None:
        self._attempts[number] = episode, attempt


def _solve(episode: Episode, number: int) -> Attempt:
    """As `citadel solve` does."""
    try:
        trial = try_level(episode, number, [1])
    except ValueError as error:
        return Attempt(str(error))
    if not trial.solutions:
        return Attempt(f"The solver did not win: {trial.failures[1]}")
    tape, route = trial.solutions[0].tape, trial.solutions[0].route
    held = tape.entry.inventory
    brought = [counted(getattr(held, item), item[:-1]) for item in Item if item is not Item.POWER]
    return Attempt(f"The solver won in {_length(tape)}. It came with {', '.join(brought)}.", tape, route)


def _length(tape: Tape) -> str:
    return counted(len(tape.actions), "action")


def _taped(level: Level, tape: Tape) -> Level:
    return replace(level, tape=write_tape(tape).strip())


def _terms(episode: Episode, number: int) -> object:
    """All that decides how a level plays. On the last, an artifact wins."""
    level = replace(episode.level(number), title="", tape="")
    return level, episode.features, episode.inventory, number == len(episode.levels)
