"""The form for a level's features, or for those that all the levels share."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from client.editor.forms.form import Entry, PreviewedForm
from client.editor.model.draft import Draft, one_line
from client.editor.model.swatches import titled
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.widgets import Choice, Label, Widget
from kroz.features import FEATURES, FLOOR_PATTERNS, PALETTES
from kroz.formats.files import LONGEST_LINE

SCOPES = {False: "This level", True: "Every level that sets no other"}
CHOICES = {"palette": PALETTES, "floor_pattern": FLOOR_PATTERNS} | {
    name: ("on", "off")
    for name, feature in FEATURES.items()
    if isinstance(feature.read(feature.default), bool)
}
TYPED = [name for name in FEATURES if name not in CHOICES]


class FeaturesForm(PreviewedForm):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft, "Features")
        body = self.body
        self._left = body._replace(width=440)
        self._right = Rect(body.x + 460, body.y, body.width - 460, body.height)
        self._shared = False
        self._names: dict[Widget, str] = {}
        self._rows: list[Widget] = []
        self._scope = Choice(self._right.row(0, 36)._replace(width=560), "Set them for", SCOPES, False)
        self._scope.on_change = lambda shared: self.when_sound(partial(self._fill_in, shared), self._stay)
        self.add(self._scope, focus=True)
        self.finish(Rect(self._right.x, body.y + 32, self._right.width, 308))
        self._fill_in(shared=False)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        pointed = (self._names[w] for w in (self.app.controls.hovered, self.focus) if w in self._names)
        name = next(pointed, None)
        note = (
            FEATURES[name].meaning if name else "The level as a player first sees it. Blank means the usual."
        )
        canvas.label(note, self._right._replace(y=self._right.y + 6, height=26), theme.NOTE, "centre")

    @property
    def _settings(self) -> Mapping[str, str]:
        return self.draft.episode.features if self._shared else self.draft.level.features

    def _stay(self) -> None:
        self._scope.value = self._shared

    def _fill_in(self, shared: bool) -> None:
        self._shared = shared
        self.remove(*self._rows)
        before = len(self.widgets)
        usual = {name: feature.default for name, feature in FEATURES.items()}
        usual |= {} if shared else self.draft.episode.features
        for index, name in enumerate(TYPED):
            label, rect = _halves(self._left.row(index, 30, 2.6), 150)
            text, enter = self._settings.get(name, ""), partial(self._set, name)
            entry = Entry(rect, titled(name), text, enter, limit=LONGEST_LINE, blank=usual[name])
            self.add(Label(label, titled(name), theme.SMALL))
            self._names[self.add(entry)] = name
        for index, (name, values) in enumerate(CHOICES.items()):
            label, rect = _halves(self._right.row(index // 2 + 1.35, 29).columns(2, 10)[index % 2], 170)
            options = {"": f"Usual: {usual[name]}"} | {value: titled(value) for value in values}
            choice = _Named(
                rect.inset(0, -2), "", options, self._settings.get(name, ""), partial(self._set, name)
            )
            choice.name = titled(name)
            self.add(Label(label.moved(12, 0), titled(name), theme.SMALL))
            self._names[self.add(choice)] = name
        self._rows = self.widgets[before:]

    def _set(self, name: str, text: str) -> None:
        settings = {**self._settings, name: one_line(text)}
        if settings[name]:
            FEATURES[name].read(settings[name])
        else:
            del settings[name]
        draft, label = self.draft, "change features"
        if self._shared:
            draft.change(label, replace(draft.episode, features=settings), sitting=self.sitting)
        else:
            draft.change_level(label, replace(draft.level, features=settings), sitting=self.sitting)


class _Named(Choice[str]):
    """A choice whose name is a label of its own, in smaller type."""

    name = ""

    def spots(self) -> dict[str, Rect]:
        return {self.name: self.control}


def _halves(rect: Rect, first: float) -> tuple[Rect, Rect]:
    return rect._replace(width=first), Rect(rect.x + first, rect.y, rect.width - first, rect.height)
