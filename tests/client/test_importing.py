import pytest

from client import library
from client.importing import Outcome, import_episodes
from kroz.formats.files import FormatError
from tests.kroz.formats.originals.sample_release import pack, release_files, unpack
from tests.kroz.formats.samples import CELLAR


@pytest.fixture
def release(tmp_path):
    return pack(release_files("return", "temple"), tmp_path / "krozfree.zip")


def outcomes(*arguments, **options):
    return [result.outcome for result in import_episodes(*arguments, **options)]


def test_imported_episodes_join_the_list_and_progress_is_told(release):
    steps = []
    import_episodes(release, progress=lambda *step: steps.append(step))
    assert steps == [(0, 2, "Return to Kroz"), (1, 2, "Temple of Kroz"), (2, 2, "")]
    assert [entry.title for entry in library.listings()][-2:] == ["Return to Kroz", "Temple of Kroz"]
    assert len(library.load("temple").levels) == 20


def test_an_edited_episode_is_kept_unless_replaced_and_then_it_is_backed_up(release, tmp_path):
    assert outcomes(release, tmp_path) == [Outcome.WRITTEN] * 2
    temple = tmp_path / "temple.xml"
    fresh = temple.read_bytes()
    edited = fresh + b"<!-- mine -->"
    temple.write_bytes(edited)

    assert outcomes(release, tmp_path) == [Outcome.UNCHANGED, Outcome.KEPT]
    assert temple.read_bytes() == edited
    assert outcomes(release, tmp_path, replace=True) == [Outcome.UNCHANGED, Outcome.REPLACED]
    assert (temple.read_bytes(), (tmp_path / "temple.xml.bak").read_bytes()) == (fresh, edited)


def test_nothing_is_written_if_one_episode_is_damaged(tmp_path):
    files = release_files("return", "temple") | {"source/SUPERKZ/TEMPLE/TEMPLE.LEV": b"cut short"}
    with pytest.raises(FormatError, match="Temple of Kroz, level 1: "):
        import_episodes(unpack(files, tmp_path / "kroz"))
    assert not library.folder().exists()


def test_a_grid_becomes_an_episode_of_its_name(tmp_path):
    grid = tmp_path / "my cave.txt"
    grid.write_text("#hi#\nP+ L\n")
    (result,) = import_episodes(grid)
    assert result.path == library.folder() / "my cave.xml"
    assert library.load("my cave") == library.load(grid)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("cellar.xml", CELLAR.encode(), "an episode already"),
        ("kroz.zip", b"<html>", "zip cannot be read"),
        ("kroz.exe", b"MZ\x90\xff\xfe", "not UTF-8"),
        ("gone.txt", None, "No such file"),
    ],
)
def test_a_wrong_file_is_refused_by_name(tmp_path, name, data, cause):
    if data:
        (tmp_path / name).write_bytes(data)
    with pytest.raises(FormatError, match=f"{name}.*{cause}"):
        import_episodes(tmp_path / name)
