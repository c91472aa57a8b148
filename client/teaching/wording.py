"""How a puzzle is put to the player."""

from ai.puzzles.collection import Goal, Puzzle
from citadel.pieces import Kind

GRADES = {1: "Easy", 2: "Tricky", 3: "Hard"}


def grade(puzzle: Puzzle) -> str:
    return GRADES[puzzle.moves]


def task(puzzle: Puzzle) -> str:
    deed = "Win" if puzzle.goal is Goal.WIN else f"Stone {_victim(puzzle).mention}"
    return f"{deed} in {puzzle.moves}"


def briefing(puzzle: Puzzle) -> str:
    side = puzzle.setup.to_move
    deed = "Win the match" if puzzle.goal is Goal.WIN else f"Turn {_victim(puzzle).mention} to stone"
    when = (
        "with this move"
        if puzzle.moves == 1
        else f"in {puzzle.moves} moves, whatever {side.other.label} does"
    )
    return f"You are {side.label}. {deed} {when}."


def _victim(puzzle: Puzzle) -> Kind:
    return next(kind for kind in Kind if kind.is_mage and kind.side is not puzzle.setup.to_move)
