"""A level's features: the settings that vary its rules and its look.

Episodes and levels keep them as text, name to value, just as the author wrote them.
"""

# ruff: noqa: RUF009  (`_feature` is a thin cover for `dataclasses.field`.)

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any, NamedTuple

from kroz.grid import Rect
from kroz.kinds import Kind
from kroz.objects import TYPE_OF, kind_named, kinds_where
from kroz.words import read_choice, read_number, read_placeable, read_rect

FLOOR_PATTERNS = ("plain", "dots", "bricks", "waves")
PALETTES = ("cellars", "grottoes", "forges", "sanctum")


def _words(text: str) -> list[str]:
    return [] if text.lower() == "none" else text.replace(",", " ").split()


def _switch(text: str) -> bool:
    return read_choice(text, ("on", "off", "true", "false", "yes", "no")) in ("on", "true", "yes")


def _kinds(text: str) -> frozenset[Kind]:
    return frozenset(map(kind_named, _words(text)))


def _bomb_victims(text: str) -> frozenset[Kind]:
    return _kinds(text) - {Kind.FLOOR, Kind.PLAYER}


def _pairs(read_value: Callable[[str], Any], text: str) -> frozendict[Kind, Any]:
    pairs = {}
    for word in _words("=".join(part.strip() for part in text.split("="))):
        name, equals, value = word.partition("=")
        if not equals:
            raise ValueError(f"{word!r} should be an object, '=' and a value")
        pairs[kind_named(name)] = read_value(value)
    return frozendict(pairs)


def _zoom(text: str) -> Rect | None:
    return None if text.lower() == "all" else read_rect(_words(text))


_amount = partial(read_number, least=0, most=1000)
_delay = partial(read_number, least=0, most=32_767)
_odds = partial(read_number, least=1, most=10_000)
_USUALLY_BOMBED = " ".join(TYPE_OF[kind].name for kind in sorted(kinds_where(lambda row: row.bombed)))


class Feature(NamedTuple):
    """What a form or a manual needs to know about one feature."""

    default: str
    read: Callable[[str], Any]
    meaning: str


def _feature(default: str, read: Callable[[str], Any], meaning: str) -> Any:
    return field(default=read(default), metadata={"feature": Feature(default, read, meaning)})


@dataclass(frozen=True)
class Features:
    """The values in force on a level."""

    delay_slow: int = _feature("5", _delay, "Iterations before red enemies first move.")
    delay_medium: int = _feature("6", _delay, "Iterations before bug-eyes first move.")
    delay_fast: int = _feature("7", _delay, "Iterations before blue fighters first move.")
    delay_wall: int = _feature("7", _delay, "Iterations before moving walls first move.")
    gravity: bool = _feature("off", _switch, "The player falls unless on a rope.")
    gravity_rate: int = _feature("0", _amount, "Iterations of rest between two cells of a fall.")
    sideways: bool = _feature("off", _switch, "A side view: only ropes lead up, and monsters walk on ledges.")
    lava_rate: int = _feature("0", _amount, "How fast lava spreads.")
    tree_rate: int = _feature("0", _amount, "How fast the forest grows.")
    evaporation_rate: int = _feature("0", _amount, "How fast water dries up.")
    blinking_walls: bool = _feature("off", _switch, "Closeable spot 1 and electrified walls trade places.")
    hide: frozenset[Kind] = _feature("none", _kinds, "Objects that start unseen.")
    hide_level: bool = _feature("off", _switch, "Everything starts unseen.")
    show: frozenset[Kind] = _feature("none", _kinds, "Invisible or disguised objects to draw as they are.")
    appearance: Mapping[Kind, Kind] = _feature(
        "none", partial(_pairs, kind_named), "Objects drawn as others, as in water=lava."
    )
    floor_pattern: str = _feature(
        "plain", partial(read_choice, choices=FLOOR_PATTERNS), f"One of {', '.join(FLOOR_PATTERNS)}."
    )
    palette: str = _feature(
        "cellars", partial(read_choice, choices=PALETTES), f"The level's colours: {', '.join(PALETTES)}."
    )
    generator_odds: int = _feature("28", _odds, "A generator breeds on one iteration in this many.")
    random_tunnels: bool = _feature("off", _switch, "Tunnels choose their exits by chance, not in turn.")
    quake_drops: Kind = _feature("boulder", read_placeable, "What a quake drops.")
    chance_odds: Mapping[Kind, int] = _feature(
        "speed_time=10 power_ring=15 chest=20 wall_vanish=20 key=25 slow_time=35 bomb=40",
        partial(_pairs, _odds),
        "One in how many of each object is drawn as a question mark.",
    )
    bomb_destroys: frozenset[Kind] = _feature(_USUALLY_BOMBED, _bomb_victims, "All that a bomb clears.")
    whippable_text: bool = _feature("off", _switch, "Text breaks like a breakable wall.")
    compensate_teleports: bool = _feature("off", _switch, "A player with no teleports is offered one.")
    zoom: Rect | None = _feature("all", _zoom, "The rectangle in view at the start, as x1 y1 x2 y2.")

    def overridden(self, settings: Mapping[str, str]) -> Features:
        """These features with some set anew. Raises ValueError as `read_feature` does."""
        return replace(self, **{name.lower(): read_feature(name, text) for name, text in settings.items()})


FEATURES: dict[str, Feature] = {entry.name: entry.metadata["feature"] for entry in fields(Features)}


def read_feature(name: str, text: str) -> Any:
    """The value of one setting. Raises ValueError, which names the feature, if either part is faulty."""
    feature = FEATURES.get(name.lower())
    if feature is None:
        raise ValueError(f"there is no feature called {name!r}")
    try:
        return feature.read(text.strip())
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
