import pytest

from client.dungeon.play.steering import Steering
from kroz.actions import Action
from kroz.grid import Direction

UP, DOWN, LEFT, RIGHT = Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT


def steps(*holds, seconds=2, rate=60):
    """The steps, as keypad digits, when each key is held from one moment to another."""
    steering, taken = Steering(), ""
    changes = [(down, steering.press, key) for key, down, _ in holds]
    changes += [(up, steering.release, key) for key, _, up in holds]
    changes.sort(key=lambda change: change[0])
    for frame in range(round(seconds * rate)):
        while changes and changes[0][0] <= frame / rate:
            _, change, key = changes.pop(0)
            change(key)
        taken += steering.next_action(1 / rate) or ""
    return taken


@pytest.mark.parametrize("rate", [15, 60, 240])
@pytest.mark.parametrize("length", [0.001, 0.05, 0.12, 0.18])
def test_a_tap_is_one_step(length, rate):
    assert steps((RIGHT, 0.01, 0.01 + length), rate=rate) == "6"


def test_quick_taps_all_count():
    assert steps(*((RIGHT, 0.06 * n, 0.06 * n + 0.03) for n in range(6))) == "666666"


def test_taps_within_one_frame_stay_apart():
    assert steps((RIGHT, 0.001, 0.002), (UP, 0.003, 0.004)) == "68"


@pytest.mark.parametrize("rate", [30, 60, 240])
def test_a_held_key_runs_at_one_pace_and_stops_on_release(rate):
    by_release = steps((LEFT, 0, 1.1), seconds=1.1, rate=rate)
    assert by_release in ("4" * 10, "4" * 11)
    assert steps((LEFT, 0, 1.1), seconds=3, rate=rate) == by_release


@pytest.mark.parametrize(("one", "other", "digit"), [(UP, LEFT, "7"), (RIGHT, UP, "9"), (DOWN, RIGHT, "3")])
def test_two_arrows_pressed_nearly_together_make_one_diagonal_step(one, other, digit):
    assert steps((one, 0, 0.11), (other, 0.025, 0.14)) == digit


@pytest.mark.parametrize("hundredths", range(9))
def test_a_diagonal_run_does_not_end_with_a_straight_step(hundredths):
    end = 0.6 + hundredths / 100
    assert set(steps((UP, 0, end), (RIGHT, 0.02, end + 0.04))) == {"9"}


def test_a_second_arrow_turns_a_run_while_it_is_held():
    taken = steps((RIGHT, 0, 1.5), (DOWN, 0.5, 0.9))
    assert taken.strip("6") in ("3" * 4, "3" * 5)
    assert taken.startswith("6") and taken.endswith("6")


def test_of_two_opposite_arrows_the_later_wins():
    assert steps((RIGHT, 0, 1), (LEFT, 0.1, 0.99), seconds=0.95).lstrip("6").strip("4") == ""


def test_a_halted_run_goes_on_after_a_whip():
    steering = Steering()
    steering.press(RIGHT)
    assert steering.next_action(0.1) is Action.RIGHT
    steering.halt()
    assert steering.next_action(1) is None
    steering.request(Action.WHIP)
    assert [steering.next_action(0.1), steering.next_action(0.1)] == [Action.WHIP, Action.RIGHT]
