"""Worked positions, kept as data: legal moves, move counts, results, and one move played in each."""

import json
from pathlib import Path

import pytest

from citadel.moves import Record
from citadel.position import Position

VECTORS = [json.loads(line) for line in Path(__file__).with_name("vectors.jsonl").read_text().splitlines()]


def result(position):
    return str(position.outcome or f"none none {position.lead}")


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_vector(vector):
    position = Position.parse(vector["position"])
    assert str(position) == vector["position"]
    assert sorted(map(str, position.legal_moves)) == vector["legal"]
    assert [position.perft(depth) for depth in (1, 2, 3)] == vector["perft"]
    assert result(position) == vector["result"]
    if "move" in vector:
        turn = position.replay(Record.parse(vector["move"], position.board))
        assert str(turn.record) == vector["move"]
        assert str(turn.after) == vector["after"]
        assert result(turn.after) == vector["result_after"]
