import inspect
from random import Random
from typing import get_args

import numpy as np
import pytest

from citadel import events
from citadel.boards import BOARDS
from citadel.match import Match
from citadel.outcomes import Outcome, Reason
from citadel.pieces import Side
from client.hall.motion import sounds
from client.ui.sound import RATE
from tests.client.hall.looking import Silent, frames, hall_of, look_of, quads, upright
from tests.client.hall.turns import TURNS, position, seen, turn_named


def playing(turn, sounds=None):
    before, happenings, after = turn
    hall = hall_of(before, sounds)
    hall.play(happenings, after)
    return hall


def film(hall, dt=1 / 30):
    return [look_of(frame) for frame in frames(hall, dt)]


def at_rest(position):
    return look_of(hall_of(position))


def test_the_examples_cover_every_event():
    met = {type(event) for name in TURNS for event in turn_named(name)[1]}
    assert met == set(get_args(events.Event))


@pytest.mark.parametrize("name", TURNS)
def test_a_turn_moves_makes_its_own_sounds_and_ends_on_the_new_position(name):
    turn, heard = turn_named(name), Silent()
    hall = playing(turn, heard)
    assert len(set(film(hall))) >= 8 or name == "a pass"
    assert " ".join(heard) == TURNS[name][-1]
    assert look_of(hall) == at_rest(turn[2])


@pytest.mark.parametrize("name", TURNS)
def test_with_reduced_motion_nothing_flashes_leans_or_scatters(name):
    hall = playing(turn_named(name))
    hall.reduced_motion = True
    figures = ("wizard", "fairy", "uncle", "rebecca", "fool", "canuk", "vulture", "grue", "troll", "wall")
    for frame in frames(hall, 1 / 10):
        assert not any(quad.paint.flash or quad.shape[5] for quad in quads(frame, *figures))
        assert not quads(frame, "shard", "feather", "leaf", "drop")


def test_speed_shortens_a_turn():
    slow, fast = (playing(turn_named("the Talon stones")) for _ in range(2))
    fast.speed = 4
    assert len(list(frames(slow))) / len(list(frames(fast))) == pytest.approx(4, rel=0.1)


def test_showing_a_position_drops_the_queued_turns_in_silence():
    first, heard = turn_named("a walk grows green"), Silent()
    hall = playing(first, heard)
    _, happenings, last = seen(first[2], "T@4-j9")
    hall.play(happenings, last)
    hall.update(0.1)
    heard.clear()
    hall.show(last)
    assert not hall.busy
    assert not heard
    assert look_of(hall) == at_rest(last)


def test_the_mirror_revolves_in_at_least_eight_frames():
    hall = playing(turn_named("the Mirror turns"))
    assert len({quads(frame, "mirror_glass")[0].shape for frame in frames(hall, 1 / 15)}) >= 8


def test_the_perch_is_gone_while_its_flyer_is_in_the_air():
    hall = playing(turn_named("a dive and retreat"))
    perched = [bool(quads(frame, "perch")) for frame in frames(hall)]
    assert (perched[0], perched[len(perched) // 2], perched[-1]) == (True, False, True)


@pytest.mark.parametrize(("name", "secret"), [("a Grue creeps", "grue"), ("the Wall is hit", "wall")])
def test_good_sees_a_secret_only_while_the_turn_lasts(name, secret):
    hall = playing(turn_named(name, Side.GOOD))
    assert not quads(hall, secret)
    assert max(quad.paint.opacity for frame in frames(hall) for quad in upright(frame, secret)) == 1
    assert not quads(hall, secret)


def test_to_good_setting_the_wall_looks_and_sounds_the_same_anywhere():
    def witnessed(record, seat):
        heard = Silent()
        return film(playing(seen(position("Td8", side="e"), record, seat), heard)), heard

    assert witnessed("set-b6", Side.GOOD) == witnessed("set-k7", Side.GOOD)
    assert witnessed("set-b6", Side.EVIL) != witnessed("set-k7", Side.EVIL)


def test_each_ending_looks_different():
    board = position("Wd3,Cf7s")
    outcomes = [Outcome(None if reason is Reason.AGREEMENT else Side.GOOD, reason, 0) for reason in Reason]
    films = {tuple(film(playing((board, [events.Ended(outcome)], board)), 0.3)) for outcome in outcomes}
    assert len(films) == len(Reason)


def test_every_sound_is_distinct_audible_and_free_of_clicks():
    public = [synth for name, synth in inspect.getmembers(sounds, inspect.isfunction) if name[0] != "_"]
    samples = [synth() for synth in public if synth is not sounds.ending]
    samples += [sounds.ending(winner, Reason.DOORS) for winner in (*Side, None)]
    samples += [sounds.ending(Side.GOOD, Reason.STONE)]
    assert len({sound.tobytes() for sound in samples}) == len(samples)
    for sound in samples:
        assert 0.15 < np.abs(sound).max() < 0.8
        assert len(sound) < 4 * RATE
        assert abs(sound[0]) < 0.01 > abs(sound[-1])


@pytest.mark.slow
@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize("seat", Side)
@pytest.mark.parametrize("seed", range(3))
def test_every_turn_of_a_random_match_plays_to_its_end(board, seat, seed):
    match, dice = Match(board, seed), Random(seed)
    hall = hall_of(match.view(seat).position)
    while not match.outcome:
        match.play(dice.choice(match.view(match.to_move).legal_moves))
        view = match.view(seat)
        hall.play(view.events(), view.position)
        assert np.isfinite(np.frombuffer(b"".join(film(hall, 0.11)), np.float32)).all()
        assert look_of(hall) == at_rest(view.position)
