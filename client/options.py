"""The options screen. A feature joins it by adding a page to PAGES."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from client.duel.preferences import GENTLE_LEVELS, DuelPreferences
from client.dungeon.play.options import speed_slider
from client.settings import Section
from client.ui import theme
from client.ui.app import App
from client.ui.bindings import keymap_names
from client.ui.dialogs import Dialog, KeyHelp
from client.ui.geometry import Rect
from client.ui.widgets import Button, Choice, Label, ListBox, Row, Slider, Toggle, Widget

# Makes a page's widgets, taking a rectangle for each from the iterator.
type Page = Callable[[App, Iterator[Rect]], list[Widget]]

SPEEDS = {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Very fast", 8.0: "Almost instant"}
LAST_SEEN = {"easy": f"Up to level {GENTLE_LEVELS}", "always": "Always", "never": "Never"}


def setter(app: App, section: type[Section], name: str) -> Callable[[object], None]:
    return lambda value: app.settings.change(section, **{name: value})


def _general(app: App, rows: Iterator[Rect]) -> list[Widget]:
    def change(name: str) -> Callable[[object], None]:
        return lambda value: app.change_general(**{name: value})

    now = app.general
    calm = "No shaking or flashing."
    return [
        Toggle(next(rows), "Full screen", now.full_screen, change("full_screen")),
        Choice(next(rows), "Animation speed", SPEEDS, now.animation_speed, change("animation_speed")),
        Toggle(next(rows), "Reduced motion", now.reduced_motion, change("reduced_motion"), tooltip=calm),
        Slider(next(rows), "Effects", now.effects_volume, change("effects_volume")),
        Slider(next(rows), "Music", now.music_volume, change("music_volume")),
    ]


def _duel(app: App, rows: Iterator[Rect]) -> list[Widget]:
    now, change = app.settings.get(DuelPreferences), partial(setter, app, DuelPreferences)
    threats = "Marks the enemy mage's lines, its flyer's reach, and any door that it could take."
    seen = "Pale figures remind Good where each Grue and the Wall were last seen."
    return [
        Toggle(next(rows), "Show threats", now.show_threats, change("show_threats"), tooltip=threats),
        Toggle(next(rows), "Ask before exposing my mage", now.warn_of_bolts, change("warn_of_bolts")),
        Choice(
            next(rows), "Mark what was last seen", LAST_SEEN, now.last_seen, change("last_seen"), tooltip=seen
        ),
        Toggle(next(rows), "Top-down view", now.top_down, change("top_down")),
    ]


def _controls(app: App, rows: Iterator[Rect]) -> list[Widget]:
    def show(name: str) -> None:
        app.push(KeyHelp(app, name))

    return [
        Button(next(rows).inset(60, 2), app.keymap(name).title, partial(show, name))
        for name in keymap_names()
    ]


PAGES: dict[str, Page] = {
    "General": _general,
    "Duel": _duel,
    "Adventure": lambda app, rows: [speed_slider(app, next(rows))],
    "Controls": _controls,
}


class Options(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Options", 820, 540)
        self._page: list[Widget] = []
        rows = [Row(page, title) for title, page in PAGES.items()]
        contents = Rect(self.body.x, self.body.y + 30, 180, self.body.height - 30)
        self.add(ListBox(contents, rows, on_select=self._show, row_height=44), focus=True)
        where = f"Kept in {app.settings.path}"
        self.add(Label(self.body._replace(height=22), where, theme.SMALL.tinted(theme.DISABLED), "centre"))
        self.buttons({"Done": self.cancel})
        self._show(rows[0].value)

    def _show(self, page: Page) -> None:
        sheet = Rect(self.body.x + 200, self.body.y, self.body.width - 200, self.body.height)
        self.remove(*self._page)
        self._page = [self.add(widget) for widget in page(self.app, (sheet.row(n, 46, 4) for n in count()))]
