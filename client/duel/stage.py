"""Keeps the drawn hall in step with a view, one turn at a time."""

from dataclasses import replace

from citadel.boards import Octagon, Place
from citadel.events import Ended
from citadel.pieces import Piece, Side
from citadel.threats import threats_to
from citadel.view import View
from client.duel.preferences import DuelPreferences
from client.hall.hall import Hall
from client.hall.marks import Marks
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.geometry import Rect

HURRIED = 4  # How much faster a turn plays out once the player has clicked.


class Stage:
    """`view` is the last that has been shown in full. While `busy`, the turn after it is being acted out."""

    def __init__(self, app: App, rect: Rect, view: View) -> None:
        self._app, self.rect = app, rect
        self.view = view
        self.pace = 1.0
        self.warns = True  # Whether threats are marked, if the settings ask for them.
        self.hurried = False
        self.balcony: Side | None = None  # Where to watch from, if not from the seat's own end.
        self._playing: View | None = None
        self.hall = Hall(view.position, app.sound.play)
        self.fit()

    @property
    def busy(self) -> bool:
        return self._playing is not None

    @property
    def side(self) -> Side:
        return self.view.seat if self.balcony is None else self.balcony

    def fit(self) -> None:
        """Follow the window's size and the settings."""
        x, y, scale = self._app.viewport
        self._margin = x / scale, y / scale
        self.hall.place(*self.rect.moved(*self._margin), scale)
        self.hall.look(self.side, flat=self._app.settings.get(DuelPreferences).top_down)
        self.hall.reduced_motion = self._app.general.reduced_motion

    def leads_to(self, view: View) -> bool:
        """Whether `view` only adds to what has been shown, or is being shown."""
        shown = self._playing or self.view
        if view.seat is not shown.seat or view.ply < shown.ply or (shown.verdict and not view.verdict):
            return False
        if view.start is not shown.start and str(view.start) != str(shown.start):
            return False
        return all(a is b or a.record == b.record for a, b in zip(shown.turns, view.turns, strict=False))

    def shows(self, view: View) -> bool:
        return not self.busy and (view.ply, view.verdict) == (self.view.ply, self.view.verdict)

    def cut_to(self, view: View) -> None:
        if view.board is not self.view.board:
            self.hall.delete()
            self.hall = Hall(view.position, self._app.sound.play)
        self.view, self._playing = view, None
        self.hall.show(view.position)
        self.fit()

    def play_towards(self, view: View) -> None:
        """Begin to act out the next turn of a view that this one leads to, or else its verdict."""
        self.hurried = False
        if view.ply > self.view.ply:
            self._playing = view.rewound(self.view.ply + 1)
            self.hall.play(self._playing.events(), self._playing.position)
        elif view.verdict:
            self._playing = view
            self.hall.play([Ended(view.verdict)], view.position)

    def update(self, dt: float) -> bool:
        """Returns whether a turn has just finished."""
        self.hall.speed = self._app.general.animation_speed * self.pace * (HURRIED if self.hurried else 1)
        self.hall.update(dt)
        if self.hall.busy or self.hall.stale:
            self._app.redraw()
        if self._playing is None or self.hall.busy:
            return False
        self.view, self._playing = self._playing, None
        return True

    def standing_marks(self, *, gentle: bool) -> Marks:
        """What stays marked whatever the player is pointing at. A `gentle` match is one for a beginner."""
        position, preferences = self.view.position, self._app.settings.get(DuelPreferences)
        reminds = preferences.last_seen == "always" or (gentle and preferences.last_seen == "easy")
        marks = Marks(last_move=self.view.last_move, ghosts=ghosts_of(self.view) if reminds else {})
        if self.warns and self.view.legal_moves and preferences.show_threats:
            threats = threats_to(self.view.seat, position)
            lines = [bolt.path for bolt in threats.bolts]
            return replace(
                marks, bolt_lines=lines, flyer_reach=threats.flyer_reach, threatened_doors=threats.doors
            )
        return marks

    def pick(self, x: float, y: float) -> Place | None:
        return self.hall.pick(x + self._margin[0], y + self._margin[1]) if self.rect.holds(x, y) else None

    def locate(self, place: Place) -> tuple[float, float]:
        x, y = self.hall.locate(place)
        return x - self._margin[0], y - self._margin[1]

    def draw(self, canvas: Canvas) -> None:
        canvas.batch(self.hall)


def ghosts_of(view: View) -> dict[Octagon, Piece | None]:
    """For `Marks.ghosts`."""
    ghosts: dict[Octagon, Piece | None] = {grue.octagon: grue for grue in view.last_seen_grues}
    if view.last_seen_wall:
        ghosts[view.last_seen_wall] = None
    return ghosts
