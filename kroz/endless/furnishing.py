"""Puts a start, stairs, treasure and monsters into a layout. The deeper the level, the worse the bargain."""

from collections.abc import Iterable, Sequence
from itertools import repeat

from kroz.endless.site import Site
from kroz.grid import AROUND, Cell, Rect, distance
from kroz.kinds import LETTERS, Kind

# The level on which each first appears, and the size of its pack.
MONSTERS = {
    Kind.RED: (1, 7),
    Kind.GREEN: (2, 5),
    Kind.BLUE: (5, 4),
    Kind.VOLVOX_POD: (7, 2),
    Kind.BLINKER: (9, 1),
    Kind.EXPLODER: (11, 2),
    Kind.GENERATOR: (13, 1),
    Kind.GOLEM: (15, 1),
    Kind.MOSQUITO: (18, 2),
    Kind.SALAMANDER: (22, 1),
}
PRIZES = (Kind.CHEST, Kind.TELEPORT, Kind.BOMB, Kind.SLOW_TIME, Kind.FREEZE_TIME)
TRAPS = (Kind.TELEPORT_TRAP, Kind.SPEED_TIME, Kind.BLINDNESS, Kind.SURROUND_WALLS, Kind.QUAKE_TRAP)
FIRST_LOCK, FIRST_ALLIGATOR, RING_EVERY = 2, 6, 8
SAFE_STEPS, LEAST_ROOM, MOST_PACKS = 8, 450, 30


class CrampedError(Exception):
    """The layout left too little floor within reach."""


def furnish(site: Site, depth: int) -> None:
    """Raises CrampedError."""
    chance = site.chance
    *_, start = _floor_from(site, chance.choice(site.cells_of(Kind.FLOOR)))
    from_start = _floor_from(site, start)
    if len(from_start) < LEAST_ROOM:
        raise CrampedError
    *_, stairs = from_start
    from_stairs = site.steps_from(stairs)
    site.fill([start], Kind.PLAYER)
    if depth >= FIRST_LOCK:
        # The key lies as far as can be from both ends, so that the level has to be crossed.
        key = site.heart or max(from_start, key=lambda cell: min(from_start[cell], from_stairs[cell]))
        site.fill([key], Kind.KEY)
        _lock(
            site,
            stairs,
            min((stairs + step for step in AROUND), key=lambda c: from_start.get(c, len(from_start))),
        )
    site.fill([stairs], Kind.STAIRS)

    near = [cell for cell, steps in from_start.items() if 1 < steps <= 4]
    far = [cell for cell, steps in from_start.items() if steps > SAFE_STEPS]
    _scatter(site, near, [Kind.WHIP] * 4 + [Kind.GEM] * 3)
    _lay_treasure(site, far, depth)
    _scatter(site, far, chance.choices(TRAPS, k=min(depth // 3, 10)))
    _lay_monsters(site, [cell for cell in far if distance(cell, start) > SAFE_STEPS // 2], depth)


def _floor_from(site: Site, origin: Cell) -> dict[Cell, int]:
    return {cell: steps for cell, steps in site.steps_from(origin).items() if site.kinds[cell] is Kind.FLOOR}


def _lock(site: Site, stairs: Cell, door: Cell) -> None:
    site.fill(Rect.around(stairs, 1).cells(), Kind.WALL)
    site.fill([door], Kind.DOOR)


def _lay_treasure(site: Site, cells: Sequence[Cell], depth: int) -> None:
    chance = site.chance
    for prize in (Kind.CHEST, Kind.NUGGET, Kind.POWER_RING if depth % RING_EVERY == 0 else Kind.NUGGET):
        clearings = [c for c in cells if all(site.kinds.get(c + step) is Kind.FLOOR for step in (0, *AROUND))]
        if clearings:
            middle = chance.choice(clearings)
            site.fill(Rect.around(middle, 1).cells(), Kind.BREAKABLE_WALL)
            site.fill([middle], prize)
        else:
            _scatter(site, cells, [prize])
    for kind, heaps, size in (
        (Kind.GEM, max(6 - depth // 5, 2), 5),
        (Kind.WHIP, 3, 3),
        (Kind.NUGGET, 1 + depth // 6, 3),
    ):
        for _ in range(min(heaps, 6)):
            _heap(site, cells, kind, size, 1)
    _scatter(site, cells, [*chance.sample(PRIZES, 2), *(LETTERS if chance.random() < 0.4 else ())])


def _lay_monsters(site: Site, cells: Sequence[Cell], depth: int) -> None:
    known = [kind for kind, (first, _) in MONSTERS.items() if first <= depth]
    # The newest is always met, and the rest of the level belongs to two others and the rank and file.
    natives = [known[-1], *site.chance.choices(known, k=2), *known[:3]]
    for pack in range(min(3 + depth * 2 // 3, MOST_PACKS)):
        kind = natives[pack % len(natives)]
        _heap(site, cells, kind, MONSTERS[kind][1], 2)
    if depth >= FIRST_ALLIGATOR:
        water = site.cells_of(Kind.WATER)
        site.fill(site.chance.sample(water, min(len(water) // 40, depth // 2)), Kind.ALLIGATOR)


def _heap(site: Site, cells: Sequence[Cell], kind: Kind, count: int, reach: int) -> None:
    middle = site.chance.choice(cells)
    _scatter(site, [cell for cell in cells if distance(cell, middle) <= reach], repeat(kind, count))


def _scatter(site: Site, cells: Sequence[Cell], kinds: Iterable[Kind]) -> None:
    free = [cell for cell in cells if site.kinds[cell] is Kind.FLOOR]
    site.chance.shuffle(free)
    site.kinds.update(zip(free, kinds, strict=False))
