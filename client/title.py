"""The title screen. A way to play joins it by adding a line to ENTRIES."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from assets import ASSETS
from client import music, records
from client.campaign import start as campaign
from client.campaign.saves import has_begun, is_under_way, is_unlocked
from client.duel import start
from client.duel.preparation import compiling
from client.duel.screens.rules import RulesScreen
from client.lan.start import open_lan
from client.options import Options
from client.records import start as replays
from client.teaching.start import open_school
from client.ui import theme
from client.ui.app import App
from client.ui.backdrop import Backdrop
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.scene import Scene
from client.ui.widgets import Button
lazy from client.dungeon.screens.episodes import EpisodeList
lazy from client.dungeon.start import open_file
lazy from client.editor.scene import open_editor
lazy from client.endless.lobby import Lobby

PICTURE = ASSETS / "art" / "title.svg"
MENU = Rect(84, 138, 300, 372)
LESSER_MENU, LESSER_COLUMNS = Rect(84, 62, 300, 62), 3
NAME = theme.Style("display", 78, theme.GOLD)
ENTRY = theme.Style("display", 20)
LESSER_ENTRY = theme.Style("display", 15)
IDLE_BEFORE_DEMO = 60  # Seconds.


@dataclass(frozen=True)
class Entry:
    """What `open` needs should be imported lazily, so that the title appears at once."""

    text: str
    note: str
    open: Callable[[App], object]
    offered: Callable[[], bool] = lambda: True


def _episodes(app: App) -> None:
    app.push(EpisodeList(app))


def _editor(app: App) -> None:
    open_editor(app)


def _endless(app: App) -> None:
    app.push(Lobby(app))


ENTRIES = [
    Entry("Continue", "Go back to the campaign, exactly where you left it.", campaign.resume, is_under_way),
    Entry("New Campaign", "Forty levels down, the Evil Mutant is waiting.", campaign.new_campaign),
    Entry("Load Campaign", "Open a saved slot, or see the high scores.", campaign.load, has_begun),
    Entry(
        "Final Confrontation",
        "Face the Mutant again, without the dungeon.",
        campaign.final_confrontation,
        is_unlocked,
    ),
    Entry(
        "Continue duel", "Go back to the match that you left unfinished.", start.resume, start.has_unfinished
    ),
    Entry("Learn", "Short lessons in the duel, and puzzles.", open_school),
    Entry("Duel", "Face the computer, or a friend at this screen.", start.new_game),
    Entry("Load duel", "Open a saved match.", start.load, start.has_saves),
    Entry("LAN match", "Play a friend on another computer, or watch.", open_lan),
    Entry("Endless", "A dungeon without a bottom, from a seed that you can share.", _endless),
    Entry("Episodes", "Play the original Kroz games, or a friend’s dungeon.", _episodes),
]
# In smaller type, in rows under the others.
LESSER_ENTRIES = [
    Entry("Records", "Your wins and losses, and every finished match to watch again.", replays.browse),
    Entry("Editor", "Make levels of your own, and prove that they can be won.", _editor),
    Entry("Demo", "Watch the computer play itself.", start.demo),
    Entry("Rules", "How the duel is played, with pictures.", lambda app: app.push(RulesScreen(app))),
    Entry("Options", "Screen, sound, warnings and controls.", lambda app: app.push(Options(app))),
    Entry("Quit", "", App.quit),
]


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._notes: dict[Button, str] = {}
        self._attended = True
        self.backdrop = Backdrop(app, PICTURE)

    def on_show(self) -> None:
        last = self.focus.text if self.focus else None
        self.remove(*self._notes)
        entries = [entry for entry in ENTRIES if entry.offered()]
        pitch = min(50, MENU.height / len(entries))
        self._notes = {}
        for index, entry in enumerate(entries):
            self._offer(entry, MENU.row(index, pitch - 2, 2), ENTRY, focus=not index or entry.text == last)
        for index, entry in enumerate(LESSER_ENTRIES):
            row, column = divmod(index, LESSER_COLUMNS)
            rect = LESSER_MENU.row(row, 30, 2).columns(LESSER_COLUMNS)[column]
            self._offer(entry, rect, LESSER_ENTRY, focus=entry.text == last)
        self.app.controls.idle = 0
        music.play(self.app, "title")

    def _offer(self, entry: Entry, rect: Rect, style: theme.Style, *, focus: bool) -> None:
        button = Button(rect, entry.text, partial(entry.open, self.app), look="flat", style=style)
        self._notes[self.add(button, focus=focus)] = entry.note

    def on_drop(self, paths: list[Path]) -> None:
        (replays.open_file if paths[0].suffix.lower() == records.SUFFIX else open_file)(self.app, paths[0])

    def on_blur(self) -> None:
        self._attended = False

    def update(self, dt: float) -> None:
        child = compiling()  # A first launch gets on with this while the player reads the menu.
        idle = self.app.controls.idle
        self._attended |= idle <= dt
        if idle > IDLE_BEFORE_DEMO and self._attended and self.app.top is self and (not child or child.done):
            start.demo(self.app, attract=True)

    def draw(self, canvas: Canvas) -> None:
        self.backdrop.draw(canvas)
        canvas.glow(Rect(MENU.x, -200, MENU.width, 1120), theme.faded(theme.NIGHT, 0.8), 150)
        x = MENU.centre[0]
        canvas.text("Citadel", x + 2, 607, NAME.tinted((0, 0, 0, 200)), "centre")
        canvas.text("Citadel", x, 610, NAME, "centre")
        canvas.rule(MENU.x, 558, MENU.width)
        canvas.rule(MENU.x, LESSER_MENU.top + 7, MENU.width)
        canvas.text(
            "The dungeon, and the duel at its end", x, 534, theme.NOTE.tinted(theme.PARCHMENT), "centre"
        )
        note = next((note for button, note in self._notes.items() if button.lit), "")
        canvas.paragraph(note, Rect(MENU.x - 30, 0, MENU.width + 60, 58), theme.NOTE, "centre")
