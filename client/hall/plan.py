"""The shape of a board's floor. Lengths are in files and ranks, from the Mirror, with z upwards."""

import math
from collections import Counter
from functools import cache
from itertools import pairwise

from pyglet.math import Vec2, Vec3

from citadel.boards import Board, Cell, Door, Heading, Octagon, Place

DOORWAY_DEPTH = 0.85


class Plan:
    def __init__(self, board: Board) -> None:
        self.board = board
        # Octagons touch along the ranks and files, leaving diamonds between them, or else along the diagonals.
        self.has_diamonds = board.steps[board.mirror][Heading.N].square is None
        self.octagon_width = 1.0 if self.has_diamonds else math.sqrt(2)
        self.side_length = self.octagon_width * math.tan(math.pi / 8)
        self.figure_scale = math.sqrt(self.octagon_width)
        self._spots: dict[Cell | Door, Vec3] = {
            cell: Vec3(cell.x - board.mirror.x, cell.y - board.mirror.y, 0.0) for cell in board.cells
        }
        corner = self.spot(board.octagons[-1])
        self.half_width = corner.x + self.octagon_width / 2
        self.half_depth = corner.y + self.octagon_width / 2
        for door in board.doors:
            y = (self.half_depth + DOORWAY_DEPTH / 2) * door.faces.offset[1]
            self._spots[door] = Vec3(door.x - board.mirror.x, y, 0.0)
        self.outline = self._outline()

    def spot(self, place: Cell | Door) -> Vec3:
        """Where a figure stands."""
        return self._spots[place]

    def door_width(self, door: Door) -> float:
        return door.starting_octagons[-1].x - door.starting_octagons[0].x + self.octagon_width

    def corners(self, cell: Cell) -> list[Vec2]:
        """Anticlockwise."""
        count = 8 if isinstance(cell, Octagon) else 4
        first = 0 if count == 4 and self.has_diamonds else math.pi / count
        radius = self.side_length / 2 / math.sin(math.pi / count)
        x, y, _ = self.spot(cell)
        return [Vec2(x, y) + Vec2.from_polar(first + n * math.tau / count, radius) for n in range(count)]

    def place_at(self, point: Vec3) -> Place | None:
        """A square is never a goal, so its quarters belong to the octagons around it."""
        if abs(point.x) <= self.half_width and abs(point.y) <= self.half_depth:
            return min(self.board.octagons, key=lambda octagon: math.dist(self._spots[octagon], point))
        for door in self.board.doors:
            away = point - self.spot(door)
            if abs(away.x) <= self.door_width(door) / 2 and abs(away.y) <= DOORWAY_DEPTH / 2:
                return door
        return None

    def _outline(self) -> list[tuple[Vec2, Vec2]]:
        """The edges that only one cell has, each with the floor on its left."""
        rings = ([round(corner, 4) for corner in self.corners(cell)] for cell in self.board.cells)
        edges = [*pairwise([*ring, ring[0]]) for ring in rings]
        uses = Counter(map(frozenset, edges))
        return [edge for edge in edges if uses[frozenset(edge)] == 1]


plan_of = cache(Plan)
