"""Turns an episode's elements into text: afresh, or by changing as little as possible of an author's file."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from xml.sax.saxutils import escape

from kroz.formats.markup import Element

_STEP = "  "
_WIDEST_TAG = 100
_COMMENT = re.compile(r"<!\[CDATA\[.*?\]\]>|(<!--.*?-->)", re.DOTALL)
_CDATA = re.compile(r"(\s*)<!\[CDATA\[.*\]\]>(\s*)", re.DOTALL)


def spell(element: Element, indent: str = "") -> str:
    """The element in our own layout, from its start tag to its end tag."""
    if element.children:
        inner = indent + _STEP
        inside = "".join(_lead(child, inner) + spell(child, inner) for child in element.children)
        inside += f"\n{indent}"
    elif element.text.endswith("\n"):
        lines = (f"{indent}{_STEP}{line}".rstrip() for line in element.text[:-1].split("\n"))
        block = "\n" + "\n".join(lines) + f"\n{indent}"
        # A grid is always CDATA, so that drawing `<` or `&` in it needs no care and shifts no column.
        inside = _cdata(block) if element.tag == "grid" else escape(block)
    else:
        inside = escape(element.text)
    start = _start_tag(element.tag, element.attributes, indent)
    return f"{start}>{inside}</{element.tag}>" if inside else f"{start}/>"


def respell(source: Element, before: Element, after: Element, indent: str = "") -> str:
    """The text of `source`, changed to say `after`. `before` is what it says now, in the writer's form."""
    if before == after:
        return source.source()
    start, end = source.spelling.start, source.spelling.end
    if source.tag == "grid" and end:
        return _comments(source, indent) + start + _redraw(source, before, after, indent) + end
    if source.tag not in ("episode", "level") or not end:
        return _comments(source, indent) + spell(after, indent)
    if before.attributes != after.attributes:
        start = _start_tag(end[2:-1].strip(), after.attributes, indent) + ">"
    return start + _children(source, before, after, indent) + source.spelling.tail + end


def _children(source: Element, before: Element, after: Element, indent: str) -> str:
    """Children of one tag are revised together, in the places where the author put them."""
    inner = _indent_of(source.children[0]) if source.children else indent + _STEP
    places = [(child.tag, child.spelling.around(child.source())) for child in source.children]
    latest = -1  # Where the previous tag ends. A tag that the source lacks goes after it.
    for tag in dict.fromkeys(child.tag for child in after.children + before.children):
        sources, olds, news = ([c for c in e.children if c.tag == tag] for e in (source, before, after))
        slots = [index for index, (held, _) in enumerate(places) if held == tag]
        if olds != news:
            if not slots:
                slots = [latest + 1]
                places.insert(latest + 1, (tag, ""))
            # The writer merges and sorts the runs of a layer, and drops empty elements.
            aligned = len(olds) == len(sources) and tag not in ("text", "colour")
            pieces = _group(sources, olds if aligned else sources, news, inner)
            for index, slot in enumerate(slots):
                stop = None if slot == slots[-1] else index + 1
                places[slot] = (tag, "".join(pieces[index:stop]))
        latest = max(slots, default=latest)  # A file may leave out what it has no need to say.
    return "".join(text for _, text in places)


def _group(sources: list[Element], olds: list[Element], news: list[Element], indent: str) -> list[str]:
    """The text of each new element. Comments travel with the element below them, and outlive it."""
    origin = _match(olds, news)
    pieces = []
    for index, new in enumerate(news):
        if index in origin:
            source = sources[origin[index]]
            text = respell(source, olds[origin[index]], new, _indent_of(source))
            pieces.append(source.spelling.around(text))
        else:
            pieces.append(_lead(new, indent) + spell(new, indent))
    for index in sorted(set(range(len(sources))).difference(origin.values())):
        if comments := sources[index].spelling.around("").rstrip():
            pieces.insert(index, comments)
    return pieces


def _match(olds: list[Element], news: list[Element]) -> dict[int, int]:
    """Which old element each new one came from: its twin, else its namesake, else its likeness, else any."""
    clues: list[Callable[[Element], Hashable]] = [_whole, _attributes, _contents, lambda _: None]
    origin: dict[int, int] = {}
    for clue in clues:
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for index in sorted(set(range(len(olds))).difference(origin.values())):
            waiting[clue(olds[index])].append(index)
        for index, new in enumerate(news):
            if index not in origin and (candidates := waiting[clue(new)]):
                origin[index] = candidates.popleft()
    return origin


def _whole(element: Element) -> Hashable:
    return element.tag, _attributes(element), _contents(element)


def _attributes(element: Element) -> Hashable:
    return frozenset(element.attributes.items())


def _contents(element: Element) -> Hashable:
    return element.text, tuple(map(_whole, element.children))


def _redraw(source: Element, before: Element, after: Element, indent: str) -> str:
    """The inside of a grid with only its changed rows replaced. The author may have left rows off the end."""
    cdata = _CDATA.fullmatch(source.spelling.tail)
    outside = (cdata[1], cdata[2]) if cdata else ("", "")
    lines = source.text.removeprefix(outside[0]).removesuffix(outside[1]).split("\n")
    places = [index for index, line in enumerate(lines) if line.strip()]
    old_rows, rows = before.text.split("\n"), after.text.split("\n")
    margin = indent + _STEP
    for place, old_row, row in zip(places, old_rows, rows, strict=False):
        margin = lines[place].partition("{")[0]
        if row != old_row:
            lines[place] = margin + row
    last_drawn = max((y for y, row in enumerate(rows) if row.strip("{ }")), default=-1)
    end = places[-1] + 1 if places else 0
    lines[end:end] = [margin + row for row in rows[len(places) : last_drawn + 1]]
    text = "\n".join(lines)
    return outside[0] + (_cdata(text) if "<![CDATA[" in source.spelling.tail else escape(text)) + outside[1]


def _comments(source: Element, indent: str) -> str:
    """The comments inside an element that is being rewritten, to go above it."""
    return "".join(f"{comment}\n{indent}" for comment in _COMMENT.findall(source.spelling.tail) if comment)


def _start_tag(tag: str, attributes: dict[str, str], indent: str) -> str:
    """Up to its closing bracket. A long one takes a line for each attribute."""
    pairs = [f'{name}="{escape(value, {chr(34): "&quot;"})}"' for name, value in attributes.items()]
    line = " ".join([f"<{tag}", *pairs])
    return line if len(line) <= _WIDEST_TAG else f"\n{indent}{_STEP}".join([f"<{tag}", *pairs])


def _cdata(text: str) -> str:
    # Two creation traps and a statue would end the section, so it is ended and begun again between them.
    return "<![CDATA[" + text.replace("]]>", "]]]]><![CDATA[>") + "]]>"


def _lead(element: Element, indent: str) -> str:
    return ("\n\n" if element.tag == "level" else "\n") + indent


def _indent_of(source: Element) -> str:
    lead = source.spelling.lead
    return lead[len(lead.rstrip(" \t")) :]
