"""What to do next, when the way to the goal is shut or there are supplies to pick up first."""

from collections.abc import Collection, Iterator
from itertools import chain
from math import inf
from random import Random
from typing import NamedTuple

from ai.solver.pilot import Pilot
from ai.solver.plan import Command, Go, Push, Stroll, Teleport, Wait
from ai.solver.prices import DOOR_PRICE, gem_price, whip_price, whips_to_break
from ai.solver.survey import Survey
from kroz.episode import Item
from kroz.grid import AROUND, CELLS, WHOLE_LEVEL, Cell
from kroz.kinds import ACTIVATORS, DOORS, DROP_ROPES, PUSHABLE, Kind
from kroz.objects import TYPE_OF, Impact
from kroz.rules.effects.scripts import script_for
from kroz.rules.effects.triggers import SWITCHES
from kroz.rules.player.boulders import impact_at
from kroz.rules.world import World
from kroz.script import Say, Score, parse_script

_BARE = (Kind.FLOOR, Kind.STOP)
# The gems and the whips to expect from each.
_SUPPLIES = {
    Kind.GEM: (1, 0),
    Kind.WHIP: (0, 1),
    Kind.CHEST: (5.5, 3),
    Kind.POUCH: (25, 0),
    Kind.POWER_RING: (0, 6),
    Kind.SURROUND_GEMS: (3, 0),
    Kind.SURROUND_WHIPS: (0, 3),
    Kind.TELEPORT: (0, 2),
    Kind.KEY: (0, 12),
}
# How reluctant the solver is to go and set each off, in steps. The less likely to open a way, the more.
_RELUCTANCE = {
    **dict.fromkeys(DROP_ROPES, 10),
    **dict.fromkeys((Kind.BRIDGE_LEFT, Kind.BRIDGE_RIGHT, Kind.BRIDGE_UP, Kind.BRIDGE_DOWN), 20),
    **dict.fromkeys((Kind.BOMB, Kind.SPEAR_LEFT, Kind.SPEAR_RIGHT), 300),
    **dict.fromkeys((Kind.ZAP, Kind.FREEZE_TIME), 400),
    **dict.fromkeys(ACTIVATORS, 1000),
    **dict.fromkeys((Kind.SURROUND_BOULDERS, Kind.SURROUND_WALLS, Kind.SURROUND_TREES), 550),
    Kind.TELEPORT: 500,
    Kind.TELEPORT_TRAP: 700,
}


class Errand(NamedTuple):
    reluctance: float
    command: Command


def forage(pilot: Pilot) -> tuple[list[Cell], Survey] | None:
    """The nearest supplies that are worth the walk to a solver this greedy, and the survey that found them."""
    limits = {
        cell: min(worth * pilot.style.greed, pilot.style.patience * DOOR_PRICE)
        for cell, worth in _supplies(pilot)
    }
    limits = {cell: limit for cell, limit in limits.items() if not pilot.avoids(cell)}
    if not limits:
        return None
    survey = pilot.survey(limits)  # It stops at the nearest, which is usually good enough.
    if not any(survey.cost(cell) < limit for cell, limit in limits.items()):
        survey = pilot.survey()
    bargains = [cell for cell, limit in limits.items() if survey.cost(cell) < limit]
    return ([min(bargains, key=survey.cost)], survey) if bargains else None


def choose(
    pilot: Pilot, survey: Survey, goals: Collection[Cell], futile: Collection[Command], whim: Random
) -> Command:
    """The goal itself if it is within the player's means, or else the errand likeliest to bring it there."""
    errands = [errand for errand in _errands(pilot, survey, whim) if errand.command not in futile]
    goal = min(goals, key=survey.cost, default=None)
    if goal is not None and survey.cost(goal) < inf and Go(goal) not in futile:
        errands.append(Errand(5 if _affordable(pilot.world, survey, goal) else 450, Go(goal)))
    spread = pilot.style.whim
    return min(errands, key=lambda errand: errand.reluctance * (1 + spread) ** (4 * whim.random())).command


def _errands(pilot: Pilot, survey: Survey, whim: Random) -> Iterator[Errand]:
    world = pilot.world
    for cell, reluctance in chain(_triggers(world), _scripts(world), _restocking(pilot)):
        if cell != world.player and (cost := survey.cost(cell)) < inf:
            yield Errand(10 + reluctance + cost / pilot.style.patience, Go(cell))
    for push in _useful_pushes(world):
        behind = push.block - push.step
        if (cost := survey.cost(behind)) < inf:
            yield Errand(150 + cost / pilot.style.patience, push)
    if world.held[Item.TELEPORTS]:
        yield Errand(650, Teleport(WHOLE_LEVEL))
    # A stroll draws the monsters another way, which may break a wall or clear a tunnel's exit.
    if places := [cell for cell in CELLS if 0 < survey.cost(cell) < DOOR_PRICE and world.grid[cell] in _BARE]:
        yield Errand(1100, Stroll(places[int(whim.random() * len(places))]))
    changing = world.features.evaporation_rate or world.features.blinking_walls
    yield Errand(600 if changing else 2000, Wait(100))


def _triggers(world: World) -> Iterator[tuple[Cell, float]]:
    """The keys, spells and traps that may open a way, each with the solver's reluctance to go there."""
    reluctance: dict[Kind, float] = dict(_RELUCTANCE)
    if any(door in world.grid for door in DOORS):
        reluctance[Kind.KEY] = 0
    closing = 100 if world.features.gravity else 1500  # Under gravity, a new wall is a new ledge.
    for switch, (old, new) in SWITCHES.items():
        if old in world.grid:
            reluctance[switch] = 10 if new is Kind.FLOOR else closing
    for kind, steps in reluctance.items():
        yield from ((cell, steps) for cell in world.cells_of(kind))


def _scripts(world: World) -> Iterator[tuple[Cell, float]]:
    """Likewise, the objects and fields whose scripts do more than talk."""
    for kind in (Kind.TABLET, Kind.ARTIFACT, Kind.AMULET):
        for cell in world.cells_of(kind):
            script = script_for(world.level, kind, cell)
            if _does_something(script.source) if script else kind is not Kind.TABLET:
                yield cell, 60
    for index, field in enumerate(world.level.fields):
        if index not in world.fields_entered and _does_something(field.script):
            yield from ((cell, 200) for cell in field.rect.cells())


def _restocking(pilot: Pilot) -> Iterator[tuple[Cell, float]]:
    """Likewise, supplies. They grow more tempting as gems or whips run low."""
    comfort = 4 * min(pilot.world.held[Item.GEMS], 3 * pilot.world.held[Item.WHIPS])
    for cell, worth in _supplies(pilot):
        yield cell, comfort + 6000 / (worth / pilot.style.patience + 5)


def _does_something(script: str) -> bool:
    return any(not isinstance(command, Say | Score) for command in parse_script(script))


def _supplies(pilot: Pilot) -> Iterator[tuple[Cell, float]]:
    gem, whip = gem_price(pilot.world, pilot.style), whip_price(pilot.world, pilot.style)
    for kind, (gems, whips) in _SUPPLIES.items():
        yield from ((cell, gems * gem + whips * whip) for cell in pilot.world.cells_of(kind))


def _useful_pushes(world: World) -> Iterator[Push]:
    """Straight pushes that short out an electrified wall, or cool lava."""
    if not any(kind in world.grid for kind in (Kind.ELECTRIFIED_WALL, Kind.ICE_BLOCK)):
        return
    for block in world.cells_among(PUSHABLE):
        for step in AROUND:
            goal = block + step
            while impact_at(world, goal) is Impact.YIELDS:
                goal += step
            cools = world.grid[block] == Kind.ICE_BLOCK and world.grid[goal] == Kind.LAVA
            if cools or impact_at(world, goal) is Impact.MUTUAL:
                yield Push(block, goal)


def _affordable(world: World, survey: Survey, goal: Cell) -> bool:
    """Whether the player has the whips for the route's walls, and the gems for its lava and monsters."""
    whips: float = world.held[Item.WHIPS]
    gems = world.held[Item.GEMS]
    for leg in survey.route(goal):
        row = TYPE_OF[world.grid[leg.origin + leg.step]]
        if row.blocks and not leg.push:
            whips -= whips_to_break(world, row.kind)
        else:
            gems -= row.damage
    return whips >= 0 and gems + 2 * whips >= 0
