"""A finished match as text that people can read, edit and pass on. docs/records.md gives the format.

The compiled rules are imported only to read the moves, so that a list of records appears at once.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from citadel.boards import Board
from citadel.moves import Record, RuleError, quoted
from citadel.notation import Setup, board_named, read_number, read_position, write_position
from citadel.outcomes import Outcome, Reason
from citadel.pieces import Side
lazy from citadel.position import Position
lazy from citadel.view import View

type Story = View  # As a field's own type, View would be imported at once, and Numba with it.
type Line = tuple[int, str]  # Its number in the file, and its words.

HEADING, VERSION = "citadel match", 1
LARGEST_RECORD = 64 * 1024  # Bytes. The longest match takes about 4,000.
LONGEST_NAME = 80
HIGHEST_LEVEL = 99

_SIDES = {side.name.lower(): side for side in Side}
_REQUIRED = ("date", "good", "evil", "board", "assisted", "result")
_OPTIONAL = ("good level", "evil level", "seat", "start")
_VERDICTS = (Reason.RESIGNATION, Reason.AGREEMENT, Reason.TIME)


class RecordError(ValueError):
    """The message is safe to print, and names the line where there is one."""


@dataclass(frozen=True)
class Contestant:
    name: str
    level: int | None = None  # Of the computer.


@dataclass(frozen=True)
class Summary:
    """What a record says before its moves."""

    date: datetime  # Local time.
    players: tuple[Contestant, Contestant]  # By side.
    seat: Side | None  # The side played by whoever kept the record, if they played just one.
    board: Board
    assisted: bool
    outcome: Outcome


@dataclass(frozen=True)
class MatchRecord:
    summary: Summary
    story: Story  # Evil's view, which hides nothing.


def write_record(record: MatchRecord) -> bytes:
    summary, story = record.summary, record.story
    fields: dict[str, object] = {"date": summary.date.isoformat(" ", "seconds")}
    for side, player in zip(_SIDES, summary.players, strict=True):
        fields |= {side: _name(player.name)[:LONGEST_NAME], f"{side} level": player.level}
    fields |= {
        "seat": None if summary.seat is None else summary.seat.name.lower(),
        "board": summary.board.name,
        "start": None if story.start.setup == Setup.opening(summary.board) else story.start,
        "assisted": "yes" if summary.assisted else "no",
        "result": summary.outcome,
    }
    lines = [f"{key}: {value}" for key, value in fields.items() if value is not None]
    moves = [
        f"{number:3}. " + " ".join(f"{turn.record!s:16}" for turn in turns)
        for number, turns in groupby(story.turns, lambda turn: turn.before.turn)
    ]
    return "".join(f"{line.rstrip()}\n" for line in [f"{HEADING} {VERSION}", *lines, "", *moves]).encode()


def read_summary(data: bytes) -> Summary:
    """Quick, since it does not look at the moves."""
    return _summary(_split(data)[0])


def read_record(data: bytes) -> MatchRecord:
    """Every move is played through the rules, and must lead to the stated result."""
    fields, moves = _split(data)
    summary = _summary(fields)
    start = _field(fields, "start", lambda text: Position.parse(_start(text, summary.board)))
    story = View.of(Side.EVIL, start or Position.start(summary.board))
    for number, text in moves:
        with _blaming(number):
            for word in re.sub(r"^[0-9]+\s*\.", "", text).split():
                record = Record.parse(_in_notations_case(word), summary.board)
                if record.move.text == "set-?":
                    raise RuleError("a record must say where the Wall was set")
                story = story.after(record)
    with _blaming(fields["result"][0]):
        return MatchRecord(summary, _concluded(story, summary.outcome))


@contextmanager
def _blaming(number: int) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise RecordError(f"line {number}: {error}") from None


def _lines(data: bytes) -> list[Line]:
    if len(data) > LARGEST_RECORD:
        raise RecordError(f"a record is at most {LARGEST_RECORD // 1024} KB")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise RecordError(f"line {number}: this is not UTF-8 text, so save it as UTF-8") from None
    lines = enumerate(map(str.strip, text.splitlines()), 1)
    return [(number, line) for number, line in lines if line and not line.startswith("#")]


def _split(data: bytes) -> tuple[dict[str, Line], list[Line]]:
    """The fields by name, and the lines of moves."""
    (number, heading), *lines = _lines(data) or [(1, "")]
    with _blaming(number):
        name, _, version = _folded(heading).rpartition(" ")
        if name != HEADING:
            raise RuleError(f"this is not a match record, which begins with '{HEADING} {VERSION}'")
        if read_number(version, "the version", 1, 999) > VERSION:
            raise RuleError(f"this record has format {version}, from a newer Citadel: upgrade to open it")
    fields: dict[str, Line] = {}
    for number, line in lines:
        label, colon, value = line.partition(":")
        if not colon:
            break
        key = _folded(label)
        if key in fields:
            raise RecordError(f"line {number}: '{key}' was already given on line {fields[key][0]}")
        if key not in _REQUIRED + _OPTIONAL:
            raise RecordError(f"line {number}: a record has no field {quoted(label)}")
        fields[key] = number, value.strip()
    if missing := [key for key in _REQUIRED if key not in fields]:
        raise RecordError(f"line {number}: the fields end here, without '{missing[0]}:'")
    return fields, lines[len(fields) :]


def _field[T](fields: Mapping[str, Line], key: str, read: Callable[[str], T]) -> T | None:
    return _required(fields, key, read) if key in fields else None


def _required[T](fields: Mapping[str, Line], key: str, read: Callable[[str], T]) -> T:
    number, text = fields[key]
    with _blaming(number):
        return read(text)


def _summary(fields: Mapping[str, Line]) -> Summary:
    def contestant(side: str) -> Contestant:
        level = _field(fields, f"{side} level", lambda text: read_number(text, "a level", 1, HIGHEST_LEVEL))
        return Contestant(_required(fields, side, _short_name), level)

    return Summary(
        _required(fields, "date", _date),
        (contestant("good"), contestant("evil")),
        _field(fields, "seat", lambda text: _one_of(text, "the seat", _SIDES)),
        _required(fields, "board", lambda text: board_named(text.lower())),
        _required(fields, "assisted", lambda text: _one_of(text, "assisted", {"yes": True, "no": False})),
        _required(fields, "result", _outcome),
    )


def _folded(text: str) -> str:
    return " ".join(text.lower().split())


def _one_of[T](text: str, what: str, meanings: Mapping[str, T]) -> T:
    if text.lower() not in meanings:
        raise RuleError(f"{what} is one of {', '.join(meanings)}, not {quoted(text)}")
    return meanings[text.lower()]


def _name(text: str) -> str:
    """On one line, and with nothing that could steer a terminal."""
    line = " ".join(text.split())
    return "".join("\ufffd" if unicodedata.category(char) in ("Cc", "Cs") else char for char in line)


def _short_name(text: str) -> str:
    if len(name := _name(text)) > LONGEST_NAME:
        raise RuleError(f"a name has at most {LONGEST_NAME} characters")
    return name


def _date(text: str) -> datetime:
    try:
        return datetime.fromisoformat(" ".join(text.upper().split())).replace(tzinfo=None, microsecond=0)
    except ValueError:
        raise RuleError(f"a date is written like 2030-12-31 21:45, not {quoted(text)}") from None


def _outcome(text: str) -> Outcome:
    parts = re.fullmatch(r"(\S+)\s+(\S+)\s+([-+]?[0-9]{1,5})", text)
    if not parts:
        raise RuleError(f"a result is written like 'good doors 120', not {quoted(text)}")
    winners: dict[str, Side | None] = {**_SIDES, "draw": None}
    winner = _one_of(parts[1], "the winner", winners)
    reason = _one_of(parts[2], "the reason", {reason.value: reason for reason in Reason})
    if reason not in (Reason.LIMIT, Reason.STALL) and (winner is None) != (reason is Reason.AGREEMENT):
        raise RuleError(f"'{reason.value}' cannot give {'a draw' if winner is None else 'a winner'}")
    return Outcome(winner, reason, int(parts[3]))


def _in_notations_case(word: str) -> str:
    """Capitals are for the piece that enters, and for the heading of a bolt."""
    return re.sub(r"^[a-z](?=@)|\*[a-z]+", lambda letters: letters[0].upper(), word.lower())


def _start(text: str, board: Board) -> str:
    """As the notation spells it."""
    parts = text.lower().split()
    # Capitals are for pieces: those on the board, and then those in reserve and safe.
    parts[4:5] = [",".join(map(str.capitalize, part.split(","))) for part in parts[4:5]]
    parts[5:7] = map(str.upper, parts[5:7])
    start = read_position(" ".join(parts))
    if start.board is not board:
        raise RuleError(f"the start is in the {start.board.title}, but the board is the {board.title}")
    return write_position(start)


def _concluded(story: View, stated: Outcome) -> View:
    if not story.outcome and stated.reason in _VERDICTS:
        story = story.with_verdict(Outcome(stated.winner, stated.reason, story.position.lead))
    if not story.outcome:
        raise RuleError(f"the result is '{stated}', but the moves stop before the match is over")
    if story.outcome != stated:
        raise RuleError(f"the result is '{stated}', but the moves lead to '{story.outcome}'")
    return story
