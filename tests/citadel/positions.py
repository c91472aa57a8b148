"""Short ways for a test to say what is on the board."""

from random import Random

from citadel.boards import BOARDS
from citadel.match import Match
from citadel.moves import Move, Record
from citadel.pieces import Side
from citadel.position import Position
from citadel.view import View

FIRST_COLOURS = {name: " ".join(str(Position.start(board)).split()[:3]) for name, board in BOARDS.items()}


def position(
    pieces,
    *,
    board="great",
    doors="ggee",
    reserve="-",
    safe="-",
    wall="ready:10",
    fresh="-",
    side="g",
    turn=10,
    quiet=0,
):
    """On turn 10 the Mirror lies flat, and on turn 7 it stands upright."""
    return Position.parse(
        f"{FIRST_COLOURS[board]} {doors} {pieces} {reserve} {safe} {wall} {fresh} {side} {turn} {quiet}"
    )


def seat_view(start):
    """The view of the side to move."""
    return View.of(start.to_move, start)


def legal(start, prefix=""):
    return {move.text for move in start.legal_moves if move.text.startswith(prefix)}


def after(start, *records):
    for text in records:
        start = start.replay(Record.parse(text, start.board)).after
    return start


def standing(start):
    """The pieces field of a position's text."""
    return str(start).split()[4]


def played(match, *moves):
    for text in moves:
        match.play(Move.parse(text, match.board))
    return match


def random_match(seed, plies=1000):
    """Random play that favours bolts and attacks, so that the rarer rules come up."""
    chance = Random(seed)
    match = Match(chance.choice(list(BOARDS.values())), seed)
    while not match.outcome and match.ply < plies:
        view = match.view(match.to_move)
        pieces = match.view(Side.EVIL).position.pieces
        fights = [move for move in view.legal_moves if move.heading is not None or move.goal in pieces]
        match.play(chance.choice(fights if fights and chance.random() < 0.3 else view.legal_moves))
    return match
