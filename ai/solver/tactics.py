"""Carries out commands, whether they come from a level's plan or are errands of the solver's own."""

from collections.abc import Callable, Collection
from math import inf
from random import Random
from typing import assert_never

from ai.solver.errands import choose, forage
from ai.solver.pilot import MOST_BLOWS, Pilot
from ai.solver.plan import (
    LONGEST_WAIT,
    Avoid,
    Await,
    Break,
    Collect,
    Command,
    Go,
    Keys,
    Push,
    Stroll,
    Teleport,
    Wait,
)
from ai.solver.survey import Survey
from kroz.actions import Action
from kroz.episode import Item
from kroz.grid import AROUND, Cell, Rect, distance
from kroz.kinds import PUSHABLE, Kind
from kroz.objects import TYPE_OF

MOST_ERRANDS = 60  # In one try for one goal.
FORAGING_TRIPS = 400
MOST_HALTS = 30  # On one journey.
STAGE = 15  # Steps between halts.
LINGER = 50  # Iterations.


def obey(pilot: Pilot, command: Command) -> bool:
    """Returns whether the command was carried out."""
    match command:
        case Go(cell):
            return pilot.go([cell])
        case Stroll(cell):
            return pilot.go([cell]) and obey(pilot, Wait(LINGER))
        case Push():
            return _push(pilot, command)
        case Collect():
            return _collect(pilot, command)
        case Break(cell):
            return _break(pilot, cell)
        case Teleport(rect):
            return _teleport(pilot, rect)
        case Wait(iterations):
            for _ in range(iterations):
                pilot.hold()
        case Await(kind, cell):
            return _await(pilot, kind, cell)
        case Keys(actions):
            for action in actions:
                pilot.act(action)
        case Avoid(kinds, rect, lifted):
            cells = frozenset(rect.cells() if rect else ())
            pilot.avoided_kinds = pilot.avoided_kinds - kinds if lifted else pilot.avoided_kinds | kinds
            pilot.avoided_cells = pilot.avoided_cells - cells if lifted else pilot.avoided_cells | cells
        case _:
            assert_never(command)
    return True


def pursue(
    pilot: Pilot, goals: Callable[[], Collection[Cell]], whim: Random, checkpoint: Callable[[Pilot], None]
) -> bool:
    """Run errands until one of the goals is entered. `checkpoint` is told of each state on the way."""
    futile: set[Command] = set()  # What has failed since the last time that something was achieved.
    for _ in range(MOST_ERRANDS):
        if not pilot.active:
            break
        _gather(pilot)
        cells = goals()
        survey = pilot.survey()
        command = choose(pilot, survey, cells, futile, whim)
        done = _travel(pilot, command.cell, survey) if isinstance(command, Go) else obey(pilot, command)
        if not done:
            futile.add(command)
        elif isinstance(command, Go):
            if command.cell in cells:
                return True
            futile.clear()
        checkpoint(pilot)
    return False


def _travel(pilot: Pilot, goal: Cell, survey: Survey) -> bool:
    """Go there, but if greedy, halt now and then to look for supplies."""
    departure = len(pilot.visited)
    for _ in range(MOST_HALTS if pilot.style.greed else 0):
        if survey.cost(goal) == inf or len(route := survey.route(goal)) <= STAGE:
            break
        if not pilot.go([route[STAGE].origin], survey):
            return False
        _gather(pilot)
        if goal in pilot.visited[departure:]:
            return True
        survey = pilot.survey([goal])
    return pilot.go([goal], survey)


def _gather(pilot: Pilot) -> None:
    for _ in range(FORAGING_TRIPS):
        if not pilot.style.greed or not pilot.active or not (errand := forage(pilot)):
            return
        if not pilot.go(*errand):
            return


def _push(pilot: Pilot, push: Push) -> bool:
    block, step = push.block, push.step
    avoided = pilot.avoided_cells
    pilot.avoided_cells |= {block}  # It must not be shoved aside on the way round it.
    behind_it = pilot.go([block - step])
    pilot.avoided_cells = avoided
    while behind_it and block != push.goal:
        if not pilot.active or pilot.world.grid[block] not in PUSHABLE or pilot.world.player != block - step:
            return False
        before = len(pilot.visited)
        pilot.step(step)
        if len(pilot.visited) == before:
            return False
        block += step
    return behind_it


def _collect(pilot: Pilot, order: Collect) -> bool:
    def remaining() -> list[Cell]:
        return [cell for cell in pilot.world.cells_of(order.kind) if order.rect.holds(cell)]

    for _ in range(order.number or len(remaining())):
        if not pilot.go(remaining()):
            return order.number is None
    return True


def _break(pilot: Pilot, cell: Cell) -> bool:
    kind = pilot.world.grid[cell]
    for _ in range(MOST_BLOWS):
        world = pilot.world
        if world.grid[cell] != kind or kind == Kind.FLOOR:
            return True
        beside = [cell + step for step in AROUND if not TYPE_OF[world.grid[cell + step]].blocks]
        if not world.held[Item.WHIPS] or not (distance(cell, world.player) == 1 or pilot.go(beside)):
            return False
        pilot.act(Action.WHIP)
    return False


def _teleport(pilot: Pilot, rect: Rect) -> bool:
    while pilot.active:
        before = len(pilot.visited)
        pilot.act(Action.TELEPORT)
        if len(pilot.visited) == before:
            return False
        if rect.holds(pilot.visited[before]):
            return True
    return False


def _await(pilot: Pilot, kind: Kind, cell: Cell) -> bool:
    for _ in range(LONGEST_WAIT):
        if pilot.world.grid[cell] == kind or not pilot.active:
            break
        pilot.hold()
    return pilot.world.grid[cell] == kind
