"""The toolbar and the sidebar's buttons. Each does an action of the keymap."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from assets import ASSETS
from client.editor.model.workbench import Tool
from client.editor.view.layout import TOOLBAR
from client.ui import fonts, theme
from client.ui.bindings import Keymap
from client.ui.canvas import Canvas, Recording
from client.ui.geometry import Rect
from client.ui.widgets import Button

ICONS = ASSETS / "art" / "editor"
WORDS = theme.Style("display", 14)

# Actions with no words have an icon of their name.
_TOOLBAR: list[Mapping[str, str]] = [
    {"file": "File", "save": "", "undo": "", "redo": ""},
    dict.fromkeys([*Tool, "mirror", "flip"], ""),
    {"main": "Objects", "text": "Text", "colour": "Colour", "fields": "Fields"},
    dict.fromkeys(["characters", "zoom_out", "zoom_in"], ""),
    {"play": "Play", "play_here": "From cursor", "solve": "Solve"},
    {"help": ""},
]
_SIDEBAR: list[tuple[Rect, Mapping[str, str]]] = [
    (
        Rect(8, 464, 224, 30),
        dict.fromkeys(
            ["add_level", "copy_level", "rename_level", "raise_level", "lower_level", "delete_level"], ""
        ),
    ),
    (Rect(8, 430, 224, 29), {"features": "Features", "counts": "Counts"}),
    (Rect(8, 397, 224, 29), {"scripts": "Scripts", "episode": "Episode"}),
    (Rect(136, 366, 96, 24), {"check_all": "Check all"}),
    (Rect(8, 178, 190, 29), {"keep_tape": "Keep tape", "watch": "Watch"}),
    (Rect(202, 178, 30, 29), {"drop_tape": ""}),
]
_RAISED = {"play", "play_here", "solve", "features", "counts", "scripts", "episode", "keep_tape", "watch"}


class ActionButton(Button):
    focusable = False  # The keyboard stays with the level, and each action has a key.

    def __init__(
        self, rect: Rect, action: str, words: str, keymap: Keymap, do: Callable[[str], object]
    ) -> None:
        icon = None if words else ICONS / f"{action}.svg"
        super().__init__(rect, words, partial(do, action), style=WORDS, icon=icon)
        self.look = "primary" if action == "play" else "plain" if action in _RAISED else "flat"
        self.action, self._keymap = action, keymap
        self.detail = ""  # Follows the action's label in the tooltip.
        self._painted: tuple[object, Recording] | None = None  # There are too many to paint in each frame.

    def spots(self) -> dict[str, Rect]:
        return {self.text or self._keymap.actions[self.action].label: self.rect}

    def draw(self, canvas: Canvas) -> None:
        if self.hovered:
            label, key = self._keymap.actions[self.action].label, self._keymap.hint(self.action)
            self.tooltip = label + (f": {self.detail}" if self.detail else "") + (f"  ({key})" if key else "")
        pressed = self.scene.app.controls.pressed is self
        shown = self.text, self.look, self.enabled, self.selected, self.lit, pressed, canvas.art
        if not self._painted or self._painted[0] != shown:
            self._painted = shown, canvas.record(super().draw)
        canvas.replay(self._painted[1])


def action_buttons(keymap: Keymap, do: Callable[[str], object]) -> Iterator[ActionButton]:
    def width_for(words: str) -> float:
        return round(fonts.width(words, WORDS)) + 20 if words else 30

    taken = sum(width_for(words) + 3 for group in _TOOLBAR for words in group.values())
    x, gap = 8.0, (TOOLBAR.width - 13 - taken) / (len(_TOOLBAR) - 1)
    for group in _TOOLBAR:
        for action, words in group.items():
            yield ActionButton(Rect(round(x), TOOLBAR.y + 5, width_for(words), 32), action, words, keymap, do)
            x += width_for(words) + 3
        x += gap
    for row, group in _SIDEBAR:
        for rect, (action, words) in zip(row.columns(len(group), 4), group.items(), strict=True):
            yield ActionButton(rect, action, words, keymap, do)
