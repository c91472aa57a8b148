import difflib
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from kroz.episode import Episode, Level, Script, layer
from kroz.formats.files import FormatError, encoding_of
from kroz.formats.reader import read_document, read_episode
from kroz.formats.writer import write_episode
from tests.kroz.formats.samples import CELLAR, episodes, with_cell
from tests.kroz.formats.test_reader import SAVED_AS

FILES = {"as typed": CELLAR.encode(), "as written": write_episode(read_episode(CELLAR.encode())), **SAVED_AS}
del FILES["cr"]


def rewritten(data, change):
    """The file after `change`, a function of its levels, which must read back as it was meant."""
    document = read_document(data)
    episode = replace(document.episode, levels=tuple(change(*document.episode.levels)))
    result = write_episode(episode, document)
    assert read_episode(result) == episode
    return result


def changed_lines(before, after):
    lines = difflib.ndiff(*(data.decode(encoding_of(data)).split("\n") for data in (before, after)))
    return "".join(sorted(line[0] for line in lines if line[0] in "+-"))


@settings(max_examples=40)
@given(episodes)
def test_an_episode_reads_back_as_it_was_written(episode):
    assert read_episode(write_episode(episode)) == episode


@settings(max_examples=40)
@given(episodes)
def test_a_file_can_be_revised_into_any_episode_and_back(episode):
    cellar = read_document(CELLAR.encode())
    revised = read_document(write_episode(episode, cellar))
    assert revised.episode == episode
    assert b"<!-- Keep this one easy. -->" in revised.data
    assert read_episode(write_episode(cellar.episode, revised)) == cellar.episode


@pytest.mark.parametrize(
    "inside",
    [
        "<level/>",
        "<level><grid/></level>",
        "<level><grid></grid></level>",
        "<level><grid>{P L</grid></level>",
        '<tape/><level><plan/><counts/><features/><text x="1" y="1"/></level><inventory/><description/>',
    ],
)
@settings(max_examples=15)
@given(episodes)
def test_the_barest_file_can_be_revised(inside, episode):
    bare = read_document(f'<episode version="1">{inside}</episode>'.encode())
    for revised in (episode, replace(bare.episode, levels=episode.levels, title="Revised")):
        assert read_episode(write_episode(revised, bare)) == revised


@pytest.mark.parametrize("how", FILES)
def test_reading_and_writing_changes_nothing(how):
    assert rewritten(FILES[how], lambda *levels: levels) == FILES[how]


@pytest.mark.parametrize("how", FILES)
@pytest.mark.parametrize(
    ("name", "x", "y", "char", "diff"),
    [
        ("main", 2, 1, "&", "+-"),
        ("text", 0, 0, "A", "+-"),
        ("text", 9, 9, "A", "+"),
        ("colour", 1, 2, "0", "+-"),
    ],
)
def test_a_one_cell_edit_is_a_one_line_diff(how, name, x, y, char, diff):
    def edit(first, second):
        return replace(first, **{name: with_cell(getattr(first, name), x, y, char)}), second

    assert changed_lines(FILES[how], rewritten(FILES[how], edit)) == diff


def test_rows_that_the_author_left_off_are_added_when_drawn_on():
    data = rewritten(
        CELLAR.encode(), lambda one, two: (replace(one, main=with_cell(one.main, 0, 4, "W")), two)
    )
    assert changed_lines(CELLAR.encode(), data) == "++"


def test_comments_move_with_their_level_even_if_it_is_renamed():
    data = rewritten(CELLAR.encode(), lambda one, two: (two, Level("New"), replace(one, title="Steps")))
    order = re.findall(r'<!-- (\w+)|<level title="(\w+)', data.decode())
    assert " ".join(map("".join, order)) == "A Scattered Heap New Keep Steps The The"


def test_a_comment_outlives_the_element_around_or_below_it():
    data = CELLAR.replace("score 10", "score 10 <!-- Too few? -->").encode()

    def edit(first, _):
        return [replace(first, text=(), scripts=(Script("win"),))]

    assert re.findall(b"<!--.*?-->", rewritten(data, edit)) == re.findall(b"<!--.*?-->", data)


def test_two_creation_traps_and_a_statue_do_not_end_the_grid():
    episode = Episode("", (Level(main=layer(["P]]>L"])),))
    assert read_episode(write_episode(episode)) == episode


@pytest.mark.parametrize(
    "level", [Level(scripts=(Script("dance"),)), Level("\x1b[2J"), Level(main=layer(","))]
)
def test_a_file_that_would_not_open_is_never_made(level):
    with pytest.raises(FormatError, match="level 2"):
        write_episode(Episode("", (Level(), level)))
