import pytest
from click.testing import CliRunner

from client.commands import main
from kroz.episode import Episode
from kroz.formats.writer import write_episode
from tests.kroz.drawing import level


def citadel(*arguments):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    return result.exit_code, result.output.splitlines()


def write(path, *levels):
    path.write_bytes(write_episode(Episode("Cellars", levels)))
    return path


@pytest.fixture
def cellars(tmp_path):
    return write(tmp_path / "cellars.xml", level("K P DL", fill="#"), level("P 1 A", fill="#"))


def test_solve_stores_tapes_that_verify_then_replays(cellars):
    status, lines = citadel("verify", cellars)
    assert (status, lines[-1]) == (1, "0 of 2 levels")
    for command in ("solve", "verify"):
        status, lines = citadel(command, cellars)
        assert (status, lines[-1]) == (0, "2 of 2 levels")
        assert lines[0].endswith("won in 7 actions from gems 20 whips 10 teleports 0 keys 0 power 2")


def test_solve_stores_a_tape_in_a_file_that_has_no_inventory(tmp_path):
    path = tmp_path / "bare.xml"
    path.write_text('<episode version="1"><level><grid>{P L</grid></level></episode>')
    assert [citadel(command, path)[0] for command in ("solve", "verify")] == [0, 0]


def test_a_dry_run_and_a_second_solve_leave_the_file_alone(cellars):
    before = cellars.read_bytes()
    assert citadel("solve", cellars, "--dry-run")[0] == 0
    assert cellars.read_bytes() == before
    citadel("solve", cellars)
    solved = cellars.read_bytes()
    citadel("solve", cellars, "--seed", 5)
    assert cellars.read_bytes() == solved != before


def test_an_edit_that_breaks_a_tape_fails_verification(cellars):
    citadel("solve", cellars)
    citadel("solve", cellars, "--run")
    assert citadel("verify", cellars)[1][-2].startswith("The unbroken run is won in")
    cellars.write_text(cellars.read_text().replace("K P DL", "K P#DL"), "utf-8")
    status, lines = citadel("verify", cellars)
    assert (status, ["FAILED" in line for line in lines], lines[-1]) == (
        1,
        [True, False, True, False],
        "1 of 2 levels",
    )


def test_one_level_on_many_seeds_with_a_stated_inventory(cellars):
    status, lines = citadel(
        "solve", cellars, "--level", 2, "--seeds", 20, "--inventory", "gems 3", "--dry-run"
    )
    assert (status, lines[-1]) == (0, "1 of 1 levels")
    assert "20 of 20 seeds" in lines[0] and "from gems 3 whips 10" in lines[0]


def test_a_level_that_is_not_won_fails_the_check(tmp_path):
    status, lines = citadel("solve", write(tmp_path / "shut.xml", level("P#L", fill="#")))
    assert (status, lines[-1]) == (1, "0 of 1 levels")
    assert "NOT won; on seed 1 it was stuck at 0 0" in lines[0]


def test_a_bare_grid_is_solved_and_left_as_it_is(tmp_path):
    grid = tmp_path / "grid.txt"
    grid.write_text("P L\n")
    assert citadel("solve", grid)[1][-1] == "1 of 1 levels"
    assert grid.read_text() == "P L\n"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--level", 3], "no level 3"),
        (["--inventory", "gold 1"], "'gold'"),
        (["--run", "--level", 1], "does not go with"),
    ],
)
def test_a_mistake_gets_one_message(cellars, options, cause):
    status, [line] = citadel("solve", cellars, *options)
    assert status == 2 and cause in line


def test_a_missing_file_and_a_faulty_plan_are_mistakes(tmp_path):
    assert citadel("verify", tmp_path / "nothing.xml")[0] == 2
    status, [line] = citadel("solve", write(tmp_path / "planned.xml", level("PL", plan="jump")))
    assert status == 2 and "Level 1 has a faulty plan, at line 1" in line
