"""Mouse control: walks and pushes, planned afresh at each step from what the player can see."""

from collections.abc import Collection

from kroz.actions import Action
from kroz.game import Game, Status
from kroz.grid import Cell, Direction, distance, in_line
from kroz.kinds import COMPENSATIONS, PUSHABLE, TUNNELS, Kind
from kroz.objects import TYPE_OF, Impact, kinds_where
from kroz.rules.player.climbing import may_push, may_step

LONGEST_PATH = 64
MOST_STEPS = 4 * LONGEST_PATH  # A walk that gravity or a mover keeps undoing gives up.

_OPEN = kinds_where(lambda row: not row.blocks)
_HARMFUL = kinds_where(lambda row: row.damage)
_ONLY_IF_CLICKED = (
    kinds_where(lambda row: row.group == "Traps")
    | TUNNELS
    | COMPENSATIONS
    | {Kind.PIT, Kind.STAIRS, Kind.MYSTERY, Kind.ARTIFACT}
)
_RUSHED = _OPEN - _ONLY_IF_CLICKED
_SAFE = _RUSHED - _HARMFUL
_STRAIGHT_FIRST = sorted(Direction, key=lambda direction: abs(direction.dx) + abs(direction.dy))


def find_path(
    game: Game, target: Cell, *, rush: bool = False, avoid: Collection[Cell] = ()
) -> list[Cell] | None:
    """The cells to step into, ending with `target`, or None if no short enough way can be seen."""
    faces, features = game.faces(), game.features
    if target == game.player:
        return []
    if (faces[target] not in _OPEN and faces[target] != Kind.DOOR) or target in avoid:
        return None
    passable = _RUSHED if rush else _SAFE
    paths: dict[Cell, list[Cell]] = {game.player: []}
    frontier = [game.player]
    for _ in range(1 if game.confused else LONGEST_PATH):
        frontier, last = [], frontier
        for cell in last:
            for direction in _STRAIGHT_FIRST:
                entered = rest = cell + direction
                if not may_step(features, faces[cell], direction, faces[entered]):
                    continue
                if entered == target:
                    return [*paths[cell], entered]
                if faces[entered] not in passable or entered in avoid:
                    continue
                below = entered + Direction.DOWN
                if (
                    features.gravity
                    and Kind.ROPE not in (faces[entered], faces[below])
                    and faces[below] in _OPEN
                ):
                    if faces[below] not in passable:
                        continue
                    if features.gravity_rate == 0:  # The fall comes before the next step can.
                        rest = below
                if rest not in paths:
                    paths[rest] = [*paths[cell], entered]
                    if rest == target:
                        return paths[rest]
                    frontier.append(rest)
    return None


class Walk:
    """A click on a cell. Ask for `next_action` and play it, until there is none."""

    def __init__(self, target: Cell, rush: bool = False) -> None:
        self.target = target
        self.rush = rush
        self._steps = 0
        self._tried: tuple[Cell, Cell] | None = None  # The last step, from and to.
        self._bumped: set[Cell] = set()  # Hidden walls stay unseen, but need not be tried twice.

    def route(self, game: Game) -> list[Cell] | None:
        return find_path(game, self.target, rush=self.rush, avoid=self._bumped)

    def next_action(self, game: Game) -> Action | None:
        if game.status is not Status.PLAYING or self._steps == MOST_STEPS:
            return None
        if self._tried:
            origin, tried = self._tried
            if tried == self.target or not game.started:
                return None
            if game.player == origin:
                self._bumped.add(tried)
        route = self.route(game)
        if not route:
            return None
        self._steps += 1
        self._tried = (game.player, route[0])
        return game.action_toward(Direction(route[0] - game.player))


class Push:
    """A click on a boulder and another on its goal. It is used like a `Walk`."""

    def __init__(self, boulder: Cell, goal: Cell) -> None:
        self.boulder = boulder
        self.goal = goal
        self._approach: Walk | None = None
        self._pushing = False

    def route(self, game: Game) -> list[Cell] | None:
        """The player's way to the far side of the boulder, and then the boulder's way to the goal."""
        if not (line := self._line(game)):
            return None
        approach = find_path(game, self._behind(line))
        return None if approach is None else [*approach, self.boulder, *line]

    def next_action(self, game: Game) -> Action | None:
        if self._pushing:
            line_step = Direction.toward(self.boulder, self.goal)
            if game.player != self.boulder or self.boulder + line_step == self.goal:
                return None  # It has arrived, or it met something unseen.
            self.boulder += line_step
        if game.status is not Status.PLAYING or not (line := self._line(game)):
            return None
        if game.player == self._behind(line):
            self._pushing = True
            return game.action_toward(Direction(line[0] - self.boulder))
        self._approach = self._approach or Walk(self._behind(line))
        return self._approach.next_action(game)

    def _behind(self, line: list[Cell]) -> Cell:
        return 2 * self.boulder - line[0]

    def _line(self, game: Game) -> list[Cell]:
        """The cells that the boulder would pass through. There are none if it cannot be seen to get there."""
        faces = game.faces()
        if not in_line(self.boulder, self.goal) or faces[self.boulder] not in PUSHABLE:
            return []
        step = Direction.toward(self.boulder, self.goal)
        line = [self.boulder + step * count for count in range(1, distance(self.boulder, self.goal) + 1)]
        behind = faces[self._behind(line)]
        *on_the_way, at_the_goal = (TYPE_OF[faces[cell]].boulder for cell in line)
        possible = (
            behind in _SAFE
            and may_push(behind, step)
            and may_step(game.features, behind, step, faces[self.boulder])
            and all(impact is Impact.YIELDS for impact in on_the_way)
            and at_the_goal not in (Impact.BLOCKS, Impact.BLOCKS_IF_SEEN)
        )
        return line if possible else []
