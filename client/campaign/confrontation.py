"""The Final Confrontation: which scene follows which, from the balcony to the ending."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from citadel.outcomes import Outcome
from citadel.pieces import Side
from client import music
from client.campaign import saves
from client.campaign.challenge import Challenge
from client.campaign.story import script
from client.campaign.story.beats import Beat
from client.campaign.story.theatre import Theatre, Then
from client.duel.preparation import when_ready
from client.options import Options
from client.storage import StorageError
from client.ui.app import App
from client.ui.dialogs import Menu
from client.ui.scene import Scene
lazy from citadel.match import Match
lazy from client.campaign.duel import FinalDuel

HALL_TUNE = "sanctum"


class Confrontation:
    """By itself this is the stand-alone game, whose duel has the menu strip and is saved like any other."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.scene: Scene | None = None  # The one that this has open.

    def arrive(self) -> None:
        self.play(script.GREETING, self.ask)

    def ask(self, question: Beat = script.QUESTION) -> None:
        theatre = self._theatre(HALL_TUNE)
        theatre.ask(question, self.answers(), self._pause)
        theatre.rehearse([script.ACCEPTED[0], script.REFUSED[0]])

    def answers(self) -> Mapping[str, Then]:
        return {
            "Yes": partial(self.play, script.ACCEPTED, self._choose_level),
            "No": partial(self._roast, script.REFUSED),
        }

    def pause_choices(self) -> Mapping[str, Then]:
        return {"Options": lambda: self.app.push(Options(self.app)), "Leave": self.leave}

    def begin_duel(self, level: int) -> None:
        """Called only once the compiled rules are ready."""
        self.show(FinalDuel(self, Match(), level))

    def after_duel(self, outcome: Outcome, level: int) -> None:
        if outcome.winner is Side.GOOD:
            last = script.THE_END if saves.is_unlocked() else script.UNLOCKED
            self.try_to_store(partial(saves.record_victory, level))
            self.play(script.ENDING, partial(self.conclude, last), "title")
        else:
            self._roast(script.LOST if outcome.winner else script.DRAWN)

    def conclude(self, last: Beat) -> None:
        self._theatre("title").ask(last, {"Finish": self.leave}, self.leave)

    def play(self, beats: Sequence[Beat], then: Then, tune: str = HALL_TUNE) -> None:
        self._theatre(tune).play(beats, then)

    def show(self, scene: Scene) -> None:
        if self.scene and self.scene in self.app.scenes:
            self.app.replace(self.scene, scene)
        else:
            self.app.push(scene)
        self.scene = scene

    def leave(self) -> None:
        if self.scene:
            self.scene.close()

    def try_to_store(self, write: Callable[[], object]) -> None:
        """A full disk must not stop the story, so it only warns."""
        try:
            write()
        except StorageError as error:
            self.app.toast(f"Your progress was not saved. {error}", warning=True)

    def _theatre(self, tune: str) -> Theatre:
        music.play(self.app, tune)
        if isinstance(self.scene, Theatre):
            return self.scene
        self.show(theatre := Theatre(self.app))
        return theatre

    def _roast(self, beats: Sequence[Beat]) -> None:
        self.play(beats, partial(self.ask, script.QUESTION_AGAIN))

    def _choose_level(self) -> None:
        def begin(level: int) -> None:
            when_ready(self.app, partial(self.begin_duel, level))

        self.app.push(Challenge(self.app, begin, on_cancel=self.ask))

    def _pause(self) -> None:
        self.app.push(Menu(self.app, "Paused", {"Resume": None, **self.pause_choices()}))
