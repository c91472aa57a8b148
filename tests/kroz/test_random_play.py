import msgspec
import pytest

from kroz.actions import Action
from kroz.game import Game, Status
from kroz.saving.snapshot import Snapshot, resume, take_snapshot
from tests.kroz.chaos import chaotic_episode, mashed_keys
from tests.kroz.drawing import play


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(12, 100))]
)
def test_any_keys_on_any_level_leave_a_sound_game_that_resumes_identically(seed):
    episode = chaotic_episode(seed)
    game = Game.new(episode, seed, level=1 + seed % 4)
    for round_ in range(6):
        stored = msgspec.msgpack.encode(take_snapshot(game))
        twin = resume(episode, msgspec.msgpack.decode(stored, type=Snapshot))  # This checks it, too.
        keys = mashed_keys(seed * 10 + round_, 150)
        assert play(twin, keys) == play(game, keys)
        assert take_snapshot(twin) == take_snapshot(game)
        assert twin.faces() == game.faces()
        if game.status is Status.DEAD:
            game.act(Action.RESTART)


def test_a_copy_goes_its_own_way_and_leaves_the_original_alone():
    game = Game.new(chaotic_episode(3), seed=3)
    play(game, mashed_keys(1, 50))
    before = take_snapshot(game)
    twin = game.copy()
    events = play(twin, mashed_keys(2, 300))
    assert take_snapshot(game) == before != take_snapshot(twin)
    assert play(game, mashed_keys(2, 300)) == events
