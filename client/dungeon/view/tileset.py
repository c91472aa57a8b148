"""The drawings of assets/art/dungeon, numbered, and laid out in the rows of an atlas."""

import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from string import Template
from typing import NamedTuple

from PIL import Image

from assets import ASSETS
from client.ui.art import rasterise

ART = ASSETS / "art" / "dungeon"
CELL_WIDTH, CELL_HEIGHT = 40, 52  # In the drawings' own units.
ASPECT = CELL_HEIGHT / CELL_WIDTH
COLUMNS = 24
PALETTES: dict[str, dict[str, str]] = tomllib.loads((ART / "palettes.toml").read_text())
ASCII = "".join(map(chr, range(ord("!"), ord("~") + 1)))

_STYLE = """<style>
symbol { overflow: visible }
.ink { stroke: #0c0910; stroke-width: 2.5; stroke-linejoin: round }
.rune { fill: none; stroke: #4a1c08; stroke-width: 5.5; stroke-linecap: round; stroke-linejoin: round }
text { font: bold 48px "Alegreya Sans"; text-anchor: middle; fill: #fff; stroke: #0c0910;
       stroke-width: 4; stroke-linejoin: round; paint-order: stroke }
</style>"""
_SHEETS = "".join(re.sub("</?svg[^>]*>", "", path.read_text()) for path in sorted(ART.glob("*.svg")))
SYMBOLS: list[str] = re.findall(r'<symbol id="([^"]+)"', _SHEETS)


class Drawing(NamedTuple):
    """A run of slots: the frames of an animation, or the variations of one thing."""

    slot: int
    frames: int


def _number_drawings() -> dict[str, Drawing]:
    names = [re.sub(r"\.\d+$", "", symbol) for symbol in SYMBOLS]
    return {name: Drawing(names.index(name), count) for name, count in Counter(names).items()}


DRAWINGS = _number_drawings()


@dataclass(frozen=True)
class Tileset:
    """Every drawing in one palette, then the letters. Only `extra_letters` differ in slot between sets."""

    palette: str = "cellars"
    extra_letters: str = ""

    @property
    def letters(self) -> str:
        return ASCII + self.extra_letters

    @property
    def slots(self) -> int:
        return len(SYMBOLS) + len(self.letters)

    @property
    def rows(self) -> int:
        return -(-self.slots // COLUMNS)

    def slot_of(self, letter: str) -> int:
        return len(SYMBOLS) + self.letters.index(letter)

    def markup(self, slot: int) -> str:
        """The SVG element that draws one slot at the origin."""
        if slot < len(SYMBOLS):
            return f'<use href="#{SYMBOLS[slot]}"/>'
        letter = self.letters[slot - len(SYMBOLS)]
        return f'<text x="20" y="40">&#{ord(letter if letter.isprintable() else "?")};</text>'

    def document(self, body: str, columns: int = 1, cell: tuple[int, int] = (CELL_WIDTH, CELL_HEIGHT)) -> str:
        """An SVG of one row of cells, each of `cell` pixels, whose `body` may use the drawings."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{columns * cell[0]}" height="{cell[1]}" '
            f'viewBox="0 0 {columns * CELL_WIDTH} {CELL_HEIGHT}" preserveAspectRatio="none">'
            f"{_STYLE}{Template(_SHEETS).substitute(PALETTES[self.palette])}{body}</svg>"
        )

    def row(self, row: int, cell: tuple[int, int]) -> Image.Image:
        """One row of the atlas, with each drawing clipped to its slot."""
        first = row * COLUMNS
        body = "".join(
            f'<svg x="{(slot - first) * CELL_WIDTH}" width="{CELL_WIDTH}" height="{CELL_HEIGHT}">'
            f"{self.markup(slot)}</svg>"
            for slot in range(first, min(first + COLUMNS, self.slots))
        )
        return rasterise(self.document(body, COLUMNS, cell), COLUMNS * cell[0])


def cell_size(width: int) -> tuple[int, int]:
    """The whole pixels of a cell that is `width` across."""
    return width, round(width * ASPECT)
