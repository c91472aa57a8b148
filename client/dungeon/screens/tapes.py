"""The list of an episode's tapes, and the viewer."""

import time
from functools import partial
from pathlib import Path

from client.dungeon.play.bars import MESSAGE_LINE, TITLE_BAR
from client.dungeon.play.stage import Stage
from client.dungeon.play.steering import STRIDE
from client.dungeon.reel import Reel, load_reel
from client.dungeon.shelf import Shelf
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import Dialog, KeyHelp, tell
from client.ui.geometry import Rect
from client.ui.scene import Scene
from client.ui.widgets import Button, Choice, Label, ListBox, Row, Slider
from kroz import events
from kroz.actions import Action
from kroz.formats.files import FormatError
from kroz.pacing import ITERATION_SECONDS

SPEEDS = {0.5: "Half speed", 1: "Normal", 2: "2 ×", 4: "4 ×", 8: "8 ×"}
WINDING = 0.04  # Seconds between two frames, while the tape is being wound.


def watch_file(app: App, path: Path) -> None:
    try:
        app.push(TapeViewer(app, load_reel(path)))
    except FormatError as error:
        tell(app, "The tape will not play", str(error))


class TapeList(Dialog):
    def __init__(self, app: App, shelf: Shelf) -> None:
        super().__init__(app, "Tapes", 640, 570)
        self.add(Label(self.body.row(0, 26), "Every game is recorded, step by step.", theme.NOTE, "centre"))
        rows = [
            Row(path, path.stem.rpartition(" ")[0].replace(".", ":") or path.stem) for path in shelf.tapes()
        ]
        rect = self.body._replace(height=self.body.height - 36)
        self.add(
            ListBox(rect, rows, on_choose=partial(watch_file, app), empty="No tapes yet."), focus=bool(rows)
        )
        self.buttons({"Close": self.cancel}, "plain")


class TapeViewer(Scene):
    keymap = "tape"

    def __init__(self, app: App, reel: Reel) -> None:
        super().__init__(app)
        self.reel = reel
        self.stage = Stage(app, reel.game)
        self.playing = True
        self._goal: int | None = None  # Where the tape is being wound to.
        self._level_after: int | None = None  # If set, winding stops at the first level to begin after it.
        self._owed = 0.0  # Seconds of play not yet spent on actions.
        self._fault_told = False
        y = MESSAGE_LINE.y + 3
        labels = {"Level back": "previous_level", "Back": "backward", "Pause": "play", "Step": "forward"}
        for index, (text, action) in enumerate((labels | {"Level on": "next_level"}).items()):
            rect = Rect(28 + 96 * index, y, 92, 27)
            button = self.add(Button(rect, text, partial(self.on_action, action), style=theme.SMALL))
            if action == "play":
                self._play_button = button
        self._timeline = self.add(Slider(Rect(520, y, 560, 27), "", 0, self._scrub, step=0.001))
        self._speed = self.add(Choice[float](Rect(1084, y - 3, 176, 33), "", SPEEDS, 1))
        self.add(Button(Rect(1164, TITLE_BAR.y + 5, 88, 28), "Close", self.close))
        for widget in self.widgets:
            widget.focusable = False

    def update(self, dt: float) -> None:
        reel, speed = self.reel, self._speed.value
        self.stage.field.alive = self.playing
        self.stage.update(dt, speed)
        if self._goal is not None:
            self._wind()
        elif self.playing and self.app.top is self and not self.stage.field.in_set_piece:
            self._owed += dt * speed
            while reel.upcoming and self._owed > 0:
                self._owed -= ITERATION_SECONDS if reel.upcoming == Action.WAIT else STRIDE
                self._step()
        if self.playing and not reel.upcoming and self._goal is None:
            self.playing, self._owed = False, 0
            self.app.redraw()
        if reel.fault and not self._fault_told:
            self._fault_told = True
            tell(self.app, "The tape stops here", f"{reel.fault} The episode may have changed since.")

    def draw(self, canvas: Canvas) -> None:
        reel = self.reel
        self._play_button.text = "Pause" if self.playing else "Play"
        self._timeline.value = (reel.position if self._goal is None else self._goal) / max(reel.length, 1)
        self.stage.draw(
            canvas, f"Tape: step {reel.position:,} of {reel.length:,}", None, top=self.app.top is self
        )
        canvas.box(MESSAGE_LINE.inset(0, 1), theme.NIGHT)

    def on_action(self, action: str) -> bool:
        reel = self.reel
        match action:
            case "play":
                self.playing = not self.playing
                if not reel.upcoming:
                    self._wind_to(0)
            case "forward":
                self.playing = False
                if reel.upcoming:
                    self._step()
            case "backward":
                self.playing = False
                self._wind_to(max(reel.position - 1, 0))
            case "previous_level":  # From just inside a level, that means the one before.
                self._wind_to(
                    max((start for start in reel.level_starts if start < reel.position - 5), default=0)
                )
            case "next_level":
                self._wind_to(reel.length)
                self._level_after = reel.position
            case "faster" | "slower":
                wanted = self._speed.value * (2 if action == "faster" else 0.5)
                self._speed.change(min(max(wanted, min(SPEEDS)), max(SPEEDS)))
            case "zoom":
                self.stage.switch_zoom()
            case "help":
                self.app.push(KeyHelp(self.app, "tape"))
            case "back":
                self.close()
            case _:
                return False
        return True

    def _step(self) -> None:
        happened = self.reel.step()
        self.stage.game = self.reel.game
        self.stage.show(happened)
        for event in happened:
            if isinstance(event, events.Said):
                self.app.toast(event.text)
        self.app.redraw()

    def _scrub(self, share: float) -> None:
        self._wind_to(round(share * self.reel.length))

    def _wind_to(self, goal: int) -> None:
        self._goal, self._level_after = goal, None

    def _wind(self) -> None:
        deadline = time.monotonic() + WINDING
        while self._goal is not None and time.monotonic() < deadline:
            self._wind_a_little(self._goal)
        self.stage.cut_to(self.reel.game)

    def _wind_a_little(self, goal: int) -> None:
        arrived, after = self.reel.wind_toward(goal), self._level_after
        # A level's start is known only once the tape has been played past it.
        if after is not None and (later := [start for start in self.reel.level_starts if start > after]):
            self._wind_to(min(later))
        elif arrived:
            self._goal = None
