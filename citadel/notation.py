"""A position in plain values, and as one line of text."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from citadel.boards import BOARDS, Board, Cell, Octagon
from citadel.moves import NotationError, kind_lettered, octagon_named, quoted
from citadel.pieces import KINDS, LONGEST_STUN, WALL_STRENGTH, Body, Kind, Piece, Side, Wall, WallState

_SIDES = {"g": Side.GOOD, "e": Side.EVIL}
_LETTERS = {Side.GOOD: "g", Side.EVIL: "e", None: "x"}
_BODIES = {"": Body.WHOLE, "h": Body.HALF_STONED, "s": Body.STATUE}
_BODY_LETTERS = {body: letter for letter, body in _BODIES.items()}
_FIELDS = 12
_LONGEST = 1000  # Characters. No position needs half as many.


@dataclass(frozen=True)
class Setup:
    """Everything that a position's text says. A piece that is listed nowhere is lost."""

    board: Board
    green: frozenset[Cell]
    holders: tuple[Side, ...]
    pieces: Mapping[Octagon, Piece]  # In board order.
    reserve: tuple[Kind, ...]
    safe: tuple[Kind, ...]
    wall: Wall
    fresh: Octagon | None
    to_move: Side
    turn: int
    quiet: int

    @staticmethod
    def opening(board: Board) -> Setup:
        green = frozenset(cell for cell in board.cells if cell.first_colour is Side.GOOD)
        holders = tuple(door.home for door in board.doors)
        reserve = tuple(kind for kind in Kind for _ in range(kind.count))
        return Setup(board, green, holders, {}, reserve, (), Wall(), None, Side.GOOD, 1, 0)

    def colour(self, cell: Cell) -> Side | None:
        if cell.first_colour is None:
            return None
        return Side.GOOD if cell in self.green else Side.EVIL


def write_position(setup: Setup) -> str:
    def runs(cells: Sequence[Cell]) -> str:
        return "".join(f"{len(list(run))}{_LETTERS[side]}" for side, run in groupby(cells, setup.colour))

    def letters(kinds: Sequence[Kind]) -> str:
        return "".join(kind.letter for kind in sorted(kinds, key=KINDS.index)) or "-"

    def spell(piece: Piece) -> str:
        stun = f"z{piece.stun}" if piece.stun else ""
        return f"{piece.kind.letter}{piece.octagon}{_BODY_LETTERS[piece.body]}{stun}"

    wall = (setup.wall.octagon or "?") if setup.wall.state is WallState.STANDING else setup.wall.state.value
    fields = (
        setup.board.name,
        runs(setup.board.octagons),
        runs(setup.board.squares),
        "".join(_LETTERS[side] for side in setup.holders),
        ",".join(map(spell, setup.pieces.values())) or "-",
        letters(setup.reserve),
        letters(setup.safe),
        f"{wall}:{setup.wall.strength}",
        setup.fresh or "-",
        _LETTERS[setup.to_move],
        setup.turn,
        setup.quiet,
    )
    return " ".join(map(str, fields))


def board_named(name: str) -> Board:
    if name not in BOARDS:
        raise NotationError(f"there is no board {quoted(name)}: choose {' or '.join(BOARDS)}")
    return BOARDS[name]


def read_position(text: str) -> Setup:
    """Refuses whatever the compiled rules, which check nothing, could not safely be given."""
    if len(text) > _LONGEST:
        raise NotationError(f"a position has at most {_LONGEST} characters, not {len(text)}")
    fields = text.split()
    if len(fields) != _FIELDS:
        raise NotationError(f"a position has {_FIELDS} fields, not {len(fields)}")
    name, octagons, squares, doors, pieces, reserve, safe, wall, fresh, side, turn, quiet = fields
    board = board_named(name)
    if not re.fullmatch("[ge]{4}", doors):
        raise NotationError(f"the doors are four letters, each g or e, not {quoted(doors)}")
    if side not in _SIDES:
        raise NotationError(f"the side to move is g or e, not {quoted(side)}")
    setup = Setup(
        board,
        _read_runs(octagons, board.octagons, "octagons") | _read_runs(squares, board.squares, "squares"),
        tuple(_SIDES[letter] for letter in doors),
        _read_pieces(pieces, board),
        _read_kinds(reserve),
        _read_kinds(safe),
        _read_wall(wall, board),
        None if fresh == "-" else _read_standing_place(fresh, board),
        _SIDES[side],
        read_number(turn, "the turn", 1, 999),
        read_number(quiet, "the quiet count", 0, 999),
    )
    if setup.wall.octagon in setup.pieces:
        raise NotationError(f"the Wall and a piece are both on {setup.wall.octagon}")
    army = Counter((*(piece.kind for piece in setup.pieces.values()), *setup.reserve, *setup.safe))
    for kind, count in army.items():
        if count > kind.count:
            raise NotationError(f"too many of the {kind.label}: {count}, where the game has {kind.count}")
    return setup


def read_number(text: str, what: str, least: int, most: int) -> int:
    if not re.fullmatch("[0-9]{1,18}", text) or not least <= int(text) <= most:
        raise NotationError(f"{what} is a number from {least} to {most}, not {quoted(text)}")
    return int(text)


def _read_runs(text: str, cells: Sequence[Cell], what: str) -> frozenset[Cell]:
    if not re.fullmatch("([1-9][0-9]{0,2}[gex])+", text):
        raise NotationError(f"the {what} are runs such as 58g1x58e, not {quoted(text)}")
    colours = "".join(letter * int(count) for count, letter in re.findall("([0-9]+)(.)", text))
    if len(colours) != len(cells):
        raise NotationError(f"the runs cover {len(colours)} {what}, but the board has {len(cells)}")
    pairs = list(zip(cells, colours, strict=True))
    if any((letter == "x") != (cell.first_colour is None) for cell, letter in pairs):
        raise NotationError(f"among the {what}, x must mark the Mirror or the pits and nothing else")
    return frozenset(cell for cell, letter in pairs if letter == "g")


def _read_standing_place(name: str, board: Board) -> Octagon:
    octagon = octagon_named(name, board)
    if octagon is board.mirror:
        raise NotationError(f"nothing can stand on the Mirror at {octagon}")
    return octagon


def _read_pieces(text: str, board: Board) -> dict[Octagon, Piece]:
    pieces: dict[Octagon, Piece] = {}
    for word in [] if text == "-" else text.split(","):
        parts = re.fullmatch("(.)([a-z][0-9]+)([hs]?)(?:z([0-9]+))?", word)
        if not parts:
            raise NotationError(f"{quoted(word)} is not a piece such as Wc1 or Tg8hz2")
        kind, octagon, body = (
            kind_lettered(parts[1]),
            _read_standing_place(parts[2], board),
            _BODIES[parts[3]],
        )
        stun = read_number(parts[4], "a stun", 1, LONGEST_STUN) if parts[4] else 0
        if octagon in pieces:
            raise NotationError(f"two pieces are on {octagon}")
        if body is Body.HALF_STONED and not kind.is_sturdy:
            raise NotationError(f"only the Uncle and the Trolls can be half-stoned, not {kind.mention}")
        if body is Body.STATUE and stun:
            raise NotationError(f"the statue on {octagon} cannot be stunned")
        pieces[octagon] = Piece(kind, octagon, body, stun)
    return {octagon: pieces[octagon] for octagon in board.octagons if octagon in pieces}


def _read_kinds(text: str) -> tuple[Kind, ...]:
    return () if text == "-" else tuple(map(kind_lettered, text))


def _read_wall(text: str, board: Board) -> Wall:
    place, _, number = text.partition(":")
    strength = read_number(number, "the Wall's strength", 0, WALL_STRENGTH)
    if (place == "gone") != (strength == 0):
        raise NotationError("the Wall is gone when, and only when, its strength is 0")
    if place in ("ready", "lifted", "gone"):
        return Wall(WallState(place), strength)
    return Wall(WallState.STANDING, strength, None if place == "?" else _read_standing_place(place, board))
