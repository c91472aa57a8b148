"""Opening, saving and recovering, with no window."""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from client import library, storage
from client.commands import main
from client.editor.model import recovery
from client.editor.model.draft import Draft
from client.editor.model.manuscript import Manuscript, path_for
from client.editor.model.recovery import Recovery
from client.editor.model.workbench import Workbench
from client.importing import import_episodes
from kroz.formats.census import places
from kroz.kinds import Kind
from tests.client.desktop import eventually
from tests.client.editor.authoring import stroke
from tests.kroz.formats.samples import CELLAR

SOURCE = os.environ.get("KROZ_SOURCE")
VERSION_1 = Path(__file__).with_name("version-1.recovery")


@pytest.fixture
def cellar(tmp_path):
    path = tmp_path / "cellar.xml"
    path.write_text(CELLAR)
    return path


def opened(name):
    manuscript = Manuscript.open(name)
    return manuscript, Workbench(Draft(manuscript.opening, pytest.fail))


def assert_saves_faithfully(source, copy):
    """Unchanged, after an edit to one cell, and after that is undone."""
    manuscript, bench = opened(source)
    manuscript.save(bench.draft.episode, copy)
    assert copy.read_bytes() == source.read_bytes()
    bench.draft.turn_to(next(n for n, level in enumerate(bench.draft.episode.levels, 1) if level.ordered))
    bench.take_ink("+")
    stroke(bench, places(bench.level, {Kind.FLOOR})[0])
    manuscript.save(bench.draft.episode, copy)
    lines = zip(source.read_bytes().split(b"\n"), copy.read_bytes().split(b"\n"), strict=True)
    assert sum(old != new for old, new in lines) == 1
    bench.undo()
    manuscript.save(bench.draft.episode, copy)
    assert copy.read_bytes() == source.read_bytes()


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_an_authors_file_changes_only_where_it_was_edited(cellar, encoding, newline):
    cellar.write_text(CELLAR, encoding=encoding, newline=newline)
    assert_saves_faithfully(cellar, cellar.with_name("copy.xml"))


def test_the_campaign_changes_only_where_it_was_edited(tmp_path):
    assert_saves_faithfully(library.CAMPAIGN_PATH, tmp_path / "copy.xml")


@pytest.mark.slow
@pytest.mark.skipif(not SOURCE, reason="KROZ_SOURCE does not name a copy of Apogee's Kroz source release")
def test_the_originals_change_only_where_they_were_edited(tmp_path):
    originals = import_episodes(Path(SOURCE))
    assert len(originals) == 10
    for original in originals:
        assert_saves_faithfully(original.path, tmp_path / "copy.xml")


def test_undoing_a_deletion_after_a_save_brings_back_the_levels_comments(cellar):
    manuscript, bench = opened(cellar)
    bench.draft.delete_level()
    manuscript.save(bench.draft.episode, cellar)
    bench.undo()
    manuscript.save(bench.draft.episode, cellar)
    assert cellar.read_text() == CELLAR


def test_the_campaign_opens_as_a_copy_and_cannot_be_saved_over(cellar, monkeypatch):
    monkeypatch.setattr(library, "CAMPAIGN_PATH", cellar)
    manuscript, bench = opened("campaign")
    assert manuscript.path is None
    assert not manuscript.needs_title(bench.draft.episode)
    stroke(bench, (40, 20))
    assert manuscript.needs_title(bench.draft.episode)
    Recovery(bench.draft, manuscript, pytest.fail).close(discard=False)
    recovered = recovery.FORMAT.load(*recovery.left_behind()).value.manuscript()
    assert recovered.needs_title(recovered.opening)
    with pytest.raises(storage.StorageError, match="another name"):
        manuscript.save(bench.draft.episode, cellar)
    assert cellar.read_text() == CELLAR


def test_a_bare_grid_opens_as_a_copy(tmp_path):
    (tmp_path / "cave.txt").write_text("P + L")
    manuscript, bench = opened(tmp_path / "cave.txt")
    assert (manuscript.path, bench.level.main[0].rstrip()) == (None, "P + L")


def test_a_failed_save_leaves_the_old_file(cellar, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    manuscript, bench = opened(cellar)
    stroke(bench, (40, 20))
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(storage.StorageError, match="No space"):
        manuscript.save(bench.draft.episode, cellar)
    assert cellar.read_text() == CELLAR
    assert manuscript.saved != bench.draft.episode


def test_a_bare_name_is_saved_where_the_game_lists_it(tmp_path):
    assert path_for("My cave v1.2") == library.folder() / "My cave v1.2.xml"
    assert path_for(str(tmp_path / "cave.XML")) == tmp_path / "cave.XML"


def test_a_recovery_copy_holds_the_work_the_comments_and_the_file_it_belongs_to(cellar):
    manuscript, bench = opened(cellar)
    keeper = Recovery(bench.draft, manuscript, pytest.fail)
    stroke(bench, (40, 20))
    keeper.close(discard=False)
    (path,) = recovery.left_behind()
    recovered = recovery.FORMAT.load(path).value.manuscript()
    assert (recovered.opening, recovered.path, recovered.saved) == (bench.draft.episode, cellar, None)
    assert recovered.spell(recovered.opening) == manuscript.spell(bench.draft.episode)
    assert not recovered.would_replace(cellar)


def test_a_recovery_copy_belongs_to_one_open_editor_at_a_time(cellar):
    manuscript, bench = opened(cellar)
    first = Recovery(bench.draft, manuscript, pytest.fail)
    stroke(bench, (40, 20))
    first.catch_up()
    (path,) = eventually(recovery.copies)
    assert recovery.left_behind() == []
    first.close(discard=False)
    assert recovery.left_behind() == [path]
    second, third = (Recovery(bench.draft, manuscript, pytest.fail, path) for _ in range(2))
    third.close(discard=True)
    assert (recovery.copies(), recovery.left_behind()) == ([path], [])
    second.close(discard=True)
    assert not list(path.parent.iterdir())


def test_a_recovery_copy_of_version_1_still_opens():
    assert recovery.FORMAT.load(VERSION_1).value.manuscript().opening.title == "Half Done"


def test_a_recovery_copy_that_cannot_be_written_is_warned_of_once(cellar, home):
    home.write_text("A file is in the way.")
    manuscript, bench = opened(cellar)
    warnings = []
    keeper = Recovery(bench.draft, manuscript, warnings.append)
    stroke(bench, (40, 20))
    keeper.update(recovery.DELAY)
    keeper.close(discard=False)
    assert [warning[:26] for warning in warnings] == ["There is no recovery copy."]


def test_a_new_name_begins_an_episode_and_writes_nothing_yet(tmp_path):
    assert Manuscript.open_or_begin(str(tmp_path / "new.xml")).path == tmp_path / "new.xml"
    assert not (tmp_path / "new.xml").exists()


@pytest.mark.parametrize(("name", "cause"), [("cellar.xml", "line 1"), ("nowhere", "no such file")])
def test_the_command_refuses_what_will_not_open(cellar, name, cause):
    cellar.write_text("<episode>")
    result = CliRunner().invoke(main, ["edit", str(cellar.with_name(name))])
    assert result.exit_code == 2
    assert cause in result.stderr
