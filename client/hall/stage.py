"""What the hall shows at this instant: a position at rest, or one that an animation is changing."""

import math
from dataclasses import dataclass

from pyglet.math import Vec3

from citadel.boards import Place
from citadel.pieces import Body, Kind
from client.hall.plan import plan_of
lazy from citadel.position import Position  # It loads Numba.

STONE_LINE = {Body.WHOLE: 0.0, Body.HALF_STONED: 0.42, Body.STATUE: 1.0}
UPRIGHT, FLAT = math.pi / 2, 0.0


@dataclass(eq=False)
class Figure:
    kind: Kind | None  # None is the Wall.
    place: Place  # Where it last came to rest.
    at: Vec3
    stone: float = 0.0  # How far up it is stone, from 0 to 1.
    turns_to_miss: int = 0
    no_cure: bool = False
    opacity: float = 1.0
    size: float = 1.0
    lean: float = 0.0  # Radians, anticlockwise.
    flash: float = 0.0
    footing: float = 1.0  # How much of its base or perch is there. A flyer in the air has none.


class Stage:
    def __init__(self, position: Position) -> None:
        self.plan = plan_of(position.board)
        self.green = position.setup.green
        self.holders = {door: position.holder(door) for door in position.board.doors}
        self.mirror_angle = UPRIGHT if position.mirror_upright else FLAT
        self.figures = [
            Figure(
                piece.kind,
                octagon,
                self.plan.spot(octagon),
                stone=STONE_LINE[piece.body],
                turns_to_miss=position.turns_to_miss(piece),
                no_cure=octagon is position.fresh,
            )
            for octagon, piece in position.pieces.items()
        ]
        if wall := position.wall.octagon:
            self.figures.append(Figure(None, wall, self.plan.spot(wall)))

    def find(self, kind: Kind | None, place: Place) -> Figure | None:
        return next((one for one in self.figures if one.kind is kind and one.place is place), None)

    def figure(self, kind: Kind | None, place: Place) -> Figure:
        """One that is in reserve or unseen is brought on, as yet invisible."""
        if not (figure := self.find(kind, place)):
            figure = Figure(kind, place, self.plan.spot(place), opacity=0.0)
            self.figures.append(figure)
        return figure
