"""What the player can see, which is not always what is there."""

from functools import lru_cache

from kroz.features import Features
from kroz.grid import CELLS, HEIGHT, WIDTH, Cell, Direction, cell_at
from kroz.kinds import Kind
from kroz.objects import TYPE_OF
from kroz.rules.world import World


def faces(world: World) -> bytes:
    """The Kind to draw in each cell. In the player's cell, that is whatever lies underfoot."""
    table = _face_table(world.features)
    seen = world.grid.translate(table)
    seen[world.player] = table[world.under]
    for cell, mask in world.masks.items():
        seen[cell] = mask
    if world.features.sideways:
        for cell in range(cell_at(0, HEIGHT - 1), cell_at(WIDTH, HEIGHT - 1)):
            if seen[cell] == Kind.PIT:
                seen[cell + Direction.DOWN] = Kind.PIT
    return bytes(seen)


def face_at(world: World, cell: Cell) -> Kind:
    return world.masks.get(cell, usual_face(world, world.grid[cell]))


def usual_face(world: World, kind: int) -> Kind:
    """How this level draws a kind of object, where no mask is over it."""
    return Kind(_face_table(world.features)[kind])


def conceal(world: World) -> None:
    """Mask whatever the level's features hide."""
    if world.features.hide_level:
        _mask(world, [cell for cell in CELLS if world.grid[cell]])
    for kind in world.features.hide:
        hide(world, kind)


def hide(world: World, kind: Kind) -> None:
    _mask(world, world.cells_of(kind))


def unmask(world: World, cell: Cell) -> None:
    """Show the true face of a hidden object or a chance item."""
    if world.masks.get(cell) in (Kind.FLOOR, Kind.MYSTERY):
        del world.masks[cell]


def _mask(world: World, cells: list[Cell]) -> None:
    world.masks.update((cell, Kind.FLOOR) for cell in cells if cell != world.player)


def _face_table(features: Features) -> bytes:
    return _build_face_table(features.show, tuple(features.appearance.items()))


@lru_cache(maxsize=32)
def _build_face_table(shown: frozenset[Kind], appearance: tuple[tuple[Kind, Kind], ...]) -> bytes:
    drawn_as = dict(appearance)
    table = bytearray(256)
    for row in TYPE_OF.values():
        face = row.kind if row.kind in shown or row.kind in drawn_as else row.face
        table[row.kind] = drawn_as.get(face, face)  # So a disguise keeps up with its model.
    return bytes(table)
