"""What a level holds when it is loaded."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from kroz.episode import Level
from kroz.grid import CELLS, WIDTH
from kroz.kinds import Kind
from kroz.rules.loading import drawn_grid


def drawn(level: Level) -> bytes:
    """The Kind in each cell before anything is scattered, in reading order."""
    return _survey(level.main, level.text)[0]


def census(level: Level) -> Counter[Kind]:
    """How many there are of each object, drawn or scattered. Floor is counted before the scattering."""
    return _survey(level.main, level.text)[1] + Counter(level.counts)


def room(level: Level) -> int:
    """The cells that its counts can fill. If no start is drawn, the player takes one first."""
    held = census(level)
    return max(held[Kind.FLOOR] - (not held[Kind.PLAYER]), 0)


def places(level: Level, kinds: Collection[Kind]) -> list[tuple[int, int]]:
    """Where these objects are drawn, as (x, y)."""
    return [(index % WIDTH, index // WIDTH) for index, kind in enumerate(drawn(level)) if kind in kinds]


@lru_cache(maxsize=4096)  # The editor asks about every earlier level after each stroke.
def _survey(main: tuple[str, ...], text: tuple[str, ...]) -> tuple[bytes, Counter[Kind]]:
    fenced = drawn_grid(Level(main=main, text=text))
    drawing = bytes(fenced[cell] for cell in CELLS)
    return drawing, Counter({Kind(kind): drawing.count(kind) for kind in set(drawing)})
