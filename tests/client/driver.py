"""Works an app in this process as a player would. All places are in logical units."""

import time

from PIL import Image

import client.ui  # noqa: F401  (sets pyglet's options, which must come before the imports below)

# isort: split
from pyglet import gl
from pyglet.event import EventDispatcher
from pyglet.window import key, mouse

from client.ui.app import App
from client.ui.bindings import SYMBOLS, is_pad, spelled
from client.ui.geometry import HEIGHT, WIDTH, Viewport

MODIFIERS = {"Ctrl": key.MOD_CTRL, "Alt": key.MOD_ALT, "Shift": key.MOD_SHIFT}
MOTIONS = {
    "Left": key.MOTION_LEFT,
    "Right": key.MOTION_RIGHT,
    "Home": key.MOTION_BEGINNING_OF_LINE,
    "End": key.MOTION_END_OF_LINE,
    "Backspace": key.MOTION_BACKSPACE,
    "Delete": key.MOTION_DELETE,
}


class Driver:
    def __init__(self, window):
        self.window = window
        window.switch_to()
        self._set_size(WIDTH, HEIGHT)
        self.app = App(window)

    def close(self):
        self.app.quit()

    def restart(self):
        """Quit, and start again with the same home folder."""
        self.close()
        self.app = App(self.window)

    def show(self, scene):
        self.app.push(scene)
        return scene

    @property
    def top(self):
        return self.app.top

    def send(self, event, *arguments):
        """Any window event, such as on_close or on_deactivate."""
        EventDispatcher.dispatch_event(self.window, event, *arguments)

    def wait(self, seconds, step=1 / 20):
        """Let the app's time pass. This takes no real time."""
        for _ in range(max(round(seconds / step), 1)):
            self.app.step(step)

    def until(self, condition, timeout=120, step=1 / 10):
        """Let time pass until something holds, giving other threads and processes real time to work."""
        deadline = time.monotonic() + timeout
        while not (result := condition()):
            assert time.monotonic() < deadline, f"still waiting, and the screen says: {self.text()}"
            self.app.step(step)
            time.sleep(0.001)
        return result

    def find(self, text):
        """The widget of the top scene that bears these words."""
        found = [widget for widget in self.top.widgets if widget.visible and text in widget.spots()]
        assert found, f"no {text!r} among {[*w.spots() for w in self.top.widgets if w.visible]}"
        return found[-1]

    def has(self, text):
        return any(widget.visible and text in widget.spots() for widget in self.top.widgets)

    def hover(self, target):
        """`target` is a widget's words, or a point."""
        self.send("on_mouse_motion", *self._pixel(target), 0, 0)

    def click(self, target, button=mouse.LEFT, modifiers=0):
        self.drag(target, button=button, modifiers=modifiers)

    def drag(self, start, *path, button=mouse.LEFT, modifiers=0):
        pixels = [self._pixel(target) for target in (start, *path)]
        self.send("on_mouse_motion", *pixels[0], 0, 0)
        self.send("on_mouse_press", *pixels[0], button, modifiers)
        for pixel in pixels[1:]:
            self.send("on_mouse_drag", *pixel, 0, 0, button, modifiers)
        self.send("on_mouse_release", *pixels[-1], button, modifiers)

    def scroll(self, target, amount):
        self.send("on_mouse_scroll", *self._pixel(target), 0, amount)

    def press(self, *names):
        """Tap keys or gamepad buttons, named as in a keymap."""
        for name in names:
            self.hold(name)
            self.release(name)

    def hold(self, name):
        *held, last = spelled(name).split("+")
        if is_pad(last):
            self.app.controls.press(last)
            return
        self.send("on_key_press", SYMBOLS[last], sum(MODIFIERS[modifier] for modifier in held))
        if last in MOTIONS:
            self.send("on_text_motion", MOTIONS[last])

    def release(self, name):
        last = spelled(name).split("+")[-1]
        if is_pad(last):
            self.app.controls.release(last)
        else:
            self.send("on_key_release", SYMBOLS[last], 0)

    def type(self, text):
        for character in text:
            symbol = SYMBOLS.get(character.upper(), key.SPACE)
            self.send("on_key_press", symbol, 0)
            self.send("on_text", character)
            self.send("on_key_release", symbol, 0)

    def text(self):
        """Every word that a frame would show now, dialogs and what is behind them alike."""
        self.app.draw()
        return " ".join(self.app.canvas.written)

    def screenshot(self, path=None):
        self.app.draw()
        width, height = self.window.get_framebuffer_size()
        pixels = (gl.GLubyte * (4 * width * height))()
        gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        image = Image.frombytes("RGB", (width, height), bytes(pixels), "raw", "RGBX", 0, -1)
        if path:
            image.save(path)
        return image

    def resize(self, width, height):
        self._set_size(width, height)
        self.wait(0.5)

    def _set_size(self, width, height):
        if self.window.get_size() != (width, height):
            self.window.set_size(width, height)
            self.window.dispatch_events()
            self.window.flip()  # The buffers take the new size only at a swap.
            self.window.dispatch_events()

    def _pixel(self, target):
        point = self.find(target).spots()[target].centre if isinstance(target, str) else target
        x, y = Viewport.fitting(*self.window.get_size()).to_window(*point)
        return round(x), round(y)
