"""The faults of a level that loads but may not play: what `citadel check` and the editor report."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from kroz.episode import Episode
from kroz.formats.census import drawn, places, room
from kroz.formats.prospects import Prospects
from kroz.grid import WIDTH
from kroz.kinds import TUNNELS, Kind
from kroz.objects import TYPE_OF
from kroz.saving.replay import verify_level, verify_run
from kroz.saving.tape import TapeError


@dataclass(frozen=True)
class Fault:
    message: str
    at: tuple[int, int] | None = None  # The cell to point at.


@dataclass(frozen=True)
class _Reckoning:
    prospects: Prospects
    keys: int  # The most that a player could bring here and find here.
    doors: int | None  # The fewest on the way to an exit.


def check_episode(episode: Episode) -> list[list[Fault]]:
    """Each level's faults. Those of the episode's own tape are listed with the last level."""
    return [
        [*_faults(reckoning), *_tapes(episode, number)]
        for number, reckoning in enumerate(_reckonings(episode), 1)
    ]


def check_level(episode: Episode, number: int, *, tapes: bool = True) -> list[Fault]:
    """One level's share of `check_episode`. Replaying tapes is the slow part, which `tapes=False` leaves out."""
    reckoning = next(islice(_reckonings(episode), number - 1, None))
    return [*_faults(reckoning), *(_tapes(episode, number) if tapes else ())]


def _reckonings(episode: Episode) -> Iterator[_Reckoning]:
    """Keys and teleports carry over, so each level is judged on all that the earlier ones offer."""
    keys, teleports = episode.inventory.keys, episode.inventory.teleports
    for number in range(1, len(episode.levels) + 1):
        prospects = Prospects(episode, number)
        keys += prospects.keys()
        teleports += prospects.teleports()
        doors = prospects.fewest_doors(has_teleport=teleports > 0)
        yield _Reckoning(prospects, keys, doors)
        keys = max(keys - (doors or 0), 0)


def _faults(reckoning: _Reckoning) -> Iterator[Fault]:
    prospects = reckoning.prospects
    yield from _start(prospects)
    yield from _exit(reckoning)
    yield from _tunnels(prospects)
    yield from _room(prospects)
    yield from _stray_scripts(prospects)


def _start(prospects: Prospects) -> Iterator[Fault]:
    starts = places(prospects.level, {Kind.PLAYER})
    if prospects.level.ordered and not starts:
        yield Fault("There is no start. Draw a P.")
    if len(starts) > 1:
        yield Fault(f"There are {len(starts)} starts, and only the first is used.", starts[1])


def _exit(reckoning: _Reckoning) -> Iterator[Fault]:
    exits = reckoning.prospects.exits()
    if not exits:
        yield Fault("There is no exit: no stairs, and nothing that wins the game.")
        return
    at = next(iter(places(reckoning.prospects.level, exits)), None)
    if reckoning.doors is None:
        yield Fault("No exit can be reached from the start.", at)
    elif reckoning.doors > reckoning.keys:
        message = (
            f"Too few keys: the way out takes {reckoning.doors}, and a player can have {reckoning.keys}."
        )
        yield Fault(message, at)


def _tunnels(prospects: Prospects) -> Iterator[Fault]:
    if sum(prospects.census[kind] for kind in TUNNELS) == 1 and not prospects.made & TUNNELS:
        yield Fault("A lone tunnel leads nowhere.", next(iter(places(prospects.level, TUNNELS)), None))


def _room(prospects: Prospects) -> Iterator[Fault]:
    level = prospects.level
    if (wanted := sum(level.counts.values())) > (free := room(level)):
        yield Fault(
            f"The counts do not fit: they ask for {wanted:,} objects, and there is room for {free:,}."
        )


def _stray_scripts(prospects: Prospects) -> Iterator[Fault]:
    level = prospects.level
    for script in level.scripts:
        if script.at is None or script.kind in prospects.made or level.counts.get(script.kind):
            continue
        x, y = script.at
        if drawn(level)[y * WIDTH + x] != script.kind:
            name = TYPE_OF[script.kind].title.lower()
            yield Fault(f"A script is attached to a cell that holds no {name}.", script.at)


def _tapes(episode: Episode, number: int) -> Iterator[Fault]:
    if episode.level(number).tape:
        try:
            verify_level(episode, number)
        except TapeError as error:
            yield Fault(f"The level's tape no longer wins. {error}")
    if episode.tape and number == len(episode.levels):
        try:
            verify_run(episode)
        except TapeError as error:
            yield Fault(f"The episode's tape no longer wins. {error}")
