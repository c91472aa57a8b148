import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.solver.plan import MOST_COMMANDS, USAGE, parse_plan
from kroz.episode import Inventory
from kroz.words import LineError

WORDS = st.sampled_from(["gem", "gems", "0", "3", "22", "64", "-1", "9" * 5000, "6w"]) | st.text(
    "a1#é٣\x00", max_size=2
)
LINES = st.builds(
    lambda verb, words: " ".join([verb, *words]), st.sampled_from([*USAGE, ""]), st.lists(WORDS, max_size=6)
)


@given(st.lists(LINES, max_size=3))
def test_any_text_is_refused_at_one_of_its_lines_or_reads_back_the_same(lines):
    try:
        plan = parse_plan("\n".join(lines), Inventory())
    except LineError as error:
        assert 1 <= error.line <= len(lines)
    else:
        again = parse_plan("\r\n\r\n".join(line.text.upper() for line in plan.lines), Inventory())
        assert [line.command for line in again.lines] == [line.command for line in plan.lines]


def test_a_plan_has_a_limit():
    assert len(parse_plan("whip\n" * MOST_COMMANDS, Inventory()).lines) == MOST_COMMANDS
    with pytest.raises(LineError, match="at most 2000 commands"):
        parse_plan("whip\n" * (MOST_COMMANDS + 1), Inventory())
