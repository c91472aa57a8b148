"""Small patches for levels where one early move, or bad luck, left no way to win or to take a prize.

All but one of the faults are those that Christopher Allen listed for his remake, Cruz. The patches are ours.
"""

from dataclasses import dataclass, replace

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
    swaps: tuple[Swap, ...] = ()
    fields: tuple[FieldEffect, ...] = ()
    overgrown: str = ""  # A character of the text layer that gives way to forest.

    def applied(self, level: Level) -> Level | None:
        """The mended level, or None if this is not the level that the patch was made for."""
        if not level.ordered or self.overgrown not in "".join(level.text):
            return None
        rows = list(level.main)
        for swap in self.swaps:
            x1, y1, x2, y2 = swap.rect
            old, new = TYPE_OF[swap.old].char, TYPE_OF[swap.new].char
            if not any(old in row[x1 : x2 + 1] for row in rows[y1 : y2 + 1]):
                return None
            for y in range(y1, y2 + 1):
                rows[y] = rows[y][:x1] + rows[y][x1 : x2 + 1].replace(old, new) + rows[y][x2 + 1 :]
        level = replace(level, main=tuple(rows), fields=level.fields + self.fields)
        return _overgrow(level, self.overgrown) if self.overgrown else level


def _overgrow(level: Level, letter: str) -> Level:
    forest = TYPE_OF[Kind.FOREST].char
    main = (
        "".join(forest if above == letter else char for char, above in zip(row, text, strict=True))
        for row, text in zip(level.main, level.text, strict=True)
    )
    return replace(level, main=tuple(main), text=tuple(row.replace(letter, " ") for row in level.text))


def _at(x: int, y: int, old: Kind, new: Kind) -> Swap:
    return Swap(Rect(x, y, x, y), old, new)


# Only the key at the end of the trap closes it, and not the pair beside the start.
_KEYS_BEFORE_THE_TRAP = Repair((_at(36, 1, Kind.CLOSE_SPELL_1, Kind.FLOOR),))
# Two of the three keys lie beyond the fork of the river, where only a lucky teleport led.
_BEYOND_THE_RIVER = Repair((_at(36, 18, Kind.FLOOR, Kind.TUNNEL), _at(48, 13, Kind.FLOOR, Kind.TUNNEL)))

REPAIRS = {
    ("caverns1", 14): _BEYOND_THE_RIVER,
    ("caverns2", 14): _BEYOND_THE_RIVER,
    ("kingdom2", 6): _KEYS_BEFORE_THE_TRAP,
    ("temple", 5): _KEYS_BEFORE_THE_TRAP,
    # The level is dug through text. Its whips are counted for one strike a cell, and only forest is that weak.
    ("temple", 9): Repair(overgrown="·"),
    # The top right trap holds a teleport, and shuts off some loot instead of the bottom left keys.
    ("return", 1): Repair(
        (
            _at(49, 8, Kind.CLOSEABLE_SPOT_1, Kind.TELEPORT),
            # This level has no spell that closes the third kind of spot.
            Swap(Rect(14, 20, 25, 20), Kind.CLOSEABLE_SPOT_1, Kind.CLOSEABLE_SPOT_3),
            _at(25, 21, Kind.CLOSEABLE_SPOT_1, Kind.CLOSEABLE_SPOT_3),
            Swap(Rect(14, 21, 17, 21), Kind.CLOSEABLE_SPOT_1, Kind.CLOSEABLE_SPOT_3),
            Swap(Rect(11, 22, 17, 22), Kind.CLOSEABLE_SPOT_1, Kind.CLOSEABLE_SPOT_3),
        ),
    ),
    # The wrong way to the O raises breakable walls instead of sealing it.
    ("return", 15): Repair((Swap(Rect(0, 20, 6, 21), Kind.CLOSE_SPELL_3, Kind.SURROUND_WALLS),)),
    # A quake cannot block the tunnels.
    ("return", 19): Repair(
        fields=(
            FieldEffect(FieldType.NO_QUAKE, Rect(8, 13, 10, 15)),
            FieldEffect(FieldType.NO_QUAKE, Rect(1, 15, 3, 17)),
        ),
    ),
    # The top right breakable walls cannot be made to vanish.
    ("return", 20): Repair(fields=(FieldEffect(FieldType.NO_VANISH, Rect(63, 0, 63, 7)),)),
    # The tablet's trap walls the player in, and leaves the boulder puzzle alone.
    ("crusade", 9): Repair((_at(6, 5, Kind.CLOSE_SPELL_3, Kind.SURROUND_WALLS),)),
    ("crusade", 11): Repair((_at(22, 0, Kind.FLOOR, Kind.LETTER_K),)),
    # A second zap helps to kill the enemy that stands on the last tunnel's exit.
    ("crusade", 15): Repair((_at(50, 0, Kind.EXPLODING_WALL, Kind.ZAP),)),
    # A teleport lies at the mouth of the lair.
    ("lost", 4): Repair((_at(13, 19, Kind.FLOOR, Kind.TELEPORT),)),
    # The right-hand path opens the wall at its foot, as the left-hand one does.
    ("lost", 28): Repair((_at(40, 13, Kind.FLOOR, Kind.OPEN_SPELL_1),)),
    # The tablet's trap walls in its own chamber, and not the way to the exit.
    ("lost", 54): Repair((_at(62, 10, Kind.CLOSE_SPELL_2, Kind.SURROUND_WALLS),)),
    # A breakable wall leads down to the key that the walkway would seal off.
    ("lost", 72): Repair((_at(57, 13, Kind.WALL, Kind.BREAKABLE_WALL),)),
}
