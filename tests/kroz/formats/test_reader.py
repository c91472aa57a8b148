import re
import unicodedata
from xml.dom import minidom
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from kroz.episode import Episode, FieldEffect, FieldType, Inventory, Level, Script, layer
from kroz.formats.files import LARGEST_FILE, FormatError
from kroz.formats.reader import MOST_LEVELS, read_episode
from kroz.formats.writer import write_episode
from kroz.grid import Rect
from kroz.kinds import Kind
from tests.kroz.formats.samples import CELLAR, damaged


def refusal(data):
    with pytest.raises(FormatError) as caught:
        read_episode(data if isinstance(data, bytes) else data.encode())
    return caught.value


def test_every_part_of_the_schema_is_read():
    first = Level(
        title="Steps & Stairs",
        main=layer(["########", "#P+<!±L#", "########"]),
        text=layer([" Mind it"]),
        colour=layer(["", "", "4c f"]),
        features={"gravity": "off", "hide": "gem stairs"},
        fields=(
            FieldEffect(FieldType.NO_QUAKE, Rect(0, 0, 7, 2)),
            FieldEffect(FieldType.SCRIPT, Rect(2, 1, 2, 1), "give whips 1"),
        ),
        scripts=(Script("say Damp, isn't it?\nscore 10", Kind.TABLET, (4, 1), footnote=True),),
        plan="go 6 1",
    )
    second = Level("Heap", counts={Kind.RED: 20, Kind.STAIRS: 1})
    assert read_episode(CELLAR.encode()) == Episode(
        "The Cellar",
        (first, second),
        "Zoë",
        "Two rooms.",
        Inventory(gems=5),
        {"quake_drops": "breakable_wall"},
    )


SAVED_AS = {
    "bom": CELLAR.encode("utf-8-sig"),
    "crlf": CELLAR.replace("\n", "\r\n").encode(),
    "cr": CELLAR.replace("\n", "\r").encode(),
    "utf-16": CELLAR.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CELLAR).encode("utf-16-be"),
    "capitals": re.sub(
        r"</?[a-z]+|(?<!xml )(?<!0\" )\b[a-z_]+=", lambda name: name[0].upper(), CELLAR
    ).encode(),
    "capital values": CELLAR.replace("no_quake", "No_Quake").replace('"tablet"', '"TABLET"').encode(),
    "trimmed rows": re.sub(r" *}$", "", CELLAR, flags=re.M).encode(),
    "trailing spaces": CELLAR.replace("\n", "  \n").encode(),
    "no indentation": re.sub(r"^ +", "", CELLAR, flags=re.M).encode(),
    "tabs": re.sub(r"^ +", "\t\t", CELLAR, flags=re.M).encode(),
    "pretty-printed": minidom.parseString(CELLAR).toprettyxml(encoding="utf-8"),
    "without cdata": ElementTree.tostring(ElementTree.fromstring(CELLAR)),
}


@pytest.mark.parametrize("how", SAVED_AS)
def test_a_file_plays_the_same_however_it_was_saved(how):
    assert SAVED_AS[how] != CELLAR.encode()
    assert read_episode(SAVED_AS[how]) == read_episode(CELLAR.encode())


@pytest.mark.parametrize(
    ("old", "new", "level", "line", "cause"),
    [
        ('<episode version="1"', '<episode version="2" future="x"', 0, 3, "Upgrade"),
        ('<episode version="1"', "<episode", 0, 3, "needs the attribute version"),
        ('gems="5"', 'gems="five"', 0, 7, "'five' is not a whole number"),
        ('gems="5"', 'gems="5" GEMS="6"', 0, 7, "given twice"),
        ('gems="5"', 'coins="5"', 0, 7, 'no attribute "coins"'),
        ('gravity="off"', 'gravy="off"', 1, 12, "no feature called 'gravy'"),
        ("{#P+<", "{#P+,", 1, 15, '"," at (3, 1) is not an object'),
        ("{#P+<", "#P+<", 1, 15, "starts with {"),
        ("{#P+<", "{" + "#" * 61, 1, 15, "65 cells"),
        ("{#P+<", "{\n" * 23 + "{", 1, 37, "more than 23 rows"),
        ('x="1" y="0"', 'x="60" y="0"', 1, 19, "right edge"),
        ("Mind it", "Mind\nit", 1, 19, "one line"),
        ("Mind it", "Mind &#x9b;it", 1, 19, 'control character "\\x9b"'),
        ("Mind it", "Mind & it", 1, 19, "XML is broken"),
        ("4C f", "4G", 1, 20, "not a colour"),
        ("0 0 7 2", "0 0 7 23", 1, 21, "23 is not between 0 and 22"),
        ('7 2"/>', '7 2">win</field>', 1, 21, "stray text"),
        ("score 10", "<!-- a\nb -->\nshell rm", 1, 27, "no command called 'shell'"),
        ("<plan>", '<script x="4" y="1"/><plan>', 1, 27, "same tablet"),
        ("<plan>", "<grid/><plan>", 1, 27, "more than one <grid>"),
        ("score 10", "say " + "a" * 4000, 1, 25, "longer than 4,000"),
        ("<counts", "<cuonts", 2, 34, '"cuonts" does not belong'),
        ('red="20"', 'rat="20"', 2, 34, "no object called 'rat'"),
        ('red="20"', 'player="1"', 2, 34, "cannot be scattered"),
        ('red="20"', 'red="-1"', 2, 34, "-1 is not between"),
        ('"Heap"', f'"{"x" * 121}"', 2, 33, "longer than 120"),
        ('"Heap"', '"This & that"', 2, 33, "XML is broken"),
        ("</episode>", "", 0, 38, "XML is broken"),
    ],
)
def test_a_fault_names_its_level_line_and_cause(old, new, level, line, cause):
    error = refusal(CELLAR.replace(old, new))
    assert (error.level, error.line) == (level, line)
    assert cause in str(error)
    assert f"line {line}: " in str(error)


@pytest.mark.parametrize(
    "doctype",
    [
        '<!DOCTYPE episode [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>',
        '<!DOCTYPE episode [<!ENTITY b SYSTEM "secret.txt">]>',
        '<!DOCTYPE episode SYSTEM "episode.dtd">',
    ],
)
def test_entities_and_external_references_are_refused(doctype):
    assert "DOCTYPE" in refusal(f'{doctype}<episode version="1" title="&b;"><level/></episode>').cause


def test_accents_saved_apart_from_their_letters_take_one_cell():
    text = CELLAR.replace("Mind it", "Café").replace("P+<", "Pôâ")
    apart = unicodedata.normalize("NFD", text)
    assert read_episode(apart.encode()).levels == read_episode(text.encode()).levels


def test_limits_are_stated_and_kept():
    def episode(inside):
        return f'<episode version="1">{inside}</episode>'.encode()

    assert len(read_episode(episode("<level/>" * MOST_LEVELS)).levels) == MOST_LEVELS
    assert "1 to 2,000 levels" in refusal(episode("<level/>" * (MOST_LEVELS + 1))).cause
    assert "1 to 2,000 levels" in refusal(episode("")).cause
    assert "nested" in refusal(episode("<level>" * 100_000)).cause
    assert "at most 500" in refusal(episode(f"<level>{'<text/>' * 501}</level>")).cause
    assert "8 MB" in refusal(episode(" " * LARGEST_FILE)).cause
    assert "40,000 elements" in refusal(episode("<level/>" * 40_000)).cause
    assert "200,000 lines" in refusal(episode("<level/>" + "\r" * 200_001)).cause
    for crowd in ("<!---->" * 400_000, "&lt;" * 400_000, "<level" + " a=''" * 200_000 + "/>"):
        assert "400,000 of <" in refusal(episode(crowd)).cause


def test_other_encodings_and_other_documents_are_refused():
    assert str(refusal(CELLAR.encode("cp1252"))).startswith("line 3: This is not UTF-8 or UTF-16")
    assert "is empty" in refusal("\n").cause
    assert "not a Citadel episode" in refusal("<svg/>").cause


@settings(max_examples=400)
@given(
    damaged(CELLAR.encode(), [b"<", b'"', b"\n", b"<level>", b"<text/>", b"&#27;", b"]]>", b"9" * 9, b"{"])
)
def test_a_damaged_file_round_trips_or_is_refused(data):
    try:
        episode = read_episode(data)
    except FormatError as error:
        assert error.cause
        assert str(error).isprintable()
    else:
        assert read_episode(write_episode(episode)) == episode
