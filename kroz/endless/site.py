"""A level while it is being dug."""

from collections.abc import Iterable
from random import Random

from kroz.grid import AROUND, CELLS, HEIGHT, WIDTH, Cell, Rect, cell_at
from kroz.kinds import Kind
from kroz.objects import TYPE_OF

INSIDE = Rect(1, 1, WIDTH - 2, HEIGHT - 2)
PASSABLE = (Kind.FLOOR, Kind.BREAKABLE_WALL, Kind.FOREST)


class Site:
    def __init__(self, chance: Random) -> None:
        self.chance = chance
        self.kinds = dict.fromkeys(CELLS, Kind.WALL)
        self.heart: Cell | None = None  # Where the key belongs, if the layout is built round one place.

    def fill(self, cells: Iterable[Cell], kind: Kind) -> None:
        """The outer wall is never touched."""
        self.kinds.update((cell, kind) for cell in cells if INSIDE.holds(cell))

    def cells_of(self, kind: Kind) -> list[Cell]:
        return [cell for cell, found in self.kinds.items() if found is kind]

    def steps_from(self, origin: Cell) -> dict[Cell, int]:
        """To each cell that feet and a whip can reach, nearest first."""
        steps, frontier = {origin: 0}, [origin]
        for cell in frontier:
            for beside in (cell + step for step in AROUND):
                if beside not in steps and self.kinds.get(beside) in PASSABLE:
                    steps[beside] = steps[cell] + 1
                    frontier.append(beside)
        return steps

    def blobs(self, share: float) -> list[Cell]:
        """Rounded patches, grown from noise that covers `share` of the level."""
        inside = list(INSIDE.cells())
        alive = {cell for cell in inside if self.chance.random() < share}
        for _ in range(4):
            alive = {cell for cell in inside if sum(cell + step in alive for step in (0, *AROUND)) >= 5}
        return sorted(alive)

    def rows(self) -> tuple[str, ...]:
        return tuple(
            "".join(TYPE_OF[self.kinds[cell_at(x, y)]].char for x in range(WIDTH)) for y in range(HEIGHT)
        )
