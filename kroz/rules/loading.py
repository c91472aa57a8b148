"""Sets a level up for play."""

from kroz.episode import Episode, Item, Level
from kroz.events import LevelEntered
from kroz.grid import CELLS, HEIGHT, SIZE, WIDTH, Cell, cell_at
from kroz.kinds import Kind
from kroz.objects import BY_CHAR, TYPE_OF
from kroz.rules.dice import Dice
from kroz.rules.monsters import MOVERS, first_delay
from kroz.rules.sight import conceal
from kroz.rules.state import GEM_COLOURS, Entry
from kroz.rules.world import World, areas_of

_KIND_OF_CHAR = {ord(char): row.kind for char, row in BY_CHAR.items()}


def load_level(episode: Episode, entry: Entry, dice: Dice) -> World:
    level = episode.level(entry.number)
    grid = drawn_grid(level)
    world = World(
        episode=episode,
        level=level,
        features=episode.features_of(entry.number),
        areas=areas_of(level.fields),
        entry=entry,
        dice=dice,
        score=entry.score,
        held={item: getattr(entry.inventory, item) for item in Item},
        grid=grid,
        player=_reserve_start(grid, entry.cell, dice),
        events=[LevelEntered(entry.number)],
    )
    _scatter(world)
    _mask_chance_items(world)
    conceal(world)
    world.due = {kind: first_delay(kind, world.features) for kind in MOVERS}
    world.gem_colour = dice.choice(list(GEM_COLOURS))
    world.teleport_seed = dice.below(2**32)
    world.place_player(world.player)  # The start may lie in a script field.
    return world


def drawn_grid(level: Level) -> bytearray:
    """The main and text layers, inside their fence. Raises ValueError for a character that is no object."""
    if strange := set().union(*level.main).difference(BY_CHAR):
        raise ValueError(f"No object is drawn as {min(strange)!r}.")
    grid = bytearray([Kind.FENCE]) * SIZE
    for y in range(HEIGHT):
        start = cell_at(0, y)
        row = level.main[y].translate(_KIND_OF_CHAR).encode("latin-1") if level.main else bytes(WIDTH)
        grid[start : start + WIDTH] = row
    for y, letters in enumerate(level.text):
        for x, letter in enumerate(letters.rstrip()):
            if letter != " ":
                grid[cell_at(x, y)] = Kind.TEXT
    return grid


def _reserve_start(grid: bytearray, last_cell: Cell | None, dice: Dice) -> Cell:
    """The drawn start, or else the cell where the last level ended, or else any floor cell."""
    start = grid.find(Kind.PLAYER)
    if start >= 0:
        grid[:] = grid.replace(bytes([Kind.PLAYER]), bytes([Kind.FLOOR]))
    elif last_cell is not None and grid[last_cell] == Kind.FLOOR:
        start = last_cell
    else:
        start = dice.choice([cell for cell in CELLS if not grid[cell]] or list(CELLS))
    grid[start] = Kind.PLAYER
    return start


def _scatter(world: World) -> None:
    if not world.level.counts:
        return
    free = world.cells_among(frozenset({Kind.FLOOR}))
    for kind, count in sorted(world.level.counts.items()):
        if TYPE_OF[kind].countable:
            for cell in world.dice.draw(free, count):
                world.grid[cell] = kind


def _mask_chance_items(world: World) -> None:
    for kind, odds in sorted(world.features.chance_odds.items()):
        for cell in world.cells_of(kind):
            if world.dice.one_in(odds) and cell != world.player:
                world.masks[cell] = Kind.MYSTERY
