import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kroz.episode import Episode, Inventory
from kroz.game import Game
from kroz.saving.replay import Recorder, replay, verify_level, verify_run
from kroz.saving.snapshot import resume, take_snapshot
from kroz.saving.tape import LONGEST_TAPE, TapeError, read_tape, write_tape
from tests.kroz.chaos import chaotic_episode, mashed_keys
from tests.kroz.drawing import after, level, play

STAIRS = Episode("Two Floors", (level("P+ 1 L"), level("PC L")))
VERSION_1 = """\
citadel tape 1
episode Two Floors
seed 3
level 1
score 0
inventory gems 20 whips 10 teleports 0 keys 0 power 2
play 66w6666 1e81464b
"""


def record(game, keys):
    recorder = Recorder(game)
    play(recorder, keys)
    return recorder.tape


def with_tape(episode, keys, number=1, **start):
    levels = list(episode.levels)
    tape = write_tape(record(Game.new(episode, 1, number, **start), keys))
    levels[number - 1] = replace(levels[number - 1], tape=tape)
    return replace(episode, levels=tuple(levels), tape=tape)


def test_a_tape_replays_to_the_same_state_in_a_new_process():
    game = Game.new(chaotic_episode(5), seed=9)
    keys = mashed_keys(5, 2000)
    text = write_tape(record(game, keys))
    program = (
        "import sys; from kroz.saving import replay, snapshot, tape; from tests.kroz import chaos;"
        "game = replay.replay(chaos.chaotic_episode(5), tape.read_tape(sys.stdin.read()));"
        "print(ascii((game.rows(), game.faces(), game.score, game.inventory, game.world.dice)))"
    )
    child = subprocess.run(
        [sys.executable, "-c", program],
        input=text,
        text=True,
        capture_output=True,
        check=True,
        env=os.environ | {"PYTHONHASHSEED": "12345", "PYTHONPATH": str(Path(__file__).parents[3])},
    )
    assert "r" in keys
    assert child.stdout.strip() == ascii(
        (game.rows(), game.faces(), game.score, game.inventory, game.world.dice)
    )


def test_a_restored_game_has_a_tape_too():
    saved = after("6g", "PL")
    game = Game.restore(saved.episode, saved.entry, seed=4)
    tape = record(game, "6r6")
    assert read_tape(write_tape(tape)) == tape
    assert take_snapshot(replay(game.episode, tape)) == take_snapshot(game)


def test_a_tape_goes_on_across_a_snapshot():
    episode = chaotic_episode(2)
    game = Game.new(episode, seed=1)
    tape = record(game, mashed_keys(1, 100))
    resumed = resume(episode, take_snapshot(game))
    with pytest.raises(ValueError, match="its own tape"):
        Recorder(resumed)
    recorder = Recorder(resumed, tape)
    play(recorder, mashed_keys(2, 100))
    assert take_snapshot(replay(episode, recorder.tape)) == take_snapshot(resumed)


def test_a_replay_fails_near_the_cause():
    tape = record(Game.new(STAIRS, 1), "2" * 5 + "46" * 200)
    slipped = write_tape(tape).split("\n")
    slipped[8] = slipped[8].replace("46", "26", 1)
    with pytest.raises(TapeError, match="on level 1, between actions 129 and 192"):
        replay(STAIRS, read_tape("\n".join(slipped)))


@pytest.mark.parametrize("saved", [VERSION_1, "\ufeff" + VERSION_1.upper().replace("\n", " \r\n\r\n\t")])
def test_a_version_1_tape_replays_however_it_was_saved(saved):
    game = replay(STAIRS, read_tape(saved))
    assert (game.number, game.inventory) == (2, Inventory(gems=24, whips=11, teleports=0, keys=0, power=2))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("citadel tape 1", "hello", "not a tape"),
        ("tape 1", "tape 2", "has format 2"),
        ("seed 3", "seed three", "line 3: 'three' is not a whole number"),
        ("seed 3\n", "", "no seed line"),
        ("score 0", "bonus 0", "line 5: 'bonus'"),
        ("play 6", "play x", "line 7: 'x' is not an action"),
        ("level 1", "level 9", "level 9, which this episode lacks"),
        ("seed 3", "seed 3" + " " * LONGEST_TAPE, "at most 8,000,000"),
    ],
    ids=range(8),
)
def test_a_faulty_tape_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(TapeError, match=cause):
        replay(STAIRS, read_tape(VERSION_1.replace(old, new)))


@given(st.integers(0, len(VERSION_1)), st.text("a19-#é\r\n\x00 ", max_size=4))
def test_a_scribbled_tape_is_refused_or_reads_back_the_same(place, scribble):
    try:
        tape = read_tape(VERSION_1[:place] + scribble + VERSION_1[place + 1 :])
    except TapeError as error:
        assert "tape" in str(error)
    else:
        assert read_tape(write_tape(tape)) == tape


def test_a_levels_tape_survives_the_moving_and_editing_of_other_levels():
    first, second = with_tape(STAIRS, "66666").levels
    assert verify_level(replace(STAIRS, levels=(first, level("#P"))), 1).actions == "66666"
    assert verify_level(replace(STAIRS, levels=(second, first)), 2).entry.number == 2


@pytest.mark.parametrize(("keys", "cause"), [("66", "does not win"), ("n", "uses a cheat")])
def test_a_levels_tape_must_win_honestly(keys, cause):
    with pytest.raises(TapeError, match=cause):
        verify_level(with_tape(STAIRS, keys), 1)


def test_a_level_may_have_no_tape():
    with pytest.raises(TapeError, match="no tape"):
        verify_level(STAIRS, 1)


@pytest.mark.parametrize(
    ("keys", "start", "cause"),
    [
        ("66666", {}, "ends on level 2 without winning"),
        ("r66666666", {}, "restarts"),
        ("66666666", {"inventory": Inventory(gems=99)}, "does not begin as a new game"),
        ("w" * 10 + "5" * 100 + "64", {}, "compensation item on level 1"),
    ],
)
def test_an_unbroken_run_must_win_from_the_start_unaided(keys, start, cause):
    assert len(verify_run(with_tape(STAIRS, "6" * 8)).actions) == 8
    with pytest.raises(TapeError, match=cause):
        verify_run(with_tape(STAIRS, keys, **start))
