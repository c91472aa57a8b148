"""Dark stone and gold, with green for Good and crimson for Evil."""

from typing import Literal, NamedTuple

type Colour = tuple[int, int, int] | tuple[int, int, int, int]
type Face = Literal["body", "bold", "italic", "display", "mono"]

WHITE = (255, 255, 255)
NIGHT = (11, 10, 15)
STONE_DARK = (21, 20, 28)
STONE = (36, 34, 45)
STONE_LIGHT = (58, 54, 69)
EDGE = (84, 76, 88)
GOLD = (233, 194, 108)
GOLD_DARK = (150, 113, 52)
PARCHMENT = (238, 229, 208)
MUTED = (168, 160, 156)
DISABLED = (108, 102, 108)
GREEN = (140, 214, 124)
GREEN_DARK = (42, 92, 52)
CRIMSON = (240, 104, 108)
CRIMSON_DARK = (112, 26, 42)
WARNING = (255, 176, 80)


class Style(NamedTuple):
    """How text looks. `size` is the height of the em, in logical units."""

    face: Face
    size: float
    colour: Colour = PARCHMENT

    @property
    def leading(self) -> float:
        return round(self.size * 1.25)

    def tinted(self, colour: Colour) -> Style:
        return Style(self.face, self.size, colour)


TITLE = Style("display", 38, GOLD)
HEADING = Style("display", 24, GOLD)
CAPTION = Style("display", 13, GOLD)
BUTTON = Style("display", 16)
BODY = Style("body", 19)
BOLD = Style("bold", 19)
SMALL = Style("body", 16)
NOTE = Style("italic", 17, MUTED)


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], round(255 * opacity)
