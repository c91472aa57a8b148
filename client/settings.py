"""The player's settings: one TOML file that they may edit, in which each feature has a section.

The file is read and rewritten one setting at a time, so a mistake costs only its own line, and comments survive.
"""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, cast, get_origin

import msgspec

from client import storage

VERSION = 1
LARGEST_FILE = 100_000
MOST_LINES = 2000
MOST_DOTS = 500  # In a line, since tomllib's memory grows as the square of a dotted name.
MOST_REPORTS = 10
LONGEST_VALUE = 40  # Lines. Only a list spreads over more than one.
HEADING = re.compile(r"\s*\[\s*([\w.]+)\s*\]\s*(#.*)?$")
MISTYPED_HEADING = re.compile(r"\s*\[+\s*([\w.]+)")
# Listed here because a feature's module, with its Section, is imported only when the feature is used.
SECTIONS = ("general", "duel", "adventure", "lan", "keys")
NEW_FILE = ["# Citadel's settings. Edit them here, or in the game under Options.", f"version = {VERSION}"]


class Section(msgspec.Struct, frozen=True):
    """A feature's settings. Name it here and in SECTIONS, and give each field a default."""

    section: ClassVar[str]


type Share = Annotated[float, msgspec.Meta(ge=0, le=1)]


class General(Section, frozen=True):
    section = "general"
    full_screen: bool = False
    animation_speed: Annotated[float, msgspec.Meta(ge=0.25, le=8)] = 1.0
    reduced_motion: bool = False
    effects_volume: Share = 0.8
    music_volume: Share = 0.5


@dataclass(frozen=True)
class _Entry:
    value: object
    start: int
    end: int


class Settings:
    """`report` is given each mistake in the file, and each failure to save, once."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self.path = storage.home() / "settings.toml"
        self._report = report
        self._reported: set[str] = set()
        self._sections: dict[type[Section], Section] = {}
        self._entries: dict[tuple[str, str], _Entry] = {}
        self._section_ends: dict[str, int] = {}
        self._read()

    def get[S: Section](self, kind: type[S]) -> S:
        if kind not in self._sections:
            fields = msgspec.structs.fields(kind)
            checks = {field.name: _converter(field.type) for field in fields}
            self._sections[kind] = kind(**self.read(kind.section, checks))
        return cast(S, self._sections[kind])

    def change(self, kind: type[Section], **changes: object) -> None:
        """Set some fields, now and in the file."""
        self._sections[kind] = changed = msgspec.structs.replace(self.get(kind), **changes)
        values = msgspec.to_builtins(changed)
        self._read()
        absent = [name for name in values if (kind.section, name) not in self._entries]
        self.write(kind.section, {name: values[name] for name in [*absent, *changes]})

    def read(self, section: str, checks: Mapping[str, Callable[[Any], object]]) -> dict[str, Any]:
        """The values in a section that pass their checks. A check refuses by raising ValueError."""
        values = {}
        for (heading, name), entry in self._entries.items():
            if heading != section:
                continue
            try:
                if name not in checks:
                    raise ValueError(f"[{section}] has no such setting")
                values[name] = checks[name](entry.value)
            except ValueError as error:
                self._mistake(entry.start, f"{name}: {error}")
        return values

    def write(self, section: str, values: Mapping[str, object]) -> None:
        with storage.taking_turns():
            self._write(section, values)

    def _write(self, section: str, values: Mapping[str, object]) -> None:
        self._read()  # The player may have edited the file while the game ran.
        if not self._writable:
            return
        for name, value in values.items():
            line = f"{name} = {json.dumps(value, ensure_ascii=False)}"
            if entry := self._entries.get((section, name)):
                self._lines[entry.start : entry.end] = [line]
            elif section in self._section_ends:
                self._lines.insert(self._section_ends[section], line)
            else:
                self._lines += ["", f"[{section}]", line]
            self._parse(report=False)
        try:
            storage.write_atomically(self.path, "\n".join([*self._lines, ""]).encode())
        except storage.StorageError as error:
            self._tell(str(error))

    def _read(self) -> None:
        self._lines, self._writable = list(NEW_FILE), True
        try:
            if self.path.stat().st_size > LARGEST_FILE:
                self._leave_alone(f"is larger than {LARGEST_FILE // 1000} kB")
            else:
                lines = self.path.read_text(encoding="utf-8-sig").rstrip("\n").split("\n")
                if len(lines) > MOST_LINES:
                    self._leave_alone(f"has more than {MOST_LINES:,} lines")
                else:
                    self._lines = lines
        except FileNotFoundError:
            pass
        except UnicodeDecodeError:
            self._leave_alone("is not saved as UTF-8")
        except OSError as error:
            self._leave_alone(f"cannot be read ({error.strerror})")
        self._parse(report=True)
        version = self._entries.get(("", "version"))
        if version and isinstance(version.value, int) and version.value > VERSION:
            self._leave_alone("comes from a newer Citadel")
            self._entries = {}

    def _parse(self, *, report: bool) -> None:
        self._entries, self._section_ends = {}, {}
        section, start = "", 0
        while start < len(self._lines):
            end = start + 1
            if heading := HEADING.match(self._lines[start]):
                section = heading[1].lower()
                self._section_ends[section] = end
                if report and section.partition(".")[0] not in SECTIONS:
                    self._mistake(start, f"there is no section [{section}], so what is under it is ignored")
            elif heading := MISTYPED_HEADING.match(self._lines[start]):
                section = heading[1].lower()
                if report:
                    self._mistake(start, f"write this heading as [{section}]")
            elif statement := _statement(self._lines[start : start + LONGEST_VALUE]):
                values, length = statement
                end = start + length
                for name, value in values.items():
                    self._entries[section, name.lower()] = _Entry(value, start, end)
                    self._section_ends[section] = end
            elif report:
                self._mistake(start, "write a setting as name = value, with words in double quotes")
            start = end

    def _leave_alone(self, reason: str) -> None:
        self._writable = False
        self._tell(f"{self.path} {reason}, so it is left alone and settings are not saved.")

    def _mistake(self, line: int, cause: str) -> None:
        if len(self._reported) < MOST_REPORTS:
            self._tell(f"{self.path}, line {line + 1}: {cause}. The other lines still count.")

    def _tell(self, message: str) -> None:
        if message not in self._reported:
            self._reported.add(message)
            self._report(message)


def _converter(kind: Any) -> Callable[[Any], object]:
    def convert(value: Any) -> object:
        if isinstance(value, str) and get_origin(kind) is Literal:
            value = value.strip().lower()
        return msgspec.convert(value, kind, strict=False)

    return convert


def _statement(lines: list[str]) -> tuple[dict[str, object], int] | None:
    """The shortest valid TOML that begins these lines, and how many of them it takes."""
    for length in range(1, len(lines) + 1 if "[" in lines[0] else 2):
        if lines[length - 1].count(".") > MOST_DOTS:
            break
        try:
            return tomllib.loads("\n".join(lines[:length])), length
        except ValueError, RecursionError:  # Not only a TOMLDecodeError: int() refuses a very long number.
            continue
    return None
