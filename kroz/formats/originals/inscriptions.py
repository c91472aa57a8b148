"""Turns the Pascal behind tablets, artifacts and the message tree into scripts."""

from collections.abc import Iterator
from itertools import islice

from kroz.episode import Script
from kroz.formats.originals import pascal
from kroz.formats.originals.editions import Edition
from kroz.formats.originals.pascal import Code, Text
from kroz.kinds import Kind
from kroz.objects import TYPE_OF
from kroz.script import MOST_LINES

_SCREEN_MARGIN = 2  # Kroz counts cells from the corner of the screen, outside the fence.
_RATES = {"lavarate": "lava_rate", "evaporate": "evaporation_rate", "treerate": "tree_rate"}
_AMULET_POINTS = 25_000


class Inscriptions:
    """The scripts of one episode."""

    def __init__(self, edition: Edition, code: Code, procedures: dict[str, Code]) -> None:
        self._edition = edition
        self._procedures = procedures
        self._prayer: list[str] = []  # Empty while it is read, in case it calls itself.
        self._prayer = list(self._commands(procedures.get("prayer", [])))
        on_touching = pascal.branches(code, "PF[PX+XWay,PY+YWay]")
        self._artifact = on_touching.get(Kind.ARTIFACT, [])
        tablet = procedures.get("tablet_message") or on_touching.get(Kind.TABLET, [])
        self._tablets = pascal.branches(tablet, "Level")

    def scripts(self, number: int, present: set[Kind]) -> tuple[Script, ...]:
        """The scripts for those objects that a level has."""
        commands = {
            Kind.TABLET: self._commands(self._tablets.get(number, [])),
            Kind.ARTIFACT: self._artifact_commands(number),
            Kind.AMULET: self._amulet_commands(),
            Kind.MESSAGE_TREE: self._commands(self._procedures.get("secret_message", [])),
        }
        # One line too many is enough for the script's parser to refuse it.
        sources = {
            kind: "\n".join(islice(commands[kind], MOST_LINES + 1)) for kind in commands if kind in present
        }
        return tuple(Script(source, kind) for kind, source in sources.items() if source)

    def _amulet_commands(self) -> Iterator[str]:
        yield f"score {_AMULET_POINTS}"
        yield from self._commands(self._procedures.get("got_amulet", []))

    def _artifact_commands(self, number: int) -> Iterator[str]:
        """Before the last level it is an illusion. One test of the level's number tells the two apart."""
        code = self._artifact
        match pascal.after(code, "if Level ="):
            case [int(tested), "then", *rest]:
                own = pascal.statement(rest)
                code = own if tested == number else rest[len(own) :]
        if number < self._edition.levels:
            yield "# An illusion."
            yield from self._commands(code)
        else:
            yield f"score {self._edition.prize}"
            yield from self._commands(code)
            yield "win"

    def _commands(self, code: Code) -> Iterator[str]:
        """Messages and changes to the level, in order. The rest of the code is sound and flashing light."""
        sought = None  # The object that a loop over the grid is looking for.
        for index in range(len(code)):
            match code[index : index + 9]:
                case ["flash", "(", _, ",", _, ",", Text(message), *_] if words := _tidy(message):
                    if sought is not None:  # The loop only drew it.
                        yield f"show {sought}"
                        sought = None
                    yield f"say {words}"
                case ["prayer", *_]:
                    yield from self._prayer
                case ["if", "pf", "[", "x", ",", "y", "]", "=", int(kind)]:
                    sought = _name(kind)
                case ["pf", "[", "x", ",", "y", "]", ":=", int(kind), *_] if sought is not None:
                    yield f"change {sought} {_name(kind)}"
                    sought = None
                case ["pf", "[", "px", ",", "py", "]", ":=", int(kind), *_]:
                    yield f"fire {_name(kind)}"
                case ["pf", "[", int(x), ",", int(y), "]", ":=", int(kind), *_]:
                    yield f"put {_name(kind)} {x - _SCREEN_MARGIN} {y - _SCREEN_MARGIN}"
                case [str(setting), ":=", int(rate), *_] if setting in _RATES:
                    yield f"set {_RATES[setting]} {rate}"


def _tidy(message: str) -> str:
    return " ".join("".join(filter(str.isprintable, message)).split())


def _name(number: int) -> str:
    """An unknown number is left as it is, for the script's parser to refuse."""
    return TYPE_OF[number].name if number in TYPE_OF else str(number)
