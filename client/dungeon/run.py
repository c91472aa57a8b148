"""One player's way through an episode: the game, its tape, and the entry to each level that it has reached."""

import secrets
from collections.abc import Iterable
from datetime import datetime

from msgspec.structs import replace

from client.dungeon.shelf import AUTOSAVE, Save, Score, Shelf
from client.storage import StorageError
from kroz.actions import Action
from kroz.episode import Episode
from kroz.events import Event
from kroz.game import Entry, Game, Status
from kroz.saving.replay import Recorder
from kroz.saving.snapshot import SnapshotError, resume, take_snapshot
from kroz.saving.tape import Tape


def fresh_seed() -> int:
    return secrets.randbits(32)


class Run:
    """With no shelf, as in a test play, nothing is stored."""

    def __init__(
        self,
        game: Game,
        shelf: Shelf | None,
        *,
        began: datetime | None = None,
        entries: Iterable[Entry] = (),
        tape: Tape | None = None,
        edition: str = "",
    ) -> None:
        self.game, self.shelf = game, shelf
        self._tape_began = datetime.now()
        self.began = began or self._tape_began
        self.entries = {entry.number: entry for entry in (*entries, game.entry)}
        self._recorder = Recorder(game, tape)
        self._edition = edition  # The name of the shelf's copy of the episode, once it has one.

    @classmethod
    def new(cls, episode: Episode, seed: int | None = None) -> Run:
        return cls(Game.new(episode, fresh_seed() if seed is None else seed), Shelf.of(episode))

    @classmethod
    def continued(cls, episode: Episode, save: Save) -> Run:
        """Exactly where the save was made, at no cost, in the edition that it was made in."""
        shelf = Shelf.of(episode)
        kept = shelf.edition(save.edition)
        try:
            game, tape = resume(kept or episode, save.snapshot), save.tape
        except SnapshotError:  # The copy is lost and the level has changed, but its entry still holds.
            game, tape = Game.enter(_having(kept or episode, save.entry), save.entry, fresh_seed()), None
        run = cls(
            game,
            shelf,
            began=save.began,
            entries=save.entries,
            tape=tape,
            edition=save.edition if kept else "",
        )
        if tape:
            run._tape_began = save.tape_began
        return run

    @classmethod
    def restored(cls, episode: Episode, save: Save) -> Run:
        """At the entry to the saved level, for the cost of a restore."""
        shelf = Shelf.of(episode)
        game = Game.restore(
            _having(shelf.edition(save.edition) or episode, save.entry), save.entry, fresh_seed()
        )
        return cls(game, shelf, began=save.began, entries=save.entries)

    @classmethod
    def from_password(cls, episode: Episode, entry: Entry) -> Run:
        return cls(Game.restore(episode, entry, fresh_seed()), Shelf.of(episode))

    def returned_to(self, number: int) -> Run:
        """At the entry to a level reached before, for the cost of a restore."""
        now = self.game.entry
        entry = replace(self.entries[number], restore_cost=now.restore_cost, cheated=now.cheated)
        game = Game.restore(_having(self.game.episode, entry), entry, fresh_seed())
        return Run(game, self.shelf, began=self.began, entries=self.entries.values(), edition=self._edition)

    @property
    def tape(self) -> Tape:
        return self._recorder.tape

    def act(self, action: Action) -> list[Event]:
        happened = self._recorder.act(action)
        self.entries[self.game.number] = self.game.entry
        return happened

    def lengthen(self, episode: Episode) -> None:
        """Go on in an edition that has more levels after the same ones."""
        self.game.world.episode, self._edition = episode, ""

    def keep(self, slot: str = AUTOSAVE) -> None:
        """Store the game, its tape and its score. Raises StorageError."""
        game, shelf = self.game, self.shelf
        if shelf is None:
            return
        self._edition = self._edition or shelf.keep_edition(game.episode)
        entries, snapshot = list(self.entries.values()), take_snapshot(game)
        save = Save(self._edition, self.began, datetime.now(), entries, snapshot, self.tape, self._tape_began)
        shelf.save(slot, save)
        shelf.keep_tape(save)
        if game.score > 0 and not game.cheated:
            shelf.post(Score(self.began, game.score, game.number, game.status is Status.WON))


def _having(episode: Episode, entry: Entry) -> Episode:
    if entry.number > len(episode.levels):
        raise StorageError(f"The save is on level {entry.number}, which {episode.title} no longer has.")
    return episode
