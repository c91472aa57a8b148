"""When each kind of monster moves, and the move of those that are nothing but a byte of the grid."""

from kroz.events import Moved
from kroz.features import Features
from kroz.grid import Cell
from kroz.kinds import Kind
from kroz.objects import TYPE_OF
from kroz.rules.chase import ENTERED, FATAL, chasers, crash
from kroz.rules.creatures import BEHAVIOURS
from kroz.rules.destruction import finish_deaths
from kroz.rules.world import World

# In the order of their moves. The numbers put Kroz's own monsters first.
MOVERS = tuple(sorted(row.kind for row in TYPE_OF.values() if row.period))
SLOW_FACTOR = 5
SPEED_PERIOD = 3

_WALLS = frozenset({Kind.MOVING_WALL, Kind.MOVING_ELECTRIFIED_WALL})
_SPELLPROOF = _WALLS | {Kind.WANDERING_TUNNEL}
_PERIODS = {kind: TYPE_OF[kind].period for kind in MOVERS}


def first_delay(kind: Kind, features: Features) -> int:
    delays = {
        Kind.RED: features.delay_slow,
        Kind.GREEN: features.delay_medium,
        Kind.BLUE: features.delay_fast,
    }
    return features.delay_wall if kind in _WALLS else delays.get(kind, _PERIODS[kind])


def move_monsters(world: World) -> None:
    """Move every kind whose counter has run out."""
    clock, due = world.clock, world.due
    for kind in MOVERS:
        if due[kind] > clock:
            continue
        period = _PERIODS[kind]
        if world.spell_ends and kind not in _SPELLPROOF:
            if world.time_left(Kind.FREEZE_TIME):
                continue
            if world.time_left(Kind.SPEED_TIME):
                period = SPEED_PERIOD
            elif world.time_left(Kind.SLOW_TIME):
                period *= SLOW_FACTOR
        due[kind] = clock + period
        if kind in world.grid:
            moves = _move_singly(world, kind) if kind in BEHAVIOURS else _move_in_bulk(world, kind)
            if moves:
                world.events.append(Moved(kind, moves))
            finish_deaths(world)
            if world.halted:
                return


def _move_singly(world: World, kind: Kind) -> list[tuple[Cell, Cell]]:
    behave = BEHAVIOURS[kind]
    moves = []
    for cell, target in chasers(world, kind):
        if (reached := behave(world, cell, target)) is not None:
            moves.append((cell, reached))
    return moves


def _move_in_bulk(world: World, kind: Kind) -> list[tuple[Cell, Cell]]:
    """The game's hot loop. It writes the grid directly, and brings masks and damage up to date afterwards."""
    grid = world.grid
    entered, fatal = ({Kind.FLOOR}, frozenset()) if kind in _WALLS else (ENTERED, FATAL)
    moves = []
    for cell, target in chasers(world, kind):
        found = grid[target]
        if found in entered:
            grid[target] = kind
            grid[cell] = 0
            moves.append((cell, target))
        elif found in fatal:
            crash(world, cell, target)
    if world.masks or world.strikes:
        for cell, target in moves:
            world.masks.pop(cell, None)
            world.masks.pop(target, None)
            if cell in world.strikes:
                world.strikes[target] = world.strikes.pop(cell)
    return moves
