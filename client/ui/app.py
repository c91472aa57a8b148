"""The window and its stack of scenes. A frame is drawn only when something has asked for one."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import pyglet
from pyglet import gl
from pyglet.math import Mat4
from pyglet.window import BaseWindow

from client.settings import General, Settings
from client.ui import heap, theme
from client.ui.art import Art
from client.ui.bindings import Keymap
from client.ui.canvas import Canvas
from client.ui.controls import Controls
from client.ui.geometry import HEIGHT, WIDTH, Viewport
from client.ui.notices import Toasts, draw_tooltip
from client.ui.raster import prune_cache
from client.ui.scene import Scene
from client.ui.sound import Sound

BUSY_TICK, RESTING_TICK = 1 / 60, 1 / 15
# On an M1 Mac pyglet polls its clock at the interval that it is run with, or else 10,000 times a second.
POLL = 1 / 240
REST_AFTER = 0.5  # Seconds without a frame.
LONGEST_STEP = 0.25  # After a stall, animations carry on rather than jump.
RESIZE_SETTLES = 0.2  # Art is rasterised again only once the window's edge has stopped moving.
TOOLTIP_DELAY = 0.45


class App:
    """The methods named on_* are the window's event handlers."""

    def __init__(self, window: BaseWindow) -> None:
        self.window = window
        self.scenes: list[Scene] = []
        self.frames = 0
        self._stale = True
        self._minimised = False
        self._running = self._stopped = False
        self._error: Exception | None = None
        self._tick_length = BUSY_TICK
        self._since_frame = 0.0
        self._since_resize = 0.0
        self._tooltip_due = False
        self._posted: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._keymaps: dict[str, Keymap] = {}
        self._toasts = Toasts()
        self.settings = Settings(self._report)
        self.sound = Sound(self.settings, self.post, self.in_background)
        self.canvas = Canvas(self.viewport.scale)
        self.controls = Controls(self)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def art(self) -> Art:
        return self.canvas.art

    @property
    def viewport(self) -> Viewport:
        return Viewport.fitting(*self.window.get_framebuffer_size())

    @property
    def general(self) -> General:
        return self.settings.get(General)

    def change_general(self, **changes: object) -> None:
        self.settings.change(General, **changes)
        self.sound.apply_volume()
        self._apply_full_screen()

    def keymap(self, name: str) -> Keymap:
        if name not in self._keymaps:
            self._keymaps[name] = Keymap(name, self.settings)
        return self._keymaps[name]

    def hint(self, keymap: str, action: str) -> str:
        """The live key for an action, or its button if the player is using a gamepad."""
        return self.keymap(keymap).hint(action, pad=self.controls.device == "pad")

    def push(self, scene: Scene) -> None:
        self.controls.let_go()
        if self.scenes:
            self.top.on_cover()
        else:
            self.window.push_handlers(self, self.controls)  # Until now an event had no scene to go to.
        self.scenes.append(scene)
        scene.on_show()
        self.redraw()

    def remove(self, scene: Scene) -> None:
        """Close a scene and any over it. Closing the last one quits."""
        if scene not in self.scenes:
            return
        self._unwind(scene)
        if self.scenes:
            self.top.on_show()
        else:
            self.quit()

    def withdraw(self, scene: Scene) -> None:
        """Close a scene and leave those over it open."""
        if self.scenes[-1:] == [scene]:
            self.remove(scene)
        elif scene in self.scenes:
            self.scenes.remove(scene)
            scene.on_leave()
            self.redraw()

    def replace(self, old: Scene, new: Scene) -> None:
        """Close `old` and any over it, and open `new` without showing what lies beneath."""
        self._unwind(old)
        self.scenes.append(new)
        new.on_show()

    def quit(self) -> None:
        """Every scene gets its chance to save, even if one over it fails."""
        if not self.scenes:
            self._stop()
            return
        try:
            self._unwind(self.scenes[0])
        finally:
            self.quit()

    def toast(self, text: str, *, warning: bool = False) -> None:
        self._toasts.add(text, warning=warning)
        self.redraw()

    def redraw(self) -> None:
        """Ask for a frame. An animation asks in every `update`."""
        self._stale = True
        self._tick_every(BUSY_TICK)

    def post(self, call: Callable[[], object]) -> None:
        """From any thread: have the window's thread make this call soon, and then draw."""
        self._posted.put(call)

    def fail(self, error: BaseException) -> None:
        """From any thread: have the window's thread raise this."""

        def throw() -> None:
            raise error

        self.post(throw)

    def in_background[T](self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Run `work` in a thread, then `done` with its result in the window's. An error is raised there too."""

        def run() -> None:
            try:
                self.post(partial(done, work()))
            except Exception as error:
                self.fail(error)

        Thread(target=run, daemon=True).start()

    def run(self) -> None:
        self._apply_full_screen()
        self.draw()
        self.window.flip()
        self.post(self.controls.gamepads.listen)
        self.post(partial(self.in_background, prune_cache, lambda _: None))
        self._running = True
        pyglet.clock.schedule_interval(self._tick, self._tick_length)
        # An interval also makes pyglet draw at that rate, which is for `_tick` to decide.
        pyglet.clock.schedule_once(
            lambda _: pyglet.clock.unschedule(pyglet.app.event_loop._redraw_windows), 0
        )
        self.window.dispatch_event = partial(self.guarded, self.window.dispatch_event)  # type: ignore[method-assign]
        try:
            pyglet.app.run(interval=POLL)
        finally:
            del self.window.dispatch_event
        if self._error:
            raise self._error

    def guarded(self, call: Callable[..., object], *arguments: object) -> None:
        """Make a call for pyglet, and have `run` raise its error.

        Windows and macOS call in through ctypes, which would only print the error, and leave the game half done.
        """
        try:
            call(*arguments)
        except Exception as error:
            if not (self._running or self._stopped):
                raise
            self._error = self._error or error
            self._stop()

    def step(self, dt: float) -> None:
        """Let time pass, without drawing."""
        while not self._posted.empty() and not self._stopped:
            self._posted.get()()
            self.redraw()
        self.controls.update(dt)
        for scene in self._in_sight():
            if scene in self.scenes:
                scene.update(dt)
        self._since_resize += dt
        if self._since_resize >= RESIZE_SETTLES and self.canvas.scale != self.viewport.scale:
            self.canvas.rescale(self.viewport.scale)
            for scene in self.scenes:
                scene.on_scale()
            self.redraw()
        tooltip_due = self.controls.idle >= TOOLTIP_DELAY
        if self._toasts.update(dt) or (tooltip_due and not self._tooltip_due):
            self.redraw()
        self._tooltip_due = tooltip_due

    @property
    def wants_frame(self) -> bool:
        return self._stale and not self._minimised and bool(self.scenes)

    def draw(self) -> None:
        self._stale = False
        self.frames += 1
        self._clear()
        canvas = self.canvas
        canvas.begin()
        for scene in self._in_sight():
            scene.draw(canvas)
            for widget in scene.widgets:
                if widget.visible:
                    widget.draw(canvas)
            scene.draw_over(canvas)
        explained = self.controls.hovered if self.controls.device == "mouse" else self.top.focus
        if explained and explained.visible and explained.tooltip and self.controls.idle >= TOOLTIP_DELAY:
            draw_tooltip(canvas, explained.tooltip, explained.rect)
        self._toasts.draw(canvas)
        canvas.flush()

    def on_close(self) -> bool:
        if all(scene.may_quit() for scene in self.scenes[::-1]):
            self.quit()
        return True

    def on_resize(self, _width: int, _height: int) -> None:
        self._since_resize = 0
        self.redraw()

    def on_expose(self) -> None:
        self.redraw()

    def on_show(self) -> None:
        self._minimised = False
        self.redraw()

    def on_hide(self) -> None:
        self._minimised = True
        self.on_deactivate()

    def on_deactivate(self) -> None:
        self.controls.let_go()
        self.top.on_blur()
        self.redraw()

    def on_file_drop(self, _x: int, _y: int, paths: list[str]) -> None:
        self.top.on_drop([Path(path) for path in paths])
        self.redraw()

    def _stop(self) -> None:
        self.window.remove_handlers(self, self.controls)
        self.sound.music(None)
        if self._running:
            self._running, self._stopped = False, True
            pyglet.clock.unschedule(self._tick)
            pyglet.app.exit()

    def _tick(self, dt: float) -> None:
        self.guarded(self._advance, dt)

    def _advance(self, dt: float) -> None:
        self.window.switch_to()
        self.step(min(dt, LONGEST_STEP))
        self._since_frame += dt
        if self.wants_frame:
            self._since_frame = 0
            self.draw()
            self.window.flip()
        elif self._since_frame > REST_AFTER:
            self._tick_every(RESTING_TICK)

    def _tick_every(self, seconds: float) -> None:
        if self._minimised:
            seconds = RESTING_TICK
        if self._running and seconds != self._tick_length:
            self._tick_length = seconds
            pyglet.clock.unschedule(self._tick)
            pyglet.clock.schedule_interval(self._tick, seconds)

    def _clear(self) -> None:
        x, y, scale = self.viewport
        width, height = self.window.get_framebuffer_size()
        gl.glViewport(0, 0, width, height)
        gl.glDisable(gl.GL_SCISSOR_TEST)
        red, green, blue = (part / 255 for part in theme.NIGHT)
        gl.glClearColor(red, green, blue, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(x, y, round(WIDTH * scale), round(HEIGHT * scale))
        edges = -x / scale, (width - x) / scale, -y / scale, (height - y) / scale
        self.window.projection = Mat4.orthogonal_projection(*edges, -8192, 8192)

    def _in_sight(self) -> list[Scene]:
        floor = max((index for index, scene in enumerate(self.scenes) if scene.opaque), default=0)
        return self.scenes[floor:]

    def _unwind(self, scene: Scene) -> None:
        self.controls.let_go()
        while scene in self.scenes:
            left = self.scenes.pop()
            left.on_leave()
            if left.opaque:
                # A screen and its widgets refer to each other, and hold large tables and textures that the
                # collector, which counts only objects, would leave for a dozen screens.
                self.post(self.canvas.forget_text)
                self.post(heap.release)
        self.redraw()

    def _apply_full_screen(self) -> None:
        if self.window.fullscreen != self.general.full_screen:
            self.window.set_fullscreen(self.general.full_screen)

    def _report(self, problem: str) -> None:
        print(problem, file=sys.stderr)
        self.toast(problem, warning=True)
