"""Just enough Turbo Pascal to find procedures, assignments, calls and the branches of a `case`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

# Strings and comments are scanned together, because level rows hold `(*` and comments hold quote marks.
# Each closing mark is optional, so that a missing one cannot make the scan start over.
_TOKEN = re.compile(
    r"""
    (?P<comment> \{[^}]*\}? | \(\*.*?(?:\*\)|\Z) )
    | '(?P<string> (?:[^'\n]|'')*+ )'?
    | (?P<number> [0-9]{1,9} )
    | (?P<word> [a-z_][a-z_0-9]* | := | \S )
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class Text:
    """A string literal."""

    value: str


type Token = str | int | Text  # Words are in lower case.
Code = Sequence[Token]


def tokens(source: str) -> list[Token]:
    found: list[Token] = []
    for match in _TOKEN.finditer(source):
        if match["string"] is not None:
            found.append(Text(match["string"].replace("''", "'")))
        elif match["number"]:
            found.append(int(match["number"]))
        elif match["word"]:
            found.append(match["word"].lower())
    return found


def procedures(code: Code) -> dict[str, Code]:
    """The statements of each procedure, up to the next heading. A bare declaration is left out."""
    headings = [index for index, token in enumerate(code) if token in ("procedure", "function")]
    bodies: dict[str, Code] = {}
    for start, stop in zip(headings, [*headings[1:], len(code)], strict=False):
        match code[start + 1 : stop]:
            case [str(name), *rest] if "begin" in rest:
                bodies[name] = [token for _, token in _nested(after(rest, "begin"))]
    return bodies


def _nested(code: Code) -> Iterator[tuple[int, Token]]:
    """Each token with its depth in blocks, up to the `end` of the block that `code` starts inside."""
    depth = 0
    for token in code:
        depth += (token in ("begin", "case", "repeat")) - (token in ("end", "until"))
        if depth < 0:
            return
        yield depth, token


def statement(code: Code) -> Code:
    """The statement that `code` starts with, without any `else` part."""
    ends = (
        index for index, (depth, token) in enumerate(_nested(code)) if not depth and token in (";", "else")
    )
    return code[: next(ends, len(code))]


def branches(code: Code, selector: str) -> dict[int, Code]:
    """The statement for each label of the first `case SELECTOR of`."""
    statements: list[list[Token]] = [[]]
    for depth, token in _nested(after(code, f"case {selector} of")):
        if depth == 0 and token == ";":
            statements.append([])
        else:
            statements[-1].append(token)
    found: dict[int, Code] = {}
    for branch in statements:
        if ":" in branch:
            colon = branch.index(":")
            labels = [label for label in branch[:colon] if isinstance(label, int)]
            found |= dict.fromkeys(labels, branch[colon + 1 :])
    return found


def after(code: Code, phrase: str) -> Code:
    """What follows the first occurrence of `phrase`, or nothing."""
    wanted = tokens(phrase)
    for index, token in enumerate(code):
        if token == wanted[0] and code[index : index + len(wanted)] == wanted:
            return code[index + len(wanted) :]
    return []


def strings(code: Code, array: str) -> dict[int, str]:
    """What each `ARRAY[n] := '...' + '...'` assigns."""
    found = {}
    for index, token in enumerate(code):
        if token == array:
            match code[index + 1 : index + 6]:
                case ["[", int(number), "]", ":=", Text()]:
                    found[number] = "".join(_joined(code, index + 5))
    return found


def _joined(code: Code, start: int) -> Iterator[str]:
    for index in range(start, len(code)):
        if isinstance(token := code[index], Text):
            yield token.value
        elif token != "+":
            return


def settings(code: Code) -> dict[str, int]:
    """The constants that `code` assigns, keyed like `lavarate` or `t[3]`. Characters count as their codes."""
    found: dict[str, int] = {}
    for index in range(len(code)):
        match code[index : index + 6]:
            case [str(name), ":=", "true" | "false" as truth, *_]:
                found[name] = truth == "true"
            case [str(name), ":=", int(value), *_] | [str(name), ":=", "#", int(value), *_]:
                found[name] = value
            case [str(name), "[", int(item), "]", ":=", int(value)]:
                found[f"{name}[{item}]"] = value
    return found
