import re
from pathlib import Path

from kroz.episode import FieldType
from kroz.features import FEATURES
from kroz.formats.checks import check_episode
from kroz.formats.originals.repairs import REPAIRS
from kroz.formats.reader import read_episode
from kroz.objects import BY_CHAR
from kroz.script import USAGE

DOCS = Path(__file__).parents[3] / "docs"
FORMAT = (DOCS / "episode-format.md").read_text()


def test_the_example_opens_and_has_no_fault():
    example = re.search("```xml\n(.*?)```", FORMAT, re.DOTALL)[1]
    assert check_episode(read_episode(example.encode())) == [[], []]


def test_every_name_that_an_author_can_use_is_listed():
    wanted = [f"{char}` {row.name}" for char, row in BY_CHAR.items() if char not in " `"]
    wanted += [f"`{name}" for name in [*FEATURES, *FieldType, *USAGE]]
    assert [entry for entry in wanted if entry not in FORMAT] == []


def test_every_repair_is_listed():
    page = (DOCS / "importing.md").read_text()
    assert set(re.findall(r"`(\w+)` (\d+)", page)) == {(name, str(number)) for name, number in REPAIRS}
