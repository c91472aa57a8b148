"""Wins one level, or a whole episode in one unbroken run, and makes the tape."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple, dataclass
from itertools import islice

from ai.solver.pilot import Budget, Pilot
from ai.solver.plan import Plan, parse_plan
from ai.solver.prices import Style
from ai.solver.search import Search
from kroz.actions import Action
from kroz.episode import Episode, Inventory
from kroz.game import Game, Status
from kroz.grid import Cell
from kroz.saving.replay import Recorder
from kroz.saving.tape import Tape
from kroz.words import LineError

LEVEL_WORK = 500_000  # Nodes surveyed before giving up on a level: a few seconds.
PASS_MARK = 0.9  # The share of seeds on which a level must be won.
MOST_RETREATS = 4  # How often a run backs away from a level that it cannot win, one level further each time.

# What a thorough player might bring to a later level. It is tried where a plan states no inventory and a
# new game's is not enough, as on most levels that were made to be played in a row.
WELL_STOCKED = Inventory(gems=150, whips=100, teleports=20, keys=3, power=3)

# A run plays each level in these styles, and keeps the richest win.
_GATHERING = (Style(), Style(greed=1), Style(greed=0.9, patience=5))


class UnsolvedError(Exception):
    """No win was found. The message says how far the solver got."""


class RunUnsolvedError(UnsolvedError):
    def __init__(self, obstacle: str, entries: tuple[Inventory, ...]) -> None:
        super().__init__(obstacle)
        self.entries = entries  # What was carried into each level, up to the furthest one reached.


@dataclass(frozen=True)
class Solution:
    tape: Tape
    route: tuple[Cell, ...]  # Every cell that the player entered, in order.
    left: Inventory  # What the player came out with.


@dataclass(frozen=True)
class Trial:
    """One level on several seeds, all from the same inventory."""

    solutions: list[Solution]
    failures: dict[int, str]  # What went wrong, by seed.

    @property
    def passed(self) -> bool:
        return len(self.solutions) >= PASS_MARK * (len(self.solutions) + len(self.failures))


@dataclass(frozen=True)
class Run:
    tape: Tape
    entries: tuple[Inventory, ...]  # What was carried into each level.


def plan_of(episode: Episode, number: int) -> Plan:
    """Raises ValueError, which names the level and the line, if the plan is faulty."""
    try:
        return parse_plan(episode.level(number).plan, episode.inventory)
    except LineError as error:
        raise ValueError(f"Level {number} has a faulty plan, at {error}.") from None


def solve_level(
    episode: Episode,
    number: int,
    seed: int = 1,
    inventory: Inventory | None = None,
    *,
    effort: float = 1,
    cancelled: Callable[[], bool] = lambda: False,
) -> Solution:
    """Win with `inventory`, or else with what the level's plan states, or else with a new game's.

    Raises UnsolvedError, or ValueError for a faulty plan. `cancelled` is asked often, so that another thread
    can stop the search.
    """
    plan = plan_of(episode, number)
    game = Game.new(episode, seed, number, inventory or plan.start)
    search = Search(game, plan, Budget(int(effort * LEVEL_WORK), cancelled))
    for pilot in search:
        return Solution(_record(game, pilot.actions), tuple(pilot.visited), pilot.game.inventory)
    raise UnsolvedError(search.obstacle)


def try_level(
    episode: Episode,
    number: int,
    seeds: Iterable[int],
    inventory: Inventory | None = None,
    *,
    effort: float = 1,
) -> Trial:
    """As `solve_level`, on each seed. With no inventory stated, a later level falls back on WELL_STOCKED."""
    seeds = list(seeds)
    if inventory is None and number > 1 and plan_of(episode, number).start is None:
        modest = try_level(episode, number, seeds, episode.inventory, effort=effort / 8)
        if modest.passed:
            return modest
        inventory = Inventory(*map(max, astuple(WELL_STOCKED), astuple(episode.inventory), strict=True))
    trial = Trial([], {})
    for seed in seeds:
        try:
            trial.solutions.append(solve_level(episode, number, seed, inventory, effort=effort))
        except UnsolvedError as error:
            trial.failures[seed] = str(error)
    return trial


def solve_run(episode: Episode, seed: int = 1, *, effort: float = 1) -> Run:
    """Win from the first level to the last on carried inventory, gathering supplies on the way.

    Raises RunUnsolvedError, or ValueError for a faulty plan.
    """
    start = Game.new(episode, seed)
    wins: list[Pilot] = []
    furthest = RunUnsolvedError("", ())
    retreats = 0
    while (game := wins[-1].game if wins else start).status is not Status.WON:
        budget = Budget(int(2 * effort * LEVEL_WORK), lambda: False)
        search = Search(game, plan_of(episode, game.number), budget, _GATHERING, variation=retreats)
        if rivals := list(_rivals(search, budget)):
            wins.append(max(rivals, key=lambda pilot: _wealth(pilot.game.inventory)))
            continue
        if game.number > len(furthest.entries):
            furthest, retreats = RunUnsolvedError(search.obstacle, _entries(episode, wins)), 0
        if not wins or retreats == MOST_RETREATS:
            raise furthest
        retreats += 1
        del wins[-retreats:]
    actions = (*pilot.actions for pilot in wins)
    return Run(_record(start, actions), _entries(episode, wins[:-1]))


def _entries(episode: Episode, wins: list[Pilot]) -> tuple[Inventory, ...]:
    return (episode.inventory, *(pilot.game.inventory for pilot in wins))


def _rivals(search: Search, budget: Budget) -> Iterator[Pilot]:
    for pilot in islice(search, len(_GATHERING) + 1):
        yield pilot
        budget.left //= 2  # With a win in hand, a better one is worth less effort.


def _wealth(inventory: Inventory) -> int:
    return (
        inventory.gems
        + 2 * (inventory.whips + inventory.teleports)
        + 30 * inventory.keys
        + 15 * inventory.power
    )


def _record(game: Game, actions: Iterable[Action]) -> Tape:
    recorder = Recorder(game)
    for action in actions:
        recorder.act(action)
    return recorder.tape
