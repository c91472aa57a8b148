"""A level in play, and the few primitive changes from which every rule is made."""

# ruff: noqa: RUF012  (msgspec gives each instance its own copy of an empty default.)

from collections.abc import Iterable, Mapping
from copy import copy
from functools import lru_cache
from itertools import compress

from kroz.episode import MOST_HELD, Episode, FieldEffect, FieldType, Inventory, Item, Level
from kroz.events import Died, Event, Hurt, Met, Won
from kroz.features import Features
from kroz.grid import SIZE, Cell
from kroz.kinds import CLOSEABLE_SPOTS, Kind
from kroz.rules.state import MOST_SCORE, State, Status

UNDERFOOT = CLOSEABLE_SPOTS | {Kind.ROPE}
VICTORY_BONUS = {Item.GEMS: 100, Item.WHIPS: 100, Item.TELEPORTS: 200, Item.KEYS: 10_000}

_EVERY_CELL = tuple(range(SIZE))


class World(State, kw_only=True):
    episode: Episode
    level: Level
    features: Features
    areas: Mapping[FieldType, frozenset[Cell]]

    # These last for one action only.
    events: list[Event] = []
    fuses: list[Cell] = []  # Where exploding enemies have died.
    burst_pods: list[Cell] = []
    cues: list[str] = []  # The scripts of fields just entered.
    pushed: bool = False
    descending: bool = False

    def copy(self) -> World:
        twin = copy(self)
        for name in self.__struct_fields__:
            value = getattr(self, name)
            if type(value) in (dict, list, set, bytearray):
                setattr(twin, name, value.copy())
        twin.dice = copy(self.dice)
        return twin

    @property
    def number(self) -> int:
        return self.entry.number

    @property
    def inventory(self) -> Inventory:
        return Inventory(**{item.value: count for item, count in self.held.items()})

    @property
    def halted(self) -> bool:
        """Whether play on this level is over."""
        return self.descending or self.status is not Status.PLAYING

    def time_left(self, spell: Kind) -> int:
        return max(self.spell_ends.get(spell, 0) - self.clock, 0)

    # The grid.

    def cells_of(self, kind: int) -> list[Cell]:
        """In reading order. It takes time only for the cells that it finds."""
        cells = []
        cell = self.grid.find(kind)
        while cell >= 0:
            cells.append(cell)
            cell = self.grid.find(kind, cell + 1)
        return cells

    def cells_among(self, kinds: frozenset[Kind], outside: FieldType | None = None) -> list[Cell]:
        """In reading order, leaving out those in fields of one type."""
        cells = compress(_EVERY_CELL, self.grid.translate(selector(kinds)))
        barred = self.areas[outside] if outside else None
        return [cell for cell in cells if cell not in barred] if barred else list(cells)

    def put(self, cell: Cell, kind: Kind) -> None:
        """Overwrite a cell, and forget what its object carried. The player is never overwritten."""
        if cell == self.player:
            self.under = kind if kind in UNDERFOOT else Kind.FLOOR
            return
        if self.tails:
            self._sever_worm(cell)
        self.grid[cell] = kind
        self.masks.pop(cell, None)
        self.strikes.pop(cell, None)
        self.turns.pop(cell, None)

    def put_all(self, cells: Iterable[Cell], kind: Kind) -> None:
        for cell in cells:
            self.put(cell, kind)

    def move(self, origin: Cell, target: Cell, leaving: Kind = Kind.FLOOR) -> None:
        """Move an object with all that it carries, except its mask."""
        self.put(target, Kind(self.grid[origin]))
        for carried in (self.strikes, self.turns):
            if origin in carried:
                carried[target] = carried[origin]
        self.put(origin, leaving)

    def place_player(self, target: Cell) -> None:
        """Whatever is at `target` is used up, unless it is the sort of thing that stays underfoot."""
        found = self.grid[target]
        if target != self.player:
            self.put(target, Kind.PLAYER)
            self.grid[self.player] = self.under
            self.under = Kind(found) if found in UNDERFOOT else Kind.FLOOR
            self.player = target
        if target in self.areas[FieldType.SCRIPT]:
            for index, field in enumerate(self.level.fields):
                fresh = field.type is FieldType.SCRIPT and index not in self.fields_entered
                if fresh and field.rect.holds(target):
                    self.fields_entered.add(index)
                    self.cues.append(field.script)

    def _sever_worm(self, cell: Cell) -> None:
        """A worm loses everything behind a part of it that is overwritten."""
        lost = self.tails.pop(cell, ())
        if self.grid[cell] == Kind.WORM_BODY:
            for head, body in self.tails.items():
                if cell in body:
                    self.tails[head], lost = body[: body.index(cell)], body[body.index(cell) :]
        for part in lost:
            self.grid[part] = Kind.FLOOR
            self.masks.pop(part, None)

    # The player's fortunes.

    def add_score(self, points: int) -> None:
        self.score = bounded_score(self.score + points, self.number)

    def give(self, item: Item, count: int) -> None:
        self.held[item] = min(max(self.held[item] + count, 0), MOST_HELD)

    def hurt(self, gems: int, cause: Kind, cell: Cell) -> None:
        if self.invulnerable or self.halted:
            return
        self.events.append(Hurt(cause, cell, gems))
        fatal = gems > self.held[Item.GEMS]
        self.give(Item.GEMS, -gems)
        if fatal:
            self.die(cause)

    def die(self, cause: Kind) -> None:
        self.status = Status.DEAD
        self.events.append(Died(cause))

    def win(self) -> None:
        bonus = sum(self.held[item] * points for item, points in VICTORY_BONUS.items())
        self.add_score(bonus)
        self.status = Status.WON
        self.events.append(Won(bonus))

    def meet(self, kind: Kind) -> None:
        if kind not in self.met:
            self.met.add(kind)
            self.events.append(Met(kind))


def bounded_score(score: int, level_number: int) -> int:
    return min(max(score, 0 if level_number == 1 else -MOST_SCORE), MOST_SCORE)


@lru_cache(maxsize=256)
def selector(kinds: frozenset[Kind]) -> bytes:
    """A table for `bytes.translate` that turns these kinds into 1 and all others into 0."""
    return bytes(value in kinds for value in range(256))


def areas_of(fields: Iterable[FieldEffect]) -> dict[FieldType, frozenset[Cell]]:
    """The cells that each type of field covers."""
    areas: dict[FieldType, frozenset[Cell]] = dict.fromkeys(FieldType, frozenset())
    for field in fields:
        areas[field.type] = areas[field.type].union(field.rect.cells())
    return areas
