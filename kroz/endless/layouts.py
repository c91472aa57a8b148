"""The kinds of place that a level can be. Each digs its walls and floor, with `liquid` for its pools."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

from kroz.endless.site import INSIDE, Site
from kroz.grid import HEIGHT, WIDTH, Cell, Direction, Rect, cell_at, xy
from kroz.kinds import Kind


def _chambers(site: Site, liquid: Kind) -> None:
    """Rooms made by halving the level again and again, each with a piece of furniture."""
    chance = site.chance

    def divide(x1: int, y1: int, x2: int, y2: int) -> None:
        if x2 - x1 > 15 and (x2 - x1 > 2 * (y2 - y1) or y2 - y1 < 12):
            x = chance.randint(x1 + 7, x2 - 7)
            divide(x1, y1, x - 1, y2)
            divide(x + 1, y1, x2, y2)
            gap = chance.choice((y1, y2 - 1))
            doorway = Rect(x, gap, x, gap + 1)
        elif y2 - y1 >= 12:
            y = chance.randint(y1 + 5, y2 - 5)
            divide(x1, y1, x2, y - 1)
            divide(x1, y + 1, x2, y2)
            gap = chance.randint(x1, x2 - 2)
            doorway = Rect(gap, y, gap + 2, y)
        else:
            site.fill(Rect(x1, y1, x2, y2).cells(), Kind.FLOOR)
            middle = Rect(x1 + 2, y1 + 2, x2 - 2, y2 - 2)
            pillars = [cell_at(x, y) for x in range(x1 + 2, x2 - 1, 3) for y in (y1 + 1, y2 - 1)]
            furniture = (middle.cells(), liquid), (pillars, Kind.WALL), (_rim(middle), Kind.BREAKABLE_WALL)
            site.fill(*chance.choice(furniture))
            return
        site.fill(doorway.cells(), Kind.FLOOR)

    divide(*INSIDE)


def _caverns(site: Site, liquid: Kind) -> None:
    site.fill(site.blobs(0.6), Kind.FLOOR)
    for kind, share in ((liquid, 0.4), (Kind.BREAKABLE_WALL, 0.37)):
        site.fill([cell for cell in site.blobs(share) if site.kinds[cell] is Kind.FLOOR], kind)
    site.fill(_meander(site, 1), Kind.FLOOR)


def _maze(site: Site, liquid: Kind) -> None:
    """Wide passages, with a few weak walls for short cuts."""
    chance, columns, rows = site.chance, 12, 7

    def room(column: int, row: int) -> Rect:
        return Rect(2 + 5 * column, 1 + 3 * row, 5 + 5 * column, 2 + 3 * row)

    def join(one: tuple[int, int], other: tuple[int, int], kind: Kind) -> None:
        both = Rect(*room(*min(one, other))[:2], *room(*max(one, other))[2:])
        site.fill([cell for cell in both.cells() if site.kinds[cell] is Kind.WALL], kind)

    unvisited = set(product(range(columns), range(rows)))
    for place in unvisited:
        site.fill(room(*place).cells(), Kind.FLOOR)
    trail = [(0, 0)]
    while trail:
        x, y = here = trail[-1]
        unvisited.discard(here)
        if onward := sorted(unvisited & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}):
            trail.append(chance.choice(onward))
            join(here, trail[-1], Kind.FLOOR)
        else:
            trail.pop()
    for kind in (Kind.BREAKABLE_WALL, Kind.BREAKABLE_WALL, Kind.FLOOR, liquid) * 8:
        x, y = chance.randrange(columns - 1), chance.randrange(rows - 1)
        join((x, y), chance.choice(((x + 1, y), (x, y + 1))), kind)


def _islands(site: Site, liquid: Kind) -> None:
    chance = site.chance
    site.fill(INSIDE.cells(), liquid)
    rows = [
        [(x + chance.randint(-2, 2), y + chance.randint(-1, 1)) for x in range(7, 60, 12)] for y in (5, 17)
    ]
    for x, y in (*rows[0], *rows[1]):
        across, down = chance.uniform(4, 6), chance.uniform(3, 4.6)
        island = Rect.around(cell_at(x, y), 6).cells()
        site.fill(
            [c for c in island if math.hypot((xy(c)[0] - x) / across, (xy(c)[1] - y) / down) < 1], Kind.FLOOR
        )
    crossings = [*pairwise(rows[0]), *pairwise(rows[1]), *chance.sample(list(zip(*rows, strict=True)), 3)]
    for (x1, y1), (x2, y2) in crossings:
        site.fill(Rect(min(x1, x2), y1, max(x1, x2), y1).cells(), Kind.FLOOR)
        site.fill(Rect(x2, min(y1, y2), x2 + 1, max(y1, y2)).cells(), Kind.FLOOR)


def _keep(site: Site, liquid: Kind) -> None:
    """Ring within ring, each with its gates on other sides than the last."""
    chance = site.chance
    site.fill(INSIDE.cells(), Kind.FLOOR)
    site.heart = cell_at(WIDTH // 2, HEIGHT // 2)
    turn, step = chance.randrange(2), chance.randint(6, 8)
    for ring, kind in enumerate((*chance.sample((liquid, Kind.WALL), 2), Kind.BREAKABLE_WALL), 1):
        wall = Rect(step * ring, 3 * ring, WIDTH - 1 - step * ring, HEIGHT - 1 - 3 * ring)
        site.fill(_rim(wall), kind)
        for x, y in product((wall.x1, wall.x2), (wall.y1, wall.y2)) if ring < 3 else ():
            site.fill(Rect.around(cell_at(x, y), 1).cells(), Kind.WALL)
        at_sides = (ring + turn) % 2
        gates = [(wall.x1, 11), (wall.x2, 11)] if at_sides else [(31, wall.y1), (32, wall.y2)]
        for x, y in gates:
            site.fill(Rect.around(cell_at(x, y), 1).cells(), Kind.FLOOR)


def _wildwood(site: Site, liquid: Kind) -> None:
    site.fill(INSIDE.cells(), Kind.FLOOR)
    site.fill(site.blobs(0.49), Kind.FOREST)
    site.fill(site.blobs(0.38), Kind.TREE)
    river = list(_meander(site, 1))
    site.fill(river, liquid)
    fords = [x + site.chance.randint(-5, 5) for x in (10, 32, 54)]
    site.fill([cell for cell in river if any(0 <= xy(cell)[0] - x < 3 for x in fords)], Kind.FLOOR)


def _temple(site: Site, liquid: Kind) -> None:
    """One quarter, mirrored into the other three."""
    chance = site.chance
    site.fill(INSIDE.cells(), Kind.FLOOR)
    for x, y in product(range(4, 30, 7), (3, 8)):
        shape = chance.choice(
            (
                Rect(x, y, x + 4, y + 1),
                Rect(x + 1, y - 2, x + 2, y + 1),
                Rect(x, y, x + 3, y + 2),
                Rect(x, y, x + 6, y),
            )
        )
        kind = chance.choice((Kind.WALL, Kind.WALL, liquid, Kind.BREAKABLE_WALL))
        for across, down in map(xy, shape.cells()):
            mirrored = product((across, WIDTH - 1 - across), (down, HEIGHT - 1 - down))
            site.fill([cell_at(*place) for place in mirrored], kind)


def _rim(rect: Rect) -> list[Cell]:
    within = Rect(rect.x1 + 1, rect.y1 + 1, rect.x2 - 1, rect.y2 - 1)
    return [cell for cell in rect.cells() if not within.holds(cell)]


def _meander(site: Site, reach: int) -> Iterator[Cell]:
    """A winding band from side to side."""
    phase, bend = site.chance.uniform(0, math.tau), site.chance.uniform(5, 9)
    for x in range(INSIDE.x1, INSIDE.x2 + 1):
        middle = cell_at(x, round(HEIGHT // 2 + 4 * math.sin(phase + x / bend) + 1.5 * math.sin(x / 3)))
        yield from (middle + offset * Direction.DOWN for offset in range(-reach, reach + 1))


class Layout(NamedTuple):
    dig: Callable[[Site, Kind], None]
    names: tuple[str, ...]


LAYOUTS = (
    Layout(_chambers, ("Chambers", "Storerooms", "Quarters")),
    Layout(_caverns, ("Caverns", "Hollows", "Deeps")),
    Layout(_maze, ("Maze", "Warren", "Passages")),
    Layout(_islands, ("Isles", "Causeways", "Shoals")),
    Layout(_keep, ("Keep", "Bastion", "Ramparts")),
    Layout(_wildwood, ("Wood", "Thicket", "Garden")),
    Layout(_temple, ("Temple", "Gallery", "Court")),
)
