"""The keyboard's place in the hall."""

from collections.abc import Sequence

from citadel.boards import Board, Place
from client.duel.choosing.chooser import Target


class Cursor:
    def __init__(self, board: Board) -> None:
        self._places: tuple[Place, ...] = board.octagons + board.doors
        self.target: Target = board.mirror
        self._place: Place = board.mirror  # The last on the floor, to come back to from a reserve.
        self._file = board.mirror.x  # Kept between ranks, so that it does not drift across the Lattice Hall.

    def jump(self, target: Target) -> None:
        self.target = target
        if isinstance(target, Place):
            self._place, self._file = target, target.x

    def cycle(self, stops: Sequence[Target], step: int) -> None:
        if self.target in stops:
            self.jump(stops[(stops.index(self.target) + step) % len(stops)])
        elif stops:
            self.jump(stops[0 if step > 0 else -1])

    def move(self, east: int, north: int) -> None:
        here = self._place
        if east:
            onward = [place for place in self._places if place.y == here.y and (place.x - here.x) * east > 0]
            self.jump(min(onward, key=lambda place: abs(place.x - here.x), default=here))
        else:
            rank = [place for place in self._places if place.y == here.y + north]
            self.target = self._place = min(rank, key=lambda place: abs(place.x - self._file), default=here)
