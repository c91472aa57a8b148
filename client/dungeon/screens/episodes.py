"""The list of episodes, with a look at the chosen one and the ways into it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from ai.endless import seed_of
from client import library
from client.dungeon import start
from client.dungeon.run import Run
from client.dungeon.screens.guide import Guide
from client.dungeon.screens.importing import ImportDialog
from client.dungeon.screens.saves import RestoreDialog
from client.dungeon.screens.scores import HighScores
from client.dungeon.screens.tapes import TapeList
from client.dungeon.shelf import AUTOSAVE, Shelf, played_elsewhere
from client.dungeon.view.field import Field
from client.dungeon.view.looks import icon
from client.dungeon.view.picture import as_played
from client.library import Listing
from client.storage import StorageError
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.files import FilePicker
from client.ui.geometry import SCREEN, Rect
from client.ui.scene import Scene
from client.ui.widgets import Button, ListBox, Row
from client.wording import counted
from kroz.episode import Episode
from kroz.game import Game, Status
from kroz.kinds import Kind

LIST = Rect(36, 96, 380, 532)
PAGE = Rect(440, 96, 804, 532)
PREVIEW = Rect(PAGE.x + 10, PAGE.y + 76, PAGE.width - 20, 384)
PARADE = (Kind.BLUE, Kind.GREEN, Kind.RED, Kind.PLAYER, Kind.GEM, Kind.KEY, Kind.STAIRS)
WELCOME = (
    "An episode is a dungeon of many levels, in one file.\n"
    "Import the original Kroz games, or drop a friend’s episode on this window."
)


def _find_episodes() -> list[Listing]:
    """The campaign and the endless dungeon have entrances of their own, so they are left out."""
    installed = library.listings()
    played = played_elsewhere([listing.episode for listing in installed if listing.episode])
    played = [listing for listing in played if not (listing.episode and seed_of(listing.episode))]
    return [listing for listing in (*installed, *played) if listing.path != library.CAMPAIGN_PATH]


def _draw_welcome(canvas: Canvas) -> None:
    places = Rect.around(PAGE.centre[0], PAGE.centre[1] + 50, 600, 94).columns(len(PARADE), 16)
    for kind, rect in zip(PARADE, places, strict=True):
        canvas.picture(icon(kind), rect)
    canvas.paragraph(WELCOME, PAGE._replace(height=PAGE.height / 2 - 30), align="centre")


class EpisodeList(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._listings: dict[Path, Listing] = {}
        self._preview: Field | None = None
        self._progress = ""
        self._list: ListBox[Path] = ListBox(
            LIST, on_select=lambda _: self._choose(), on_choose=lambda _: self._play(), row_height=40
        )
        self._list.empty = "Looking for episodes…"
        self.add(self._list, focus=True)
        ways_in = {
            "Play": self._play,
            "New game": lambda: self._with_episode(lambda episode: start.new_game(app, episode)),
            "Restore": lambda: self._with_episode(self._restore),
            "High scores": lambda: self._with_episode(lambda e: app.push(HighScores(app, Shelf.of(e)))),
            "Tapes": lambda: self._with_episode(lambda episode: app.push(TapeList(app, Shelf.of(episode)))),
        }
        places = Rect(PAGE.x + 24, PAGE.y + 22, PAGE.width - 48, 42).columns(len(ways_in), 10)
        self._ways_in = [
            self.add(Button(rect, *way)) for rect, way in zip(places, ways_in.items(), strict=True)
        ]
        self._ways_in[0].look = "primary"
        others = {
            "Back": self.close,
            "Import the originals": lambda: app.push(ImportDialog(app)),
            "Open a file": self._pick_file,
            "Help and guide": lambda: app.push(Guide(app)),
        }
        places = Rect(LIST.x, 30, PAGE.right - LIST.x, 42).columns(len(others), 24)
        for rect, other in zip(places, others.items(), strict=True):
            self.add(Button(rect, *other))

    def on_show(self) -> None:
        self._choose()
        self.app.in_background(_find_episodes, self._list_episodes)

    def on_action(self, action: str) -> bool:
        if action == "back":
            self.close()
        return action == "back"

    def on_drop(self, paths: list[Path]) -> None:
        start.open_file(self.app, paths[0])

    def update(self, dt: float) -> None:
        if self._preview:
            self._preview.update(dt)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(SCREEN, theme.STONE_DARK, lower=theme.NIGHT)
        canvas.text("Episodes", SCREEN.centre[0], 674, theme.TITLE, "centre")
        canvas.panel(PAGE)
        listing, heading = self._listing, PAGE.inset(24, 14).row(0, 36)
        if listing is None:
            _draw_welcome(canvas)
            return
        canvas.label(listing.title, heading._replace(width=520), theme.HEADING)
        if listing.episode is None:
            canvas.paragraph(listing.fault, PAGE.inset(24, 70), theme.BODY.tinted(theme.WARNING))
            return
        canvas.label(self._progress, heading, theme.BOLD, "right")
        about = "  ·  ".join(filter(None, (listing.episode.author, listing.episode.description)))
        canvas.label(about, heading.row(0, 24).moved(0, -34), theme.NOTE)
        if self._preview:
            self._preview.draw(canvas)

    @property
    def _listing(self) -> Listing | None:
        return self._listings.get(self._list.value) if self._list.value else None

    def _list_episodes(self, listings: list[Listing]) -> None:
        def length(episode: Episode | None) -> str:
            return counted(len(episode.levels), "level") if episode else "faulty"

        if self in self.app.scenes:
            self._listings = {listing.path: listing for listing in listings}
            self._list.empty = "You have no episodes yet."
            self._list.set_rows([Row(each.path, each.title, length(each.episode)) for each in listings])
            self._choose()

    def _choose(self) -> None:
        episode = self._listing.episode if self._listing else None
        for button in self._ways_in:
            button.visible = episode is not None
        if episode is None:
            return
        shelf, game, self._progress = Shelf.of(episode), Game.new(episode, seed=0), ""
        self._ways_in[0].text = "Continue" if shelf.has(AUTOSAVE) else "Play"
        self._ways_in[1].enabled = shelf.has(AUTOSAVE)
        with suppress(StorageError):  # Choosing Continue gives the reason.
            game = Run.continued(episode, shelf.load(AUTOSAVE).value).game
            if game.status is Status.WON:
                self._ways_in[0].text, self._ways_in[1].enabled = "Play again", False
            self._progress = (
                f"{'Won' if game.status is Status.WON else f'Level {game.number}'}, {game.score:,} points"
            )
        self._preview = self._preview or Field(self.app, PREVIEW, as_played(game))
        self._preview.alive = False
        self._preview.show(as_played(game))

    def _with_episode(self, act: Callable[[Episode], object]) -> None:
        if self._listing and self._listing.episode:
            act(self._listing.episode)

    def _play(self) -> None:
        self._with_episode(lambda episode: start.play(self.app, episode))

    def _restore(self, episode: Episode) -> None:
        app = self.app
        app.push(RestoreDialog(app, episode, lambda run: app.push(start.Adventure(app, episode, run))))

    def _pick_file(self) -> None:
        opening = partial(start.open_file, self.app)
        self.app.push(
            FilePicker(self.app, "Open an episode or a tape", opening, suffixes=(".xml", ".txt", ".tape"))
        )
