"""The screen that plays beats, and holds the last of them while the player answers."""

from collections.abc import Callable, Mapping, Sequence

from client.campaign.story.beats import Beat, Moment
from client.campaign.story.projector import Projector
from client.ui import fonts, theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.geometry import SCREEN, Rect
from client.ui.scene import Scene
from client.ui.widgets import Button

type Then = Callable[[], object]

CAPTION = Rect(190, 16, 900, 96)
WORDS = theme.Style("body", 24)
NARRATION = theme.Style("italic", 24)
SPEAKER = theme.Style("display", 16, theme.CRIMSON)
HEADING = theme.Style("display", 104, theme.WHITE)
SKIP = Rect(1140, 20, 120, 34)
ANSWER_WIDTH = 132
BEATS_LOADED = 3  # A whole scene would take too much memory.
FADE = 0.6  # Seconds.


class Theatre(Scene):
    """Accept or a click goes on a line. Back skips to the end, or at a question calls its `on_back`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.beats: Sequence[Beat] = ()  # The first is on the screen.
        self._projector = Projector(app.canvas.scale)
        self._then: Then = self.close
        self._asking = False
        self._time = self._clock = 0.0
        self._hurried = False

    def play(self, beats: Sequence[Beat], then: Then) -> None:
        self._stage(beats, then, asking=False)
        self.add(Button(SKIP, "Skip", then, tooltip=self.app.hint("menu", "back"))).focusable = False

    def ask(self, beat: Beat, answers: Mapping[str, Then], on_back: Then) -> None:
        """No answer has the focus at first, so a player who is hurrying through the lines gives none by accident."""
        self._stage([beat], on_back, asking=True)
        width = len(answers) * (ANSWER_WIDTH + 10) - 10
        row = Rect(CAPTION.right - 22 - width, CAPTION.centre[1] - 22, width, 44)
        for rect, (text, answer) in zip(row.columns(len(answers), 10), answers.items(), strict=True):
            self.add(Button(rect, text, answer))

    def rehearse(self, beats: Sequence[Beat]) -> None:
        """Get ready what may be played next, so that the screen is not dark before it."""
        self._projector.load([*self.beats, *beats])

    @property
    def is_ready(self) -> bool:
        return self._projector.is_ready(self.beats[0])

    def update(self, dt: float) -> None:
        if self._projector.poll():
            self.app.redraw()
        if not self.is_ready or self.app.top is not self:
            return
        beat = self.beats[0]
        if beat.sound and not self._time:
            self.app.sound.play(beat.sound)
        self._time += dt
        self._clock += dt
        if not self.app.general.reduced_motion:
            self.app.redraw()
        if self._time >= beat.seconds and not self._asking:
            self._next()

    def draw(self, canvas: Canvas) -> None:
        beat, calm = self.beats[0], self.app.general.reduced_motion
        if self.is_ready:
            still = Moment(beat.seconds if beat.still is None else beat.still)
            talking = bool(beat.speaker) and self._letters < len(beat.words)
            self._projector.draw(canvas, beat, still if calm else Moment(self._time, self._clock, talking))
            if beat.fades_in and self._time < FADE and not calm:
                canvas.box(SCREEN, theme.faded(theme.NIGHT, 1 - self._time / FADE))
        if beat.heading:
            canvas.text(beat.heading, 363, 546, HEADING.tinted(theme.faded(theme.NIGHT, 0.7)), "centre")
            canvas.text(beat.heading, 360, 550, HEADING, "centre")
        if beat.words and (self.is_ready or self._letters or self._asking):  # Not an empty box in the dark.
            self._draw_caption(canvas, beat)

    def on_action(self, action: str) -> bool:
        if action == "back":
            self._then()
        elif action == "accept" and self._asking:
            self.move_focus("next")
        elif action == "accept":
            self._hurry()
        return action in ("back", "accept")

    def on_press(self, x: float, y: float, button: int) -> None:
        if not self._asking:
            self._hurry()

    def on_scale(self) -> None:
        self._projector.close()
        self._projector = Projector(self.app.canvas.scale)
        self._projector.load(self.beats[:BEATS_LOADED])

    def on_leave(self) -> None:
        self._projector.close()

    @property
    def _letters(self) -> int:
        """How much of the line has been spoken."""
        beat = self.beats[0]
        at_once = self._hurried or self.app.general.reduced_motion
        return len(beat.words) if at_once else beat.letters_at(self._time)

    def _stage(self, beats: Sequence[Beat], then: Then, *, asking: bool) -> None:
        self.remove(*self.widgets)
        self._then, self._asking = then, asking
        self._cut_to(beats)

    def _cut_to(self, beats: Sequence[Beat]) -> None:
        self.beats, self._time, self._hurried = beats, 0, False
        self._projector.load(beats[:BEATS_LOADED])
        self.app.redraw()

    def _hurry(self) -> None:
        if self._letters < len(self.beats[0].words):
            self._hurried = True
        else:
            self._next()

    def _next(self) -> None:
        if len(self.beats) > 1:
            self._cut_to(self.beats[1:])
        else:
            self._then()

    def _draw_caption(self, canvas: Canvas, beat: Beat) -> None:
        canvas.panel(CAPTION)
        if beat.speaker:
            tag = Rect(CAPTION.x + 22, CAPTION.top - 14, fonts.width(beat.speaker, SPEAKER) + 32, 30)
            canvas.box(tag, theme.STONE_DARK, outline=theme.GOLD_DARK, cut=8)
            canvas.label(beat.speaker, tag, SPEAKER, "centre")
        style, left = WORDS if beat.speaker else NARRATION, self._letters
        right = self.widgets[0].rect.x if self._asking else CAPTION.right
        lines = fonts.wrap(beat.words, style, right - CAPTION.x - 56)
        for index, line in enumerate(lines):
            y = CAPTION.centre[1] - 2 + ((len(lines) - 1) / 2 - index) * style.leading
            # Whole words, since each new string has to be rasterised.
            if shown := line if left >= len(line) else line[: max(left, 0)].rpartition(" ")[0]:
                canvas.text(shown, CAPTION.x + 32, y, style)
            left -= len(line) + 1
