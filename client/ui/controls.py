"""Routes the mouse, the keyboard and gamepads to the top scene and its widgets."""

import sys
from dataclasses import dataclass
from functools import partial

from pyglet.window import key, mouse

from client.ui.bindings import MODIFIER_KEYS, chord, is_pad
from client.ui.gamepads import Gamepads
from client.ui.geometry import Viewport
from client.ui.scene import Scene
from client.ui.widgets.base import Widget
lazy from client.ui.app import App

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.07
WHEEL_UP = -1 if sys.platform == "darwin" else 1  # pyglet reverses the direction that macOS reports.


@dataclass
class _Repeat:
    name: str
    wait: float = REPEAT_DELAY


class Controls:
    """The methods named on_* are the window's event handlers."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.gamepads = Gamepads(partial(app.guarded, self.press), partial(app.guarded, self.release))
        self.pointer = (-1.0, -1.0)
        self.hovered: Widget | None = None
        self.pressed: Widget | Scene | None = None
        self.modifiers = 0  # Those held at the last click.
        self.idle = 0.0  # Seconds since the player last did anything.
        self.device = "mouse"  # Or "keyboard" or "pad": whichever was used last.
        self.held: dict[str, str] = {}  # The action of each key that is down.
        self._down: set[str] = set()  # Every key that is down, with an action or without.
        self._repeat: _Repeat | None = None
        self._typing_into: Widget | None = None

    def update(self, dt: float) -> None:
        self.idle += dt
        if not self._down and self._app.scenes:  # On macOS a key's text comes before its press.
            self._typing_into = self._app.top.focus
        if repeat := self._repeat:
            repeat.wait -= dt
            if repeat.wait <= 0:
                self.press(repeat.name)
                if self._repeat:
                    self._repeat.wait = REPEAT_INTERVAL

    def let_go(self) -> None:
        """Forget whatever is held down, since its release will go elsewhere."""
        for name in list(self.held):
            self.release(name)
        self.hovered = self.pressed = self._repeat = None

    def press(self, name: str) -> None:
        if not self._app.scenes:  # A gamepad's presses may outlast the last scene.
            return
        self._touch("pad" if is_pad(name) else "keyboard")
        scene, self._repeat = self._app.top, None
        focus = scene.focus if scene.focus and scene.focus.takes_focus else None
        # The letter that opens a text field arrives as text just afterwards, and must not be typed into it.
        self._typing_into = focus
        if (focus and focus.on_key(name)) or scene.on_key(name):
            return
        for keymap_name in filter(None, (scene.keymap, "menu")):
            keymap = self._app.keymap(keymap_name)
            if action := keymap.action(name):
                self.held[_key_of(name)] = action
                self._repeat = _Repeat(name) if keymap.actions[action].repeats else None
                if keymap_name == "menu":
                    self._menu_action(scene, focus, action)
                elif scene.on_action(action):
                    return

    def release(self, name: str) -> None:
        if self._repeat and _key_of(self._repeat.name) == name:
            self._repeat = None
        if (action := self.held.pop(name, None)) and self._app.scenes:
            self._app.top.on_release(action)
            self._app.redraw()

    def _menu_action(self, scene: Scene, focus: Widget | None, action: str) -> None:
        if action == "full_screen":
            self._app.change_general(full_screen=not self._app.general.full_screen)
        elif not (focus and focus.on_action(action)) and not scene.on_action(action):
            scene.move_focus(action)

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        """On macOS a key that pyglet does not know has no symbol."""
        if symbol is not None and chord(symbol) not in MODIFIER_KEYS:
            self._down.add(chord(symbol))
            self.press(chord(symbol, modifiers))
            if modifiers & key.MOD_COMMAND:  # macOS reports no release while Cmd is down.
                self.on_key_release(symbol, modifiers)
        return True  # Or pyglet would close the window on Escape.

    def on_key_release(self, symbol: int | None, _modifiers: int) -> None:
        if symbol is None:
            return
        name = chord(symbol)
        # If Shift or Num Lock changed meanwhile, a key comes up under another name, and could be any of them.
        # So could those that came up unreported while Cmd was down.
        known = name in self._down | MODIFIER_KEYS and symbol not in (key.LCOMMAND, key.RCOMMAND)
        for released in {name} if known else set(self._down):
            self._down.discard(released)
            self.release(released)

    def on_text(self, text: str) -> None:
        focus = self._app.top.focus
        if focus and focus is self._typing_into and text.isprintable():
            focus.on_text(text)
            self._touch("keyboard")

    def on_text_motion(self, motion: int) -> None:
        if (focus := self._app.top.focus) and focus is self._typing_into:
            focus.on_text_motion(motion)
            self._touch("keyboard")

    def on_mouse_motion(self, x: float, y: float, _dx: float, _dy: float) -> None:
        scene = self._point(x, y)
        if self.hovered:
            self.hovered.on_hover(*self.pointer)
        scene.on_hover(*self.pointer)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        scene, self.modifiers = self._point(x, y), modifiers
        if self.hovered is None:
            self.pressed = scene
            scene.on_press(*self.pointer, button)
        elif button == mouse.LEFT and self.hovered.enabled:
            self.pressed = self._typing_into = self.hovered
            if self.hovered.takes_focus:
                scene.focus = self.hovered
            self.hovered.on_press(*self.pointer)

    def on_mouse_drag(
        self, x: float, y: float, _dx: float, _dy: float, buttons: int, _modifiers: int
    ) -> None:
        self._point(x, y)
        if isinstance(self.pressed, Scene):
            self.pressed.on_drag(*self.pointer, buttons)
        elif self.pressed:
            self.pressed.on_drag(*self.pointer)

    def on_mouse_release(self, x: float, y: float, button: int, _modifiers: int) -> None:
        self._point(x, y)
        pressed, self.pressed = self.pressed, None
        if isinstance(pressed, Scene):
            pressed.on_lift(*self.pointer, button)
        elif pressed:
            pressed.on_lift(*self.pointer)

    def on_mouse_leave(self, _x: float, _y: float) -> None:
        if self.device == "mouse" and not self.pressed:
            self.on_mouse_motion(-1, -1, 0, 0)

    def on_mouse_scroll(self, x: float, y: float, _across: float, amount: float) -> None:
        scene, amount = self._point(x, y), amount * WHEEL_UP
        if not (self.hovered and self.hovered.on_scroll(amount)):
            scene.on_scroll(*self.pointer, amount)

    def _point(self, x: float, y: float) -> Scene:
        self._touch("mouse")
        # The mouse is in the window's own units, which on some screens are not pixels.
        self.pointer = Viewport.fitting(*self._app.window.get_size()).to_canvas(x, y)
        self.hovered = self._app.top.widget_at(*self.pointer)
        return self._app.top

    def _touch(self, device: str) -> None:
        self.device, self.idle = device, 0
        self._app.redraw()


def _key_of(name: str) -> str:
    """A chord without its modifiers, which may come up before it does."""
    return name.rpartition("+")[2]
