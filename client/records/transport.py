"""The five buttons that wind a replay."""

from collections.abc import Callable
from functools import partial

from client.ui.app import App
from client.ui.geometry import Rect
from client.ui.widgets import Button
from client.ui.widgets.buttons import Look

_ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{}" fill="#eee5d0"/></svg>'
PAUSE = _ICON.format("M6 5h4v14H6zM14 5h4v14h-4z")
ICONS = {
    "start": _ICON.format("M3 6h2v12H3zM13 6v12l-8-6zM21 6v12l-8-6z"),
    "backward": _ICON.format("M15 4l2 2-6 6 6 6-2 2-8-8z"),
    "play": _ICON.format("M7 4v16l13-8z"),
    "forward": _ICON.format("M9 4L7 6l6 6-6 6 2 2 8-8z"),
    "end": _ICON.format("M19 6h2v12h-2zM11 6v12l8-6zM3 6v12l8-6z"),
}


def transport_buttons(app: App, rect: Rect, act: Callable[[str], object]) -> dict[str, Button]:
    """By their actions in the replay's keymap."""
    buttons = {}
    for (action, icon), place in zip(ICONS.items(), rect.columns(len(ICONS), 3), strict=True):
        tooltip = f"{app.keymap('replay').actions[action].label} ({app.hint('replay', action)})"
        look: Look = "primary" if action == "play" else "plain"
        buttons[action] = Button(place, "", partial(act, action), look=look, icon=icon, tooltip=tooltip)
        buttons[action].focusable = False
    return buttons
