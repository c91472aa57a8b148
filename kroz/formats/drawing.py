"""Kroz's own way to draw a level, with objects and text in one layer. Bare text grids use it too."""

from collections.abc import Collection, Iterable

from kroz.episode import Episode, Level, layer
from kroz.formats.files import FormatError, composed, decode, quoted
from kroz.grid import HEIGHT, WIDTH
from kroz.kinds import Kind
from kroz.objects import TYPE_OF, kinds_where

# The objects that Kroz had. The characters of our later additions are text in its drawings.
KROZ_KINDS = kinds_where(lambda row: row.char and not Kind.MOSQUITO <= row.kind <= Kind.COMPENSATION_TELEPORT)

# Most punctuation stands for objects, so the later games borrowed box-drawing characters for it.
_PUNCTUATION = dict(zip("┤╡╢╖╕├", ".?',:!", strict=True))

# A bare grid spells each byte above 127 as Windows-1252 shows it, or as Latin-1 does.
_KROZ_CHAR = {
    bytes([byte]).decode(codec, "ignore") or chr(byte): bytes([byte]).decode("cp437")
    for byte in range(128, 256)
    for codec in ("latin-1", "cp1252")
}
_KROZ_CHAR["\x1e"] = TYPE_OF[0x1E].char  # A stray byte in one of the original rows.


def split_layers(rows: Iterable[str], kinds: Collection[Kind] = KROZ_KINDS) -> Level:
    """A level from rows of code page 437 glyphs. Whatever is not one of `kinds` is text, over a wall."""
    objects = {TYPE_OF[kind].char for kind in kinds}
    drawing = layer(rows)
    main = tuple("".join(char if char in objects else "#" for char in row) for row in drawing)
    text = tuple("".join(" " if char in objects else _letter(char) for char in row) for row in drawing)
    return Level(main=main, text=text if "".join(text).strip() else ())


def _letter(char: str) -> str:
    if not char.isprintable():
        return " "
    return _PUNCTUATION.get(char, char.upper() if char.isascii() else char)


def read_grid(data: bytes, title: str) -> Episode:
    """A bare text grid as an episode of one level. Lines after the grid's last row are ignored."""
    lines = decode(data).split("\n", HEIGHT)[:HEIGHT]
    rows = [_row(composed(text.rstrip(" \t")), line) for line, text in enumerate(lines, 1)]
    if not any(rows):
        raise FormatError("The grid is empty.")
    level = split_layers(rows)
    return Episode(title, (Level(title, level.main, level.text),))


def _row(text: str, line: int) -> str:
    if len(text) > WIDTH:
        raise FormatError(f"This row has {len(text)} cells, and the most is {WIDTH}.", line=line, level=1)
    row = "".join(_KROZ_CHAR.get(char, char) for char in text)
    for x, char in enumerate(row):
        if not char.isprintable():
            raise FormatError(f"{quoted(text[x])} at ({x}, {line - 1}) is not an object.", line=line, level=1)
    return row
