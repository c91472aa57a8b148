"""Whole levels, as yet unproven."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from random import Random

from kroz.endless.furnishing import CrampedError, furnish
from kroz.endless.layouts import LAYOUTS
from kroz.endless.site import Site
from kroz.episode import Level
from kroz.features import FLOOR_PATTERNS, PALETTES
from kroz.kinds import Kind

CHAPTER_LENGTH = 5
EASE_EVERY = 6  # Drafts, after which the next are furnished as if for a shallower level.

LIQUIDS = dict(zip(PALETTES, (Kind.WATER, Kind.WATER, Kind.LAVA, Kind.PIT), strict=True))
MOODS = {
    "cellars": ("Dusty", "Forgotten", "Mouldy", "Candlelit", "Creaking"),
    "grottoes": ("Dripping", "Sunken", "Glimmering", "Echoing", "Mossy"),
    "forges": ("Smouldering", "Brazen", "Sooty", "Roaring", "Molten"),
    "sanctum": ("Silent", "Gilded", "Forbidden", "Starless", "Watchful"),
}


def drafts(seed: str, number: int) -> Iterator[Level]:
    """Tries at one level, without end. They depend on nothing but the seed and the number."""
    chapter, within = divmod(number - 1, CHAPTER_LENGTH)
    palette = PALETTES[chapter % len(PALETTES)]
    # Dealt a chapter at a time, so that none is met twice in it.
    dealer = Random(f"{seed} chapter {chapter}")
    layout = dealer.sample(LAYOUTS, CHAPTER_LENGTH)[within]
    title = f"The {dealer.sample(MOODS[palette], CHAPTER_LENGTH)[within]} {dealer.choice(layout.names)}"
    for attempt in count():
        site = Site(Random(f"{seed} level {number} attempt {attempt}"))
        layout.dig(site, LIQUIDS[palette])
        with suppress(CrampedError):
            furnish(site, max(number * 3 // (3 + attempt // EASE_EVERY), 1))
            features = {"palette": palette, "floor_pattern": site.chance.choice(FLOOR_PATTERNS)}
            yield Level(title, site.rows(), features=features)
