"""Tries a level again and again, in different styles and from points along earlier tries."""

from collections.abc import Iterator, Sequence
from random import Random

from ai.solver.pilot import Budget, Pilot
from ai.solver.plan import Go, Line, Plan
from ai.solver.prices import Style
from ai.solver.tactics import obey, pursue
from kroz.game import Game, Status
from kroz.grid import Cell, xy
from kroz.kinds import Kind

_EXITS = frozenset({Kind.STAIRS, Kind.ARTIFACT})


class Search:
    """Iterate over it for one winning pilot after another, until the budget is spent.

    The first tries are in the styles of `openings`, and the rest in styles drawn by chance.
    """

    def __init__(
        self,
        game: Game,
        plan: Plan,
        budget: Budget,
        openings: Sequence[Style] = (Style(),),
        variation: int = 0,
    ) -> None:
        self._plan = plan
        self._openings = openings
        self._budget = budget
        self._start = Pilot(game, budget)
        self._whim = Random(variation)  # Only `random()` is called, which is the same in every Python.
        self._checkpoints: list[tuple[int, Pilot]] = []  # Each with the number of plan lines behind it.
        self._furthest = -1
        self.obstacle = "it was stopped before its first try"  # How the try that got furthest first ended.

    def __iter__(self) -> Iterator[Pilot]:
        openings = iter(self._openings)
        while not self._budget.spent:
            opening = next(openings, None)
            done, pilot = (0, self._start) if opening else self._next_start()
            pilot = pilot.copy()
            pilot.style = opening or self._next_style()
            self._budget.left -= 100
            self._play(pilot, done)
            if pilot.won:
                yield pilot

    def _play(self, pilot: Pilot, done: int) -> None:
        lines = self._plan.lines
        while done < len(lines) and pilot.active and self._follow(pilot, lines[done], done):
            done += 1
            self._keep(done, pilot)
        while done == len(lines) and self._pursue(pilot, done, None):
            pass  # An artifact may be an illusion.
        if done > self._furthest and not pilot.won:
            self._furthest = done
            stage = f"at plan line {lines[done].number} ({lines[done].text})" if done < len(lines) else ""
            dead = pilot.game.status is Status.DEAD
            x, y = xy(pilot.game.player)
            self.obstacle = f"it {'died' if dead else 'was stuck'} at {x} {y} {stage}".strip()

    def _follow(self, pilot: Pilot, line: Line, done: int) -> bool:
        if obey(pilot, line.command):
            return pilot.game.status is not Status.DEAD
        return isinstance(line.command, Go) and self._pursue(pilot, done, line.command.cell)

    def _pursue(self, pilot: Pilot, done: int, waypoint: Cell | None) -> bool:
        def goals() -> list[Cell]:
            return pilot.world.cells_among(_EXITS) if waypoint is None else [waypoint]

        return pursue(pilot, goals, self._whim, lambda reached: self._keep(done, reached))

    def _keep(self, done: int, pilot: Pilot) -> None:
        if pilot.active:
            self._checkpoints.append((done, pilot.copy()))

    def _next_start(self) -> tuple[int, Pilot]:
        roll = self._whim.random
        if roll() < 0.5 or not self._checkpoints:
            return 0, self._start
        return self._checkpoints[int(roll() ** 2 * len(self._checkpoints))]

    def _next_style(self) -> Style:
        roll = self._whim.random
        return Style(
            greed=0 if roll() < 0.4 else 2 * roll() ** 2,
            patience=6 ** roll() ** 2,
            gem_care=4 ** (roll() - 0.5),
            whip_care=9 ** (roll() - 0.4),
            wariness=100 ** (roll() - 0.6),
            whim=2 * roll() ** 2,
        )
