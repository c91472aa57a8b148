from pathlib import Path

import pytest

from client import library
from kroz.formats.files import FormatError
from tests.kroz.formats.samples import CELLAR


@pytest.fixture(autouse=True)
def shelf(tmp_path, monkeypatch):
    campaign = tmp_path / "campaign.xml"
    campaign.write_text('<episode version="1" title="Built in"><level/></episode>')
    monkeypatch.setattr(library, "CAMPAIGN_PATH", campaign)
    monkeypatch.chdir(tmp_path)
    library.folder().mkdir(parents=True)
    (library.folder() / "Cellar.XML").write_bytes(CELLAR.encode())


def test_an_episode_is_found_by_name_in_any_case_or_by_path():
    assert library.load("campaign").title == "Built in"
    for name in ("cellar", "CELLAR.xml", library.folder() / "Cellar.XML"):
        assert library.load(name).title == "The Cellar"


def test_a_file_comes_before_an_installed_episode_but_a_folder_does_not():
    Path("cellar.xml").write_text('<episode version="1" title="Mine"><level/></episode>')
    Path("cellar").mkdir()
    assert (library.load("cellar.xml").title, library.load("cellar").title) == ("Mine", "The Cellar")


def test_a_grid_and_an_episode_are_told_apart_whatever_their_names():
    Path("grid.txt").write_text('<[|"PL')
    Path("episode.txt").write_bytes(CELLAR.encode("utf-16"))
    assert library.load("grid.txt").level(1).main[0].rstrip() == '<[|"PL'
    assert library.load("episode.txt").title == "The Cellar"


def test_a_wrong_name_is_told_what_there_is():
    with pytest.raises(FormatError, match=r"attic: There is no such .* campaign, Cellar\."):
        library.load("attic")
    with pytest.raises(FormatError, match="is a folder"):
        library.load(".")


def test_the_list_shows_a_broken_file_with_its_fault():
    (library.folder() / "broken.xml").write_text(
        '<episode version="1">\n<level><grid>?</grid></level></episode>'
    )
    (library.folder() / "old.xml.bak").write_text("")
    campaign, broken, cellar = library.listings()
    assert [entry.title for entry in (campaign, broken, cellar)] == ["Built in", "broken", "The Cellar"]
    assert broken.episode is None
    assert "broken.xml, level 1, line 2: " in broken.fault
