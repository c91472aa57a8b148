"""The memory that one searching thread works in. Compiled code may not allocate, so it is all here."""

from typing import Annotated

from citadel.boards import FIRST_SQUARE
from citadel.compiler import Numbers, Records
from citadel.core.codes import MOST_MOVES
from citadel.core.floor import Floor
from citadel.core.state import NOBODY, State

MOST_PLIES = 64
PAST = 32  # Plies of the game that are kept for spotting repetition.
WIN = 30000
DECIDED = WIN - 2 * MOST_PLIES  # Beyond this a score is a forced win.
INFINITY = WIN + 1
NO_MOVE = 0


class Work:
    floor: Annotated[Floor, Floor]
    stack: Annotated[Records[State], State, MOST_PLIES + 1]
    keys: Annotated[
        Numbers, "i8", PAST + MOST_PLIES + 1
    ]  # The game so far, and then the line being searched.
    played: Annotated[Numbers, "i4", MOST_PLIES + 1]  # The move that led to each ply.
    first_move: Annotated[Numbers, "i4", MOST_PLIES + 2]  # Where each ply's moves begin.
    moves: Annotated[Numbers, "i4", MOST_PLIES * MOST_MOVES]
    ranks: Annotated[Numbers, "i4", MOST_PLIES * MOST_MOVES]
    killers: Annotated[Numbers, "i4", MOST_PLIES + 1, 2]
    history: Annotated[Numbers, "i4", NOBODY, FIRST_SQUARE]
    line: Annotated[
        Numbers, "i4", MOST_PLIES + 1, MOST_PLIES + 1
    ]  # The best line from each ply, ended by NO_MOVE.
    depth: Annotated[int, "i8"]  # Of the root. Depth 1 is never cut short, so there is always a move to play.
    nodes: Annotated[int, "i8"]  # Moves made.
    node_limit: Annotated[int, "i8"]  # Another thread sets this to 0 to stop the search.
