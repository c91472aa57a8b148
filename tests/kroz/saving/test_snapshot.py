from dataclasses import replace

import msgspec
import pytest

from kroz.episode import Script
from kroz.grid import cell_at
from kroz.kinds import Kind
from kroz.saving.snapshot import LevelChangedError, Snapshot, SnapshotError, resume, take_snapshot
from tests.kroz.drawing import after, level, play


@pytest.fixture
def game():
    return after("66" + "5" * 20 + "w", "P*!X      p", scripts=[Script("set lava_rate 5")], power=0)


def with_level(episode, changed):
    return replace(episode, levels=(episode.levels[0], changed))


def test_resuming_is_free_and_keeps_what_scripts_have_set(game):
    plain = msgspec.to_builtins(take_snapshot(game))
    resumed = resume(game.episode, msgspec.convert(plain, Snapshot))
    assert (resumed.score, resumed.entry, resumed.features.lava_rate) == (3000, game.entry, 5)
    assert (resumed.rows(), resumed.strikes) == (game.rows(), {cell_at(3, 0): 1})


def test_a_snapshot_is_untouched_by_later_play(game):
    snapshot, rows = take_snapshot(game), game.rows()
    play(game, "222")
    play(resume(game.episode, snapshot), "333")
    assert resume(game.episode, snapshot).rows() == rows


def test_a_retitled_level_resumes_and_a_redrawn_one_is_refused(game):
    snapshot = take_snapshot(game)
    assert resume(with_level(game.episode, replace(game.level, title="New")), snapshot).level.title == "New"
    with pytest.raises(LevelChangedError, match="Level 2 has changed"):
        resume(with_level(game.episode, level("P")), snapshot)


def test_another_version_and_a_missing_level_are_refused(game):
    snapshot = take_snapshot(game)
    with pytest.raises(SnapshotError, match="format 2"):
        resume(game.episode, msgspec.structs.replace(snapshot, version=2))
    with pytest.raises(SnapshotError, match="level 2, which this episode lacks"):
        resume(replace(game.episode, levels=game.episode.levels[:1]), snapshot)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda state: state.grid.pop(), "wrong shape"),
        (lambda state: state.grid.__setitem__(0, Kind.FLOOR), "wrong shape"),
        (lambda state: state.grid.__setitem__(cell_at(9, 9), 99), "unknown object"),
        (lambda state: state.strikes.update({5000: 1}), "outside the level"),
        (lambda state: setattr(state, "player", cell_at(9, 9)), "not where it says"),
        (lambda state: setattr(state, "under", Kind.FENCE), "something impossible"),
        (lambda state: state.tails.clear(), "a worm is in pieces"),
        (lambda state: state.due.clear(), "a counter is missing"),
        (lambda state: state.settings.update(gravity="7"), "gravity"),
    ],
)
def test_a_damaged_snapshot_is_refused(game, damage, cause):
    snapshot = take_snapshot(game)
    damage(snapshot.state)
    with pytest.raises(SnapshotError, match=f"damaged: .*{cause}"):
        resume(game.episode, snapshot)
