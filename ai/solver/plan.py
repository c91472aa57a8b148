"""A level author's advice to the solver: waypoints and pushes, one command a line."""

from dataclasses import dataclass
from typing import NamedTuple

from kroz.actions import DIRECTION_OF, Action
from kroz.episode import Inventory, read_inventory
from kroz.grid import CELLS, WHOLE_LEVEL, Cell, Direction, Rect, in_line
from kroz.kinds import Kind
from kroz.objects import kind_named
from kroz.words import at_line, numbered_lines, read_cell, read_number, read_rect

MOST_COMMANDS = 2000
LONGEST_WAIT = 5000

USAGE = {
    "start": "start ITEM NUMBER ...",
    "go": "go X Y",
    "push": "push X Y X2 Y2",
    "collect": "collect OBJECT [NUMBER] [X1 Y1 X2 Y2]",
    "whip": "whip [X Y]",
    "teleport": "teleport [X1 Y1 X2 Y2]",
    "wait": "wait ITERATIONS",
    "await": "await OBJECT X Y",
    "keys": "keys KEYS",
    "avoid": "avoid OBJECT, or avoid X1 Y1 X2 Y2",
    "allow": "allow OBJECT, or allow X1 Y1 X2 Y2",
}

_KEYS = {*DIRECTION_OF, Action.WAIT, Action.WHIP, Action.TELEPORT}


@dataclass(frozen=True)
class Go:
    cell: Cell


@dataclass(frozen=True)
class Stroll:
    """Go somewhere and linger. Only the solver's own errands do this."""

    cell: Cell


@dataclass(frozen=True)
class Push:
    block: Cell
    goal: Cell

    @property
    def step(self) -> Direction:
        return Direction.toward(self.block, self.goal)


@dataclass(frozen=True)
class Collect:
    kind: Kind
    number: int | None
    rect: Rect


@dataclass(frozen=True)
class Break:
    cell: Cell


@dataclass(frozen=True)
class Teleport:
    rect: Rect


@dataclass(frozen=True)
class Wait:
    iterations: int


@dataclass(frozen=True)
class Await:
    kind: Kind
    cell: Cell


@dataclass(frozen=True)
class Keys:
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Avoid:
    kinds: frozenset[Kind]
    rect: Rect | None
    lifted: bool  # For `allow`.


type Command = Go | Stroll | Push | Collect | Break | Teleport | Wait | Await | Keys | Avoid


class Line(NamedTuple):
    number: int
    text: str
    command: Command


class Plan(NamedTuple):
    start: Inventory | None
    lines: tuple[Line, ...]


def parse_plan(text: str, usual: Inventory) -> Plan:
    """`usual` supplies the items that a `start` line leaves out. Raises LineError at the first fault."""
    start = None
    lines: list[Line] = []
    for number, line in numbered_lines(text):
        with at_line(number):
            verb, *words = line.lower().split()
            if len(lines) == MOST_COMMANDS:
                raise ValueError(f"a plan has at most {MOST_COMMANDS} commands")
            if verb == "start":
                start = read_inventory(words, start or usual)
            else:
                lines.append(Line(number, line, _parse_command(verb, words)))
    return Plan(start, tuple(lines))


def _parse_command(verb: str, words: list[str]) -> Command:
    match verb, words:
        case "go", [x, y]:
            return Go(read_cell(x, y))
        case "push", [x, y, to_x, to_y]:
            push = Push(read_cell(x, y), read_cell(to_x, to_y))
            if not in_line(push.block, push.goal):
                raise ValueError("a push goes along a row, a column or a diagonal")
            return push
        case "collect", [name, *rest]:
            number = read_number(rest.pop(0), 1, len(CELLS)) if len(rest) in (1, 5) else None
            return Collect(kind_named(name), number, read_rect(rest) if rest else WHOLE_LEVEL)
        case "whip", []:
            return Keys((Action.WHIP,))
        case "whip", [x, y]:
            return Break(read_cell(x, y))
        case "teleport", _:
            return Teleport(read_rect(words) if words else WHOLE_LEVEL)
        case "wait", [iterations]:
            return Wait(read_number(iterations, 1, LONGEST_WAIT))
        case "await", [name, x, y]:
            return Await(kind_named(name), read_cell(x, y))
        case "keys", [_, *_]:
            keys = "".join(words)
            if strange := set(keys) - _KEYS:
                raise ValueError(f"{min(strange)!r} is not a keypad digit, w or t")
            return Keys(tuple(map(Action, keys)))
        case "avoid" | "allow", [name]:
            return Avoid(frozenset({kind_named(name)}), None, lifted=verb == "allow")
        case "avoid" | "allow", [_, _, _, _]:
            return Avoid(frozenset(), read_rect(words), lifted=verb == "allow")
    if verb in USAGE:
        raise ValueError(f"write it as: {USAGE[verb]}")
    raise ValueError(f"there is no command called {verb!r}")
