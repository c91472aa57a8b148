"""The memory that one searching thread works in. Compiled code may not allocate, so it is all here."""

from typing import Annotated

from ai.search.chart import Chart
from ai.search.network import Network, Sums
from citadel.boards import FIRST_SQUARE
from citadel.compiler import Numbers, Records
from citadel.core.codes import MOST_MOVES
from citadel.core.floor import Floor
from citadel.core.state import NOBODY, State

MOST_PLIES = 64
PAST = 32  # Plies of the game that are kept for spotting repetition.
MOTIVES = 1024
WIN = 30000
DECIDED = WIN - 2 * MOST_PLIES  # Beyond this a score is a forced win.
INFINITY = WIN + 1
NO_MOVE = 0


class Frame:
    """One ply of the line being searched."""

    pos: Annotated[State, State]
    sums: Annotated[Sums, Sums]
    played: Annotated[int, "i8"]  # The move that led here.
    targets: Annotated[Numbers, "i8", 2]  # For each side, a bit for each piece that its mage could hit.
    aim: Annotated[Numbers, "u1", 2, NOBODY]  # The heading that hits each of those.
    last_door: Annotated[int, "i8"]  # The bit of the one door that the side to move still needs, or 0.
    killers: Annotated[Numbers, "i4", 2]
    line: Annotated[Numbers, "i4", MOST_PLIES + 2]  # The best line from here, ended by NO_MOVE.
    # This ply's part of `Work.moves`, and how far through it the search is.
    first: Annotated[int, "i8"]
    next: Annotated[int, "i8"]
    end: Annotated[int, "i8"]
    stage: Annotated[int, "i8"]


class Work:
    network: Annotated[Network, Network]
    floor: Annotated[Floor, Floor]
    chart: Annotated[Chart, Chart]
    frames: Annotated[Records[Frame], Frame, MOST_PLIES + 1]
    keys: Annotated[
        Numbers, "i8", PAST + MOST_PLIES + 1
    ]  # The game so far, and then the line being searched.
    moves: Annotated[Numbers, "i4", MOST_PLIES * MOST_MOVES]
    ranks: Annotated[Numbers, "i4", MOST_PLIES * MOST_MOVES]
    # How often moves have caused a cut-off: by piece and goal, by motive, and in answer to a move.
    history: Annotated[Numbers, "i2", NOBODY, FIRST_SQUARE]
    motives: Annotated[Numbers, "i2", 2, MOTIVES]
    answers: Annotated[Numbers, "i4", 2, 256, 256]
    # Points added to moves at the root, for what the search cannot see: a secret, or a player's whim.
    leaning_moves: Annotated[Numbers, "i4", MOST_MOVES]
    leanings: Annotated[Numbers, "i4", MOST_MOVES]
    leaning_count: Annotated[int, "i8"]
    sight: Annotated[int, "i8"]  # A bolt at anything farther away is overlooked.
    depth: Annotated[int, "i8"]  # Of the root. Depth 1 is never cut short, so there is always a move to play.
    nodes: Annotated[int, "i8"]  # Moves made.
    node_limit: Annotated[int, "i8"]  # Another thread sets this to 0 to stop the search.
