"""The hall as a scene uses it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from pyglet.math import Vec2

from citadel.boards import Place
from citadel.events import Event
from citadel.pieces import Side
from client.hall.camera import GATE_HEIGHT, Camera
from client.hall.drawing.figures import covers
from client.hall.drawing.picture import backdrop, foreground
from client.hall.drawing.renderer import Renderer
from client.hall.drawing.sketch import Sketch
from client.hall.marks import Marks
from client.hall.motion.troupe import Animation, Troupe, Voice
from client.hall.motion.turn import perform
from client.hall.stage import Stage
lazy from citadel.position import Position  # It loads Numba.


class Hall:
    """Give it one seat's positions and events: it shows all that it is given, and knows nothing else.

    `play_sound` takes a synth and its arguments, as `Sound.play` does.
    """

    def __init__(self, position: Position, play_sound: Voice) -> None:
        self.speed = 1.0
        self.reduced_motion = False
        self.stale = True  # Whether it would now look different from its last drawing.
        self._play_sound = play_sound
        self._stage = Stage(position)
        self._camera = Camera(self._stage.plan, 1, 1)
        self._corner = Vec2()
        self._pixels_per_unit = 1.0
        self._marks = Marks()
        self._turns: deque[tuple[Sequence[Event], Stage]] = deque()
        self._playing: tuple[Troupe, Animation] | None = None
        self._sketches: tuple[Sketch, Sketch] | None = None
        self._renderer: Renderer | None = None

    # Where it is, and how it is seen.

    def place(self, x: float, y: float, width: float, height: float, pixels_per_unit: float) -> None:
        """Its rectangle, from the bottom left of the window, in the units of `pick` and `locate`."""
        if (Vec2(x, y), pixels_per_unit) != (self._corner, self._pixels_per_unit):
            self._corner, self._pixels_per_unit, self.stale = Vec2(x, y), pixels_per_unit, True
        self._use(replace(self._camera, width=width, height=height))

    def look(self, side: Side = Side.GOOD, flat: bool = False) -> None:
        """From the balcony over one side's doors, or from straight above."""
        self._use(replace(self._camera, side=side, flat=flat))

    def locate(self, place: Place) -> tuple[float, float]:
        x, y = self._corner + self._camera.project(self._stage.plan.spot(place))
        return x, y

    def pick(self, x: float, y: float) -> Place | None:
        """The floor comes first. Where it is empty and offers nothing, a figure that can be chosen counts."""
        camera, pixel = self._camera, Vec2(x, y) - self._corner
        if not (0 <= pixel.x <= camera.width and 0 <= pixel.y <= camera.height):
            return None
        place = camera.plan.place_at(camera.floor_under(pixel))
        figures = sorted(self._stage.figures, key=lambda figure: camera.depth(figure.at))
        if place and (self._marks.invites(place) or any(figure.place is place for figure in figures)):
            return place
        gate = self._gate_at(pixel)
        if gate and self._marks.invites(
            gate
        ):  # The piece that is to leave by it often stands in front of it.
            return gate
        for figure in figures:
            on_offer = self._marks.invites(figure.place) or figure.place is self._marks.selected
            if on_offer and not camera.flat and covers(camera, figure.at, pixel):
                return figure.place
        return place or gate

    # What it shows.

    @property
    def marks(self) -> Marks:
        """They are hidden while it is busy, but for the heat: so large a glow would flash with every move."""
        return self._marks

    @marks.setter
    def marks(self, marks: Marks) -> None:
        if marks != self._marks:
            self._marks = marks
            self._changed()

    def show(self, position: Position) -> None:
        """At once, dropping any turns that were still to be played."""
        self._turns.clear()
        self._settle(Stage(position))

    def play(self, events: Sequence[Event], after: Position) -> None:
        """Animate a turn, once those before it are over."""
        self._turns.append((events, Stage(after)))
        self._changed()

    @property
    def busy(self) -> bool:
        return bool(self._turns)

    def update(self, dt: float) -> None:
        if not self._turns:
            return
        events, after = self._turns[0]
        if not self._playing:
            troupe = Troupe(self._stage, self._play_sound, calm=self.reduced_motion)
            self._playing = troupe, perform(troupe, events, after)
        troupe, animation = self._playing
        troupe.next_frame(dt * self.speed, self._camera.facing)
        self._changed()
        try:
            next(animation)
        except StopIteration:
            self._turns.popleft()
            self._settle(after)

    # Drawing. Only `draw` needs a window.

    def sketches(self) -> tuple[Sketch, Sketch]:
        """Every picture in the next frame: the backdrop, and what is in front of it."""
        if not self._sketches:
            troupe = self._playing[0] if self._playing else None
            effects = (troupe.ground, troupe.air) if troupe else (Sketch(), Sketch())
            camera, stage = self._camera, self._stage
            marks = Marks(heat=self._marks.heat) if self.busy else self._marks
            self._sketches = backdrop(camera, stage), foreground(camera, stage, marks, *effects)
        return self._sketches

    def draw(self) -> None:
        self._renderer = self._renderer or Renderer()
        self._renderer.paint(*self.sketches(), self._camera, self._corner, self._pixels_per_unit)
        self.stale = False

    def delete(self) -> None:
        """Give back its texture and buffers."""
        if self._renderer:
            self._renderer.delete()
            self._renderer = None

    def _gate_at(self, pixel: Vec2) -> Place | None:
        camera, plan = self._camera, self._stage.plan
        for door in plan.board.doors:
            x, z = camera.upright_offset(pixel, plan.spot(door))
            is_far = camera.depth(plan.spot(door)) > 0
            if is_far and not camera.flat and abs(x) < plan.door_width(door) / 2 and 0 < z < GATE_HEIGHT:
                return door
        return None

    def _settle(self, stage: Stage) -> None:
        self._stage, self._playing = stage, None
        self._camera = replace(self._camera, plan=stage.plan)
        self._changed()

    def _use(self, camera: Camera) -> None:
        if camera != self._camera:
            self._camera = camera
            self._changed()

    def _changed(self) -> None:
        self._sketches, self.stale = None, True
