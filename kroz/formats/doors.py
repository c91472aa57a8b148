"""The fewest doors between a level's start and an exit, if everything else goes the player's way.

The answer is a lower bound, so that a check built on it never blames a level that can be won.
"""

from collections import deque
from functools import lru_cache

from kroz.grid import AROUND, CELLS, Cell, Rect
from kroz.kinds import DOORS, TUNNELS, Kind
from kroz.rules.destruction import BOMB_RADIUS


@lru_cache(maxsize=4096)  # The editor asks about every earlier level after each stroke.
def fewest_doors(
    drawing: bytes,
    exits: frozenset[Kind],
    obstacles: frozenset[Kind],
    bombed: frozenset[Kind],
    teleports: bool,
) -> int | None:
    """None if no exit can be reached at all.

    `drawing` holds each cell's Kind in reading order. Doors among the `obstacles` cost a key, and the others
    cannot be passed unless a bomb is near and they are among the `bombed`.
    """
    grid: dict[Cell, int] = dict(zip(CELLS, drawing, strict=True))
    for bomb in [cell for cell, kind in grid.items() if kind == Kind.BOMB]:
        for cell in Rect.around(bomb, BOMB_RADIUS).cells():
            if grid[cell] in bombed and grid[cell] in obstacles:
                grid[cell] = Kind.FLOOR
    tunnels = [cell for cell, kind in grid.items() if kind in TUNNELS]
    # A teleport lands on floor, and nearly any cell can come to be floor.
    starts = [
        cell
        for cell, kind in grid.items()
        if kind == Kind.PLAYER or (teleports and kind not in obstacles and kind not in exits)
    ]
    seen = set(starts)
    queue = deque((cell, 0) for cell in starts)
    while queue:
        cell, doors = queue.popleft()
        if grid[cell] in exits:
            return doors
        onward = [cell + step for step in AROUND]
        if grid[cell] in TUNNELS:
            onward, tunnels = onward + tunnels, []
        for near in onward:
            if near in grid and near not in seen:
                seen.add(near)
                if grid[near] not in obstacles:
                    queue.appendleft((near, doors))
                elif grid[near] in DOORS:
                    queue.append((near, doors + 1))
    return None
