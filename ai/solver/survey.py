"""The cheapest way to every cell, as the level stands now. Monsters are taken to stay where they are."""

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from ai.solver.prices import NEVER, PUSH_PRICE, Style, price_list
from kroz.episode import Item
from kroz.grid import AROUND, SIZE, STRIDE, Cell, distance
from kroz.kinds import DOORS, PUSHABLE, TUNNELS, Kind
from kroz.objects import TYPE_OF, Impact, kinds_where
from kroz.rules.player.boulders import impact_at
from kroz.rules.player.climbing import may_push, may_step
from kroz.rules.player.travel import tunnel_exits
from kroz.rules.world import World

SLOWEST_FALL = 5  # Gravity weaker than this is not planned for. The pilot copes when it bites.

type Node = int  # A cell, plus SIZE for each iteration since the last fall.

_ENDS = frozenset({Kind.STAIRS, Kind.TELEPORT_TRAP})
_COMPLEX = _ENDS | DOORS | PUSHABLE | TUNNELS | {Kind.KEY}
_SUPPORTS = kinds_where(lambda row: row.blocks) | {Kind.ROPE}
_STEPS = tuple(sorted(AROUND, key=lambda step: abs(step) not in (1, STRIDE)))  # Straight ones first.


class Leg(NamedTuple):
    """One move of a route."""

    origin: Cell
    step: int  # 0 to stand still and fall.
    push: bool = False  # A block in the way is to be pushed, not broken.


class _Trail(NamedTuple):
    """How a node was reached, and what the way there changed."""

    previous: Node
    leg: Leg
    keys: int
    block: Cell  # Where the last block pushed has come to rest, or 0.


class Survey:
    """Dijkstra's search from the player. With `goals`, it stops at the first of them."""

    def __init__(
        self, world: World, style: Style, barred: Collection[Cell] = (), goals: Collection[Cell] = ()
    ) -> None:
        self.world = world
        self.work = 0  # The number of nodes expanded.
        self._grid = bytearray(world.grid)
        self._grid[world.player] = world.under
        prices = price_list(world, style)
        self._push_price = style.patience * PUSH_PRICE
        self._prices = [prices[kind] for kind in self._grid]
        self._barred = frozenset(barred).difference(goals)
        for cell in self._barred:
            self._prices[cell] = NEVER
        rate = world.features.gravity_rate
        self._falls = world.features.gravity and rate <= SLOWEST_FALL
        self._start = world.player + SIZE * (min(world.fall_wait, rate) if self._falls else 0)
        self._best = [inf] * SIZE * (rate + 1 if self._falls else 1)
        self._trails: dict[Node, _Trail] = {}
        self._touches: dict[Cell, tuple[float, Node, Leg]] = {}  # Cells entered but not rested in.
        self._heap: list[tuple[float, Node]] = []
        self._entrances: set[Cell] = set()
        self._goals = frozenset(goals)
        self._enough = inf  # The cost of the cheapest goal touched so far.
        self._search()

    def cost(self, cell: Cell) -> float:
        """Of stepping or falling into the cell. Infinite if no way was found."""
        cost = min(self._best[cell::SIZE]) if self._falls else self._best[cell]
        return min(cost, self._touches[cell][0]) if cell in self._touches else cost

    def route(self, cell: Cell) -> list[Leg]:
        cost, touch = self.cost(cell), self._touches.get(cell)
        if touch and touch[0] == cost:
            node, legs = touch[1], [touch[2]]
        else:
            node, legs = cell + SIZE * self._best[cell::SIZE].index(cost), []
        while node != self._start:
            node, leg, _, _ = self._trails[node]
            legs.append(leg)
        return legs[::-1]

    def _search(self) -> None:
        grid, prices, best, trails, heap = self._grid, self._prices, self._best, self._trails, self._heap
        level_ground = not self._falls and not self.world.features.sideways
        self._reach(self._start, 0, _Trail(self._start, Leg(0, 0), self.world.held[Item.KEYS], 0))
        while heap:
            cost, node = heappop(heap)
            if cost > best[node]:
                continue
            if cost >= self._enough or node % SIZE in self._goals:
                return
            self.work += 1
            _, _, keys, block = trails[node]
            if block or not level_ground:
                self.work += 3
                for step in (*_STEPS, 0) if self._falls else _STEPS:
                    self._try(node, step, cost)
                continue
            for step in _STEPS:  # The common case, kept lean.
                target = node + step
                if best[target] <= cost + 1:
                    continue
                if grid[target] in _COMPLEX:
                    self._try(node, step, cost)
                elif (price := prices[target]) and cost + price < best[target]:
                    best[target] = cost + price
                    trails[target] = _Trail(node, Leg(node, step), keys, 0)
                    heappush(heap, (cost + price, target))

    def _try(self, node: Node, step: int, cost: float) -> None:
        """One step in full: doors, pushes, tunnels, ropes and the fall that follows."""
        cell = node % SIZE
        target = cell + step
        _, _, keys, block = self._trails[node]
        kind = Kind.BOULDER if target == block else self._grid[target]
        if target in self._barred or not may_step(self.world.features, self._grid[cell], step, kind):
            return
        price = NEVER if target == block else self._prices[target] if step else 1
        pushes = bool(step) and kind in PUSHABLE and self._can_push(cell, step)
        if pushes:
            price = 6 if target == block else self._push_price
            block = target + step if impact_at(self.world, target + step) is Impact.YIELDS else 0
        elif step and kind in DOORS:
            keys -= 1
        elif step and kind in _SUPPORTS and kind != Kind.ROPE and self._airborne(cell):
            return  # There is no time to whip in mid-air.
        elif step and kind == Kind.KEY and self.cost(target) == inf:
            keys += 1
        if block and distance(block, target) > 1:
            block = 0  # Left well behind.
        trail = _Trail(node, Leg(cell, step, pushes), keys, block)
        if keys >= 0:
            for landing, total in self._enter(target, cost, price, trail) if step else [(cell, cost + 1)]:
                self._feel_gravity(landing, total, trail)

    def _enter(self, cell: Cell, cost: float, price: float, trail: _Trail) -> Iterator[tuple[Cell, float]]:
        """Where the player may be after entering a cell, and at what total cost."""
        kind = self._grid[cell]
        if kind in _ENDS:
            self._touch(cell, cost + 1, trail)
        if not price or kind == Kind.STAIRS:
            return
        if kind in TUNNELS:
            self._touch(cell, cost + price, trail)
            # Each tunnel leads to all the others, so the nearest two lead everywhere.
            if cell not in self._entrances and len(self._entrances) < 2:
                self._entrances.add(cell)
                yield from ((exit_, cost + price) for _, _, exit_ in tunnel_exits(self.world, cell))
            return
        yield cell, cost + price

    def _feel_gravity(self, cell: Cell, cost: float, trail: _Trail) -> None:
        waited = trail.previous // SIZE
        if not self._falls or self._grid[cell] == Kind.ROPE:
            self._reach(cell + SIZE * waited, cost, trail)
        elif waited < self.world.features.gravity_rate:
            self._reach(cell + SIZE * (waited + 1), cost, trail)
        elif not self._airborne(cell) or cell + STRIDE == trail.block:
            self._reach(cell, cost, trail)
        else:
            self._touch(cell, cost, trail)
            below = cell + STRIDE
            price = NEVER if self._grid[below] == Kind.TELEPORT_TRAP else self._prices[below]
            for landing, total in self._enter(below, cost, price, trail):
                self._reach(landing, total, trail)

    def _airborne(self, cell: Cell) -> bool:
        return self._falls and self._grid[cell] != Kind.ROPE and self._grid[cell + STRIDE] not in _SUPPORTS

    def _can_push(self, cell: Cell, step: int) -> bool:
        beyond = cell + 2 * step
        crushes_a_prize = (
            TYPE_OF[self._grid[beyond]].boulder is Impact.BLOCKS_IF_SEEN and beyond in self._goals
        )
        movable = impact_at(self.world, beyond) is not Impact.BLOCKS or beyond == self.world.player
        return movable and not crushes_a_prize and may_push(self._grid[cell], step)

    def _reach(self, node: Node, cost: float, trail: _Trail) -> None:
        if cost < self._best[node]:
            self._best[node] = cost
            self._trails[node] = trail
            heappush(self._heap, (cost, node))

    def _touch(self, cell: Cell, cost: float, trail: _Trail) -> None:
        if cell not in self._touches or cost < self._touches[cell][0]:
            self._touches[cell] = (cost, trail.previous, trail.leg)
            if cell in self._goals:
                self._enough = min(self._enough, cost)
