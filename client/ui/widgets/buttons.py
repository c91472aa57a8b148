"""Buttons, and the labelled rows that change one value."""

from collections.abc import Callable, Mapping
from typing import Literal

from client.ui import fonts, theme
from client.ui.art import Svg
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.widgets.base import Widget, draw_bar

type Look = Literal["plain", "primary", "danger", "flat"]

FACES: dict[Look, tuple[theme.Colour, theme.Colour, theme.Colour]] = {  # Top, bottom and rim.
    "plain": (theme.STONE_LIGHT, theme.STONE, theme.EDGE),
    "primary": ((128, 94, 40), (78, 54, 24), theme.GOLD_DARK),
    "danger": (theme.CRIMSON_DARK, (66, 16, 28), (160, 58, 68)),
    "flat": (theme.faded(theme.GOLD, 0.16), theme.faded(theme.GOLD, 0.05), theme.GOLD_DARK),
}
ARROW = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 14"><path d="{}" fill="#fff"/></svg>'
LEFT_ARROW, RIGHT_ARROW = ARROW.format("M9 1v12L1 7z"), ARROW.format("M1 1v12l8-6z")
STEPS = {"left": -1, "right": 1}


class Button(Widget):
    """A flat button shows its face only while it is lit or `selected`."""

    def __init__(
        self,
        rect: Rect,
        text: str,
        on_click: Callable[[], object],
        *,
        look: Look = "plain",
        style: theme.Style = theme.BUTTON,
        icon: Svg | None = None,
        tooltip: str = "",
    ) -> None:
        super().__init__(rect, text, tooltip=tooltip)
        self.on_click = on_click
        self.look: Look = look
        self.style = style
        self.icon = icon
        self.selected = False

    def on_action(self, action: str) -> bool:
        if action == "accept":
            self.on_click()
        return action == "accept"

    def draw(self, canvas: Canvas) -> None:
        bright = self.lit or self.selected
        upper, lower, rim = FACES[self.look if self.enabled else "plain"]
        if self.scene.app.controls.pressed is self:
            upper, lower = lower, upper
        if self.look != "flat":
            canvas.glow(self.rect, theme.faded(theme.GOLD, 0.35) if self.lit else (0, 0, 0, 110), 6)
            canvas.box(self.rect, upper, lower=lower, outline=theme.GOLD if bright else rim, cut=7)
        elif bright:
            canvas.box(self.rect, upper, lower=lower, outline=rim, cut=7)
        ink = theme.DISABLED if not self.enabled else (255, 232, 170) if bright else self.style.colour
        room = self.rect.inset(6, 0)
        if self.icon:
            side = min(self.rect.height, self.rect.width) - 8
            x = room.x + side / 2 if self.text else room.centre[0]
            tint = theme.WHITE if self.enabled else theme.DISABLED
            canvas.picture(self.icon, Rect.around(x, room.centre[1], side, side), tint)
            room = Rect(room.x + side, room.y, room.width - side, room.height)
        if self.text:
            canvas.label(self.text, room, self.style.tinted(ink), "centre")

    @staticmethod
    def width_for(text: str, style: theme.Style = theme.BUTTON) -> float:
        return round(fonts.width(text, style)) + 32


class _Setting[T](Widget):
    """A name on the left, if it has one, and a control on the right."""

    def __init__(
        self, rect: Rect, text: str, value: T, on_change: Callable[[T], object] | None, tooltip: str
    ):
        super().__init__(rect, text, tooltip=tooltip)
        self.value = value
        self.on_change = on_change

    @property
    def control(self) -> Rect:
        width = self.rect.width * 0.55 if self.text else self.rect.width
        return Rect(self.rect.right - width, self.rect.y, width, self.rect.height).inset(8, 4)

    def spots(self) -> dict[str, Rect]:
        return {self.text: self.control}

    def change(self, value: T) -> None:
        if value != self.value:
            self.value = value
            if self.on_change:
                self.on_change(value)

    def draw(self, canvas: Canvas) -> None:
        if self.lit:
            upper, lower, rim = FACES["flat"]
            canvas.box(self.rect, upper, lower=lower, outline=rim, cut=7)
        canvas.label(self.text, self.rect.inset(12, 0), self._style)

    @property
    def _style(self) -> theme.Style:
        return theme.BODY if self.enabled else theme.BODY.tinted(theme.DISABLED)


class Toggle(_Setting[bool]):
    def __init__(
        self,
        rect: Rect,
        text: str,
        value: bool,
        on_change: Callable[[bool], object] | None = None,
        *,
        tooltip: str = "",
    ) -> None:
        super().__init__(rect, text, value, on_change, tooltip)

    def on_action(self, action: str) -> bool:
        if action == "accept":
            self.change(not self.value)
        return action == "accept"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        track = Rect.around(self.control.right - 24, self.rect.centre[1], 46, 22)
        canvas.box(track, theme.GREEN_DARK if self.value else theme.NIGHT, outline=theme.EDGE, cut=6)
        knob = Rect.around(track.right - 12 if self.value else track.x + 12, track.centre[1], 16, 16)
        canvas.box(knob, theme.GOLD if self.value else theme.DISABLED, cut=4.7)
        canvas.text("On" if self.value else "Off", track.x - 10, track.centre[1], theme.NOTE, "right")


class Choice[T](_Setting[T]):
    """One of a few values. `options` gives the words for each."""

    def __init__(
        self,
        rect: Rect,
        text: str,
        options: Mapping[T, str],
        value: T,
        on_change: Callable[[T], object] | None = None,
        *,
        tooltip: str = "",
    ) -> None:
        super().__init__(rect, text, value, on_change, tooltip)
        self.options = options

    def on_action(self, action: str) -> bool:
        if action not in ("accept", *STEPS):
            return False
        values = list(self.options)
        index = values.index(self.value) if self.value in values else -1
        self.change(values[(index + STEPS.get(action, 1)) % len(values)])
        return True

    def on_lift(self, x: float, y: float) -> None:
        if self.rect.holds(x, y):
            self.on_action("left" if self.control.columns(3)[0].holds(x, y) else "right")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        control = self.control
        canvas.box(control, theme.NIGHT, lower=theme.STONE_DARK, outline=theme.EDGE, cut=5)
        canvas.label(
            self.options.get(self.value, str(self.value)), control.inset(24, 0), self._style, "centre"
        )
        for arrow, x in ((LEFT_ARROW, control.x + 14), (RIGHT_ARROW, control.right - 14)):
            tint = theme.GOLD if self.enabled else theme.DISABLED
            canvas.picture(arrow, Rect.around(x, control.centre[1], 10, 14), tint)


class Slider(_Setting[float]):
    def __init__(
        self,
        rect: Rect,
        text: str,
        value: float,
        on_change: Callable[[float], object] | None = None,
        *,
        low: float = 0,
        high: float = 1,
        step: float = 0.05,
        show: Callable[[float], str] = "{:.0%}".format,
        tooltip: str = "",
    ) -> None:
        super().__init__(rect, text, value, on_change, tooltip)
        self.low, self.high, self.step, self.show = low, high, step, show

    @property
    def track(self) -> Rect:
        return Rect(self.control.x + 8, self.rect.centre[1] - 4, self.control.width - 72, 8)

    def on_action(self, action: str) -> bool:
        if action in STEPS:
            self._slide(self.value + STEPS[action] * self.step)
        return action in STEPS

    def on_press(self, x: float, y: float) -> None:
        self.on_drag(x, y)

    def on_drag(self, x: float, y: float) -> None:
        if x >= self.control.x - 16:
            self._slide(self.low + (x - self.track.x) / self.track.width * (self.high - self.low))

    def _slide(self, value: float) -> None:
        self.change(min(max(round(round(value / self.step) * self.step, 6), self.low), self.high))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        share, track = min(max((self.value - self.low) / (self.high - self.low), 0), 1), self.track
        draw_bar(canvas, track, share)
        knob = Rect.around(track.x + track.width * share, track.centre[1], 18, 18)
        canvas.box(knob, theme.PARCHMENT, lower=theme.GOLD, outline=theme.NIGHT, cut=5.3)
        canvas.label(self.show(self.value), self.control, self._style, "right")
