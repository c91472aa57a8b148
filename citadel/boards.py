"""The floors that the duel is played on, read from their drawings in assets/boards.

Coordinates count files from the west and ranks from the south, so a1 is (0, 0) and m9 is (12, 8).
"""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from string import ascii_lowercase

from assets import ASSETS
from citadel.pieces import Side

# Octagons, doors and squares share one range of numbers, so that the compiled rules can name any of them.
FIRST_DOOR = 120
FIRST_SQUARE = 128

_COLOURS = {"g": Side.GOOD, "e": Side.EVIL}


class Heading(IntEnum):
    N = 0
    NE = 1
    E = 2
    SE = 3
    S = 4
    SW = 5
    W = 6
    NW = 7

    @property
    def offset(self) -> tuple[int, int]:
        return ("E" in self.name) - ("W" in self.name), ("N" in self.name) - ("S" in self.name)

    @property
    def opposite(self) -> Heading:
        return Heading((self + 4) % 8)

    @property
    def label(self) -> str:
        words = {"N": "north", "E": "east", "S": "south", "W": "west"}
        return "-".join(words[letter] for letter in self.name)


@dataclass(frozen=True, eq=False)
class Octagon:
    number: int
    name: str
    x: float
    y: float
    first_colour: Side | None  # The Mirror has none.

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True, eq=False)
class Square:
    number: int
    x: float
    y: float
    first_colour: Side | None

    @property
    def is_pit(self) -> bool:
        return self.first_colour is None


@dataclass(frozen=True, eq=False)
class Door:
    """A door in the wall of the hall. Its coordinates lie one rank off the board."""

    number: int
    name: str  # "@1" to "@4"
    x: float
    y: float
    home: Side
    faces: Heading
    starting_octagons: tuple[Octagon, ...]

    @property
    def label(self) -> str:
        return f"door {self.name[1:]}"

    def __repr__(self) -> str:
        return self.name


Place = Octagon | Door  # Not a `type` alias, which `isinstance` would refuse.
type Cell = Octagon | Square


@dataclass(frozen=True)
class Step:
    octagon: Octagon
    square: Square | None  # None between touching octagons.


class Board:
    """A floor. Its octagons and squares are each listed in board order: west to east, from the south."""

    def __init__(self, source: Path) -> None:
        data = tomllib.loads(source.read_text())
        self.name = source.stem
        self.title: str = data["title"]
        octagons: dict[tuple[int, int], Octagon] = {}
        squares: dict[tuple[int, int], Square] = {}
        for row, line in enumerate(reversed(data["drawing"].split())):
            for column, mark in enumerate(line):
                x, y, colour = column / data["spacing"], row / data["spacing"], _COLOURS.get(mark.lower())
                if mark in "GEM":
                    name = f"{ascii_lowercase[int(x)]}{int(y) + 1}"
                    octagons[column, row] = Octagon(len(octagons), name, x, y, colour)
                elif mark in "geo":
                    squares[column, row] = Square(FIRST_SQUARE + len(squares), x, y, colour)

        self.octagons = tuple(octagons.values())
        self.squares = tuple(squares.values())
        self.cells: tuple[Cell, ...] = self.octagons + self.squares
        self.octagon_named = {octagon.name: octagon for octagon in self.octagons}
        self.mirror = next(octagon for octagon in self.octagons if octagon.first_colour is None)
        self.steps = {octagon: dict(_steps(at, octagons, squares)) for at, octagon in octagons.items()}
        self.doors = tuple(self._door(index, names) for index, names in enumerate(data["doors"]))
        places: tuple[Place, ...] = self.octagons + self.doors
        self.place_named = {place.name: place for place in places}
        self.place_numbered = {place.number: place for place in places}

    def __repr__(self) -> str:
        return f"<Board {self.name}>"

    def line(self, origin: Octagon, heading: Heading) -> Iterator[Step]:
        """The steps from `origin` straight to the edge, whatever is in the way."""
        while step := self.steps[origin].get(heading):
            yield step
            origin = step.octagon

    def _door(self, index: int, names: str) -> Door:
        octagons = tuple(self.octagon_named[name] for name in names.split())
        home, faces = (Side.GOOD, Heading.S) if index < 2 else (Side.EVIL, Heading.N)
        middle = octagons[len(octagons) // 2]
        y = middle.y + faces.offset[1]
        return Door(FIRST_DOOR + index, f"@{index + 1}", middle.x, y, home, faces, octagons)


def _steps(
    at: tuple[int, int], octagons: dict[tuple[int, int], Octagon], squares: dict[tuple[int, int], Square]
) -> Iterator[tuple[Heading, Step]]:
    for heading in Heading:
        east, north = heading.offset
        near, far = (at[0] + east, at[1] + north), (at[0] + 2 * east, at[1] + 2 * north)
        if near in octagons:
            yield heading, Step(octagons[near], None)
        elif far in octagons:
            yield heading, Step(octagons[far], squares.get(near))


BOARDS = {source.stem: Board(source) for source in sorted((ASSETS / "boards").glob("*.toml"))}
DEFAULT_BOARD = BOARDS["great"]
