"""Tapes: how a game began and every action since, with check values so that a replay fails near its cause.

    citadel tape 1
    episode The Long Stair
    seed 7
    level 3
    score 1250
    inventory gems 20 whips 10 teleports 0 keys 0 power 2
    play 66663w3355t88 5c0ffee1

Each `play` line holds actions, and the check value of the game after the last of them.
"""

from typing import Any

from msgspec import Struct

from kroz.actions import Action
from kroz.episode import Inventory, read_inventory, write_inventory
from kroz.game import Entry
from kroz.grid import xy
from kroz.rules.state import MOST_SCORE, MOST_SEED
from kroz.words import LineError, at_line, numbered_lines, read_cell, read_number

VERSION = 1
HEADING = "citadel tape"
LONGEST_TAPE = 8_000_000  # Characters: well over a week of play.

_ACTIONS = frozenset(Action)


class TapeError(ValueError):
    """A tape cannot be read, or does not replay as it was recorded."""


class Stretch(Struct, frozen=True):
    actions: str
    check: int


class Tape(Struct, frozen=True):
    episode: str  # Its title, to find it by. The check values tell whether it is really the same.
    seed: int
    entry: Entry
    stretches: tuple[Stretch, ...] = ()

    @property
    def actions(self) -> str:
        return "".join(stretch.actions for stretch in self.stretches)


def write_tape(tape: Tape) -> str:
    entry = tape.entry
    lines = [
        f"{HEADING} {VERSION}",
        " ".join(["episode", *tape.episode.split()]),
        f"seed {tape.seed}",
        f"level {entry.number}",
        f"score {entry.score}",
        f"inventory {write_inventory(entry.inventory)}",
    ]
    if entry.cell is not None:
        lines.append("cell {} {}".format(*xy(entry.cell)))
    if entry.restore_cost != Entry(1, entry.inventory).restore_cost:
        lines.append(f"restore_cost {entry.restore_cost}")
    if entry.cheated:
        lines.append("cheated")
    lines += [f"play {stretch.actions} {stretch.check:08x}" for stretch in tape.stretches]
    return "\n".join(lines) + "\n"


def read_tape(text: str) -> Tape:
    """Raises TapeError, which names the line."""
    if len(text) > LONGEST_TAPE:
        raise TapeError(f"A tape has at most {LONGEST_TAPE:,} characters.")
    lines = numbered_lines(text)
    _check_heading(next(lines, (1, ""))[1])
    header: dict[str, Any] = {}
    stretches = []
    try:
        for number, line in lines:
            with at_line(number):
                name, *words = line.split()
                if name.lower() == "play":
                    stretches.append(_read_stretch(words))
                else:
                    header.update(_read_header(name.lower(), words))
    except LineError as error:
        raise TapeError(f"The tape is faulty at {error}.") from None
    for name, key in (("seed", "seed"), ("level", "number"), ("inventory", "inventory")):
        if key not in header:
            raise TapeError(f"The tape has no {name} line.")
    return Tape(header.pop("episode", ""), header.pop("seed"), Entry(**header), tuple(stretches))


def _check_heading(line: str) -> None:
    heading, _, version = " ".join(line.lower().split()).rpartition(" ")
    if heading != HEADING:
        raise TapeError(f"This is not a tape: it should begin with '{HEADING} {VERSION}'.")
    if version != str(VERSION):
        raise TapeError(f"The tape has format {version}, and this release reads {VERSION}.")


def _read_header(name: str, words: list[str]) -> dict[str, Any]:
    match name, words:
        case "episode", _:
            return {"episode": " ".join(words)}
        case "seed", [seed]:
            return {"seed": read_number(seed, -MOST_SEED, MOST_SEED)}
        case "level", [number]:
            return {"number": read_number(number, 1, 1_000_000)}
        case "score", [score]:
            return {"score": read_number(score, -MOST_SCORE, MOST_SCORE)}
        case "inventory", _:
            return {"inventory": read_inventory(words, Inventory())}
        case "cell", [x, y]:
            return {"cell": read_cell(x, y)}
        case "restore_cost", [cost]:
            return {"restore_cost": read_number(cost, 0, MOST_SCORE)}
        case "cheated", []:
            return {"cheated": True}
    raise ValueError(f"{name!r} with {len(words)} values is no part of a tape")


def _read_stretch(words: list[str]) -> Stretch:
    if len(words) != 2:
        raise ValueError("write it as: play ACTIONS CHECK")
    actions, check = words[0].lower(), words[1]
    if strange := set(actions) - _ACTIONS:
        raise ValueError(f"{min(strange)!r} is not an action")
    try:
        return Stretch(actions, int(check, 16))
    except ValueError:
        raise ValueError(f"{check!r} is not a check value") from None
