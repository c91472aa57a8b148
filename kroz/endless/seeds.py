"""A seed is a few words that name an endless dungeon, and that survive being read aloud or retyped."""

import re
import secrets
import unicodedata

LONGEST = 40

_MOODS = "amber ashen brisk crooked dusty frosty gilded hollow mossy rusty silent sly velvet wicked"
_THINGS = "anvil badger candle cavern goblet lantern moth newt raven riddle spiral thimble toad vault"


def fresh_seed() -> str:
    return (
        f"{secrets.choice(_MOODS.split())}-{secrets.choice(_THINGS.split())}-{100 + secrets.randbelow(900)}"
    )


def read_seed(text: str) -> str:
    """Letter case, spacing and punctuation do not matter. Raises ValueError."""
    seed = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))
    if not seed:
        raise ValueError("A seed needs at least one letter or digit.")
    if len(seed) > LONGEST:
        raise ValueError(f"A seed has at most {LONGEST} characters.")
    return seed
