"""Turns presses and releases of direction keys into steps."""

from collections import deque
from dataclasses import dataclass

from kroz.actions import Action
from kroz.grid import Direction

HEADINGS = {
    "north": Direction.UP,
    "south": Direction.DOWN,
    "west": Direction.LEFT,
    "east": Direction.RIGHT,
    "north_west": Direction.UP_LEFT,
    "north_east": Direction.UP_RIGHT,
    "south_west": Direction.DOWN_LEFT,
    "south_east": Direction.DOWN_RIGHT,
}

CHORD = 0.045  # Seconds within which two arrows count as pressed, or released, together.
RUN_AFTER = 0.2  # A key held for less than this is a tap.
STRIDE = 0.09  # Seconds between the steps of a run.
MOST_WAITING = 3  # Presses remembered until they can be played, as during a quake.


@dataclass
class _Press:
    action: Action
    direction: Direction | None
    age: float = 0


class Steering:
    def __init__(self) -> None:
        self._held: list[Direction] = []  # The latest is last.
        self._waiting: deque[_Press] = deque()
        self._rest = 0.0  # Seconds until a held key steps again.
        self._running = False
        self._halted = False

    def press(self, direction: Direction) -> None:
        last = self._waiting[-1] if self._waiting else None
        if last and last.direction in self._held and (diagonal := _combined(last.direction, direction)):
            self._waiting[-1] = _Press(Action.step(diagonal), diagonal)
        elif len(self._waiting) < MOST_WAITING:
            self._waiting.append(_Press(Action.step(direction), direction))
        self._held = [*(other for other in self._held if other != direction), direction]

    def release(self, direction: Direction) -> None:
        self._held = [other for other in self._held if other != direction]
        self._rest = max(self._rest, 2 * CHORD)  # The other arrow of a diagonal may be about to follow.
        self._running &= bool(self._held)
        self._halted = False

    def request(self, action: Action) -> None:
        """A whip, say, which takes its turn after the steps already asked for."""
        if len(self._waiting) < MOST_WAITING:
            self._waiting.append(_Press(action, None))

    def halt(self) -> None:
        """End a run until some key changes, so that leaning on a wall is paid for once."""
        self._halted = True

    def stop(self) -> None:
        """Forget every key, so that the next step needs a new press."""
        self._held, self._running = [], False
        self._waiting.clear()

    def next_action(self, dt: float) -> Action | None:
        self._rest -= dt
        for press in self._waiting:
            press.age += dt
        if self._waiting:
            self._halted = False
            return self._take_press()
        if self._halted or not self._held or self._rest > 0:
            return None
        self._rest, self._running = STRIDE + max(self._rest, -STRIDE / 2), True
        return Action.step(self._with_held(self._held[-1]))

    def _take_press(self) -> Action | None:
        press = self._waiting[0]
        if press.direction is None:
            return self._waiting.popleft().action
        straight = not (press.direction.dx and press.direction.dy)
        still_down = press.direction in self._held
        if straight and still_down and press.age < CHORD:
            return None
        self._waiting.popleft()
        self._rest = STRIDE if self._running else RUN_AFTER
        return Action.step(self._with_held(press.direction) if len(self._waiting) == 0 else press.direction)

    def _with_held(self, direction: Direction) -> Direction:
        return next(filter(None, (_combined(direction, other) for other in self._held[::-1])), direction)


def _combined(one: Direction, other: Direction) -> Direction | None:
    """The diagonal between two straight directions at a right angle."""
    at_right_angle = {abs(one), abs(other)} == {Direction.RIGHT, Direction.DOWN}
    return Direction(one + other) if at_right_angle else None
