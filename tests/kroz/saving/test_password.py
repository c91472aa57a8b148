import base64
import zlib
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kroz.episode import MOST_HELD, Episode, Inventory
from kroz.game import Entry
from kroz.grid import CELLS, cell_at
from kroz.rules.state import MOST_SCORE
from kroz.saving import password
from kroz.saving.password import PasswordError, read_password, write_password
from tests.kroz.drawing import ELSEWHERE

EPISODE = Episode("The Long Stair", (ELSEWHERE,) * 40)
ENTRY = Entry(12, Inventory(57, 9, 3, 1, 4), 48_250, cell_at(30, 7), 4000)
PASSWORD = "TMPMM-LAB33-HJUDG-NXR5M-2ARPZ-UH2BQ-RZBEB-QCBA"


@given(
    st.builds(
        Entry,
        st.integers(1, 40),
        st.builds(Inventory, *[st.integers(0, MOST_HELD)] * 5),
        st.integers(-MOST_SCORE, MOST_SCORE),
        st.none() | st.sampled_from(CELLS),
        st.integers(0, MOST_SCORE),
        st.booleans(),
    )
)
def test_a_password_gives_back_its_entry(entry):
    assert read_password(EPISODE, write_password(EPISODE, entry)) == entry


@pytest.mark.parametrize(
    "typed",
    [
        PASSWORD,
        PASSWORD.lower(),
        f"\ufeff {PASSWORD.replace('-', ' ')}\r\n",
        PASSWORD.replace("-", ""),
        PASSWORD.replace("-", "\u00a0–\u200b\n"),
        PASSWORD.replace("O", "0").replace("I", "1"),
    ],
)
def test_a_version_1_password_is_read_however_it_was_copied(typed):
    assert read_password(EPISODE, typed) == ENTRY


def test_a_wrong_missing_or_swapped_letter_is_caught():
    letters = PASSWORD.replace("-", "")
    for index in range(len(letters) - 2):
        before, one, other, rest = letters[:index], letters[index], letters[index + 1], letters[index + 2 :]
        wrong = "A" if one != "A" else "B"
        for typed in {before + wrong + other + rest, before + other + rest, before + other + one + rest} - {
            letters
        }:
            with pytest.raises(PasswordError, match="mistyped"):
                read_password(EPISODE, typed)


@given(st.text("ABC234-é ") | st.just("A" * 100_000))
def test_other_text_is_refused(text):
    with pytest.raises(PasswordError, match="not a password"):
        read_password(EPISODE, text)


def test_a_password_for_another_episode_or_a_missing_level_says_so():
    with pytest.raises(PasswordError, match="another episode, not The Short Stair"):
        read_password(replace(EPISODE, title="The Short Stair"), PASSWORD)
    with pytest.raises(PasswordError, match="level 12"):
        read_password(replace(EPISODE, levels=(ELSEWHERE,)), PASSWORD)


def test_a_password_from_a_later_release_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(password, "VERSION", 2)
        text = write_password(EPISODE, ENTRY)
    with pytest.raises(PasswordError, match="newer Citadel"):
        read_password(EPISODE, text)


@pytest.mark.parametrize(
    "forged", [Entry(0, Inventory()), Entry(1, Inventory(gems=-1)), Entry(1, Inventory(), cell=0)]
)
def test_a_forged_entry_that_the_game_could_not_hold_is_refused(forged):
    with pytest.raises(PasswordError):
        read_password(EPISODE, write_password(EPISODE, forged))


SCRAPS = (
    st.none() | st.booleans() | st.integers(-2, 2**40) | st.floats() | st.binary(max_size=2) | st.just([[]])
)


@given(st.dictionaries(st.integers(0, 10), SCRAPS, max_size=2))
def test_any_values_behind_a_true_checksum_round_trip_or_are_refused(changes):
    values = dict(enumerate([12, 0, None, 4000, False, 1, 1, 1, 1, 2])) | changes
    body = b"\1" + password._episode_mark(EPISODE) + msgspec.msgpack.encode(list(values.values()))
    try:
        entry = read_password(EPISODE, base64.b32encode(zlib.crc32(body).to_bytes(4) + body).decode())
    except PasswordError as error:
        assert "password" in str(error)
    else:
        assert read_password(EPISODE, write_password(EPISODE, entry)) == entry
