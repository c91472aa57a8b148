"""The language of tablets, artifacts and script fields: one command a line, with no loops."""

from dataclasses import dataclass
from functools import lru_cache

from kroz.episode import MOST_HELD, Item
from kroz.features import read_feature
from kroz.grid import WHOLE_LEVEL, Cell, Rect
from kroz.kinds import CLOSEABLE_SPOTS, DROP_ROPES, Kind
from kroz.objects import TYPE_OF, kind_named, kinds_where
from kroz.words import at_line, numbered_lines, read_cell, read_choice, read_number, read_placeable, read_rect

MOST_LINES = 500
MOST_POINTS = 10_000_000

USAGE = {
    "say": "say TEXT",
    "score": "score POINTS",
    "give": "give ITEM NUMBER",
    "take": "take ITEM NUMBER",
    "change": "change OBJECT OBJECT [X1 Y1 X2 Y2]",
    "put": "put OBJECT X Y",
    "fire": "fire OBJECT",
    "set": "set FEATURE VALUE",
    "hide": "hide OBJECT",
    "show": "show OBJECT",
    "zoom": "zoom X1 Y1 X2 Y2, or zoom all",
    "win": "win",
}

_INERT = CLOSEABLE_SPOTS | {Kind.STOP}
FIREABLE = kinds_where(lambda row: row.group in ("Spells", "Traps", "Triggers")) - _INERT | DROP_ROPES


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class Score:
    points: int


@dataclass(frozen=True)
class Give:
    item: Item
    number: int  # Negative for `take`.


@dataclass(frozen=True)
class Change:
    old: Kind
    new: Kind
    rect: Rect


@dataclass(frozen=True)
class Put:
    kind: Kind
    cell: Cell


@dataclass(frozen=True)
class Fire:
    kind: Kind


@dataclass(frozen=True)
class SetFeature:
    name: str
    value: str


@dataclass(frozen=True)
class Hide:
    kind: Kind


@dataclass(frozen=True)
class Show:
    kind: Kind


@dataclass(frozen=True)
class Win:
    pass


type Command = Say | Score | Give | Change | Put | Fire | SetFeature | Hide | Show | Win


@lru_cache(maxsize=256)
def parse_script(source: str) -> tuple[Command, ...]:
    """Raises LineError at the first fault. Blank lines, and lines that start with `#`, are skipped."""
    commands: list[Command] = []
    for number, line in numbered_lines(source):
        with at_line(number):
            if len(commands) == MOST_LINES:
                raise ValueError(f"a script has at most {MOST_LINES} commands")
            commands.append(_parse_command(line))
    return tuple(commands)


def _parse_command(line: str) -> Command:
    first, *words = line.split()
    verb = first.lower()
    match verb, words:
        case "say", [_, *_]:
            return Say(line[len(first) :].strip())
        case "score", [points]:
            return Score(read_number(points, -MOST_POINTS, MOST_POINTS))
        case "give" | "take", [item, number]:
            amount = read_number(number, 0, MOST_HELD)
            return Give(Item(read_choice(item, list(Item))), amount if verb == "give" else -amount)
        case "change", [old, new, *rect]:
            if kind_named(old) is Kind.PLAYER:
                raise ValueError("the player cannot be changed")
            return Change(kind_named(old), read_placeable(new), read_rect(rect) if rect else WHOLE_LEVEL)
        case "put", [name, x, y]:
            return Put(read_placeable(name), read_cell(x, y))
        case "fire", [name]:
            kind = kind_named(name)
            if kind not in FIREABLE:
                raise ValueError(f"{TYPE_OF[kind].name} is not a spell, a trap or a trigger")
            return Fire(kind)
        case "set", [name, _, *_]:
            return _setting(name.lower(), words[1:])
        case "zoom", [_, *_]:
            return _setting("zoom", words)
        case "hide", [name]:
            return Hide(kind_named(name))
        case "show", [name]:
            return Show(kind_named(name))
        case "win", []:
            return Win()
    if verb in USAGE:
        raise ValueError(f"write it as: {USAGE[verb]}")
    raise ValueError(f"there is no command called {first!r}")


def _setting(name: str, words: list[str]) -> SetFeature:
    setting = SetFeature(name, " ".join(words))
    read_feature(setting.name, setting.value)
    return setting
