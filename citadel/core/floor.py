"""A board's shape, as tables for the compiled rules."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated

from citadel.boards import FIRST_DOOR, FIRST_SQUARE, Board, Cell, Heading
from citadel.compiler import Numbers, Records, records
from citadel.core.state import NOWHERE

PIT = NOWHERE - 1
N, NE, E, SE, S, SW, W, NW = map(int, Heading)


class Floor:
    # Sets have their two words as the last index.
    coloured: Annotated[Numbers, "i8", 4]  # All but the Mirror and the pits, laid out as `State.green`.
    starting: Annotated[Numbers, "i8", 2]
    doorstep: Annotated[Numbers, "i8", 4, 2]  # Each door's starting octagons.
    # Where a flyer gets in one step, by whether the Mirror is upright, octagon, and what crossing costs.
    airway: Annotated[Numbers, "i8", 2, FIRST_DOOR, 2, 2]
    line: Annotated[Numbers, "i8", FIRST_DOOR, 8, 2]  # Straight on from an octagon, to the edge.
    beyond: Annotated[Numbers, "u1", FIRST_DOOR, 8]  # The step's octagon, or NOWHERE.
    crossed: Annotated[Numbers, "u1", FIRST_DOOR, 8]  # Its square, a PIT, or NOWHERE if the octagons touch.
    door_at: Annotated[Numbers, "u1", FIRST_DOOR]  # For a starting octagon, else NOWHERE.
    faces: Annotated[Numbers, "u1", 4]
    threshold: Annotated[Numbers, "u1", 4, FIRST_DOOR]  # By door and goal, the starting octagon on the way.
    heading: Annotated[Numbers, "u1", FIRST_SQUARE, FIRST_SQUARE]  # From place to place, or NOWHERE.
    mirror: Annotated[int, "u1"]
    cells: Annotated[int, "u1"]  # How many have a colour.


def words_of(cells: Iterable[Cell], count: int) -> list[int]:
    """A set of cells as signed 64-bit words."""
    bits = sum(1 << cell.number for cell in cells)
    return memoryview(bits.to_bytes(8 * count, "little")).cast("q").tolist()


@cache
def floor_of(board: Board) -> Records[Floor]:
    """In an array of one."""
    floors = records(Floor, 1)
    floor = floors[0]
    for lookup in (floor.beyond, floor.crossed, floor.door_at, floor.threshold, floor.heading):
        lookup.fill(NOWHERE)
    coloured = [cell for cell in board.cells if cell.first_colour is not None]
    floor.mirror, floor.cells = board.mirror.number, len(coloured)
    store_set(floor.coloured, (), coloured, 4)
    _lay_steps(floor, board)
    _lay_airways(floor, board)
    _hang_doors(floor, board)
    return floors


def store_set(sets: Numbers, index: tuple[int, ...], cells: Iterable[Cell], count: int = 2) -> None:
    for position, word in enumerate(words_of(cells, count)):
        sets[*index, position] = word


def _lay_steps(floor: Floor, board: Board) -> None:
    beyond, crossed, headings = floor.beyond, floor.crossed, floor.heading
    for octagon, steps in board.steps.items():
        for heading, step in steps.items():
            beyond[octagon.number, heading] = step.octagon.number
            if step.square:
                crossed[octagon.number, heading] = PIT if step.square.is_pit else step.square.number
            line = [further.octagon for further in board.line(octagon, heading)]
            store_set(floor.line, (octagon.number, heading), line)
            for further in line:
                headings[octagon.number, further.number] = heading


def _lay_airways(floor: Floor, board: Board) -> None:
    airway = floor.airway
    for octagon, steps in board.steps.items():
        for upright in (0, 1):
            by_cost: tuple[list[Cell], list[Cell]] = [], []
            for heading, step in steps.items():
                if upright and board.mirror in (octagon, step.octagon) and heading not in (E, W):
                    continue
                by_cost[step.square is not None and not step.square.is_pit].append(step.octagon)
            for cost, octagons in enumerate(by_cost):
                store_set(airway, (upright, octagon.number, cost), octagons)


def _hang_doors(floor: Floor, board: Board) -> None:
    store_set(floor.starting, (), (octagon for door in board.doors for octagon in door.starting_octagons))
    threshold, headings = floor.threshold, floor.heading
    for index, door in enumerate(board.doors):
        floor.faces[index] = door.faces
        store_set(floor.doorstep, (index,), door.starting_octagons)
        for start in door.starting_octagons:
            floor.door_at[start.number] = door.number
            for octagon in (start, *(step.octagon for step in board.line(start, door.faces.opposite))):
                threshold[index, octagon.number] = start.number
                headings[door.number, octagon.number] = door.faces.opposite
                headings[octagon.number, door.number] = door.faces
