import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kroz.formats.files import FormatError
from kroz.formats.originals import release
from kroz.formats.originals.release import read_release
from tests.kroz.formats.originals.sample_release import EDITION, pack, release_files, unpack
from tests.kroz.formats.samples import damaged

GRIDS = "source/SUPERKZ/TEMPLE/TEMPLE.LEV"


def test_a_folder_and_a_zip_in_any_letter_case_give_the_same(tmp_path):
    files = release_files(*EDITION)
    sources = read_release(unpack(files, tmp_path / "kroz é"))
    assert list(sources) == list(EDITION)
    assert all(f"P+±L {name}" in source for name, source in sources.items())
    lower = {f"kroz-master/{name.lower()}": data for name, data in files.items()}
    assert read_release(pack(lower, tmp_path / "kroz.zip")) == sources
    assert read_release(unpack(lower, tmp_path / "lower")) == sources


def test_drafts_and_backups_are_passed_over(tmp_path):
    drafts = {f"source/SUPERKZ/{folder}/TEMPLE.LEV": b"draft" for folder in ("RETURN", "TEMPLE1")}
    top = unpack(drafts | release_files("return", "temple"), tmp_path)
    assert "draft" not in read_release(top)["temple"]
    assert list(read_release(top / "source/SUPERKZ/RETURN")) == ["return"]


def test_one_games_folder_may_have_any_name(tmp_path):
    files = {name.rpartition("/")[2]: data for name, data in release_files("lost").items()}
    assert list(read_release(unpack(files, tmp_path))) == ["lost"]


def test_a_wrong_folder_is_refused_without_searching_all_of_it(tmp_path, monkeypatch):
    unpack({f"{number}.txt": b"" for number in range(20)} | release_files("temple"), tmp_path)
    monkeypatch.setattr(release, "MOST_ENTRIES", 20)
    with pytest.raises(FormatError, match="no Kroz source code here"):
        read_release(tmp_path)
    with pytest.raises(FormatError, match="more than 20 files"):
        read_release(pack(dict.fromkeys(map(str, range(21)), b""), tmp_path / "many.zip"))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FormatError, match=r"Temple of Kroz is incomplete: TEMPLE\.PAS is missing"):
        read_release(unpack({GRIDS: b""}, tmp_path))


@pytest.mark.parametrize(
    ("method", "cause"),
    [(zipfile.ZIP_DEFLATED, "larger than 256 KB"), (zipfile.ZIP_BZIP2, "unusually compressed")],
)
def test_a_zip_bomb_is_refused(tmp_path, method, cause):
    with pytest.raises(FormatError, match=cause):
        read_release(pack(release_files("temple") | {GRIDS: bytes(2**22)}, tmp_path / "bomb.zip", method))


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_a_damaged_zip_is_read_truly_or_refused(tmp_path, data):
    path = pack(release_files("temple"), tmp_path / "kroz.zip")
    truth = read_release(path)
    path.write_bytes(data.draw(damaged(path.read_bytes(), [b"\xff" * 4, b"\0" * 4])))
    try:
        assert read_release(path) == truth
    except FormatError as error:
        assert str(error).isprintable()
