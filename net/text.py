"""Words that people type: names, chat, and the codes that name a match."""

import secrets
import unicodedata

LONGEST_NAME = 24
LONGEST_LINE = 300
LONGEST_CODE = 32
LONGEST_PASSWORD = 128

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No vowels, so no words, and no I or O to take for a digit.
CODE_LENGTH = 5

_CONTROLS = {"Cc", "Cf", "Cs"}
_JOINERS = "\u200c\u200d"  # Invisible, but Persian and emoji are spelled with them.


def plain(text: str) -> str:
    """One line, with nothing in it that a terminal or a label would obey rather than show."""
    shown = (c for c in text if c.isspace() or c in _JOINERS or unicodedata.category(c) not in _CONTROLS)
    return " ".join("".join(shown).split())


def tidy_code(typed: str) -> str:
    """Case, spaces and dashes do not count in a code."""
    return plain(unicodedata.normalize("NFKC", typed)).upper().replace(" ", "").replace("-", "")


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_token() -> str:
    """A player's secret claim to a seat. The client draws it, so losing the server's answer loses nothing."""
    return secrets.token_hex(16)
