"""Reading scripts and features."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kroz.episode import Item
from kroz.features import FEATURES, Features, read_feature
from kroz.grid import Rect
from kroz.kinds import Kind
from kroz.script import MOST_LINES, USAGE, Change, Give, Say, Win, parse_script
from kroz.words import LineError


def test_case_spacing_comments_and_line_ends_do_not_matter():
    source = "\ufeff# A remark\r\n\r\n  SAY\tMind the # step \r\nTake  Gems 3\rchange Water LAVA 1 2 3 4\nwin"
    change = Change(Kind.WATER, Kind.LAVA, Rect(1, 2, 3, 4))
    assert parse_script(source) == (Say("Mind the # step"), Give(Item.GEMS, -3), change, Win())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("import os", "no command called 'import'"),
        ("say", "write it as: say TEXT"),
        ("win now", "write it as: win"),
        ("score lots", "'lots' is not a whole number"),
        ("give gold 1", "'gold' is not one of gems, whips"),
        ("give gems -1", "-1 is not between 0 and"),
        ("change water wine", "no object called 'wine'"),
        ("change player gem", "the player cannot be changed"),
        ("change gem whip 1 2 3", "a rectangle is four numbers"),
        ("put player 1 1", "cannot be placed"),
        ("put text 1 1", "cannot be placed"),
        ("put gem 64 0", "64 is not between 0 and 63"),
        ("fire gem", "not a spell, a trap or a trigger"),
        ("set gravity sometimes", "gravity: 'sometimes' is not one of on, off"),
        ("set weather fine", "no feature called 'weather'"),
        ("zoom 0 0 9 23", "23 is not between 0 and 22"),
    ],
)
def test_a_fault_is_reported_with_its_line(line, cause):
    with pytest.raises(LineError, match=f"^line 3: .*{cause}") as caught:
        parse_script(f"say Fine.\n\n{line}")
    assert caught.value.line == 3


def test_a_script_has_a_limit():
    assert len(parse_script("win\n" * MOST_LINES)) == MOST_LINES
    with pytest.raises(LineError, match="at most 500 commands"):
        parse_script("win\n" * (MOST_LINES + 1))


@given(
    st.lists(
        st.sampled_from([*USAGE, *FEATURES, "gem", "gems", "3", "-1", "=", "\n"])
        | st.text("a1#é\r\x00 ", max_size=3)
    )
)
def test_any_text_is_read_or_refused_at_one_of_its_lines(words):
    source = " ".join(words)
    lines = source.count("\n") + source.count("\r") + 1
    try:
        assert len(parse_script(source)) <= lines
    except LineError as error:
        assert 1 <= error.line <= lines


def test_each_feature_reads_its_own_default():
    assert Features().overridden({name: feature.default for name, feature in FEATURES.items()}) == Features()


def test_lists_may_use_commas_and_spaces():
    assert read_feature("Hide", " gem,Stairs ") == {Kind.GEM, Kind.STAIRS}
    assert read_feature("appearance", "water = lava, red=floor") == {
        Kind.WATER: Kind.LAVA,
        Kind.RED: Kind.FLOOR,
    }
    assert read_feature("chance_odds", "none") == {}


@pytest.mark.parametrize(
    ("name", "text"),
    [("generator_odds", "0"), ("lava_rate", "1001"), ("appearance", "water"), ("quake_drops", "player")],
)
def test_a_faulty_value_names_its_feature(name, text):
    with pytest.raises(ValueError, match=f"^{name}: "):
        read_feature(name, text)
