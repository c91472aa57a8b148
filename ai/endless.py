"""The endless dungeon, in which no level is offered until the solver has won it."""

from dataclasses import replace

from ai.solver import UnsolvedError, solve_level
from kroz.endless.drafts import CHAPTER_LENGTH, drafts
from kroz.episode import Episode, Inventory, Level, write_inventory
from kroz.saving.tape import write_tape

TITLE, AUTHOR = "Endless: ", "The endless dungeon"

# Each level must be won on every one of these rolls of the dice, by a player who arrives this poor.
DICE = (1, 2, 3)
POOR = Inventory(gems=10, whips=0)
EFFORT = 0.1


def undug(seed: str) -> Episode:
    """With no levels yet. Its title is what tells one seed's saves and scores from another's."""
    return Episode(TITLE + seed, (), AUTHOR)


def seed_of(episode: Episode) -> str | None:
    return episode.title.removeprefix(TITLE) if episode.author == AUTHOR else None


def deepened(episode: Episode) -> Episode:
    """An endless dungeon with one more chapter."""
    seed, first = episode.title.removeprefix(TITLE), len(episode.levels) + 1
    chapter = (proven_level(seed, number) for number in range(first, first + CHAPTER_LENGTH))
    return replace(episode, levels=(*episode.levels, *chapter))


def proven_level(seed: str, number: int) -> Level:
    """The first draft that can be won, with the tape that shows it."""
    return next(filter(None, map(_proven, drafts(seed, number))))


def _proven(draft: Level) -> Level | None:
    alone = Episode("", (draft,))
    try:
        first, *_ = (solve_level(alone, 1, dice, POOR, effort=EFFORT) for dice in DICE)
    except UnsolvedError:
        return None
    return replace(draft, plan=f"start {write_inventory(POOR)}", tape=write_tape(first.tape))
