"""Gamepads, as presses and releases of named buttons. The left stick works like the direction pad."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyglet
from pyglet.math import Vec2

from client.ui.bindings import PAD_BUTTONS

TILT = 0.5
NAMES = {button.lower(): f"Pad {button}" for button in PAD_BUTTONS}


class Gamepads:
    def __init__(self, press: Callable[[str], None], release: Callable[[str], None]) -> None:
        self._press, self._release = press, release
        self._directions: dict[str, set[str]] = {"stick": set(), "pad": set()}

    def listen(self) -> None:
        with suppress(OSError):  # Linux may have no folder of input devices.
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self._connect, on_disconnect=self.unplug)
            for controller in self._manager.get_controllers():
                self._connect(controller)

    def _connect(self, controller: Any) -> None:
        with suppress(OSError, pyglet.input.DeviceException):
            controller.open()
            # Not pushed, since on Windows one that is plugged in again still has its handlers.
            controller.set_handlers(self)

    def unplug(self, _controller: object) -> None:
        for control in self._directions:
            self._point(control, Vec2())
        for name in NAMES.values():
            self._release(name)

    def on_button_press(self, _controller: object, button: str) -> None:
        if button in NAMES:
            self._press(NAMES[button])

    def on_button_release(self, _controller: object, button: str) -> None:
        if button in NAMES:
            self._release(NAMES[button])

    def on_dpad_motion(self, _controller: object, vector: Vec2) -> None:
        self._point("pad", vector)

    def on_stick_motion(self, _controller: object, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._point("stick", vector)

    def _point(self, control: str, vector: Vec2) -> None:
        tilts = {"right": vector.x, "left": -vector.x, "up": vector.y, "down": -vector.y}
        before, now = self._directions[control], {name for name, tilt in tilts.items() if tilt > TILT}
        self._directions[control] = now
        for name in sorted(before - now):
            self._release(NAMES[name])
        for name in sorted(now - before):
            self._press(NAMES[name])
