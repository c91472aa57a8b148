"""The level on screen, and the mouse on it."""

from pyglet.window import mouse

from client.editor.model.proofs import Proofs
from client.editor.model.workbench import Tool, Workbench
from client.editor.view.layout import DESK, SMALL_PICTURE
from client.editor.view.overlays import draw_overlays
from client.editor.view.panes import HALVING, CharacterPane, Pane, PicturePane
from client.ui.app import App
from client.ui.bindings import MODIFIERS
from client.ui.canvas import Canvas
from kroz.grid import Cell


class Desk:
    """Every tool works in either pane."""

    def __init__(self, app: App, bench: Workbench, proofs: Proofs) -> None:
        self._app, self._bench, self._proofs = app, bench, proofs
        self.picture, self.characters = PicturePane(app, bench), CharacterPane(bench)
        self.split = False
        self.pointed: Cell | None = None  # Under the mouse, unless the cursor keys were used since.
        self._cursor = bench.cursor  # As last drawn. The picture follows it, however it was moved.
        self._stroke_in: Pane | None = None
        self._held: tuple[float, float] | None = None  # The position that the middle button drags.
        self._wheel = 0.0  # A touchpad turns it by fractions of a notch.

    def toggle_characters(self) -> None:
        """The picture has half the room, so it zooms to keep its cells the size that they were."""
        self.split = not self.split
        self.picture.place(SMALL_PICTURE if self.split else DESK)
        self.zoom(HALVING if self.split else -HALVING)
        if self.split:
            self._bench.take_tool(Tool.TYPE)
        elif self._bench.tool is Tool.TYPE:
            self._bench.take_layer(self._bench.layer)

    def zoom(self, steps: int) -> None:
        self.picture.zoom(steps, *self.picture.locate(self._bench.cursor).centre)
        self.picture.reveal(self._bench.cursor)

    def step(self, dx: int, dy: int) -> None:
        self.pointed = None
        self._bench.step(dx, dy)

    def hover(self, x: float, y: float) -> None:
        pane = self._pane_at(x, y)
        self.pointed = pane.nearest(x, y) if pane else None
        if self._bench.pasting and self.pointed is not None:
            self._bench.move(self.pointed)

    def press(self, x: float, y: float, button: int) -> None:
        bench, pane = self._bench, self._pane_at(x, y)
        if pane is None:
            return
        cell = pane.nearest(x, y)
        if button == mouse.MIDDLE:
            self._held = self.picture.position(x, y)
        elif self._app.controls.modifiers & MODIFIERS["Ctrl"]:
            bench.settle()
            bench.pick(cell)
        else:
            self._stroke_in = pane
            bench.press(cell, erase=button == mouse.RIGHT)

    def drag(self, x: float, y: float) -> None:
        self.hover(x, y)
        if self._held:
            self.picture.pull(self._held, x, y)
        elif self._stroke_in:
            self._bench.move(self._stroke_in.nearest(x, y))

    def lift(self) -> None:
        if self._stroke_in and not self._bench.pasting:
            self._bench.lift()
        self.let_go()

    def let_go(self) -> None:
        self._stroke_in = self._held = None

    def scroll(self, x: float, y: float, amount: float) -> None:
        if self.picture.rect.holds(x, y):
            self._wheel += amount
            self.picture.zoom(int(self._wheel), x, y)
            self._wheel -= int(self._wheel)
            self.hover(x, y)

    def draw(self, canvas: Canvas) -> None:
        """Overlays spill out of a zoomed picture, so whatever lies around the desk is drawn after it."""
        if self._cursor != self._bench.cursor:
            self._cursor = self._bench.cursor
            self.picture.reveal(self._cursor)
        attempt = None if self._bench.busy else self._proofs.attempt
        marks = self._bench, self._proofs.faults, self.pointed
        self.picture.draw(canvas, attempt.route if attempt else ())
        draw_overlays(canvas, self.picture.locate, *marks)
        if self.split:
            self.characters.draw(canvas)
            draw_overlays(canvas, self.characters.locate, *marks)

    def _pane_at(self, x: float, y: float) -> Pane | None:
        panes = (self.picture, self.characters) if self.split else (self.picture,)
        return next((pane for pane in panes if pane.holds(x, y)), None)
