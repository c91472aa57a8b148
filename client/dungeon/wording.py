"""Numbers as the adventure's screens say them."""

from kroz.game import Entry


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def describe(entry: Entry) -> str:
    held = entry.inventory
    return f"{counted(entry.score, 'point')}, {counted(held.gems, 'gem')}, {counted(held.whips, 'whip')}"
