"""Turns a picture into stamps: ground that joins up, then what stands on it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from client.dungeon.view.looks import FAINT, LOOKS, VARIED, Look
from client.dungeon.view.picture import Picture, Setting
from client.dungeon.view.stamps import NO_STAMPS, OPACITY, PHASE, PLACE, TINT, Stamps, X, colour, stamps
from client.dungeon.view.tileset import ASCII, DRAWINGS, Tileset
from kroz.grid import CELLS, HEIGHT, SIZE, WIDTH, Cell, Direction, cell_at
from kroz.kinds import Kind

PC_COLOURS = (
    "#000000", "#0000aa", "#00aa00", "#00aaaa", "#aa0000", "#aa00aa", "#aa5500", "#aaaaaa",
    "#555555", "#5555ff", "#55ff55", "#55ffff", "#ff5555", "#ff55ff", "#ffff55", "#ffffff",
)  # fmt: skip

type Numbers = NDArray[np.intp]

_CELLS = np.array(CELLS)
_UNPATTERNED = 254  # A number that no kind has.
_SIDES = {"north": Direction.UP, "west": Direction.LEFT, "east": Direction.RIGHT, "south": Direction.DOWN}
_RIMS = sorted({look.rim for look in LOOKS.values()})  # Rim 0 is none.
_RIM_SLOTS = {side: np.array([0] + [DRAWINGS[f"{rim}.{side}"].slot for rim in _RIMS[1:]]) for side in _SIDES}
_WHIM = np.random.default_rng(0).integers(60, size=SIZE)  # Picks each cell's variation and phase.
_DARKENING = np.array([1, 0.78, 0.58])  # By the number of strikes that an object has survived.


def _by_kind(column: Callable[[Look], int]) -> Numbers:
    table = np.zeros(256, np.intp)
    for kind, look in [*LOOKS.items(), (_UNPATTERNED, Look(ground="floor"))]:
        table[kind] = column(look)
    return table


class _Layer:
    """One drawing for each kind, as tables that a whole grid can index."""

    def __init__(self, name_of: Callable[[Look], str]) -> None:
        def count(look: Look, varied: bool) -> int:
            name = name_of(look)
            return DRAWINGS[name].frames if name and (name in VARIED) == varied else 1

        self.drawn = _by_kind(lambda look: bool(name_of(look))).astype(bool)
        self.slot = _by_kind(lambda look: DRAWINGS[name_of(look)].slot if name_of(look) else 0)
        self.frames = _by_kind(lambda look: count(look, varied=False))
        self.variations = _by_kind(lambda look: count(look, varied=True))

    def lay(self, cells: Numbers, kinds: Numbers) -> Stamps:
        whims = _WHIM[cells]
        laid = stamps(cells, self.slot[kinds] + whims % self.variations[kinds], frames=self.frames[kinds])
        laid[:, PHASE] = whims
        return laid


_RIM = _by_kind(lambda look: _RIMS.index(look.rim))
_TALL = _by_kind(lambda look: look.tall).astype(bool)
_OPACITY = np.where(_by_kind(lambda look: look.faint), FAINT, 1)


def _fence() -> Stamps:
    def run(name: str, cells: list[Cell]) -> Stamps:
        laid = stamps(cells, DRAWINGS[name].slot, frames=DRAWINGS[name].frames)
        laid[:, PHASE] = _WHIM[cells]
        return laid

    corners = [cell_at(x, y) for x in (-1, WIDTH) for y in (-1, HEIGHT)]
    fence = np.concatenate([
        run("fence-across", [cell_at(x, y) for x in range(WIDTH) for y in (-1, HEIGHT)]),
        run("fence-down", [cell_at(x, y) for x in (-1, WIDTH) for y in range(HEIGHT)]),
        run("post", corners),
    ])  # fmt: skip
    fence[:, PLACE] = fence[:, PLACE].clip(-0.72, (WIDTH - 0.28, HEIGHT - 0.32))  # Snug against the field.
    return fence


_FENCE = _fence()


class Tiles(NamedTuple):
    """A picture's stamps, from the bottom up."""

    ground: Stamps
    figures: Stamps
    figure_cells: Numbers  # The cell that each figure belongs to, so that it can glide there.
    mist: Stamps


class Tiler:
    """Lays out the pictures of one setting."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._letters = dict(zip(CELLS, "".join(setting.text), strict=False))
        extra = sorted(set(self._letters.values()) - {" ", *ASCII})
        self.tileset = Tileset(setting.palette, "".join(extra))
        floor = "floor" if setting.floor_pattern == "plain" else setting.floor_pattern
        self._ground = _Layer(lambda look: look.ground or floor)
        self._figures = _Layer(lambda look: look.figure)
        self._figures.slot[Kind.GEM] += setting.gem_colour % DRAWINGS["gem"].frames
        self._figures.variations[Kind.GEM] = 1
        self._letter_slots = np.zeros(SIZE, np.intp)
        for cell, letter in self._letters.items():
            self._letter_slots[cell] = 0 if letter == " " else self.tileset.slot_of(letter)

        painted = {
            cell: digit for cell, digit in zip(CELLS, "".join(setting.colour), strict=False) if digit != " "
        }
        paints = np.array([colour(PC_COLOURS[int(digit, 16)]) for digit in painted.values()]).reshape(-1, 3)
        self._wash = stamps(list(painted), DRAWINGS["solid"].slot, tint=paints, opacity=0.3)
        self._tints = np.ones((SIZE, 3), np.float32)
        self._tints[list(painted)] = 0.45 + 0.55 * paints

        misty = sorted({*rect.cells() for rect in setting.mists})
        self._mist = stamps(misty, DRAWINGS["mist"].slot, frames=DRAWINGS["mist"].frames)
        self._terrain = b""
        self._laid_ground = NO_STAMPS

    def tile(self, picture: Picture) -> Tiles:
        kinds = np.frombuffer(picture.faces, np.uint8).astype(np.intp)
        grounds = kinds.copy()
        if picture.patterned is not None:
            grounds[kinds == Kind.FLOOR] = _UNPATTERNED
            grounds[picture.patterned] = kinds[picture.patterned]
        # A wall between two words is their space, so that a phrase makes one sign.
        text = kinds == Kind.TEXT
        grounds[1:-1][text[:-2] & text[2:] & (kinds[1:-1] == Kind.WALL)] = Kind.TEXT
        terrain = (self._ground.slot[grounds] * 2 + _TALL[kinds]).tobytes()
        if terrain != self._terrain:  # Most changes only move figures.
            self._terrain, self._laid_ground = terrain, self._lay_ground(grounds)
        figures, cells = zip(
            self._lay_figures(kinds, picture), *self._lay_details(kinds, picture), strict=True
        )
        return Tiles(self._laid_ground, np.concatenate(figures), np.concatenate(cells), self._mist)

    def _lay_ground(self, kinds: Numbers) -> Stamps:
        cells = np.flatnonzero(kinds != Kind.FENCE)  # This takes in the pits that open under the fence.
        inside = kinds[_CELLS]
        layers = [_FENCE, self._ground.lay(cells, kinds[cells]), self._wash]
        rims = _RIM[inside]
        for side, step in _SIDES.items():
            beyond = kinds[_CELLS + step]
            exposed = (rims > 0) & (rims != _RIM[beyond])
            layers.append(stamps(_CELLS[exposed], _RIM_SLOTS[side][rims[exposed]]))
            if shade := DRAWINGS.get(f"shade.{side}"):
                layers.append(stamps(_CELLS[_TALL[beyond] & ~_TALL[inside]], shade.slot))
        return np.concatenate(layers)

    def _lay_figures(self, kinds: Numbers, picture: Picture) -> tuple[Stamps, Numbers]:
        cells = np.flatnonzero(self._figures.drawn[kinds])
        strikes = np.zeros(SIZE, np.intp)
        strikes[list(picture.strikes)] = list(picture.strikes.values())
        figures = self._figures.lay(cells, kinds[cells])
        figures[:, TINT] = self._tints[cells] * _DARKENING.take(strikes[cells], mode="clip")[:, None]
        figures[:, OPACITY] = _OPACITY[kinds[cells]]
        return figures, cells

    def _lay_details(self, kinds: Numbers, picture: Picture) -> list[tuple[Stamps, Numbers]]:
        """Letters, cracks, and the marks that only authors see."""
        lettered = np.flatnonzero((kinds == Kind.TEXT) & (self._letter_slots > 0))
        cracked = np.array([cell for cell in picture.strikes if kinds[cell] != Kind.FLOOR], np.intp)
        depths = [min(picture.strikes[cell], DRAWINGS["cracks"].frames) - 1 for cell in cracked.tolist()]
        details = [
            (stamps(lettered, self._letter_slots[lettered], tint=self._tints[lettered]), lettered),
            (stamps(cracked, DRAWINGS["cracks"].slot + np.array(depths)), cracked),
        ]
        if self.setting.marked:
            for kind in np.unique(kinds).tolist():
                cells, mark = np.flatnonzero(kinds == kind), LOOKS[kind].mark
                for place, letter in enumerate(reversed(mark)):
                    signs = stamps(cells, self.tileset.slot_of(letter), size=0.72)
                    signs[:, PLACE] += 0.2
                    signs[:, X] -= 0.4 * place
                    details.append((signs, cells))
        return details
