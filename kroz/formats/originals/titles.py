"""A title for every original level: the words on its own walls if they make one, or else ours."""

import re
from collections.abc import Mapping
from itertools import product

from kroz.episode import Level
from kroz.kinds import Kind

# Which words of a level's text name it, counted in reading order: (first, how many).
# fmt: off
_CAVERNS = {7: (0, 4), 16: (0, 1), 23: (0, 1), 33: (0, 3)}
_DUNGEONS = {3: (3, 3), 21: (0, 1), 29: (0, 1)}
_ON_THE_WALLS = {
    "caverns1": _CAVERNS, "caverns2": _CAVERNS, "dungeons1": _DUNGEONS, "dungeons2": _DUNGEONS,
    "kingdom1": {7: (0, 2), 15: (0, 2)},
    "kingdom2": {
        1: (0, 4), 4: (0, 2), 8: (0, 3), 12: (0, 1), 16: (0, 3), 18: (0, 7), 20: (0, 2), 22: (0, 2),
        24: (0, 4), 25: (0, 3),
    },
    "return": {1: (0, 3), 11: (0, 4), 17: (0, 3), 19: (0, 3)},
    "temple": {1: (0, 3), 9: (0, 3), 19: (0, 4)},
    "crusade": {1: (0, 5), 5: (0, 4), 11: (0, 3), 13: (0, 1), 15: (0, 5), 21: (0, 2), 25: (0, 4)},
    "lost": {
        1: (5, 2), 2: (0, 3), 4: (2, 3), 6: (0, 3), 8: (0, 3), 9: (0, 3), 13: (0, 3), 14: (6, 2), 22: (0, 2),
        24: (0, 4), 26: (0, 1), 28: (0, 3), 30: (0, 2), 32: (1, 3), 33: (0, 3), 42: (0, 7), 44: (0, 3),
        48: (0, 2), 52: (0, 4), 55: (0, 3), 61: (0, 3), 66: (0, 3), 68: (0, 3), 72: (0, 2), 74: (0, 2),
        75: (0, 5),
    },
}

# How many of an object make it a level's theme, and the words that suit it.
_THEMES = {
    Kind.RED: (250, "Crimson Teeming Red"), Kind.GREEN: (200, "Staring Watchful Green"),
    Kind.BLUE: (150, "Hunted Restless Blue"), Kind.BREAKABLE_WALL: (350, "Crumbling Ruined Brittle"),
    Kind.GREY_WALL: (150, "Ashen Grey Dusty"), Kind.GEM: (120, "Glittering Jewelled Sparkling"),
    Kind.NUGGET: (60, "Golden Gilded Miser's"), Kind.CHEST: (25, "Hoarder's Plundered Smuggler's"),
    Kind.WHIP: (80, "Drover's Knotted Leather"), Kind.DOOR: (25, "Locked Bolted Gaoler's"),
    Kind.WATER: (150, "Flooded Drowned Dripping"), Kind.LAVA: (130, "Molten Burning Smouldering"),
    Kind.PIT: (130, "Bottomless Yawning Dizzy"), Kind.FOREST: (200, "Overgrown Leafy Mossy"),
    Kind.TREE: (150, "Gnarled Rooted Wooded"), Kind.TELEPORT_TRAP: (90, "Fickle Shifting Wayward"),
    Kind.BLINDNESS: (60, "Blinding Murky Sightless"), Kind.BOMB: (12, "Thundering Blasted Powder"),
    Kind.TUNNEL: (8, "Burrowed Hollow Winding"), Kind.QUAKE_TRAP: (25, "Trembling Shaken Rumbling"),
    Kind.INVISIBLE_WALL: (130, "Unseen Ghostly Glass"), Kind.INVISIBLE_BREAKABLE_WALL: (130, "Veiled Phantom Faint"),
    Kind.MOVING_WALL: (130, "Creeping Closing Crowding"), Kind.BOULDER: (90, "Stony Rolling Rubble"),
    Kind.ELECTRIFIED_WALL: (130, "Crackling Humming Sparking"), Kind.ROPE: (40, "Hanging Climber's Dangling"),
    Kind.CREATION_TRAP: (60, "Doubtful Treacherous Riddling"), Kind.SPEED_TIME: (40, "Hasty Frantic Racing"),
    Kind.WALL: (700, "Walled Narrow Silent"),
}
# fmt: on
_PLACES = (
    "Hall",
    "Vault",
    "Gallery",
    "Cellar",
    "Passage",
    "Grotto",
    "Chamber",
    "Depths",
    "Crypt",
    "Court",
    "Den",
)
_SMALL_WORDS = {"a", "of", "the", "to", "o'"}


def title(episode: str, number: int, level: Level, census: Mapping[Kind, int], taken: set[str]) -> str:
    first, length = _ON_THE_WALLS[episode].get(number, (0, 0))
    words = re.findall("[A-Z][A-Z']*", "\n".join(level.text))[first : first + length]
    return _as_title(words) if words else _invented(number, census, taken)


def _as_title(words: list[str]) -> str:
    text = " ".join(
        word if word == "II" else word.lower() if word.lower() in _SMALL_WORDS else word.capitalize()
        for word in (word.rstrip("'") if len(word) > 2 else word for word in words)  # A closing quote mark.
    )
    return text[0].upper() + text[1:]


def _invented(number: int, census: Mapping[Kind, int], taken: set[str]) -> str:
    """Names the level for what it has most of. The number only varies the wording."""
    theme = max(_THEMES, key=lambda kind: census.get(kind, 0) / _THEMES[kind][0])
    names = [f"The {word} {place}" for place, word in product(_PLACES, _THEMES[theme][1].split())]
    start = number * 7 % len(names)
    return next((name for name in names[start:] + names[:start] if name not in taken), f"Level {number}")
