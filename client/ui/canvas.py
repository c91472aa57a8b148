"""What scenes and widgets paint on. Later strokes cover earlier ones, and nothing is kept between frames."""

from collections.abc import Callable
from typing import Literal, Protocol

from pyglet.image import TextureRegion

from client.ui import fonts, theme
from client.ui.art import Art, Atlas, Svg
from client.ui.geometry import Rect
from client.ui.quads import QuadRenderer, Quads
from client.ui.theme import Colour, Face, Style

type Align = Literal["left", "centre", "right"]
type Recording = tuple[Quads, list[str]]

SHARES: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
BASELINE = 0.31  # Ems below the middle of a line, at which its capitals look centred.
NOTHING = (0, 0, 0, 0)
# Text is rasterised afresh once this much has gathered.
TEXT_PAGES, MOST_LINES = 3, 2000


class Drawable(Protocol):
    def draw(self) -> None: ...


class Canvas:
    def __init__(self, scale: float) -> None:
        self._renderer = QuadRenderer()
        self._quads = Quads()
        self.written: list[str] = []  # Each text of this frame, for whatever reads the screen.
        self.rescale(scale)

    def rescale(self, scale: float) -> None:
        self.scale = scale
        self.art = Art(scale)
        self.forget_text()

    def begin(self) -> None:
        self.written = []
        if self._text_atlas.pages > TEXT_PAGES * max(self.scale, 1) ** 2 or len(self._lines) > MOST_LINES:
            self.forget_text()

    def flush(self) -> None:
        self._renderer.draw(self._quads)
        self._quads = Quads()

    def batch(self, drawable: Drawable) -> None:
        """Draw a pyglet batch, sprite or shape, in logical units, over what has been painted so far."""
        self.flush()
        drawable.draw()

    def record(self, paint: Callable[[Canvas], None]) -> Recording:
        """Keep what `paint` paints, to `replay` in later frames for next to nothing. It may not call `batch`."""
        outer = self._quads, self.written
        self._quads, self.written = Quads(), []
        paint(self)
        recording = self._quads, self.written
        self._quads, self.written = outer
        return recording

    def replay(self, recording: Recording) -> None:
        for texture, values in recording[0].runs:
            self._quads.add(texture, values)
        self.written += recording[1]

    def box(
        self,
        rect: Rect,
        colour: Colour,
        *,
        lower: Colour | None = None,
        outline: Colour | None = None,
        thickness: float = 1,
        cut: float = 0,
    ) -> None:
        """A rectangle that shades from `colour` down to `lower`, with its corners `cut` like an octagon's."""
        pixel = 1 / self.scale
        border = max(round(thickness * self.scale), 1) * pixel if outline else 0
        colours = *_rgba(colour), *_rgba(lower or colour), *_rgba(outline or colour)
        self._quads.add(None, (*self._snapped(rect), *NOTHING, *colours, cut, border, pixel, 0))

    def glow(self, rect: Rect, colour: Colour, spread: float = 14) -> None:
        """A soft light or shadow, to paint before the box that casts it."""
        bounds = self._snapped(rect.inset(-spread))
        self._quads.add(None, (*bounds, *NOTHING, *_rgba(colour) * 3, spread * 1.5, 0, spread * 1.8, 0))

    def panel(self, rect: Rect, outline: Colour = theme.GOLD_DARK) -> None:
        """A slab of dark stone with an inlaid rim."""
        self.glow(rect.moved(0, -3), (0, 0, 0, 170))
        self.box(rect, theme.STONE, lower=theme.STONE_DARK, outline=outline, cut=12)
        inlay = theme.faded(outline, 0)
        self.box(rect.inset(4), inlay, outline=theme.faded(outline, 0.3), cut=10)

    def rule(self, x: float, y: float, width: float) -> None:
        """A gold line with a lozenge in its middle."""
        self.box(Rect(x, y, width, 1), theme.faded(theme.GOLD_DARK, 0.7))
        self.box(Rect.around(x + width / 2, y + 0.5, 9, 9), theme.GOLD, cut=4.5)

    def picture(self, svg: Svg, rect: Rect, tint: Colour = theme.WHITE) -> None:
        """A drawing, as large as fits in the middle of `rect`. Each new size is rasterised afresh."""
        image = self.art.image(svg, rect.width, rect.height)
        x, y = rect.centre
        self.image(image, x - image.width / 2, y - image.height / 2, tint)

    def image(self, image: TextureRegion, x: float, y: float, tint: Colour = theme.WHITE) -> None:
        """A texture from `art`, with its anchor at (x, y)."""
        x, y = self._snap(x - image.anchor_x), self._snap(y - image.anchor_y)
        self._textured(image, (x, y, x + image.width, y + image.height), tint)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: Style = theme.BODY,
        align: Align = "left",
        room: float | None = None,
    ) -> float:
        """One line whose middle is at height `y`, cut short if it needs more than `room`. Returns its width."""
        self.written.append(text)
        if room is not None:
            text = fonts.shortened(text, style, room)
        key = text, style.face, style.size
        if key not in self._lines:
            pixels, left, bottom = fonts.rasterise(text, style.face, style.size * self.scale)
            self._lines[key] = self._text_atlas.add(pixels), left, bottom
        image, left, bottom = self._lines[key]
        scale, width = self.scale, fonts.width(text, style)
        left += round((x - width * SHARES[align]) * scale)
        bottom += round((y - style.size * BASELINE) * scale)
        bounds = left / scale, bottom / scale, (left + image.width) / scale, (bottom + image.height) / scale
        self._textured(image, bounds, style.colour)
        return width

    def label(self, text: str, rect: Rect, style: Style = theme.BODY, align: Align = "left") -> None:
        """One line, in the middle of the height of `rect`."""
        self.text(text, rect.x + rect.width * SHARES[align], rect.centre[1], style, align, rect.width)

    def paragraph(self, text: str, rect: Rect, style: Style = theme.BODY, align: Align = "left") -> float:
        """Wrapped text from the top of `rect` down. Returns the height that it took."""
        lines = fonts.wrap(text, style, rect.width)
        x = rect.x + rect.width * SHARES[align]
        for index, line in enumerate(lines):
            self.text(line, x, rect.top - (index + 0.5) * style.leading, style, align)
        return len(lines) * style.leading

    def _textured(self, image: TextureRegion, bounds: tuple[float, ...], tint: Colour) -> None:
        corners = image.tex_coords
        source = corners[0], corners[1], corners[6], corners[7]
        self._quads.add(image.owner, (*bounds, *source, *_rgba(tint) * 3, *NOTHING))

    def _snap(self, length: float) -> float:
        return round(length * self.scale) / self.scale

    def _snapped(self, rect: Rect) -> tuple[float, float, float, float]:
        """The edges on whole pixels, and never less than one apart."""
        x, y, pixel = self._snap(rect.x), self._snap(rect.y), 1 / self.scale
        return x, y, max(self._snap(rect.right), x + pixel), max(self._snap(rect.top), y + pixel)

    def forget_text(self) -> None:
        self._text_atlas = Atlas()
        self._lines: dict[tuple[str, Face, float], tuple[TextureRegion, int, int]] = {}


def _rgba(colour: Colour) -> tuple[int, ...]:
    return colour if len(colour) == 4 else (*colour, 255)
