"""Plays the game: follows routes, fights what is in the way, and keeps the actions that it took."""

from collections.abc import Callable, Collection
from copy import copy
from math import inf

from ai.solver.prices import Style, gem_price, whip_price, whips_to_break
from ai.solver.survey import Leg, Survey
from kroz.actions import Action
from kroz.episode import Item
from kroz.events import Collected, Teleported, Tunnelled, Walked
from kroz.game import Game, Status
from kroz.grid import AROUND, Cell, Direction, distance
from kroz.kinds import COMPENSATIONS, DOORS, PUSHABLE, Kind
from kroz.objects import TYPE_OF, kinds_where
from kroz.rules.player.steps import REVEALED_AS
from kroz.rules.world import World

MOST_DETOURS = 60  # Fresh routes in one journey. Tunnels may need many, since they go round in turn.
MOST_BLOWS = 25  # Spent on one cell of a route.
FRESH_LEGS = 8  # For this long, a route is kept even if a monster steps into it.
ACTION_WORK = 8  # An action takes about as long as this many nodes of a survey.

_MONSTERS = kinds_where(lambda row: row.enemy and row.damage)
_ATTACKERS = kinds_where(lambda row: row.kind in _MONSTERS and row.period)
_HARMLESS = frozenset({Kind.FLOOR, Kind.GEM, Kind.WHIP, Kind.STOP, Kind.NUGGET})


class Budget:
    """Work is counted and not timed, so that a slow machine gets the same answer as a fast one."""

    def __init__(self, work: int, cancelled: Callable[[], bool]) -> None:
        self.left = work
        self._cancelled = cancelled

    @property
    def spent(self) -> bool:
        return self.left <= 0 or self._cancelled()


class Pilot:
    def __init__(self, game: Game, budget: Budget) -> None:
        self.game = game
        self.budget = budget
        self.style = Style()
        self.actions: list[Action] = []
        self.visited: list[Cell] = [game.player]
        self.avoided_kinds: frozenset[Kind] = frozenset()
        self.avoided_cells: frozenset[Cell] = frozenset()
        self._number = game.number
        self._aided = False  # Routes avoid compensation items, but one can appear in mid-step.

    def copy(self) -> Pilot:
        twin = copy(self)
        twin.game, twin.actions, twin.visited = self.game.copy(), self.actions.copy(), self.visited.copy()
        return twin

    @property
    def world(self) -> World:
        return self.game.world

    @property
    def won(self) -> bool:
        return not self._aided and (self.game.number != self._number or self.game.status is Status.WON)

    @property
    def active(self) -> bool:
        return self.game.status is Status.PLAYING and not (self.won or self._aided or self.budget.spent)

    def act(self, action: Action) -> None:
        if not self.active:
            return
        self.budget.left -= ACTION_WORK
        self.actions.append(action)
        for event in self.game.act(action):
            if isinstance(event, Walked | Teleported | Tunnelled):
                self.visited.append(event.target)
            elif isinstance(event, Collected) and event.kind in COMPENSATIONS:
                self._aided = True

    def step(self, step: int) -> None:
        self.act(self.game.action_toward(Direction(step)) if step else Action.WAIT)

    def avoids(self, cell: Cell) -> bool:
        return cell in self.avoided_cells or self.world.grid[cell] in self.avoided_kinds

    def survey(self, goals: Collection[Cell] = ()) -> Survey:
        barred = self.avoided_cells.union(*map(self.world.cells_of, self.avoided_kinds))
        survey = Survey(self.world, self.style, barred, goals)
        self.budget.left -= survey.work + 100
        return survey

    def go(self, goals: Collection[Cell], survey: Survey | None = None) -> bool:
        """Enter the nearest of the goals. A survey that is still fresh saves making the first one."""
        goals = frozenset(goals)
        for _ in range(MOST_DETOURS):
            if self.world.player in goals:
                return True
            if not goals or not self.active:
                return False
            survey = survey or self.survey(goals)
            goal = min(sorted(goals), key=survey.cost)
            if survey.cost(goal) == inf:
                return False
            before = len(self.visited)
            self._follow(survey.route(goal), goal)
            if not goals.isdisjoint(self.visited[before:]):
                return True
            survey = None
        return False

    def hold(self) -> None:
        """Spend one iteration on the spot, whipping if that is cheaper than being hit."""
        self.act(Action.WHIP if self._worth_a_whip(self._threat(self.world.player)) else Action.WAIT)

    def _follow(self, legs: list[Leg], goal: Cell) -> None:
        """Go as far along a route as it holds good."""
        planned = bytes(self.world.grid)
        for index in range(len(legs)):
            origin, step, push = legs[index]
            if not self.active or self.world.player != origin:
                return
            kind = self.world.grid[origin + step]
            surprise = step and kind != planned[origin + step] and kind not in _HARMLESS
            if surprise and not push and not self._sidestep(legs, index) and kind not in _MONSTERS:
                return
            if surprise and kind in _MONSTERS and index > FRESH_LEGS and legs[index].step == step:
                return  # The crowd has shifted since this route was made.
            if not self._take(legs[index], goal):
                return

    def _sidestep(self, legs: list[Leg], index: int) -> bool:
        """Bend the route round one cell, if there is room."""
        if index + 1 == len(legs) or self.world.features.gravity or self.world.features.sideways:
            return False
        (origin, step, _), onward = legs[index : index + 2]
        beyond = onward.origin + onward.step
        if onward.push or onward.origin != origin + step:
            return False
        for aside in AROUND:
            cell = origin + aside
            if self.world.grid[cell] == Kind.FLOOR and distance(cell, beyond) == 1 and not self.avoids(cell):
                legs[index : index + 2] = Leg(origin, aside), Leg(cell, beyond - cell)
                return True
        return False

    def _take(self, leg: Leg, goal: Cell) -> bool:
        """Clear the leg's cell if need be, and step into it. Returns False if that cannot be done."""
        world, target = self.world, leg.origin + leg.step
        for _ in range(MOST_BLOWS):
            if not self.active or world.player != leg.origin:
                return False
            row = TYPE_OF[world.grid[target]]
            in_the_way = row.blocks and row.kind not in DOORS and not (leg.push and row.kind in PUSHABLE)
            if row.kind in REVEALED_AS:
                self.step(leg.step)
            elif in_the_way or (row.kind is Kind.TELEPORT_TRAP and target != goal):
                if not (world.held[Item.WHIPS] and whips_to_break(world, row.kind)):
                    return False
                self.act(Action.WHIP)
            elif (defence := self._defence(target)) is not None:
                self.act(defence)
            else:
                self.step(leg.step)
                return True
        return False

    def _defence(self, target: Cell) -> Action | None:
        """A better thing to do first, if stepping to `target` right now would cost gems."""
        world = self.world
        kind = world.grid[target]
        ambush = self._threat(target)
        bite = TYPE_OF[kind].damage if kind in _MONSTERS else 0
        if not ambush and not bite:
            return None
        here = self._threat(world.player)
        if ambush and not here and not world.features.gravity:
            return Action.WAIT  # They move now, and then stand still for several steps.
        ahead = sum(
            TYPE_OF[world.grid[world.player + step]].damage
            for step in AROUND
            if world.grid[world.player + step] in _MONSTERS and distance(world.player + step, target) == 1
        )
        if (bite or here) and self._worth_a_whip(ambush + bite + ahead / 4):
            return Action.WHIP
        return Action.WAIT if here < ambush and not world.features.gravity else None

    def _threat(self, cell: Cell) -> int:
        """The gems that the next iteration would cost a player in this cell."""
        world = self.world
        if world.time_left(Kind.FREEZE_TIME) > 1:
            return 0
        around = (-1, 1) if world.features.sideways else AROUND
        near = [Kind(kind) for step in around if (kind := world.grid[cell + step]) in _ATTACKERS]
        return sum(TYPE_OF[kind].damage for kind in near if world.due[kind] <= world.clock + 1)

    def _worth_a_whip(self, gems: float) -> bool:
        world = self.world
        if not gems or not world.held[Item.WHIPS]:
            return False
        if gems > world.held[Item.GEMS]:
            return True
        floor = world.grid[world.player + Direction.DOWN_LEFT : world.player + Direction.DOWN_RIGHT + 1]
        if world.features.gravity and any(TYPE_OF[kind].blocks and TYPE_OF[kind].toughness for kind in floor):
            return False  # It could break the ledge.
        return gems * gem_price(world, self.style) > whip_price(world, self.style)
