"""The places in a level that take a script, and how one that is half written is kept."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ai.solver.plan import USAGE as PLAN_USAGE
from ai.solver.plan import parse_plan
from client.editor.model.gestures import with_field
from client.editor.model.layers import BLANK, Layer, char_at
from kroz.episode import SCRIPTED, FieldType, Inventory, Level, Script
from kroz.formats.census import census, places
from kroz.grid import Cell, xy
from kroz.kinds import Kind
from kroz.objects import BY_CHAR, TYPE_OF
from kroz.script import USAGE, parse_script
from kroz.words import LineError


@dataclass(frozen=True)
class ObjectSlot:
    """One object's script or, with no `at`, that of all the others of its kind."""

    kind: Kind
    at: tuple[int, int] | None

    def title(self, level: Level) -> str:
        title = TYPE_OF[self.kind].title
        return f"{title} at {self.at[0]}, {self.at[1]}" if self.at else f"Any {title.lower()}"

    def script(self, level: Level) -> Script:
        mine = (script for script in level.scripts if (script.kind, script.at) == (self.kind, self.at))
        return next(mine, Script("", self.kind, self.at))

    def read(self, level: Level) -> str:
        return self.script(level).source

    def write(self, level: Level, source: str) -> Level:
        return self._put(level, replace(self.script(level), source=source))

    def make_footnote(self, level: Level, footnote: bool) -> Level:
        return self._put(level, replace(self.script(level), footnote=footnote))

    def _put(self, level: Level, script: Script) -> Level:
        scripts = {(each.kind, each.at): each for each in (*level.scripts, script)}
        if not (script.source or script.footnote):
            del scripts[self.kind, self.at]
        return replace(level, scripts=tuple(scripts.values()))


@dataclass(frozen=True)
class FieldSlot:
    index: int

    def title(self, level: Level) -> str:
        x, y, _, _ = level.fields[self.index].rect
        return f"Field at {x}, {y}"

    def read(self, level: Level) -> str:
        return level.fields[self.index].script

    def write(self, level: Level, source: str) -> Level:
        return with_field(level, self.index, replace(level.fields[self.index], script=source))


@dataclass(frozen=True)
class PlanSlot:
    def title(self, level: Level) -> str:
        return "Plan for the solver"

    def read(self, level: Level) -> str:
        return level.plan

    def write(self, level: Level, source: str) -> Level:
        return replace(level, plan=source)


type Slot = ObjectSlot | FieldSlot | PlanSlot


def slots_of(level: Level) -> list[Slot]:
    """Scripts whose object has gone are listed too, so that their text can still be reached."""
    slots: list[Slot] = [ObjectSlot(kind, at) for kind in SCRIPTED for at in places(level, {kind})]
    slots += _field_slots(level)
    slots += [ObjectSlot(script.kind, script.at) for script in level.scripts]
    slots += [ObjectSlot(kind, None) for kind in sorted(SCRIPTED, key=lambda kind: not census(level)[kind])]
    return [*dict.fromkeys(slots), PlanSlot()]


def slot_over(level: Level, cell: Cell) -> Slot | None:
    """That of the object in a cell, or else of a script field over it."""
    kind = BY_CHAR[char_at(level, Layer.MAIN, cell)].kind
    if kind in SCRIPTED and char_at(level, Layer.TEXT, cell) == BLANK:
        return ObjectSlot(kind, xy(cell))
    over = (slot for slot in _field_slots(level) if level.fields[slot.index].rect.holds(cell))
    return next(over, None)


def likeliest_slot(level: Level, cell: Cell) -> Slot:
    slots = slots_of(level)
    return slot_over(level, cell) or next((slot for slot in slots if slot.read(level)), slots[0])


def _field_slots(level: Level) -> list[FieldSlot]:
    return [FieldSlot(index) for index, effect in enumerate(level.fields) if effect.type is FieldType.SCRIPT]


def usage(slot: Slot) -> list[str]:
    return list((PLAN_USAGE if isinstance(slot, PlanSlot) else USAGE).values())


def vetted(slot: Slot, text: str) -> tuple[str, dict[int, str]]:
    """The text with its faulty lines made comments, so that it can always be saved, and the faults by line."""
    parse: Callable[[str], object] = _parse_plan if isinstance(slot, PlanSlot) else parse_script
    lines, faults = text.split("\n"), {}
    while True:
        try:
            parse("\n".join(lines))
        except LineError as error:
            faults[error.line] = error.cause
            lines[error.line - 1] = f"# {lines[error.line - 1]}"
        else:
            return unindented("\n".join(lines)), faults


def unindented(text: str) -> str:
    """Text as it will be once it has been saved and opened."""
    return "\n".join(line.strip() for line in text.split("\n")).strip()


def _parse_plan(text: str) -> object:
    return parse_plan(text, Inventory())
