"""Small patches for levels where one early move, or bad luck, left no way to win or to take a prize.

The faults are those that Christopher Allen listed for his remake, Cruz. The patches are our own.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from kroz.episode import FieldEffect, FieldType, Level
from kroz.grid import Rect
from kroz.kinds import Kind
from kroz.objects import TYPE_OF


@dataclass(frozen=True)
class Swap:
    """Every `old` in the rectangle becomes `new`."""

    rect: Rect
    old: Kind
    new: Kind


@dataclass(frozen=True)
class Repair:
    purpose: str
    swaps: tuple[Swap, ...] = ()
    fields: tuple[FieldEffect, ...] = ()
    features: Mapping[str, str] = field(default_factory=dict)

    def applied(self, level: Level) -> Level | None:
        """The mended level, or None if this is not the level that the patch was made for."""
        if not level.ordered:
            return None
        rows = list(level.main)
        for swap in self.swaps:
            x1, y1, x2, y2 = swap.rect
            old, new = TYPE_OF[swap.old].char, TYPE_OF[swap.new].char
            if not any(old in row[x1 : x2 + 1] for row in rows[y1 : y2 + 1]):
                return None
            for y in range(y1, y2 + 1):
                rows[y] = rows[y][:x1] + rows[y][x1 : x2 + 1].replace(old, new) + rows[y][x2 + 1 :]
        features = {**level.features, **self.features}
        return replace(level, main=tuple(rows), fields=level.fields + self.fields, features=features)


def _at(x: int, y: int, old: Kind, new: Kind) -> Swap:
    return Swap(Rect(x, y, x, y), old, new)


_KEYS_BEFORE_THE_TRAP = Repair(
    "Only the key at the end of the trap closes it, and not the pair beside the start.",
    (_at(36, 1, Kind.CLOSE_SPELL_1, Kind.FLOOR),),
)

REPAIRS = {
    ("kingdom2", 6): _KEYS_BEFORE_THE_TRAP,
    ("temple", 5): _KEYS_BEFORE_THE_TRAP,
    ("return", 1): Repair(
        "The top right trap holds a teleport, and shuts off some loot instead of the bottom left keys.",
        (
            _at(49, 8, Kind.CLOSEABLE_SPOT_1, Kind.TELEPORT),
            # This level has no spell that closes the third kind of spot.
            Swap(Rect(14, 20, 25, 20), Kind.CLOSEABLE_SPOT_1, Kind.CLOSEABLE_SPOT_3),
            Swap(Rect(25, 21, 25, 21), Kind.CLOSEABLE_SPOT_1, Kind.CLOSEABLE_SPOT_3),
            Swap(Rect(14, 21, 17, 21), Kind.CLOSEABLE_SPOT_1, Kind.CLOSEABLE_SPOT_3),
            Swap(Rect(11, 22, 17, 22), Kind.CLOSEABLE_SPOT_1, Kind.CLOSEABLE_SPOT_3),
        ),
    ),
    ("return", 15): Repair(
        "The wrong way to the O raises breakable walls instead of sealing it.",
        (Swap(Rect(0, 20, 6, 21), Kind.CLOSE_SPELL_3, Kind.SURROUND_WALLS),),
    ),
    ("return", 19): Repair(
        "A quake cannot block the tunnels.",
        fields=(
            FieldEffect(FieldType.NO_QUAKE, Rect(8, 13, 10, 15)),
            FieldEffect(FieldType.NO_QUAKE, Rect(1, 15, 3, 17)),
        ),
    ),
    ("return", 20): Repair(
        "The top right breakable walls cannot be made to vanish.",
        fields=(FieldEffect(FieldType.NO_VANISH, Rect(63, 0, 63, 7)),),
    ),
    ("crusade", 9): Repair(
        "The tablet's trap walls the player in, and no longer spoils the boulder puzzle.",
        (_at(6, 5, Kind.CLOSE_SPELL_3, Kind.SURROUND_WALLS),),
    ),
    ("crusade", 11): Repair("The missing K is added.", (_at(22, 0, Kind.FLOOR, Kind.LETTER_K),)),
    ("crusade", 15): Repair(
        "A second zap helps to kill the enemy that stands on the last tunnel's exit.",
        (_at(50, 0, Kind.EXPLODING_WALL, Kind.ZAP),),
    ),
    ("lost", 4): Repair(
        "A teleport lies at the mouth of the lair.", (_at(13, 19, Kind.FLOOR, Kind.TELEPORT),)
    ),
    ("lost", 28): Repair(
        "The right-hand path opens the wall at its foot, as the left-hand one does.",
        (_at(40, 13, Kind.FLOOR, Kind.OPEN_SPELL_1),),
    ),
    ("lost", 54): Repair(
        "The tablet's trap walls in its own chamber, and not the way to the exit.",
        (_at(62, 10, Kind.CLOSE_SPELL_2, Kind.SURROUND_WALLS),),
    ),
    ("lost", 72): Repair(
        "A breakable wall leads down to the key that the walkway would seal off.",
        (_at(57, 13, Kind.WALL, Kind.BREAKABLE_WALL),),
    ),
}
