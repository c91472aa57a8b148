from dataclasses import replace

from click.testing import CliRunner

from citadel.outcomes import Outcome, Reason
from citadel.pieces import Side
from citadel.records import Contestant
from client.commands import main
from client.records import archive
from tests.client.records.samples import SAMPLE, SHORT, kept


def test_one_occasion_is_kept_once_and_another_is_kept_as_well():
    later = replace(SHORT, summary=replace(SHORT.summary, date=SHORT.summary.date.replace(year=2031)))
    archive.keep(SHORT, "first")
    archive.keep(later, "first")
    assert [record.summary for record in kept()] == [SHORT.summary]
    archive.keep(later, "second")
    assert [record.summary.date.year for record in kept()] == [2031, 2030]


def test_a_name_never_reaches_the_file_name(home):
    players = Contestant("../../Ann"), Contestant("C:\\Bob*")
    archive.keep(replace(SHORT, summary=replace(SHORT.summary, players=players)), "../Ann")
    (path,) = (path for path in home.parent.rglob("*") if path.is_file())
    assert path.parent == archive.folder() and set(path.stem) <= set("0123456789abcdef-")
    assert kept()[0].summary.players == players


def test_standings_are_by_level_with_assisted_matches_apart():
    lost = SHORT.summary
    won = replace(lost, outcome=Outcome(Side.GOOD, Reason.DOORS, 1))
    lan = replace(won, players=(Contestant("Ann"), Contestant("Bob")), seat=Side.EVIL)
    standings = archive.standings(
        [lost, lost, won, replace(won, assisted=True), lan, replace(lan, seat=None), None]
    )
    assert {level: (found.unaided, found.assisted) for level, found in standings.items()} == {
        3: ({"Lost": 2, "Won": 1}, {"Won": 1}),
        None: ({"Lost": 1}, {}),
    }


def test_the_command_names_the_fault_in_a_record(tmp_path):
    path = tmp_path / "mailed.txt"
    path.write_text(SAMPLE.read_text().replace("e2-d1", "e2-m9"))
    for file, words in ((path, "line 15: e2-m9 cannot be played"), (tmp_path / "none", "Could not read")):
        result = CliRunner().invoke(main, ["replay", str(file)])
        assert (result.exit_code, words in result.output) == (2, True)
