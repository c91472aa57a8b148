"""Makes an episode from the Pascal source of one original game."""

import re
from collections.abc import Mapping
from dataclasses import replace

from kroz.episode import Episode, Level
from kroz.formats.census import census
from kroz.formats.drawing import KROZ_KINDS, split_layers
from kroz.formats.files import FormatError
from kroz.formats.originals import pascal
from kroz.formats.originals.editions import Edition
from kroz.formats.originals.inscriptions import Inscriptions
from kroz.formats.originals.repairs import REPAIRS
from kroz.formats.originals.titles import title
from kroz.grid import HEIGHT, WIDTH
from kroz.kinds import Kind
from kroz.objects import TYPE_OF

_HIDES = {
    "hidegems": "gem",
    "hidestairs": "stairs",
    "hiderock": "boulder",
    "hidemblock": "moving_wall",
    "hidetrap": "teleport_trap",
    "hidecreate": "creation_trap",
    "hideopenwall": "open_spell_1 open_spell_2 open_spell_3",
}
_SWITCHES = {
    "hidelevel": "hide_level",
    "gravon": "gravity",
    "sideways": "sideways",
    "magicewalls": "blinking_walls",
}
_AMOUNTS = {
    "gravrate": "gravity_rate",
    "lavarate": "lava_rate",
    "treerate": "tree_rate",
    "evaporate": "evaporation_rate",
    "t[1]": "delay_slow",
    "t[2]": "delay_medium",
    "t[3]": "delay_fast",
    "t[8]": "delay_wall",
}
_MONSTERS = {"slow": "red", "medium": "green", "fast": "blue"}
_BLANK_GLYPH = 255

# Kroz stores a byte that it does not know as the object of that number.
_RAW_BYTES = {number: TYPE_OF[number].char for number in range(ord(" "))}


def convert(edition: Edition, source: str) -> tuple[Episode, list[str]]:
    """The episode, and a note of each repair that did not fit this copy. Raises FormatError."""
    code = pascal.tokens(source)
    procedures, count_rows = pascal.procedures(code), pascal.strings(code, "df")
    inscriptions = Inscriptions(edition, code, procedures)
    levels: list[Level] = []
    notes = []
    for number in range(1, edition.levels + 1):
        level = _level(edition, number, procedures.get(f"level{number}"), count_rows.get(number))
        objects = census(level)
        level = replace(
            level,
            title=title(edition.name, number, level, objects, {earlier.title for earlier in levels}),
            scripts=inscriptions.scripts(number, set(objects)),
        )
        if repair := REPAIRS.get((edition.name, number)):
            if mended := repair.applied(level):
                level = mended
            else:
                notes.append(f"Level {number} differs from the 2009 release, so it was not repaired.")
        levels.append(level)
    description = "Imported from Apogee's source release, which is under the GNU GPL, version 2 or later."
    episode = Episode(
        edition.title, tuple(levels), "Scott Miller", description, edition.inventory, edition.features
    )
    return episode, notes


def _level(edition: Edition, number: int, procedure: pascal.Code | None, count_row: str | None) -> Level:
    if procedure is not None:
        level = _drawn(edition, number, pascal.strings(procedure, "fp"))
    elif count_row is not None and "*" not in count_row:  # Asterisks stand in for a level that is drawn.
        level = Level(counts=_counts(count_row, edition.count_columns))
    else:
        raise FormatError("The source has neither a grid nor counts for this level.", level=number)
    features = _features({**pascal.settings(procedure or []), **edition.settings.get(number, {})})
    if procedure and "makefloor" in procedure:
        features["floor_pattern"] = "dots"
    return replace(level, features={**features, **edition.looks.get(number, {})})


def _drawn(edition: Edition, number: int, rows: dict[int, str]) -> Level:
    if missing := [y for y in range(1, HEIGHT + 1) if y not in rows]:
        raise FormatError(f"The source lacks row {missing[0]} of the grid.", level=number)
    known = {kind for kind in KROZ_KINDS if kind <= edition.last_kind} | {Kind.PLAYER}
    return split_layers((rows[y][:WIDTH].translate(_RAW_BYTES) for y in range(1, HEIGHT + 1)), known)


def _counts(row: str, columns: int) -> dict[Kind, int]:
    """Three characters for each object, by number. Pascal reads a misaligned field as 0, and so do we."""
    fields = {Kind(column + 1): row[3 * column : 3 * column + 3] for column in range(columns)}
    counts = {kind: int(field) for kind, field in fields.items() if re.fullmatch(" *[0-9]+", field)}
    return {kind: count for kind, count in counts.items() if count and kind is not Kind.PLAYER}


def _features(settings: Mapping[str, int]) -> dict[str, str]:
    in_force = {name: value for name, value in settings.items() if value}
    if "lavaflow" not in in_force:
        in_force.pop("lavarate", None)
    unseen = [monster for name, monster in _MONSTERS.items() if in_force.get(name) == _BLANK_GLYPH]
    features = {
        **{feature: "on" for name, feature in _SWITCHES.items() if name in in_force},
        **{feature: str(in_force[name]) for name, feature in _AMOUNTS.items() if name in in_force},
        "hide": " ".join(kinds for name, kinds in _HIDES.items() if name in in_force),
        "appearance": " ".join(f"{monster}=floor" for monster in unseen),
    }
    return {name: value for name, value in features.items() if value}
