"""What the search likes to know about a board, beyond what the rules need."""

from functools import cache
from typing import Annotated

from citadel.boards import BOARDS, FIRST_DOOR, Board, Heading, Octagon
from citadel.compiler import Numbers, records
from citadel.core.floor import store_set

FAR = 7  # Distances are counted up to this.
SPOTS = sum(len(board.octagons) for board in BOARDS.values())


class Chart:
    lines: Annotated[Numbers, "i8", FIRST_DOOR, 2]  # The set of octagons in line with each.
    offset: Annotated[Numbers, "u1", FIRST_DOOR, FIRST_DOOR]  # Files apart times (FAR + 1), plus ranks apart.
    distance: Annotated[Numbers, "u1", FIRST_DOOR, FIRST_DOOR]  # The greater of the two.
    door_distance: Annotated[
        Numbers, "u1", 16, FIRST_DOOR
    ]  # To the nearest of a set of doors, a bit for each.
    first_spot: Annotated[int, "i2"]  # Numbers this board's octagons among those of all boards.
    board: Annotated[int, "i2"]


def _apart(a: Octagon, b: Octagon) -> tuple[int, int]:
    return min(int(abs(a.x - b.x)), FAR), min(int(abs(a.y - b.y)), FAR)


@cache
def chart_of(board: Board) -> Chart:
    chart, boards = records(Chart, 1)[0], list(BOARDS.values())
    chart.board = boards.index(board)
    chart.first_spot = sum(len(other.octagons) for other in boards[: chart.board])
    lines, offset, distance, door_distance = chart.lines, chart.offset, chart.distance, chart.door_distance
    for a in board.octagons:
        store_set(
            lines, (a.number,), (step.octagon for heading in Heading for step in board.line(a, heading))
        )
        for b in board.octagons:
            files, ranks = _apart(a, b)
            offset[a.number, b.number], distance[a.number, b.number] = (
                files * (FAR + 1) + ranks,
                max(files, ranks),
            )
        to_door = [min(max(_apart(a, b)) for b in door.starting_octagons) for door in board.doors]
        for doors in range(16):
            wanted = (gap for index, gap in enumerate(to_door) if doors >> index & 1)
            door_distance[doors, a.number] = min(wanted, default=FAR)
    return chart
