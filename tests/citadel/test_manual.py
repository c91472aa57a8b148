"""The rules' page must agree with the tables that the game plays by."""

import re
from pathlib import Path

from citadel.boards import BOARDS
from citadel.notation import Setup, write_position
from citadel.pieces import Kind

MANUAL = (Path(__file__).parents[2] / "docs" / "duel-rules.md").read_text()


def test_the_table_of_pieces_is_right():
    for kind in Kind:
        cells = kind.label, kind.side.label, kind.letter, kind.count, "any" if kind.is_mage else kind.points
        assert f"| {' | '.join(map(str, cells))} | {kind.worth} |" in MANUAL


def test_the_drawings_and_doors_are_the_boards():
    for board, drawing in zip(BOARDS.values(), re.findall(r"```text\n(.*?)```", MANUAL, re.S), strict=False):
        marks = {
            (column / 2, row): mark
            for row, line in enumerate(reversed(drawing.splitlines()[1:-2]))
            for column, mark in enumerate(line[2:])
            if mark != " "
        }
        lines_to_a_rank = max(row for _, row in marks) / 8
        for cell in board.cells:
            letter = "gex"[2 if cell.first_colour is None else cell.first_colour]
            expected = (
                letter.upper().replace("X", "M") if cell in board.octagons else letter.replace("x", "o")
            )
            assert marks.pop((cell.x, cell.y * lines_to_a_rank)) == expected
        assert not marks
        assert all(f"| {' '.join(map(str, door.starting_octagons))} |" in MANUAL for door in board.doors)


def test_the_opening_position_is_right():
    assert write_position(Setup.opening(BOARDS["great"])) in MANUAL
