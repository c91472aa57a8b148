"""XML as a tree that remembers how its author spelled each element."""

import re
from dataclasses import dataclass, field
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from kroz.formats.files import FormatError

DEEPEST = 4
MOST_ELEMENTS = 40_000
# These are counted before parsing, because each costs far more time to read than a plain character does.
MOST_LINES = 200_000
MOST_MARKS = 400_000  # Of `<`, `&` and quote marks: every tag, comment, reference and attribute has some.

_TAG = re.compile(rb"""<(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")
_TRAIL = re.compile(rb"(?:[ \t]|<!--[^\n]*?-->)*+(?=\n)")


@dataclass
class Spelling:
    """The source text of an element, in pieces that join up to the whole file."""

    lead: str = ""  # Space and comments before the start tag.
    start: str = ""
    tail: str = ""  # From the last child, or from the start tag if there is none, up to the end tag.
    end: str = ""  # Empty for `<tag/>`.
    trail: str = ""  # Space and comments that finish the end tag's line.

    def around(self, element: str) -> str:
        return self.lead + element + self.trail


@dataclass
class Element:
    """Tag and attribute names are in lower case. Two elements are equal if they say the same thing."""

    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list[Element] = field(default_factory=list)
    text: str = ""
    line: int = field(default=0, compare=False)
    text_line: int = field(default=0, compare=False)
    spelling: Spelling = field(default_factory=Spelling, compare=False, repr=False)

    def fault(self, cause: str) -> FormatError:
        return FormatError(cause, line=self.line)

    def source(self) -> str:
        """The element as it stands in the file, from its start tag to its end tag."""
        inside = "".join(child.spelling.around(child.source()) for child in self.children)
        return self.spelling.start + inside + self.spelling.tail + self.spelling.end


def parse(text: str) -> tuple[Element, str]:
    """The root element, and whatever follows it.

    A DOCTYPE is refused, and with it every kind of entity.
    """
    if text.count("\n") > MOST_LINES:
        raise FormatError(f"The file has more than {MOST_LINES:,} lines.")
    if sum(map(text.count, "<&\"'")) > MOST_MARKS:
        raise FormatError(f"The file has more than {MOST_MARKS:,} of <, & and quote marks.")
    builder = _Builder(text.encode())
    try:
        return builder.build()
    except DefusedXmlException as error:
        raise builder.fault(
            "A DOCTYPE, with its entities and external references, is not allowed."
        ) from error
    except ParseError as error:
        line, column = error.position
        cause = f"The XML is broken at column {column + 1}: {ErrorString(error.code)}."
        raise builder.fault(cause, line) from error


class _Builder:
    """The parser's target. It cuts the file at each tag, since no library tree keeps the source text."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._cut = 0
        self._document = Element("")
        self._open: list[tuple[Element, list[str]]] = [(self._document, [])]
        self._elements = 0
        self._levels = 0
        # The text is already decoded, so the encoding that the file declares no longer applies.
        self._parser = DefusedXMLParser(target=self, encoding="utf-8", forbid_dtd=True)
        self._expat = self._parser.parser

    def build(self) -> tuple[Element, str]:
        self._parser.feed(self._data)
        self._parser.close()
        return self._document.children[0], self._take(len(self._data))

    def fault(self, cause: str, line: int = 0) -> FormatError:
        level = 0
        if any(element.tag == "level" for element, _ in self._open):
            level = self._levels
        elif b"<level" in self._data[self._cut : self._expat.CurrentByteIndex].lower():
            level = self._levels + 1  # The fault is in its start tag.
        return FormatError(cause, line=line or self._expat.CurrentLineNumber, level=level)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        element = Element(tag.lower(), {name.lower(): value for name, value in attributes.items()})
        self._elements += 1
        if len(self._open) > DEEPEST:
            raise self.fault(f"Elements are nested more than {DEEPEST} deep. Is an end tag missing?")
        if self._elements > MOST_ELEMENTS:
            raise self.fault(f"The file has more than {MOST_ELEMENTS:,} elements.")
        if element.tag == "level" and len(self._open) == 2:
            self._levels += 1
        self._open[-1][0].children.append(element)
        self._open.append((element, []))
        if len(element.attributes) < len(attributes):
            raise self.fault("An attribute is given twice.")
        element.spelling.lead = self._take(self._expat.CurrentByteIndex)
        element.spelling.start = self._take_tag()
        element.line = self._expat.CurrentLineNumber
        element.text_line = element.line + element.spelling.start.count("\n")

    def data(self, text: str) -> None:
        self._open[-1][1].append(text)

    def comment(self, text: str) -> None:
        self.data("\n" * text.count("\n"))  # So that the lines after it keep their numbers.

    def end(self, tag: str) -> None:
        element, pieces = self._open.pop()
        element.text = "".join(pieces)
        if not element.spelling.start.endswith("/>"):
            element.spelling.tail = self._take(self._expat.CurrentByteIndex)
            element.spelling.end = self._take_tag()
        if len(self._open) > 1 and (trail := _TRAIL.match(self._data, self._cut)):
            element.spelling.trail = self._take(trail.end())

    def _take(self, end: int) -> str:
        piece, self._cut = self._data[self._cut : end], end
        return piece.decode()

    def _take_tag(self) -> str:
        tag = _TAG.match(self._data, self._cut)
        assert tag, "the parser has just accepted this tag"
        return self._take(tag.end())
