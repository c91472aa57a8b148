"""A game in mid-level, as plain data for the client to store."""

import zlib

import msgspec

from kroz.episode import Episode, Item, Level
from kroz.game import Game
from kroz.grid import CELLS, SIZE
from kroz.kinds import Kind
from kroz.objects import TYPE_OF
from kroz.rules.monsters import MOVERS
from kroz.rules.state import State
from kroz.rules.world import World, areas_of

VERSION = 1

_PLAYFIELD = frozenset(CELLS)
_IN_PLAY = frozenset(TYPE_OF) - {Kind.FENCE, Kind.MYSTERY}


class SnapshotError(ValueError):
    """The snapshot cannot be resumed. The message says why, in a player's words."""


class LevelChangedError(SnapshotError):
    """The level has been edited since. It can still be begun again, from `snapshot.state.entry`."""


class Snapshot(msgspec.Struct, frozen=True):
    version: int
    level_check: int
    state: State


def take_snapshot(game: Game) -> Snapshot:
    world = game.world.copy()
    state = State(**{name: getattr(world, name) for name in State.__struct_fields__})
    return Snapshot(VERSION, _level_check(game.level), state)


def resume(episode: Episode, snapshot: Snapshot) -> Game:
    """Go on exactly where the snapshot was taken, at no cost. Raises SnapshotError."""
    if snapshot.version != VERSION:
        raise SnapshotError(
            f"The saved game has format {snapshot.version}, and this release reads {VERSION}."
        )
    state = snapshot.state
    if not 1 <= state.entry.number <= len(episode.levels):
        raise SnapshotError(f"The saved game is on level {state.entry.number}, which this episode lacks.")
    level = episode.level(state.entry.number)
    if _level_check(level) != snapshot.level_check:
        raise LevelChangedError(f"Level {state.entry.number} has changed since the game was saved.")
    try:
        _validate(state)
        features = episode.features_of(state.entry.number).overridden(state.settings)
    except ValueError as error:
        raise SnapshotError(f"The saved game is damaged: {error}.") from None
    fields = msgspec.structs.asdict(state)
    world = World(**fields, episode=episode, level=level, features=features, areas=areas_of(level.fields))
    return Game(world.copy())


def _level_check(level: Level) -> int:
    """Covers what a snapshot's cells refer to. A new title, script or tape leaves a saved game valid."""
    fields = [(field.type, field.rect) for field in level.fields]
    return zlib.crc32(msgspec.json.encode([level.main, level.text, sorted(level.counts.items()), fields]))


def _validate(state: State) -> None:
    """Check what the types cannot say."""
    grid = state.grid
    if len(grid) != SIZE or grid.count(Kind.FENCE) != SIZE - len(CELLS):
        raise ValueError("its grid has the wrong shape")
    if any(grid[cell] not in _IN_PLAY for cell in CELLS):
        raise ValueError("its grid holds an unknown object")
    bodies = [*body for body in state.tails.values()]
    cells = {state.player, *state.masks, *state.strikes, *state.turns, *state.tails, *state.waiting_ropes}
    if state.entry.cell is not None:
        cells.add(state.entry.cell)
    if not cells.union(bodies) <= _PLAYFIELD:
        raise ValueError("it names a cell outside the level")
    if grid[state.player] != Kind.PLAYER or grid.count(Kind.PLAYER) != 1:
        raise ValueError("the player is not where it says")
    if state.under is Kind.PLAYER or not TYPE_OF[state.under].char:
        raise ValueError("the player stands on something impossible")
    headless = any(grid[head] != Kind.WORM for head in state.tails)
    if headless or sorted(bodies) != [cell for cell in CELLS if grid[cell] == Kind.WORM_BODY]:
        raise ValueError("a worm is in pieces")
    if set(state.held) != set(Item) or set(state.due) != set(MOVERS):
        raise ValueError("a counter is missing")
