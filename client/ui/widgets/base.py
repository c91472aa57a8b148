"""What all widgets share, and those that only show something."""

from client.ui import theme
from client.ui.canvas import Align, Canvas
from client.ui.geometry import Rect
lazy from client.ui.scene import Scene


class Widget:
    """Any attribute may be changed at any time: the next frame shows it."""

    scene: Scene  # Set by `Scene.add`.
    focusable = True
    solid = True  # Whether it stops the mouse from reaching what lies beneath.

    def __init__(self, rect: Rect, text: str = "", *, tooltip: str = "") -> None:
        self.rect = rect
        self.text = text
        self.tooltip = tooltip
        self.enabled = True
        self.visible = True

    @property
    def takes_focus(self) -> bool:
        return self.focusable and self.enabled and self.visible

    @property
    def focused(self) -> bool:
        return self.scene.focus is self and self.scene.app.top is self.scene

    @property
    def hovered(self) -> bool:
        controls = self.scene.app.controls
        return controls.hovered is self and controls.device == "mouse"

    @property
    def lit(self) -> bool:
        """Whether this is what a click or the accept key would work, whichever the player is using."""
        by_mouse = self.scene.app.controls.device == "mouse"
        return self.enabled and (self.hovered if by_mouse else self.focused)

    def spots(self) -> dict[str, Rect]:
        """The words on this widget that can be pointed at, and where they are."""
        return {self.text: self.rect}

    def draw(self, canvas: Canvas) -> None:
        """Paint inside `rect`."""

    def on_action(self, action: str) -> bool:
        """A menu action while this has the focus. Return whether it was used."""
        return False

    def on_key(self, name: str) -> bool:
        """A key before it is looked up in any keymap. Return whether that used it up."""
        return False

    def on_text(self, text: str) -> None:
        """The player has typed while this had the focus."""

    def on_text_motion(self, motion: int) -> None:
        """One of pyglet's MOTION_ keys."""

    def on_hover(self, x: float, y: float) -> None:
        """The mouse has moved over this."""

    def on_press(self, x: float, y: float) -> None:
        """The left button has gone down on this."""

    def on_drag(self, x: float, y: float) -> None:
        """The mouse has moved since `on_press`."""

    def on_lift(self, x: float, y: float) -> None:
        """The button has come up. On the widget, that is a click, which does what the accept key does."""
        if self.rect.holds(x, y):
            self.on_action("accept")

    def on_scroll(self, amount: float) -> bool:
        return False


class Label(Widget):
    """One line in the middle of its rectangle, or with `wrap` a paragraph from its top."""

    focusable = solid = False

    def __init__(
        self,
        rect: Rect,
        text: str,
        style: theme.Style = theme.BODY,
        align: Align = "left",
        *,
        wrap: bool = False,
    ) -> None:
        super().__init__(rect, text)
        self.style = style
        self.align: Align = align
        self.wrap = wrap

    def draw(self, canvas: Canvas) -> None:
        (canvas.paragraph if self.wrap else canvas.label)(self.text, self.rect, self.style, self.align)


class Progress(Widget):
    """A bar that is `share` full, from 0 to 1."""

    focusable = solid = False

    def __init__(self, rect: Rect, share: float = 0) -> None:
        super().__init__(rect)
        self.share = share

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, self.rect, self.share)


def draw_bar(canvas: Canvas, rect: Rect, share: float) -> None:
    canvas.box(rect, theme.NIGHT, outline=theme.EDGE, cut=3)
    if share > 0:
        inner = rect.inset(2)
        canvas.box(
            inner._replace(width=inner.width * min(share, 1)), theme.GOLD, lower=theme.GOLD_DARK, cut=2
        )


def draw_well(canvas: Canvas, rect: Rect, *, lit: bool) -> None:
    """The sunken ground of a field or a list."""
    canvas.box(rect, theme.NIGHT, lower=theme.STONE_DARK, outline=theme.GOLD if lit else theme.EDGE, cut=5)
