import pytest
from hypothesis import given
from hypothesis import strategies as st

from kroz.episode import Inventory, layer
from kroz.formats.drawing import read_grid
from kroz.formats.files import FormatError
from kroz.formats.reader import read_episode
from kroz.formats.writer import write_episode


def level_of(text):
    return read_grid(text.encode(), "Grid").level(1)


def test_a_grid_is_padded_and_starts_with_the_usual_inventory():
    episode = read_grid(b"\n P+L\n", "Grid")
    assert episode.level(1).main == layer(["", " P+L"])
    assert episode.level(1).text == ()
    assert episode.inventory == Inventory()


def test_lower_case_letters_are_text_and_never_monsters():
    level = level_of("Peg#it´\n")
    assert (level.main, level.text) == (layer(["P######"]), layer([" EG IT."]))


def test_high_bytes_are_spelled_as_in_windows_1252():
    assert level_of("ñô‘—\x91³¹¯®àçƒü").main == layer(["±⌠æùæ│╣»«ατâⁿ"])


def test_the_stray_byte_of_the_originals_is_an_invisible_wall_and_no_line_break():
    assert level_of("P\x1eL").main == layer(["P:L"])


def test_an_accent_saved_apart_from_its_letter_is_the_same_object():
    assert level_of("Pn\u0303L") == level_of("PñL")


def test_lines_after_the_last_row_are_ignored():
    assert level_of("P\n" + "\n" * 21 + "L\n" + "notes\t" * 40).main == layer(["P", *[""] * 21, "L"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\r\n", "\r", " " * 70 + "\n"])
def test_a_grid_plays_the_same_however_it_was_saved(encoding, ending):
    assert read_grid(f"P ñ{ending} 4L{ending}".encode(encoding), "Grid").level(1) == level_of("P ñ\n 4L")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("P\n" + "#" * 65, "line 2: This row has 65 cells"),
        ("P\tL", r'line 1: "\\t" at \(1, 0\)'),
        ("\n", "empty"),
    ],
)
def test_a_faulty_grid_is_refused(text, message):
    with pytest.raises(FormatError, match=message):
        level_of(text)


@given(st.binary(max_size=80) | st.text(max_size=80).map(str.encode))
def test_any_bytes_round_trip_or_are_refused(data):
    try:
        episode = read_grid(data, "Grid")
    except FormatError as error:
        assert str(error).isprintable()
    else:
        assert read_episode(write_episode(episode)) == episode
