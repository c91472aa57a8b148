"""A route from the title to every kind of scene, whatever the home folder holds. For the soak and the monkey."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import NamedTuple

import client.ui  # noqa: F401  (sets pyglet's options, which must come before the imports below)

# isort: split
from ai.endless import deepened, undug
from ai.levels import LEVELS
from ai.puzzles.collection import puzzles
from citadel.match import Match
from client import library
from client.campaign import slots
from client.campaign.challenge import Challenge
from client.campaign.confrontation import Confrontation
from client.campaign.duel import CampaignDuel, FinalDuel
from client.campaign.journey import Journey
from client.campaign.story import script
from client.campaign.story.theatre import Theatre
from client.duel import start as duel
from client.duel.demo import DemoScene, _Casting
from client.duel.preferences import Programme, Sides
from client.duel.preparation import _Preparing
from client.duel.saves import Lineup
from client.duel.screens.ending import Ending
from client.duel.screens.handover import Handover
from client.duel.screens.new_game import NewGame
from client.duel.screens.rules import RulesScreen
from client.duel.shelf import Shelf
from client.duel.standalone import StandaloneScene
from client.dungeon.play.menus import _Column, _Death
from client.dungeon.play.tablet import Tablet
from client.dungeon.run import Run
from client.dungeon.screens.episodes import EpisodeList
from client.dungeon.screens.guide import Guide
from client.dungeon.screens.importing import ImportDialog
from client.dungeon.screens.saves import RestoreDialog, SaveDialog
from client.dungeon.screens.scores import HighScores
from client.dungeon.screens.tapes import TapeList, TapeViewer
from client.dungeon.shelf import Shelf as DungeonShelf
from client.dungeon.start import Adventure, Trial
from client.editor.forms.counts import CountsForm
from client.editor.forms.episode import EpisodeForm
from client.editor.forms.features import FeaturesForm
from client.editor.forms.scripts import ScriptsForm
from client.editor.model.manuscript import Manuscript
from client.editor.scene import Editor
from client.editor.trials import Survey
from client.endless.lobby import Lobby as EndlessLobby
from client.endless.scene import Digging, EndlessScene, Entrance
from client.lan import entering
from client.lan.drop_in import DropInScene
from client.lan.preferences import LanPreferences
from client.lan.scene import LanScene
from client.lan.screens.briefing import Briefing
from client.lan.screens.chat import Chat
from client.lan.screens.lobby import Lobby
from client.lan.screens.menu import LanMenu
from client.lan.screens.players import Players
from client.lan.visit import Visit
from client.options import Options
from client.records.listing import Listing
from client.records.take_over import TakeOver
from client.records.viewer import Viewer
from client.teaching.lessons import lessons
from client.teaching.puzzles import PuzzleScene
from client.teaching.school import School
from client.teaching.tutorial import LessonScene
from client.title import Title
from client.ui.app import App
from client.ui.dialogs import Dialog, KeyHelp, Menu, Prompt, Question
from client.ui.files import FilePicker
from client.ui.scene import Scene
from client.ui.widgets import Button
from kroz.actions import Action
from kroz.episode import Episode
from kroz.events import Said
from kroz.game import Game
from kroz.kinds import Kind
from kroz.saving.tape import read_tape
from net.messages import Ready, Terms

STEP = 0.25  # Seconds of the game's time.
PATIENCE = 120  # Real seconds.
ENDLESS_SEED = "soak"


@cache
def _campaign() -> Episode:
    return library.load(library.CAMPAIGN)


@cache
def _first_chapter() -> Episode:
    return deepened(undug(ENDLESS_SEED))


class Tour:
    """`chance` picks the levels, lessons and positions. `others` are the LAN's other players, on loopback."""

    def __init__(self, app: App, chance: Random) -> None:
        self.app, self.chance = app, chance
        self.others: list[Visit] = []

    def follow(self, route: Route) -> None:
        self.go_home()
        route.first(self)
        for words in route.buttons:
            self.choose(words)
        self.reach(route.scene)

    def go_home(self) -> None:
        """Close everything over the title, asking nothing."""
        app = self.app
        if not app.scenes:
            app.push(Title(app))
        while len(app.scenes) > 1:
            app.remove(app.scenes[1])
        self.dismiss_others()

    def dismiss_others(self) -> None:
        while self.others:
            self.others.pop().leave()

    def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"stuck at {[type(scene).__name__ for scene in self.app.scenes]}")
            self.app.step(STEP)
            for other in self.others:
                other.session.poll()
            time.sleep(0.002)

    def reach[S: Scene](self, kind: type[S]) -> S:
        self.until(lambda: type(self.app.top) is kind)
        assert isinstance(self.app.top, kind)
        return self.app.top

    def choose(self, words: str) -> None:
        def found() -> list[Button]:
            buttons = (widget for widget in self.app.top.widgets if isinstance(widget, Button))
            return [button for button in buttons if button.text == words and button.enabled]

        self.until(found)
        found()[0].on_click()

    def show[S: Scene](self, scene: S) -> S:
        self.app.push(scene)
        return scene

    def title(self) -> None:
        """Every route begins there."""

    # The duel.

    def preparing(self) -> None:
        self.show(_Preparing(self.app, self.duel))

    def duel(self, side: Sides = "good") -> StandaloneScene:
        match = Match(seed=self.chance.randrange(2**32))
        for _ in range(self.chance.randrange(2, 12)):
            match.play(self.chance.choice(match.view(match.to_move).legal_moves))
        return self.show(StandaloneScene(self.app, match, Lineup(side, 1)))

    def handover(self) -> None:
        scene = self.duel("both")
        scene.table.viewer = scene.table.match.to_move.other

    def lost_duel(self) -> None:
        self.duel().table.resign()

    def demo(self) -> None:
        duel.demo(self.app, Programme(good_level=1, evil_level=2, seed=self.chance.randrange(1000)))

    def lesson(self) -> None:
        self.show(LessonScene(self.app, self.chance.randrange(len(lessons()))))

    def puzzle(self) -> None:
        self.show(PuzzleScene(self.app, self.chance.randrange(len(puzzles()))))

    # The campaign.

    def story(self) -> None:
        journey = Journey(self.app)
        journey.play(self.chance.choice((script.OPENING, script.GREETING, script.ENDING)), journey.ask)

    def question(self) -> None:
        Journey(self.app).ask()

    def challenge(self) -> None:
        Confrontation(self.app)._choose_level()

    def campaign_duel(self) -> None:
        Journey(self.app).begin_duel(1)

    def final_duel(self) -> None:
        Confrontation(self.app).begin_duel(1)

    def campaign_slots(self) -> None:
        Journey(self.app).ask_to_load()

    # The dungeon.

    def dungeon(self) -> None:
        episode = _campaign()
        game = Game.new(episode, 1, self.chance.randint(1, len(episode.levels)))
        self.show(Adventure(self.app, episode, Run(game, DungeonShelf.of(episode))))

    def paused_dungeon(self) -> None:
        """On the second level, so that there is one to go back to."""
        episode = _campaign()
        tape = read_tape(episode.level(1).tape)
        run = Run(Game.enter(episode, tape.entry, tape.seed), DungeonShelf.of(episode))
        for action in tape.actions:
            run.act(Action(action))
        self.show(Adventure(self.app, episode, run)).menus.pause()

    def death(self) -> None:
        episode = _campaign()
        run = Run.new(episode, 1)
        run.game.world.die(Kind.BLUE)
        self.show(Adventure(self.app, episode, run))

    def tablet(self) -> None:
        self.dungeon()
        self.show(Tablet(self.app, Said("The stairs are to the east.\n" * self.chance.randint(1, 40))))

    def tapes(self) -> None:
        self.show(TapeList(self.app, DungeonShelf.of(_campaign())))

    def entrance(self) -> None:
        self.show(Entrance(self.app, ENDLESS_SEED))

    def endless(self, *, at_the_bottom: bool = False) -> None:
        episode = _first_chapter()
        game = Game.new(episode, 1, len(episode.levels) if at_the_bottom else 1)
        self.show(EndlessScene(self.app, episode, Run(game, DungeonShelf.of(episode))))

    def editor(self, action: str = "") -> None:
        levels = tuple(self.chance.sample(_campaign().levels, 2))
        editor = self.show(Editor(self.app, Manuscript(replace(_campaign(), title="Two", levels=levels))))
        if action:
            editor.do(action)

    # The LAN.

    def call(self, *, watch: bool = False, briefed: bool = True) -> None:
        """A friend hosts as Good, and the window dials."""
        self.app.settings.change(LanPreferences, briefed=briefed)
        self.others.append(host := Visit.host("Host", 0, Terms(), LEVELS[0]))
        self.until(lambda: host.session.welcome)
        assert host.session.welcome
        code = host.session.welcome.watch_code if watch else host.code
        entering.enter(self.app, partial(Visit.join, host.session.address, code, "Guest", watch=watch))

    def host(self) -> None:
        self.app.settings.change(LanPreferences, briefed=True)
        entering.host(self.app, "Host", 0)
        self.admit(self.reach(Lobby).visit)

    def admit(self, visit: Visit) -> None:
        self.others.append(guest := Visit.join(visit.session.address, visit.code, "Friend"))
        self.until(lambda: guest.session.table)

    def play_as_host(self) -> None:
        self.host()
        self._agree()

    def play_as_guest(self) -> None:
        self.call()
        self._agree()

    def spectate(self) -> None:
        self.call(watch=True)
        self.admit(self.others[0])
        self._agree()

    def drop_in(self) -> None:
        self.app.settings.change(LanPreferences, briefed=True, port=0)
        self.duel(self.chance.choice(("good", "evil")))
        self.choose("Invite")
        self.admit(self.reach(Players).visit)

    def _agree(self) -> None:
        lobby = self.reach(Lobby)
        self.until(lambda: all(other.session.table for other in self.others))
        assert lobby.session.table
        for other in self.others:
            other.session.send(Ready(lobby.session.table.terms))
        if lobby.session.seat is not None:
            self.choose("Ready")


class Route(NamedTuple):
    """Do `first` at the title, and then press the `buttons`."""

    scene: type[Scene]
    first: Callable[[Tour], object]
    buttons: tuple[str, ...] = ()


def _editing(scene: type[Scene], action: str) -> Route:
    return Route(scene, partial(Tour.editor, action=action))


ROUTES = (
    Route(Title, Tour.title),
    Route(Options, Tour.title, ("Options",)),
    Route(RulesScreen, Tour.title, ("Rules",)),
    Route(NewGame, Tour.title, ("Duel",)),
    Route(_Preparing, Tour.preparing),
    Route(StandaloneScene, Tour.duel),
    Route(Handover, Tour.handover),
    Route(Question, Tour.duel, ("Resign",)),
    Route(Prompt, Tour.duel, ("Save",)),
    Route(Shelf, Tour.duel, ("Load",)),
    Route(Ending, Tour.lost_duel),
    Route(Viewer, Tour.lost_duel, ("Review",)),
    Route(TakeOver, Tour.lost_duel, ("Review", "Take over")),
    Route(Listing, Tour.title, ("Records",)),
    Route(DemoScene, Tour.demo),
    Route(_Casting, Tour.demo, ("Players",)),
    Route(School, Tour.title, ("Learn",)),
    Route(LessonScene, Tour.lesson),
    Route(PuzzleScene, Tour.puzzle),
    Route(Theatre, Tour.story),
    Route(slots.SaveDialog, Tour.question, ("Save",)),
    Route(Challenge, Tour.challenge),
    Route(CampaignDuel, Tour.campaign_duel),
    Route(FinalDuel, Tour.final_duel),
    Route(slots.LoadDialog, Tour.campaign_slots),
    Route(Adventure, Tour.dungeon),
    Route(Tablet, Tour.tablet),
    Route(_Death, Tour.death),
    Route(_Column, Tour.paused_dungeon),
    Route(SaveDialog, Tour.paused_dungeon, ("Save",)),
    Route(RestoreDialog, Tour.paused_dungeon, ("Restore, or enter a password",)),
    Route(Dialog, Tour.paused_dungeon, ("Go back to an earlier level",)),
    Route(HighScores, Tour.campaign_slots, ("High scores",)),
    Route(TapeList, Tour.tapes),
    Route(EpisodeList, Tour.title, ("Episodes",)),
    Route(Guide, Tour.title, ("Episodes", "Help and guide")),
    Route(ImportDialog, Tour.title, ("Episodes", "Import the originals")),
    Route(FilePicker, Tour.title, ("Episodes", "Open a file")),
    Route(EndlessLobby, Tour.title, ("Endless",)),
    Route(Entrance, Tour.entrance),
    Route(EndlessScene, Tour.endless),
    Route(Digging, partial(Tour.endless, at_the_bottom=True)),
    Route(Editor, Tour.editor),
    _editing(Menu, "file"),
    _editing(KeyHelp, "help"),
    _editing(FeaturesForm, "features"),
    _editing(CountsForm, "counts"),
    _editing(ScriptsForm, "scripts"),
    _editing(EpisodeForm, "episode"),
    _editing(Survey, "check_all"),
    _editing(Trial, "play"),
    _editing(TapeViewer, "watch"),
    Route(LanMenu, Tour.title, ("LAN match",)),
    Route(entering.Connecting, Tour.call),
    Route(Briefing, partial(Tour.call, briefed=False)),
    Route(Lobby, Tour.call),
    Route(Lobby, Tour.host),
    Route(LanScene, Tour.play_as_host),
    Route(LanScene, Tour.play_as_guest),
    Route(LanScene, Tour.spectate),
    Route(Chat, Tour.play_as_guest, ("Chat",)),
    Route(Players, Tour.play_as_host, ("Players",)),
    Route(DropInScene, Tour.drop_in),
)
