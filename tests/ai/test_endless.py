import pytest

from ai import endless
from kroz.formats.reader import read_episode
from kroz.formats.writer import write_episode
from kroz.saving.replay import verify_level
from tests.kroz.drawing import level


def test_each_level_comes_with_a_tape_that_wins_it_from_poverty():
    first = endless.deepened(endless.undug("newt"))
    episode = read_episode(write_episode(endless.deepened(first)))
    assert endless.seed_of(episode) == "newt"
    assert [each.main for each in episode.levels[:5]] == [each.main for each in first.levels]
    for number in range(1, 11):
        assert verify_level(episode, number).entry.inventory == endless.POOR


def test_a_draft_that_cannot_be_won_is_passed_over(monkeypatch):
    walled_in, open_way = level("P#L", "##"), level("P L")
    monkeypatch.setattr(endless, "drafts", lambda seed, number: iter([walled_in, open_way]))
    assert endless.proven_level("newt", 1).main == open_way.main


@pytest.mark.slow
@pytest.mark.parametrize("number", [25, 50, 100, 1000])
def test_a_level_is_found_at_any_depth(number):
    assert all(endless.proven_level(seed, number).tape for seed in "abc")
