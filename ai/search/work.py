"""The memory that one searching thread works in. Compiled code may not allocate, so it is all here."""

from typing import Annotated

from ai.search.chart import Chart
from citadel.boards import FIRST_SQUARE
from citadel.compiler import Numbers, Records
from citadel.core.codes import MOST_MOVES
from citadel.core.floor import Floor
from citadel.core.state import NOBODY, PIECES, State

MOST_PLIES = 64
PAST = 32  # Plies of the game that are kept for spotting repetition.
MOTIVES = 1024
MOST_FEATURES = 8192
SLOTS = 100  # A position is described by one feature in each.
WIN = 30000
DECIDED = WIN - 2 * MOST_PLIES  # Beyond this a score is a forced win.
INFINITY = WIN + 1
NO_MOVE = 0


class Described:
    """The position that a frame evaluated last. The next is usually its sister, and differs in few pieces."""

    pos: Annotated[State, State]
    targets: Annotated[Numbers, "i8", 2]
    setting: Annotated[int, "i8"]  # The feature for the board, the doors and the side to move.
    features: Annotated[Numbers, "u2", SLOTS]
    worths: Annotated[Numbers, "i4", PIECES]  # Of each piece's features.


class Outlook:
    """What the side to move sees, worked out once for ranking all its moves."""

    enemies: Annotated[Numbers, "i8", 2]  # The octagons of the living ones.
    exposed: Annotated[Numbers, "i8", 2]  # The octagons in line with the enemy mage.
    doors: Annotated[int, "i8"]  # A bit for each that it does not hold.
    last_door: Annotated[int, "i8"]  # The bit of the one that it still needs to win, or 0.
    answer: Annotated[int, "i8"]  # What last refuted the move just played.


class Frame:
    """One ply of the line being searched."""

    pos: Annotated[State, State]
    described: Annotated[Described, Described]
    outlook: Annotated[Outlook, Outlook]
    played: Annotated[int, "i8"]  # The move that led here.
    targets: Annotated[Numbers, "i8", 2]  # For each side, a bit for each piece that its mage could hit.
    aim: Annotated[Numbers, "u1", 2, NOBODY]  # The heading that hits each of those.
    killers: Annotated[Numbers, "i4", 2]
    line: Annotated[Numbers, "i4", MOST_PLIES + 2]  # The best line from here, ended by NO_MOVE.
    # This ply's part of `Work.moves`, and how far through it the search is.
    first: Annotated[int, "i8"]
    next: Annotated[int, "i8"]
    end: Annotated[int, "i8"]
    stage: Annotated[int, "i8"]


class Work:
    weights: Annotated[Numbers, "i2", MOST_FEATURES]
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
