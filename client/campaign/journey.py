"""The campaign from end to end, with a bookmark kept at every step."""

from collections.abc import Mapping
from functools import partial

from citadel.outcomes import Outcome
from citadel.pieces import Side
from client import library
from client.campaign import saves
from client.campaign.confrontation import Confrontation
from client.campaign.saves import AUTOSAVE, BOOKMARK, Bookmark, Place
from client.campaign.slots import LoadDialog, SaveDialog
from client.campaign.story import script
from client.campaign.story.beats import Beat
from client.campaign.story.theatre import Then
from client.duel.preparation import when_ready
from client.dungeon.run import Run
from client.dungeon.screens.saves import opened
from client.dungeon.shelf import AUTOSAVE as DUNGEON_AUTOSAVE
from client.dungeon.shelf import Shelf
from client.dungeon.start import Adventure
from client.storage import StorageError, claim
from client.ui.app import App
from client.ui.dialogs import confirm, tell
from kroz.game import Status
lazy from citadel.match import Match
lazy from client.campaign.duel import CampaignDuel
lazy from client.duel import saves as matches


class Journey(Confrontation):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.episode = library.load(library.CAMPAIGN)
        self.shelf = Shelf.of(self.episode)
        claim(saves.path_of(AUTOSAVE))

    # The ways in.

    def ask_to_begin(self) -> None:
        begin = partial(self.play, script.OPENING, lambda: self.descend(Run.new(self.episode)), "title")
        if saves.is_under_way() or self._is_in_dungeon():
            terms = "It takes the place of the campaign in progress. Saved slots and high scores stay."
            confirm(self.app, "Begin a new campaign?", terms, "Begin anew", begin)
        else:
            begin()

    def resume(self) -> None:
        if saves.is_under_way():
            self.open(AUTOSAVE)
        elif self._is_in_dungeon():
            self.return_to_dungeon()
        else:
            self.ask_to_begin()

    def open(self, slot: str) -> None:
        try:
            loaded = BOOKMARK.load(saves.path_of(slot))
        except StorageError as error:
            self._refuse(error)
            return
        if loaded.notice:
            self.app.toast(loaded.notice, warning=True)
        match loaded.value.place:
            case Place.DUNGEON:
                self.return_to_dungeon()
            case Place.BALCONY:
                self.arrive()
            case Place.DUEL:
                when_ready(self.app, partial(self._return_to_duel, loaded.value, slot))
            case _:
                self.ask()

    def return_to_dungeon(self) -> None:
        if not self.shelf.has(DUNGEON_AUTOSAVE):
            self.descend(Run.new(self.episode))
        elif run := opened(self.app, self.shelf, DUNGEON_AUTOSAVE, partial(Run.continued, self.episode)):
            self.descend(run)

    def _return_to_duel(self, bookmark: Bookmark, slot: str) -> None:
        source = str(saves.path_of(slot))
        try:
            saved = matches.FORMAT.decode(bookmark.match, source)
            match = matches.unpacked(saved, source)
        except StorageError as error:
            self._refuse(error)
            return
        match.assisted |= slot != AUTOSAVE
        self.show(duel := CampaignDuel(self, match, saved.lineup.level))
        duel.keep()

    def _is_in_dungeon(self) -> bool:
        """Whether the dungeon holds an unfinished game, whatever the bookmark says."""
        try:
            return self.shelf.load(DUNGEON_AUTOSAVE).value.snapshot.state.status is not Status.WON
        except StorageError:
            return self.shelf.has(DUNGEON_AUTOSAVE)

    def _refuse(self, error: StorageError) -> None:
        tell(self.app, "The save will not open", str(error))

    # The story, step by step.

    def descend(self, run: Run) -> None:
        self.show(Adventure(self.app, self.episode, run, lambda _scene: self.arrive()))
        self._mark(Place.DUNGEON)

    def arrive(self) -> None:
        self._mark(Place.BALCONY)
        super().arrive()

    def ask(self, question: Beat = script.QUESTION) -> None:
        self._mark(Place.QUESTION)
        super().ask(question)

    def answers(self) -> Mapping[str, Then]:
        return {**super().answers(), "Save": lambda: self.ask_to_save(Bookmark(Place.QUESTION))}

    def pause_choices(self) -> Mapping[str, Then]:
        return {"Load": self.ask_to_load, **super().pause_choices()}

    def begin_duel(self, level: int) -> None:
        self.show(duel := CampaignDuel(self, Match(), level))
        duel.keep()

    def after_duel(self, outcome: Outcome, level: int) -> None:
        """A won duel stays bookmarked until its ending has been seen."""
        if outcome.winner is not Side.GOOD:
            self._mark(Place.QUESTION)
        super().after_duel(outcome, level)

    def conclude(self, last: Beat) -> None:
        if saves.is_unlocked():  # If that could not be stored, Continue leads to another try.
            self._mark(Place.FINISHED)
        super().conclude(last)

    # Saving.

    def ask_to_save(self, bookmark: Bookmark) -> None:
        self.app.push(SaveDialog(self.app, bookmark))

    def ask_to_load(self) -> None:
        self.app.push(LoadDialog(self))

    def autosave(self, bookmark: Bookmark) -> None:
        """Raises StorageError."""
        BOOKMARK.save(saves.path_of(AUTOSAVE), bookmark)

    def _mark(self, place: Place) -> None:
        self.try_to_store(partial(self.autosave, Bookmark(place)))
