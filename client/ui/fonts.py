"""Measuring, wrapping and rasterising text in the fonts that ship with the game. Text is never markup."""

import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from assets import ASSETS
from client.ui.theme import Face, Style

FILES: dict[Face, str] = {
    "body": "AlegreyaSans-Medium.ttf",
    "bold": "AlegreyaSans-Bold.ttf",
    "italic": "AlegreyaSans-MediumItalic.ttf",
    "display": "Cinzel.ttf",
    "mono": "DejaVuSansMono.ttf",
}
# Text is measured once at a size too large for hinting to matter, so that lines break alike in every window.
MEASURING_SIZE = 200


@lru_cache(maxsize=128)
def _font(face: Face, pixels: float) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(ASSETS / "fonts" / FILES[face], pixels)
    if face == "display":
        font.set_variation_by_axes([700])
    return font


def printable(text: str) -> str:
    """One line, with a space for each control character."""
    if text.isprintable():
        return text
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") else c for c in text)


@cache
def _space(face: Face) -> str:
    """Alegreya's own space is so narrow that small words run together, so find one near a quarter of an em.

    Pillow makes up a four-per-em space only where the system has FriBiDi, which Windows and macOS lack.
    """
    if face in ("display", "mono"):
        return " "
    font = _font(face, MEASURING_SIZE)
    spaces = "\N{FOUR-PER-EM SPACE}", "\N{PUNCTUATION SPACE}", "\N{THIN SPACE}", " \N{HAIR SPACE}"
    return min(spaces, key=lambda space: abs(font.getlength(space) - MEASURING_SIZE / 4))


def _spaced(text: str, face: Face) -> str:
    return printable(text).replace(" ", _space(face))


@lru_cache(maxsize=8192)
def _ems(text: str, face: Face) -> float:
    return _font(face, MEASURING_SIZE).getlength(_spaced(text, face)) / MEASURING_SIZE


def width(text: str, style: Style) -> float:
    return _ems(text, style.face) * style.size


def fitting(text: str, style: Style, room: float) -> int:
    """How many of the first characters fit."""
    most = min(len(text), int(room))  # No visible character is narrower than one unit.
    return bisect_right(range(1, most + 1), room, key=lambda count: width(text[:count], style))


@lru_cache(maxsize=1024)
def shortened(text: str, style: Style, room: float) -> str:
    if width(text, style) <= room:
        return text
    return text[: fitting(text, style, room - width("…", style))].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrap(text: str, style: Style, room: float) -> tuple[str, ...]:
    lines = []
    for rest in text.split("\n"):
        while width(rest, style) > room and len(rest) > 1:
            most = max(fitting(rest, style, room), 1)
            space = rest.rfind(" ", 1, most + 1)
            cut = space if space > 0 else most
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


def rasterise(text: str, face: Face, pixels: float) -> tuple[Image.Image, int, int]:
    """White text, and where its bottom left corner lies from the start of the baseline."""
    font, line = _font(face, pixels), _spaced(text, face)
    left, top, right, bottom = (int(edge) for edge in font.getbbox(line, anchor="ls"))
    image = Image.new("RGBA", (max(right - left, 1), max(bottom - top, 1)), (255, 255, 255, 0))
    ImageDraw.Draw(image).text((-left, -top), line, font=font, fill="white", anchor="ls")
    return image, left, -bottom
