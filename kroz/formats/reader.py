"""Reads an episode file. docs/episode-format.md describes the schema."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from kroz.episode import (
    MOST_HELD,
    SCRIPTED,
    Episode,
    FieldEffect,
    FieldType,
    Inventory,
    Item,
    Level,
    Script,
    layer,
)
from kroz.features import read_feature
from kroz.formats.files import LONGEST_LINE, FormatError, composed, decode, quoted
from kroz.formats.markup import Element, parse
from kroz.grid import HEIGHT, WIDTH
from kroz.kinds import Kind
from kroz.objects import BY_CHAR, TYPE_OF, kind_named
from kroz.script import parse_script
from kroz.words import LineError, read_choice, read_number, read_rect

VERSION = 1
MOST_LEVELS = 2000
MOST_PARTS = 500  # Elements in one level.
LONGEST_NAME = 120
MOST_COUNTED = 99_999

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_SPACE = " \t\n"


@dataclass(frozen=True)
class Document:
    """An episode, with the file that it came from. Hand it to the writer to keep the author's layout."""

    episode: Episode
    data: bytes
    root: Element
    epilogue: str


def read_episode(data: bytes) -> Episode:
    return read_document(data).episode


def read_document(data: bytes) -> Document:
    """Raises FormatError, with level, line and cause, at the first fault."""
    text = decode(data)
    if not text.strip():
        raise FormatError("The file is empty.")
    root, epilogue = parse(text)
    return Document(_episode(root), data, root, epilogue)


def _episode(root: Element) -> Episode:
    if root.tag != "episode":
        raise root.fault(f"This is not a Citadel episode: it starts with {quoted(root.tag)}, not <episode>.")
    if (version := _number(root, "version", 1, 10**6)) > VERSION:
        raise root.fault(
            f"This episode has format {version}, and this Citadel reads up to {VERSION}. Upgrade to open it."
        )
    _expect(root, ["version", "title", "author"], ["description", "inventory", "features", "tape"], ["level"])
    elements = _all(root, "level")
    if not 1 <= len(elements) <= MOST_LEVELS:
        raise root.fault(f"An episode has 1 to {MOST_LEVELS:,} levels, and this has {len(elements):,}.")
    levels = []
    for number, element in enumerate(elements, 1):
        try:
            levels.append(_level(element))
        except FormatError as error:
            raise error.within(level=number) from None
    return Episode(
        title=_name(root, "title"),
        levels=tuple(levels),
        author=_name(root, "author"),
        description=_prose(_only(root, "description")),
        inventory=_inventory(_only(root, "inventory")),
        features=_features(_only(root, "features")),
        tape=_prose(_only(root, "tape")),
    )


def _level(element: Element) -> Level:
    if len(element.children) > MOST_PARTS:
        raise element.fault(f"A level holds at most {MOST_PARTS} elements.")
    _expect(
        element,
        ["title"],
        ["features", "grid", "counts", "plan", "tape"],
        ["text", "colour", "field", "script"],
    )
    return Level(
        title=_name(element, "title"),
        main=_grid(_only(element, "grid")) if _all(element, "grid") else (),
        text=_overlay(_all(element, "text")),
        colour=tuple(row.lower() for row in _overlay(_all(element, "colour"), " 0123456789abcdefABCDEF")),
        counts=_counts(_only(element, "counts")),
        features=_features(_only(element, "features")),
        fields=tuple(map(_field, _all(element, "field"))),
        scripts=_scripts(_all(element, "script")),
        plan=_prose(_only(element, "plan")),
        tape=_prose(_only(element, "tape")),
    )


def _grid(element: Element) -> tuple[str, ...]:
    _expect(element, text=True)
    rows: list[str] = []
    for line, text in enumerate(element.text.split("\n"), element.text_line):
        if not (text := text.strip(_SPACE)):
            continue
        row = composed(text[1:].removesuffix("}").rstrip(" "))
        if not text.startswith("{"):
            raise FormatError("Each row of a grid starts with {.", line=line)
        if len(row) > WIDTH:
            raise FormatError(f"This row has {len(row)} cells, and the most is {WIDTH}.", line=line)
        if len(rows) == HEIGHT:
            raise FormatError(f"The grid has more than {HEIGHT} rows.", line=line)
        if strangers := set(row).difference(BY_CHAR):
            x = min(map(row.index, strangers))
            raise FormatError(f"{quoted(row[x])} at ({x}, {len(rows)}) is not an object.", line=line)
        rows.append(row)
    return layer(rows)


def _overlay(runs: list[Element], alphabet: str = "") -> tuple[str, ...]:
    """The text or colour layer, from runs of characters that each start at a cell."""
    rows = [[" "] * WIDTH for _ in range(HEIGHT if runs else 0)]
    for run in runs:
        _expect(run, ["x", "y"], text=True)
        (x, y), text = _cell(run), composed(run.text.strip(_SPACE))
        if "\n" in text or "\t" in text:
            raise run.fault(f"A <{run.tag}> is one line with no tabs. Give each row an element of its own.")
        if x + len(text) > WIDTH:
            raise run.fault(f"{quoted(text)} runs off the right edge of the level.")
        for column, char in enumerate(text, x):
            if alphabet and char not in alphabet:
                raise run.fault(f"{quoted(char)} is not a colour: use a hex digit.")
            if char != " ":
                rows[y][column] = char
    lines = tuple(map("".join, rows))
    return lines if "".join(lines).strip(" ") else ()


def _inventory(element: Element) -> Inventory:
    _expect(element, list(Item))
    return Inventory(**{name: _number(element, name, 0, MOST_HELD) for name in element.attributes})


def _features(element: Element) -> dict[str, str]:
    _expect(element, element.attributes)
    features = {name: _attribute(element, name) for name in element.attributes}
    with _blaming(element):
        for name, value in features.items():
            read_feature(name, value)
    return features


def _counts(element: Element) -> dict[Kind, int]:
    _expect(element, element.attributes)
    counts = {}
    for name in element.attributes:
        with _blaming(element):
            kind = kind_named(name)
        if not TYPE_OF[kind].countable:
            raise element.fault(f"{name} cannot be scattered. Draw it in a grid.")
        if kind in counts:
            raise element.fault(f"{name} is counted twice.")
        counts[kind] = _number(element, name, 0, MOST_COUNTED)
    return counts


def _field(element: Element) -> FieldEffect:
    with _blaming(element):
        kind = FieldType(read_choice(_attribute(element, "type"), list(FieldType)))
        rect = read_rect(_attribute(element, "area").replace(",", " ").split())
    _expect(element, ["type", "area"], text=kind is FieldType.SCRIPT)
    return FieldEffect(kind, rect, _commands(element))


def _scripts(elements: list[Element]) -> tuple[Script, ...]:
    scripts: dict[object, Script] = {}
    for element in elements:
        script = _script(element)
        if scripts.setdefault((script.kind, script.at), script) is not script:
            raise element.fault(f"An earlier script is for the same {TYPE_OF[script.kind].name}.")
    return tuple(scripts.values())


def _script(element: Element) -> Script:
    _expect(element, ["for", "x", "y", "footnote"], text=True)
    with _blaming(element):
        kind = kind_named(
            read_choice(_attribute(element, "for", "tablet"), [TYPE_OF[k].name for k in SCRIPTED])
        )
        footnote = read_choice(_attribute(element, "footnote", "no"), ["yes", "no"]) == "yes"
    at = _cell(element) if element.attributes.keys() & {"x", "y"} else None
    return Script(_commands(element), kind, at, footnote)


def _commands(element: Element) -> str:
    source = _lines(element)
    try:
        parse_script(element.text)
    except LineError as error:
        raise FormatError(
            f"In this script, {error.cause}.", line=element.text_line + error.line - 1
        ) from None
    return source


def _prose(element: Element) -> str:
    _expect(element, text=True)
    return _lines(element)


def _lines(element: Element) -> str:
    """An element's text without its indentation."""
    lines = [line.strip() for line in element.text.split("\n")]
    for number, line in enumerate(lines, element.text_line):
        if len(line) > LONGEST_LINE:
            raise FormatError(f"This line is longer than {LONGEST_LINE:,} characters.", line=number)
    return "\n".join(lines).strip()


def _all(parent: Element, tag: str) -> list[Element]:
    return [child for child in parent.children if child.tag == tag]


def _only(parent: Element, tag: str) -> Element:
    """A missing element reads as an empty one."""
    return next(iter(_all(parent, tag)), Element(tag))


def _expect(
    element: Element,
    attributes: Collection[str] = (),
    once: Collection[str] = (),
    repeated: Collection[str] = (),
    *,
    text: bool = False,
) -> None:
    """Refuse whatever else the element holds, so that a slip of the pen is never silently ignored."""
    for name in element.attributes:
        if name not in attributes:
            takes = ", ".join(attributes) or "none"
            raise element.fault(f"<{element.tag}> has no attribute {quoted(name)}. It takes {takes}.")
    seen: Counter[str] = Counter()
    for child in element.children:
        seen[child.tag] += 1
        if child.tag not in once and child.tag not in repeated:
            holds = ", ".join([*once, *repeated]) or "no elements"
            raise child.fault(f"{quoted(child.tag)} does not belong in <{element.tag}>, which holds {holds}.")
        if child.tag in once and seen[child.tag] > 1:
            raise child.fault(f"<{element.tag}> has more than one <{child.tag}>.")
    if not text and element.text.strip():
        raise element.fault(f"<{element.tag}> has stray text: {quoted(element.text.strip())}.")
    if control := _CONTROL.search(element.text):
        line = element.text_line + element.text.count("\n", 0, control.start())
        raise FormatError(f"The control character {quoted(control[0])} is not allowed.", line=line)


def _attribute(element: Element, name: str, default: str | None = None) -> str:
    value = element.attributes.get(name, default)
    if value is None:
        raise element.fault(f"<{element.tag}> needs the attribute {name}.")
    if len(value) > LONGEST_LINE:
        raise element.fault(f"{quoted(name)} is longer than {LONGEST_LINE:,} characters.")
    if _CONTROL.search(value):
        raise element.fault(f"{quoted(name)} holds a control character.")
    return " ".join(value.split())


def _name(element: Element, attribute: str) -> str:
    name = _attribute(element, attribute, "")
    if len(name) > LONGEST_NAME:
        raise element.fault(f"The {attribute} is longer than {LONGEST_NAME} characters.")
    return name


def _cell(element: Element) -> tuple[int, int]:
    return _number(element, "x", 0, WIDTH - 1), _number(element, "y", 0, HEIGHT - 1)


def _number(element: Element, name: str, least: int, most: int) -> int:
    word = _attribute(element, name)
    with _blaming(element, f"{name}: "):
        return read_number(word, least, most)


@contextmanager
def _blaming(element: Element, prefix: str = "") -> Iterator[None]:
    """Give a faulty value the line of its element."""
    try:
        yield
    except FormatError:
        raise
    except ValueError as error:
        raise element.fault(f"In <{element.tag}>, {prefix}{error}.") from None
