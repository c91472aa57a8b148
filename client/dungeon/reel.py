"""Finds the episode that a tape belongs to, and winds the tape either way. It needs no window."""

from pathlib import Path

from client import library
from client.dungeon.shelf import EDITION_FILE, played_elsewhere
from kroz.episode import Episode
from kroz.events import Event, LevelEntered
from kroz.formats.files import FormatError, decode, quoted, read_bytes
from kroz.game import Game
from kroz.saving.replay import Playback
from kroz.saving.tape import Tape, TapeError, read_tape

BOOKMARK_EVERY = 256  # Actions.


class Reel:
    """Raises TapeError if the tape begins beyond the episode."""

    def __init__(self, episode: Episode, tape: Tape) -> None:
        self._playback = Playback(episode, tape)
        self._bookmarks = [self._playback.game.copy()]
        self.length = len(tape.actions)  # It shrinks to where the game departs from the tape, if it does.
        self.fault = ""
        self.level_starts = {0}  # The positions, as far as the tape has been played.

    @property
    def game(self) -> Game:
        return self._playback.game

    @property
    def position(self) -> int:
        return self._playback.position

    @property
    def upcoming(self) -> str:
        """The next action, or nothing at the end."""
        return self._playback.actions[self.position] if self.position < self.length else ""

    def step(self) -> list[Event]:
        try:
            happened = self._playback.step()
        except TapeError as error:
            self.length, self.fault, happened = self.position, str(error), []
        if self.position == len(self._bookmarks) * BOOKMARK_EVERY:
            self._bookmarks.append(self.game.copy())
        if any(isinstance(event, LevelEntered) for event in happened):
            self.level_starts.add(self.position)
        return happened

    def wind_toward(self, goal: int) -> bool:
        """Wind a little way. Returns whether that reached the goal, or the end."""
        bookmark = min(goal // BOOKMARK_EVERY, len(self._bookmarks) - 1)
        if not bookmark * BOOKMARK_EVERY <= self.position <= goal:
            self._playback.game = self._bookmarks[bookmark].copy()
            self._playback.position = bookmark * BOOKMARK_EVERY
        stop = min(goal, self.position + BOOKMARK_EVERY)
        while self.position < stop and self.upcoming:
            self.step()
        return self.position == goal or not self.upcoming


def load_reel(path: Path, episode: Episode | None = None) -> Reel:
    """With no `episode`, use the copy beside the tape, or else one of the same title. Raises FormatError."""
    try:
        tape = read_tape(decode(read_bytes(path)))
        return Reel(episode or _episode_of(tape, path), tape)
    except OSError as error:
        raise FormatError(f"{error.strerror}.", file=str(path)) from error
    except TapeError as error:
        raise FormatError(str(error), file=str(path)) from None
    except FormatError as error:
        raise error.within(file=error.file or str(path)) from None


def _episode_of(tape: Tape, path: Path) -> Episode:
    def named(listings: list[library.Listing]) -> Episode | None:
        episodes = (listing.episode for listing in listings if listing.episode)
        return next((episode for episode in episodes if episode.title.split() == tape.episode.split()), None)

    beside = path.with_name(EDITION_FILE)
    copies = [library.Listing("", beside, library.load(beside))] if beside.is_file() else []
    if episode := named(copies) or named(library.listings()) or named(played_elsewhere([])):
        return episode
    raise TapeError(f"It was recorded in {quoted(tape.episode)}, which is not in {library.folder()}.")
