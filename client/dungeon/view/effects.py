"""What each event looks like. Decoration has a random stream of its own, so it never affects play."""

from collections.abc import Sequence
from typing import assert_never

import numpy as np
from numpy.typing import ArrayLike, NDArray

from client.dungeon.view.looks import LOOKS, slot_for
from client.dungeon.view.motion import Arrivals, Particles
from client.dungeon.view.stamps import (
    EXTENT,
    OPACITY,
    PLACE,
    TURN,
    WHITE,
    Colour,
    Stamps,
    X,
    Y,
    colour,
    stamps,
)
from client.dungeon.view.tileset import ASPECT, DRAWINGS, Tileset
from kroz import events
from kroz.grid import Cell, Direction, Rect, distance, xy
from kroz.kinds import Kind
from kroz.objects import TYPE_OF

GLIDE = 0.09  # Seconds for a step from one cell to the next.

GOLD, BLOOD, MAGIC, SHOCK, DUST, LEAF, RUBBLE = map(
    colour, ("#ffd95a", "#ff4a4a", "#dd7cff", "#8fe6ff", "#cfc4b8", "#6cc84a", "#dda868")
)
CLOCKWISE = sorted(Direction, key=lambda step: np.arctan2(step.dx, -step.dy) % (2 * np.pi))
SHOCKING = (Kind.FENCE, Kind.ELECTRIFIED_WALL, Kind.MOVING_ELECTRIFIED_WALL)
SPELL_COLOURS = {
    Kind.SLOW_TIME: colour("#3fe0c0"),
    Kind.SPEED_TIME: colour("#ff7a3c"),
    Kind.FREEZE_TIME: colour("#bfe6ff"),
    Kind.BLINDNESS: colour("#8a8fff"),
    Kind.ZAP: colour("#ffec5c"),
    Kind.CREATION_TRAP: BLOOD,
    Kind.WALL_VANISH: DUST,
    Kind.REVEAL_GEMS: SHOCK,
    Kind.OPEN_SPELL_1: LEAF,
    Kind.OPEN_SPELL_2: LEAF,
    Kind.OPEN_SPELL_3: LEAF,
}
_DEBRIS = {
    Kind.RED: BLOOD,
    Kind.GREEN: LEAF,
    Kind.BLUE: colour("#4a9bff"),
    Kind.FOREST: LEAF,
    Kind.TREE: LEAF,
    Kind.BREAKABLE_WALL: RUBBLE,
    Kind.MOVING_WALL: RUBBLE,
    Kind.ICE_BLOCK: SHOCK,
}


class Effects:
    """With `calm` set, nothing flies, shakes or flashes: what must be noticed appears in place and fades."""

    def __init__(self) -> None:
        self.now = 0.0
        self.calm = False
        self._chance = np.random.default_rng()
        self.clear()

    def clear(self) -> None:
        self.arrivals, self.particles = Arrivals(), Particles()
        self.set_piece_until = 0.0
        self._shake_until = 0.0

    @property
    def active(self) -> bool:
        return bool(self.particles) or self.now < max(self.arrivals.until, self._shake_until)

    def shake(self) -> tuple[float, float]:
        """How far the ground is displaced now, in cells."""
        strength = 0 if self.calm else min(max(self._shake_until - self.now, 0), 0.3)
        return strength * np.sin(self.now * 71) * 0.8, strength * np.cos(self.now * 53) * 0.5

    def show(self, happened: Sequence[events.Event], faces: bytes, player: Cell) -> None:
        """Start the effects of one action. `faces` is the level as it looked before."""
        broken: dict[int, list[Cell]] = {}
        for event in happened:
            if isinstance(event, events.Destroyed):  # A bomb breaks dozens at once, so they go by kind.
                broken.setdefault(faces[event.cell], []).append(event.cell)
            else:
                self._show(event, player)
        for face, cells in broken.items():
            if face != Kind.FLOOR:  # What was unseen goes unseen.
                self._shatter(Kind(face), cells)

    def beckon(self, cell: Cell, tint: Colour = GOLD) -> None:
        """Draw the eye to a cell."""
        self._ring(cell, tint, 1.3 if self.calm else 4.5, 0.8)

    def _show(self, event: events.Event, player: Cell) -> None:
        match event:
            case events.Moved(_, moves):
                self._glide(moves, GLIDE)
            case events.Pushed(kind, origin, target, gone):
                seconds = max(GLIDE, 0.03 * distance(origin, target))
                if gone:
                    self._send(stamps(origin, slot_for(kind)), target, seconds + 0.15, grow=0.3)
                else:
                    self._glide([(origin, target)], seconds)
            case events.Bumped(kind, cell):
                self._spray("spark", cell, 8 if kind in SHOCKING else 2, SHOCK if kind in SHOCKING else DUST)
            case events.Collected(kind, cell):
                self._lift(kind, cell)
            case events.ChestOpened(cell):
                self._lift(Kind.CHEST, cell)
                self._spray("spark", cell, 12, GOLD, reach=2)
            case events.DoorOpened(cell):
                self._lift(Kind.DOOR, cell)
            case events.Triggered(kind, cell):
                if kind in SPELL_COLOURS:
                    self._radiate(cell, SPELL_COLOURS[kind], 12)
            case events.Whipped(cell):
                self._change(self._stamps("lash", cell, 3.4, WHITE), 0.22, turn=7)
                struck = self._stamps("spark", np.add(cell, CLOCKWISE), 0.9, GOLD)
                self._change(struck, 0.14, grow=0.3, delay=np.linspace(0, 0.12, len(struck)))
            case events.Weakened(kind, cell):
                self._spray("chip", cell, 3, _DEBRIS.get(kind, DUST))
            case events.Hurt(kind, cell, gems):
                self._change(self._stamps("glow", player, 3, BLOOD, 0.8), 0.3)
                self._write(f"-{gems}", player, colour("#ff9a8a"))
                if kind is Kind.STATUE:
                    self._send(stamps(player, slot_for(Kind.GEM)), cell, 0.7)
            case events.Teleported(origin, target):
                self._spray("spark", [origin, target], 14, MAGIC, reach=2.2)
                self._arrive(target, MAGIC)
            case events.Tunnelled(entrance, mouth, target):
                self._spray("puff", [entrance, mouth], 5, DUST)
                self._arrive(target, GOLD)
            case events.Exploded(cell, radius):
                self._explode(cell, radius)
            case events.SpearFlew(origin, target):
                self._throw(origin, target)
            case events.Quaked(_, cells):
                self._quake(cells)
            case events.Appeared(kind, cells):
                self._swell(kind, cells)
            case events.LetterBonus(points):
                self._radiate(player, GOLD, 16)
                self._write(f"+{points}", player, GOLD)
            case events.Died():
                self._radiate(player, BLOOD, 7)
                self._shake_until = self.now + 0.35
            case events.Won():
                self._radiate(player, GOLD, 40)
                self._spray("spark", player, 70, GOLD, reach=10, seconds=1.3)
            case events.LevelEntered() | events.Walked() | events.Destroyed():
                pass  # The field changes the level and moves the player, and `show` gathers what broke.
            case events.Lacked() | events.Said() | events.Met():
                pass  # These are words, which the field leaves to the scene.
            case _:
                assert_never(event)

    def _shatter(self, kind: Kind, cells: list[Cell]) -> None:
        self._change(stamps(cells, slot_for(kind)), 0.2, grow=0.4)
        self._spray("puff" if TYPE_OF[kind].zapped else "chip", cells, 5, _DEBRIS.get(kind, DUST))

    def _lift(self, kind: Kind, cell: Cell) -> None:
        if kind is not Kind.GEM:  # Gems come by the dozen, and in the level's own colour.
            self._change(stamps(cell, slot_for(kind)), 0.4, move=(0, -1.3))
        self._spray("spark", cell, 4, WHITE if kind is Kind.GEM else GOLD)

    def _arrive(self, cell: Cell, tint: Colour) -> None:
        self.beckon(cell, tint)
        self.set_piece_until = self.now + 0.4  # Time to find the player again.

    def _radiate(self, cell: Cell, tint: Colour, size: float) -> None:
        self._ring(cell, tint, 1.3, size / 2)
        self._change(self._stamps("glow", cell, 3, tint, 0.6), 0.5, grow=size / 4)
        self._spray("spark", cell, 12, tint, reach=3)

    def _ring(self, cell: Cell, tint: Colour, radius: float, final_radius: float) -> None:
        headings = _headings(np.linspace(0, 2 * np.pi, 28, endpoint=False))
        sparks = self._stamps("spark", [cell] * len(headings), 0.7, tint)
        sparks[:, PLACE] += radius * headings
        self._change(sparks, 0.6, move=(final_radius - radius) * headings, turn=3)

    def _explode(self, cell: Cell, radius: int) -> None:
        cells = list(Rect.around(cell, radius).cells())
        if self.calm:
            self._change(self._stamps("solid", cells, 1, RUBBLE, 0.3), 0.6)
        else:
            delays = np.array([0.045 * distance(cell, other) for other in cells])
            flames = self._stamps("flame", cells, 0.8, WHITE)
            flames[:, PLACE] += self._chance.uniform(-0.3, 0.3, (len(cells), 2))
            flames[:, EXTENT] *= self._chance.uniform(0.6, 1.3, (len(cells), 1))
            flames[:, TURN] = self._chance.uniform(0, np.pi, len(cells))
            self._change(
                flames, 0.3, grow=2.4, turn=1, delay=delays * self._chance.uniform(0.7, 1.3, len(cells))
            )
            self._radiate(cell, GOLD, 2.6 * radius + 2)
        self._shake_until = self.set_piece_until = self.now + 0.15 + 0.06 * radius

    def _throw(self, origin: Cell, target: Cell) -> None:
        trail = np.arange(origin, target, 1 if target > origin else -1)
        seconds = 0.15 + 0.008 * len(trail)
        spear = Kind.SPEAR_RIGHT if target > origin else Kind.SPEAR_LEFT
        self._send(stamps(origin, slot_for(spear), size=1.5), target, seconds)
        delays = np.linspace(0, seconds / 2, len(trail))
        self._change(self._stamps("glow", trail, 1.3, SHOCK, 0.6), 0.3, grow=0.4, delay=delays)
        self.set_piece_until = self.now + seconds

    def _quake(self, cells: Sequence[Cell]) -> None:
        delays = self._chance.uniform(0, 0.6, len(cells))
        if not self.calm:
            self.arrivals.start(cells, self.now + delays, 0.18, (0, -2.5), swell=True)
        self._change(self._stamps("puff", cells, 1, DUST, 0.5), 0.35, grow=2, delay=delays + 0.16)
        self._shake_until = self.set_piece_until = self.now + 0.85

    def _swell(self, kind: Kind, cells: Sequence[Cell]) -> None:
        if not self.calm and LOOKS[kind].figure:
            delays = np.linspace(0, min(0.02 * len(cells), 0.3), len(cells))
            self.arrivals.start(cells, self.now + delays, 0.16, swell=True)

    def _glide(self, moves: Sequence[tuple[Cell, Cell]], seconds: float) -> None:
        if moves and not self.calm:
            origins, targets = np.array(moves).T
            offsets = stamps(origins, 0)[:, PLACE] - stamps(targets, 0)[:, PLACE]
            self.arrivals.start(targets, self.now, seconds, offsets)

    def _write(self, text: str, cell: Cell, tint: Colour) -> None:
        letters = stamps([cell] * len(text), list(map(Tileset().slot_of, text)), tint=tint)
        letters[:, X] += 0.6 * (np.arange(len(text)) - (len(text) - 1) / 2)
        letters[:, Y] -= 0.9
        self._change(letters, 0.8, move=(0, -0.9))

    def _spray(
        self, name: str, cells: ArrayLike, each: int, tint: Colour, reach: float = 1.1, seconds: float = 0.35
    ) -> None:
        if not self.calm:
            bits = self._stamps(name, np.repeat(cells, each), 0.55, tint)
            heading, share = self._chance.uniform((0, 0.4), (2 * np.pi, 1), (len(bits), 2)).T
            moves = _headings(heading) * (reach * share)[:, None]
            self._change(bits, seconds, move=moves, grow=0.4, turn=2)

    def _send(self, first: Stamps, target: Cell, seconds: float, grow: float = 1) -> None:
        self._change(first, seconds, move=xy(target) - first[:, PLACE], grow=grow)

    def _change(
        self,
        first: Stamps,
        seconds: float,
        *,
        move: ArrayLike = 0,
        grow: float = 1,
        turn: float = 0,
        delay: ArrayLike = 0,
    ) -> None:
        last = first.copy()
        if self.calm:
            last[:, OPACITY], seconds, delay = 0, max(seconds, 0.5), 0
        else:
            last[:, PLACE] += np.asarray(move)
            last[:, EXTENT] *= grow
            last[:, TURN] += turn
        self.particles.add(first, last, np.add(self.now, delay), seconds)

    @staticmethod
    def _stamps(name: str, cells: ArrayLike, size: float, tint: Colour, opacity: float = 1) -> Stamps:
        return stamps(cells, DRAWINGS[name].slot, size=size, tint=tint, opacity=opacity)


def _headings(angles: NDArray[np.floating]) -> NDArray[np.floating]:
    """Steps that look equally long, though cells are taller than wide."""
    return np.stack([np.cos(angles), np.sin(angles) / ASPECT], axis=1)
