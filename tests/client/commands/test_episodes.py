import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from client.commands import main
from tests.kroz.formats.originals.sample_release import EDITION, release_files, unpack
from tests.kroz.formats.samples import CELLAR


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cellar.xml").write_bytes(CELLAR.encode())
    Path("grid.txt").write_text("P+WK=\nhi L\n")


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def simulate(*arguments):
    result = run("simulate", *arguments)
    assert result.exit_code == 0
    return json.loads(result.stdout)


def test_import_writes_all_ten_episodes(tmp_path):
    unpack(release_files(*EDITION), tmp_path / "kroz")
    assert run("import", "kroz", "--out", "out").exit_code == 0
    assert sorted(path.name for path in Path("out").iterdir()) == sorted(f"{name}.xml" for name in EDITION)


def test_import_says_so_when_it_leaves_an_edited_file_alone():
    assert [run("import", "grid.txt").exit_code for _ in range(2)] == [0, 0]
    Path("grid.txt").write_text("PL")
    result = run("import", "grid.txt")
    assert result.exit_code == 2
    assert "grid.xml" in result.stderr
    assert "--replace" in result.stderr
    assert "grid.xml.bak" in run("import", "grid.txt", "--replace").stdout
    assert simulate("grid", "--keys", "6")["status"] == "won"


def test_check_describes_each_level_as_json():
    result = run("check", "cellar.xml", "--json")
    first = {"+": 1, "L": 1, "#": 12, "!": 1, "<": 1, "±": 1}
    second = {"1": 20, "L": 1}
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "levels": [
            {
                "number": 1,
                "title": "Steps & Stairs",
                "ordered": True,
                "start": [1, 1],
                "counts": first,
                "faults": [],
            },
            {"number": 2, "title": "Heap", "ordered": False, "start": None, "counts": second, "faults": []},
        ]
    }


def test_check_lists_faults_and_fails():
    Path("lone.txt").write_text("P UL")
    result = run("check", "lone.txt")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "   1  ordered    lone",
        "      fault: A lone tunnel leads nowhere. See (2, 0).",
        "1 level, 1 fault",
    ]
    assert run("check", "lone.txt", "--json").exit_code == 1


def test_check_finds_a_plan_that_solve_would_refuse():
    Path("cellar.xml").write_bytes(CELLAR.replace("go 6 1", "fly").encode())
    result = run("check", "cellar.xml")
    assert result.exit_code == 1
    assert "faulty plan, at line 1: there is no command called 'fly'" in result.stdout


def test_simulate_prints_the_whole_state():
    rows = ["   P=".ljust(64), "## L".ljust(64), *[" " * 64] * 21]
    assert simulate("grid.txt", "--keys", "666 5") == {
        "x": 3,
        "y": 0,
        "score": 20,
        "gems": 21,
        "whips": 11,
        "teleports": 0,
        "keys": 1,
        "level": 1,
        "status": "playing",
        "grid": rows,
    }


@pytest.mark.parametrize(("keys", "status"), [("", "playing"), ("666666", "dead"), ("663W", "won")])
def test_simulate_ends_with_the_game(keys, status):
    assert simulate("grid.txt", "--keys", keys)["status"] == status


def test_simulate_is_decided_by_its_seed():
    one, again, other = (
        simulate("cellar.xml", "--level", "2", "--keys", "", "--seed", seed) for seed in "112"
    )
    assert one == again != other
    assert (one["level"], "".join(one["grid"]).count("1")) == (2, 20)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("check nowhere", "no such file or episode"),
        ("check bad.xml", r'bad.xml, level 1, line 1: The control character "\x9b"'),
        ("simulate grid.txt --keys 6n", "'n' is not a key"),
        ("simulate cellar.xml --keys 6 --level 3", "no level 3"),
        ("simulate empty.txt --keys 6", "no start"),
        ("import .", "no Kroz source code here"),
        ("import grid.txt --out cellar.xml/inside", "Could not write"),
    ],
)
def test_a_mistake_gets_one_plain_message(arguments, message):
    Path("bad.xml").write_text('<episode version="1"><level><plan>&#x9b;</plan></level></episode>')
    Path("empty.txt").write_text("+L")
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr
