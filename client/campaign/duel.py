"""The duel against the Mutant. Importing this loads the compiled rules."""

from dataclasses import replace
from functools import partial

from citadel.match import Match
from citadel.outcomes import Outcome
from citadel.pieces import Side
from client.campaign.confrontation import Confrontation
from client.campaign.saves import Bookmark, Place
from client.duel import saves
from client.duel.contest import Contest
from client.duel.hud.bar import Command
from client.duel.saves import Lineup
from client.duel.standalone import StandaloneScene
from client.ui.scene import Scene
lazy from client.campaign.journey import Journey


class FinalDuel(StandaloneScene):
    """Hands its outcome back to the story."""

    def __init__(self, story: Confrontation, match: Match, level: int) -> None:
        super().__init__(story.app, match, Lineup("good", level))
        self.on_end = partial(story.after_duel, level=level)
        seats = self.table.seats
        seats[Side.EVIL] = replace(seats[Side.EVIL], name=f"The Mutant, level {level}")

    def finish(self, outcome: Outcome) -> None:
        Contest.finish(self, outcome)

    def open_review(self, viewer: Scene) -> None:
        Contest.open_review(self, viewer)  # Over this scene, from which the story goes on.


class CampaignDuel(FinalDuel):
    """Has no menu strip and no undo, and is saved with the campaign."""

    has_strip = False

    def __init__(self, journey: Journey, match: Match, level: int) -> None:
        super().__init__(journey, match, level)
        self._journey = journey

    def commands(self) -> list[Command]:
        return [
            Command("Save", lambda: self._journey.ask_to_save(self.bookmark()), "save"),
            Command("Load", self._journey.ask_to_load, "load"),
            *([] if self.table.match.outcome else [Command("Resign", self.ask_to_resign)]),
            *Contest.commands(self),
        ]

    def bookmark(self) -> Bookmark:
        saved = saves.packed("", self.table.match, self.lineup)
        return Bookmark(
            Place.DUEL, saves.FORMAT.encode(saved), f"turn {saved.turn}, level {self.lineup.level}"
        )

    def store(self) -> None:
        self._journey.autosave(self.bookmark())
