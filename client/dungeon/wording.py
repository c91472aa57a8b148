"""Numbers as the adventure's screens say them."""

from client.wording import counted
from kroz.game import Entry


def describe(entry: Entry) -> str:
    held = entry.inventory
    return f"{counted(entry.score, 'point')}, {counted(held.gems, 'gem')}, {counted(held.whips, 'whip')}"
