"""Sifts games of the AI against itself for positions that make good puzzles."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from ai.levels import LEVELS
from ai.player import Computer
from ai.puzzles.collection import Goal, Puzzle
from ai.puzzles.proof import Prover, TooHardError, achieves
from ai.searcher import Limits, Root, Searcher
from citadel.boards import BOARDS
from citadel.match import Match
from citadel.moves import Action, Move
from citadel.notation import write_position
from citadel.outcomes import LAST_TURN
from citadel.pieces import Body, Side, Wall, WallState
from citadel.position import Position, Turn

# How many puzzles of each length and goal make up the collection.
WANTED = {
    (1, Goal.MAGE): 2,
    (1, Goal.WIN): 2,
    (2, Goal.MAGE): 4,
    (2, Goal.WIN): 5,
    (3, Goal.MAGE): 3,
    (3, Goal.WIN): 4,
}
LONGEST = max(moves for moves, _ in WANTED)
FEWEST_CHOICES = 20
SEARCH_NODES = 20_000
SAMPLE = 8
MOST_TURNS = 80_000  # In a proof. The game defends by the same means, and must not keep a player waiting.


@dataclass(frozen=True)
class Find:
    puzzle: Puzzle
    idea: str  # Puzzles with the same idea are too alike.
    subtlety: tuple[bool, int]  # Whether the first move is a quiet one, and among how many it hides.


def play_game(seed: int) -> tuple[Turn, ...]:
    """A fair player against a weaker one, whose slips are what puzzles are made of."""
    chance = Random(seed)
    match = Match(chance.choice(list(BOARDS.values())), seed)
    levels = chance.sample([LEVELS[3], chance.choice(LEVELS[:3])], 2)
    players = [Computer(level, seed) for level in levels]
    while not match.outcome:
        match.play(players[match.to_move].choose(match.view(match.to_move)))
    return match.view(Side.EVIL).turns


def in_the_open(position: Position) -> Position:
    """For Good to solve, the Wall is lifted and the Grues go back to reserve, so that nothing is hidden."""
    if position.to_move is Side.EVIL:
        return position
    setup, seen = position.setup, position.as_good_sees_it()
    grues = (piece.kind for piece in setup.pieces.values() if piece.octagon not in seen.pieces)
    wall = Wall(WallState.LIFTED, setup.wall.strength) if setup.wall.octagon else setup.wall
    opened = replace(seen.setup, reserve=(*setup.reserve, *grues), wall=wall)
    return Position.parse(write_position(opened))


def candidates(turns: tuple[Turn, ...]) -> Iterator[Position]:
    """The positions that led up to each goal, earliest first, while neither limit on the game's length is near."""
    for goal in Goal:
        if ply := next((ply for ply, turn in enumerate(turns) if achieves(turn, turn.side, goal)), 0):
            for turn in turns[max(ply - 2 * LONGEST, ply % 2) : ply + 1 : 2]:
                position = in_the_open(turn.before)
                has_time = min(LAST_TURN - position.turn, position.moves_until_stall // 2) > LONGEST
                if has_time and len(position.legal_moves) >= FEWEST_CHOICES:
                    yield position


def conjecture(position: Position) -> Puzzle | None:
    """The puzzle that the search's best line suggests. The search prunes, so this is yet to be proved."""
    plan, now = Searcher().search(Root(position), Limits(nodes=SEARCH_NODES)).plan, position
    is_stone = any(piece.kind.is_mage and piece.body is Body.STATUE for piece in position.pieces.values())
    for ply, move in enumerate(plan[: 2 * LONGEST - 1]):
        turn = now.play(move)
        for goal in [Goal.WIN] if is_stone else Goal:
            if achieves(turn, position.to_move, goal):
                return Puzzle(str(position), goal, ply // 2 + 1, str(plan[0]))
        now = turn.after
    return None


def is_sound(puzzle: Puzzle, most_turns: int | None = None) -> bool:
    """Whether the solution works against every defence, and nothing quicker does."""
    position = Position.parse(puzzle.position)
    prover, key = (
        Prover(position.to_move, puzzle.goal, most_turns),
        Move.parse(puzzle.solution, position.board),
    )
    is_slow = puzzle.moves > 1 and any(prover.solutions(position, puzzle.moves - 1))
    return not is_slow and prover.forces(position, key, puzzle.moves)


def is_sharp(puzzle: Puzzle) -> bool:
    """Whether other first moves fail. Of the longest puzzles, only a sample is tried."""
    position = Position.parse(puzzle.position)
    prover, key = (
        Prover(position.to_move, puzzle.goal, MOST_TURNS),
        Move.parse(puzzle.solution, position.board),
    )
    others = [move for move in position.legal_moves if replace(move, landing=key.landing) != key]
    if puzzle.moves == LONGEST:
        others = Random(0).sample(others, min(SAMPLE, len(others)))
    return not any(prover.forces(position, move, puzzle.moves) for move in others)


def appraise(puzzle: Puzzle) -> Find:
    position = Position.parse(puzzle.position)
    key = Move.parse(puzzle.solution, position.board)
    is_quiet = key.action is not Action.CAST and not key.exits and key.goal not in position.pieces
    idea = f"{position.mover(key)} {key.action.name} {key.exits} {is_quiet}"
    return Find(puzzle, idea, (is_quiet, len(position.legal_moves)))


def find_puzzles(seeds: Iterable[int]) -> Iterator[Find]:
    """At most one from each game, until the collection is full."""
    ideas: dict[tuple[int, Goal], list[str]] = {kind: [] for kind in WANTED}
    for seed in seeds:
        for puzzle in filter(None, map(conjecture, candidates(play_game(seed)))):
            find, kind = appraise(puzzle), (puzzle.moves, puzzle.goal)
            if len(ideas[kind]) == WANTED[kind] or ideas[kind].count(find.idea) == min(puzzle.moves, 2):
                continue
            with suppress(TooHardError):
                if is_sound(puzzle, MOST_TURNS) and is_sharp(puzzle):
                    ideas[kind].append(find.idea)
                    yield find
                    break
        if all(len(ideas[kind]) == WANTED[kind] for kind in WANTED):
            return
