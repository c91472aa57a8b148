"""What every reader of level files shares: its error, its limit on size, and its text encodings."""

import json
import unicodedata
from io import StringIO
from pathlib import Path

LARGEST_FILE = 8 * 2**20
LONGEST_LINE = 4000


class FormatError(ValueError):
    """A file cannot be used. The message says where and why, and is safe to print."""

    def __init__(self, cause: str, *, line: int = 0, level: int = 0, file: str = "") -> None:
        self.cause, self.line, self.level, self.file = cause, line, level, file
        parts = [file, f"level {level}" if level else "", f"line {line}" if line else ""]
        place = ", ".join(part for part in parts if part)
        super().__init__(printable(f"{place}: {cause}" if place else cause))

    def within(self, *, level: int = 0, file: str = "") -> FormatError:
        """The same fault, from a caller that knows more about where it is."""
        return FormatError(self.cause, line=self.line, level=level or self.level, file=file or self.file)


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that they cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    """Something from a file, short enough for a message."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:40]}..."'


def composed(row: str) -> str:
    """One character to a cell, even if the accents were saved apart from their letters.

    A row that is far too long is left for its reader to refuse, since composing can take quadratic time.
    """
    return unicodedata.normalize("NFC", row) if len(row) <= LONGEST_LINE else row


def read_bytes(path: Path) -> bytes:
    """The start of a file: all of it, or just enough for `decode` to refuse it."""
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def encoding_of(data: bytes) -> str:
    return json.detect_encoding(data)


def decode(data: bytes) -> str:
    """Every line ends in LF afterwards."""
    if len(data) > LARGEST_FILE:
        raise FormatError(f"The file is larger than {LARGEST_FILE // 2**20} MB.")
    try:
        return StringIO(data.decode(encoding_of(data)), newline=None).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FormatError("This is not UTF-8 or UTF-16 text. Save the file as UTF-8.", line=line) from error
