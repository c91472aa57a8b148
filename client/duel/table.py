"""Who sits where. A scene knows a match only through a `Table`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from queue import SimpleQueue

from ai.levels import Level
from ai.player import Computer
from citadel.match import Match
from citadel.moves import Move
from citadel.pieces import Side
from citadel.player import Player
from citadel.view import View
from client.duel.preferences import GENTLE_LEVELS


class Table(ABC):
    """The scene watches `view`: it animates turns that are added, and shows any other change at once."""

    @property
    @abstractmethod
    def view(self) -> View:
        """All that this screen may show."""

    @abstractmethod
    def name(self, side: Side) -> str:
        """Who plays a side."""

    def clock(self, side: Side) -> str:
        """A side's time left, if the match has a clock."""
        return ""

    @property
    def is_gentle(self) -> bool:
        """Whether this is a match for a beginner, who by default is reminded of what Evil has shown."""
        return False

    @property
    def my_move(self) -> bool:
        """Whether the person at this screen is to choose one of `view.legal_moves`."""
        return False

    def play(self, move: Move) -> None:
        """The person's choice. Called only during `my_move`."""
        raise NotImplementedError

    def advance(self) -> None:  # noqa: B027
        """The screen has shown everything and nothing covers it, so the next thing may happen."""

    def close(self) -> None:  # noqa: B027
        """The scene has finished with this table."""


class Person:
    """Whoever is at the window, as a player."""

    def __init__(self) -> None:
        self.answer: Callable[[Move], None] | None = None

    def ask(self, view: View, answer: Callable[[Move], None]) -> None:
        self.answer = answer

    def cancel(self) -> None:
        self.answer = None


@dataclass(frozen=True)
class Seat:
    name: str
    player: Player

    @staticmethod
    def person(name: str = "You") -> Seat:
        return Seat(name, Person())

    @staticmethod
    def computer(level: Level, seed: int | None = None, movetime: int | None = None) -> Seat:
        return Seat(f"{level.name}, level {level.number}", Computer(level, seed, movetime))


class LocalTable(Table):
    """A match refereed in this process. `on_change` is called after each move, undo and resignation.

    A player thinks while the last move is still being shown, and its answer waits for `advance`.
    """

    def __init__(
        self, match: Match, seats: Mapping[Side, Seat], on_change: Callable[[], object] = lambda: None
    ) -> None:
        self.match = match
        self.seats = dict(seats)
        self.on_change = on_change
        # Good's view is safe to show to anyone.
        self.viewer = Side.EVIL if self.people == [Side.EVIL] else Side.GOOD
        self._ask()

    @property
    def people(self) -> list[Side]:
        return [side for side in Side if isinstance(self.seats[side].player, Person)]

    @property
    def view(self) -> View:
        return self.match.view(self.viewer)

    def name(self, side: Side) -> str:
        return self.seats[side].name

    @property
    def is_gentle(self) -> bool:
        rival = self.seats[self.viewer.other].player
        return bool(self.people) and isinstance(rival, Computer) and rival.level.number <= GENTLE_LEVELS

    @property
    def my_move(self) -> bool:
        return self._person_to_move is self.viewer

    @property
    def awaited(self) -> Side | None:
        """The side of a person who must take the screen, and become the `viewer`, before play goes on."""
        return None if self.my_move else self._person_to_move

    def play(self, move: Move) -> None:
        person = self.seats[self.viewer].player
        assert isinstance(person, Person) and person.answer
        person.answer(move)
        self.advance()

    def advance(self) -> None:
        if not self._answers.empty():
            self.match.play(self._answers.get())
            self._changed()

    def reseat(self, side: Side, seat: Seat) -> None:
        """Give a side to another player in mid-match."""
        self.close()
        self.seats[side] = seat
        self._ask()

    @property
    def can_undo(self) -> bool:
        return bool(self.match.verdict) or self.match.last_ply_of(self.viewer) is not None

    def undo(self) -> None:
        """Take back the viewer's last move and any reply, or else a resignation."""
        ply = self.match.ply if self.match.verdict else self.match.last_ply_of(self.viewer)
        if ply is not None:
            self.match.rewind(ply)
            self._changed()

    def resign(self) -> None:
        self.match.resign(self.viewer)
        self._changed()

    def close(self) -> None:
        for seat in self.seats.values():
            seat.player.cancel()

    @property
    def _person_to_move(self) -> Side | None:
        side = self.match.to_move
        return side if side in self.people and not self.match.outcome else None

    def _changed(self) -> None:
        self.close()
        self._ask()
        self.on_change()

    def _ask(self) -> None:
        # A new queue for each question, so that an answer to an old one has nowhere to arrive.
        self._answers: SimpleQueue[Move] = SimpleQueue()
        if not self.match.outcome:
            side = self.match.to_move
            self.seats[side].player.ask(self.match.view(side), self._answers.put)
