"""One screen or dialog: its widgets, which of them has the focus, and the hooks that the app calls."""

from pathlib import Path

from client.ui.canvas import Canvas
from client.ui.widgets.base import Widget
lazy from client.ui.app import App

DIRECTIONS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


class Scene:
    """Override what you need. Input reaches only the top scene, in logical units, and brings a new frame."""

    opaque = True  # If not, the scene beneath is drawn and updated too.
    keymap: str | None = None  # The file in assets/keys whose actions come before those of the menus.

    def __init__(self, app: App) -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None

    def add[W: Widget](self, widget: W, *, focus: bool = False) -> W:
        widget.scene = self
        self.widgets.append(widget)
        if focus:
            self.focus = widget
        return widget

    def remove(self, *widgets: Widget) -> None:
        self.widgets = [widget for widget in self.widgets if widget not in widgets]
        if self.focus in widgets:
            self.focus = None

    def close(self) -> None:
        self.app.remove(self)

    def update(self, dt: float) -> None:
        """Time has passed while this scene was in sight. Call `app.redraw()` if that changed its look."""

    def draw(self, canvas: Canvas) -> None:
        """Paint what lies under the widgets."""

    def draw_over(self, canvas: Canvas) -> None:
        """Paint what lies over the widgets."""

    def on_show(self) -> None:
        """This has become the top scene, for the first time or again."""

    def on_cover(self) -> None:
        """Another scene has opened over this one."""

    def on_leave(self) -> None:
        """This scene is gone for good, perhaps because the window is closing. Save, and stop any work."""

    def on_scale(self) -> None:
        """`app.art` is new, so fetch again any textures that were kept."""

    def on_blur(self) -> None:
        """The window has lost the keyboard, or been minimised."""

    def may_quit(self) -> bool:
        """The player wants to close the window. To ask first, open a dialog that calls `app.quit` and say no."""
        return True

    def on_drop(self, paths: list[Path]) -> None:
        """Files were dropped on the window."""

    def on_key(self, name: str) -> bool:
        """A key or button before it is looked up in any keymap. Return whether that used it up."""
        return False

    def on_action(self, action: str) -> bool:
        """An action of this scene's keymap, or a menu action that no widget took. Return whether it was used."""
        return False

    def on_release(self, action: str) -> None:
        """The key of an action has come up."""

    def on_hover(self, x: float, y: float) -> None:
        """The mouse has moved, over a widget or not."""

    def on_press(self, x: float, y: float, button: int) -> None:
        """A mouse button has gone down where there is no widget."""

    def on_drag(self, x: float, y: float, buttons: int) -> None:
        """The mouse has moved since `on_press`."""

    def on_lift(self, x: float, y: float, button: int) -> None:
        """The button has come up after `on_press`."""

    def on_scroll(self, x: float, y: float, amount: float) -> None:
        """The wheel has turned, upwards if positive, where no widget wanted it."""

    def widget_at(self, x: float, y: float) -> Widget | None:
        hits = (w for w in reversed(self.widgets) if w.visible and w.solid and w.rect.holds(x, y))
        return next(hits, None)

    def move_focus(self, action: str) -> None:
        """Follow a menu action to the next widget in order, or to the nearest in a direction."""
        stops = [widget for widget in self.widgets if widget.takes_focus]
        if not stops or action not in ("next", "previous", *DIRECTIONS):
            return
        if self.focus is None or self.focus not in stops:
            self.focus = stops[0]
        elif action in DIRECTIONS:
            self.focus = _nearest(self.focus, stops, *DIRECTIONS[action])
        else:
            self.focus = stops[(stops.index(self.focus) + (1 if action == "next" else -1)) % len(stops)]


def _nearest(origin: Widget, stops: list[Widget], dx: int, dy: int) -> Widget:
    """The closest widget that way, favouring those in line. From the last in a direction, wrap round."""
    here = origin.rect

    def ahead(widget: Widget) -> float:
        return (widget.rect.centre[0] - here.centre[0]) * dx + (widget.rect.centre[1] - here.centre[1]) * dy

    def aside(widget: Widget) -> float:
        there = widget.rect
        if dx:
            return max(0, there.y - here.top + 1, here.y - there.top + 1)
        return max(0, there.x - here.right + 1, here.x - there.right + 1)

    onward = [widget for widget in stops if ahead(widget) > 1 and (dy or aside(widget) < ahead(widget))]
    in_line = [widget for widget in stops if not aside(widget)]
    return min(onward or in_line, key=lambda widget: ahead(widget) + 3 * aside(widget))
