"""Records tapes, plays them back, and checks the ones that an episode offers as proof."""

import zlib
from collections.abc import Iterator

from msgspec.structs import replace

from kroz.actions import CHEAT_CODES, Action
from kroz.episode import Episode
from kroz.events import Collected, Event
from kroz.game import Entry, Game, Status
from kroz.kinds import COMPENSATIONS
from kroz.saving.tape import Stretch, Tape, TapeError, read_tape

STRETCH_LENGTH = 64


def check_value(game: Game) -> int:
    """A digest of all that bears on what happens next.

    A level's tape must survive the editing and reordering of other levels. So this leaves out the score and
    the level's number, and covers only the inventory once a level has been won.
    """
    world = game.world
    check = zlib.crc32(repr(sorted((item.value, count) for item, count in world.held.items())).encode())
    if not world.started or world.status is Status.WON:
        return check
    return zlib.crc32(world.grid + f"{world.dice.state} {world.clock} {world.status}".encode(), check)


class Recorder:
    """Plays a game and keeps its tape. Give it a game not yet acted on, or a resumed one with its tape."""

    def __init__(self, game: Game, tape: Tape | None = None) -> None:
        if tape is None:
            if game.seed is None:
                raise ValueError("A game that is under way can only be recorded onto its own tape.")
            tape = Tape(game.episode.title, game.seed, game.entry)
        self.game = game
        self._beginning = tape
        self._stretches = list(tape.stretches)
        self._actions: list[Action] = []

    def act(self, action: Action) -> list[Event]:
        events = self.game.act(action)
        self._actions.append(action)
        if len(self._actions) == STRETCH_LENGTH:
            self._stretches.append(self._latest())
            self._actions.clear()
        return events

    @property
    def tape(self) -> Tape:
        unfinished = [self._latest()] if self._actions else []
        return replace(self._beginning, stretches=(*self._stretches, *unfinished))

    def _latest(self) -> Stretch:
        return Stretch("".join(self._actions), check_value(self.game))


class Playback:
    """Plays a tape one action at a time. Raises TapeError as soon as the game departs from it."""

    def __init__(self, episode: Episode, tape: Tape) -> None:
        if tape.entry.number > len(episode.levels):
            raise TapeError(f"The tape begins on level {tape.entry.number}, which this episode lacks.")
        self.game = Game.enter(episode, tape.entry, tape.seed)
        self.actions = tape.actions
        self.position = 0
        self._checks: dict[int, int] = {}
        end = 0
        for stretch in tape.stretches:
            end += len(stretch.actions)
            self._checks[end] = stretch.check

    @property
    def finished(self) -> bool:
        return self.position == len(self.actions)

    def step(self) -> list[Event]:
        events = self.game.act(Action(self.actions[self.position]))
        self.position += 1
        if self.position in self._checks and self._checks[self.position] != check_value(self.game):
            agreed = max((end for end in self._checks if end < self.position), default=0)
            raise TapeError(
                f"The game departs from the tape on level {self.game.number}, "
                f"between actions {agreed + 1} and {self.position}."
            )
        return events

    def __iter__(self) -> Iterator[Event]:
        """Play on to the end."""
        while not self.finished:
            yield from self.step()


def replay(episode: Episode, tape: Tape) -> Game:
    """The game as the tape leaves it. Raises TapeError."""
    playback = Playback(episode, tape)
    while not playback.finished:
        playback.step()
    return playback.game


def tape_of(episode: Episode, number: int) -> Tape:
    """The level's own tape, whether or not it still wins. Raises TapeError."""
    tape = _honest_tape(episode.level(number).tape)
    return replace(tape, entry=replace(tape.entry, number=number))  # The level may have been moved.


def verify_level(episode: Episode, number: int) -> Tape:
    """The level's own tape, once it has been seen to win. Raises TapeError."""
    tape = tape_of(episode, number)
    game = replay(episode, tape)
    if game.number == number and game.status is not Status.WON:
        raise TapeError("The tape does not win the level.")
    return tape


def verify_run(episode: Episode) -> Tape:
    """The episode's own tape, once it has been seen to win from the start unaided. Raises TapeError."""
    tape = _honest_tape(episode.tape)
    if tape.entry != Entry(1, episode.inventory):
        raise TapeError("The tape does not begin as a new game does.")
    if Action.RESTART in tape.actions:
        raise TapeError("The tape restarts a level.")
    playback = Playback(episode, tape)
    for event in playback:
        if isinstance(event, Collected) and event.kind in COMPENSATIONS:
            raise TapeError(f"The tape takes a compensation item on level {playback.game.number}.")
    if playback.game.status is not Status.WON:
        raise TapeError(f"The tape ends on level {playback.game.number} without winning.")
    return tape


def _honest_tape(text: str) -> Tape:
    if not text.strip():
        raise TapeError("There is no tape.")
    tape = read_tape(text)
    if not set(CHEAT_CODES.values()).isdisjoint(tape.actions):
        raise TapeError("The tape uses a cheat.")
    return tape
