"""The ten original episodes: where the release keeps each, and how its engine differed from the others."""

from collections.abc import Mapping
from dataclasses import dataclass

from kroz.episode import Inventory
from kroz.features import FEATURES
from kroz.kinds import Kind


@dataclass(frozen=True)
class Edition:
    name: str
    title: str
    folder: str
    files: tuple[str, ...]  # The first holds grids, and marks the folder as this episode's.
    levels: int
    last_kind: int  # The highest object number that its engine knew. Other characters are text.
    count_columns: int
    inventory: Inventory
    prize: int  # The points for its artifact.
    features: Mapping[str, str] = frozendict()
    # Settings that its engine made by testing the level's number, named as a level's procedure would.
    settings: Mapping[int, Mapping[str, int]] = frozendict()
    # The same, where the engine drew a level differently and had no setting for it.
    looks: Mapping[int, Mapping[str, str]] = frozendict()


def _bombs_spare(*kinds: Kind) -> dict[str, str]:
    spared = {kind.name.lower() for kind in kinds}
    usual = FEATURES["bomb_destroys"].default.split()
    return {"bomb_destroys": " ".join(name for name in usual if name not in spared)}


_RUBBLE = {"quake_drops": "breakable_wall"}
_FIRST_TRILOGY = {"chance_odds": "none", "whippable_text": "on"}
_SUPER_TRILOGY = {
    "chance_odds": FEATURES["chance_odds"].default + " teleport_trap=120",
    "whippable_text": "on",
}

# fmt: off
EDITIONS = (
    Edition(
        "caverns1", "Caverns of Kroz", "KROZTRLI/SHAREWAR/CAVERNS", ("LEVELS.INC", "CAVERNS.PAS"),
        levels=40, last_kind=24, count_columns=23, inventory=Inventory(gems=10, whips=10), prize=25_000,
        features=_FIRST_TRILOGY,
    ),
    Edition(
        "caverns2", "Caverns of Kroz II", "KROZTRLI/CAVERNS",
        ("CAVERNS2.INC", "CAVERNS1.INC", "CAVERNS5.INC"),
        levels=40, last_kind=37, count_columns=23, inventory=Inventory(gems=20, whips=10), prize=50_000,
    ),
    Edition(
        "dungeons1", "Dungeons of Kroz", "KROZTRLI/SHAREWAR/DUNGEONS", ("LEVELS2.INC", "DUNGEONS.PAS"),
        levels=30, last_kind=32, count_columns=32, inventory=Inventory(gems=10, whips=1), prize=25_000,
        features=_FIRST_TRILOGY | _RUBBLE,
    ),
    Edition(
        "dungeons2", "Dungeons of Kroz II", "KROZTRLI/DUNGEON",
        ("DUNGEON2.INC", "DUNGEON1.INC", "DUNGEON5.INC"),
        levels=30, last_kind=37, count_columns=32, inventory=Inventory(gems=20, whips=10), prize=50_000,
        features=_RUBBLE,
    ),
    Edition(
        "kingdom1", "Kingdom of Kroz", "KROZTRLI/SHAREWAR/KINGDOM", ("LEVELS3.INC", "KINGDOM.PAS"),
        levels=25, last_kind=33, count_columns=33, inventory=Inventory(gems=20, whips=1), prize=25_000,
        features=_FIRST_TRILOGY | _RUBBLE | _bombs_spare(Kind.ACTIVATOR_1),
    ),
    Edition(
        "kingdom2", "Kingdom of Kroz II", "KROZTRLI/KINGDOM",
        ("KINGDOM2.INC", "KINGDOM1.INC", "KINGDOM4.INC", "KINGDOM5.INC"),
        levels=25, last_kind=252, count_columns=74, inventory=Inventory(gems=20, whips=10), prize=50_000,
        settings={9: {"treerate": 40}, 15: {"lavaflow": True, "lavarate": 40}},
    ),
    Edition(
        "return", "Return to Kroz", "SUPERKZ/RETURN", ("RETURN.LEV", "RETURN.PAS"),
        levels=20, last_kind=64, count_columns=64, inventory=Inventory(gems=25, whips=10), prize=25_000,
        features=_SUPER_TRILOGY | _RUBBLE | _bombs_spare(Kind.ACTIVATOR_1, Kind.GREY_WALL),
    ),
    Edition(
        "temple", "Temple of Kroz", "SUPERKZ/TEMPLE", ("TEMPLE.LEV", "TEMPLE.PAS"),
        levels=20, last_kind=64, count_columns=64, inventory=Inventory(gems=25, whips=10), prize=25_000,
        features=_SUPER_TRILOGY | _RUBBLE | _bombs_spare(Kind.ACTIVATOR_1),
        settings={10: {"lavaflow": True, "lavarate": 26}, 14: {"hidecreate": True}},
    ),
    Edition(
        "crusade", "The Final Crusade of Kroz", "SUPERKZ/FINAL", ("CRUSADE.LEV", "CRUSADE.PAS"),
        levels=25, last_kind=67, count_columns=67, inventory=Inventory(gems=25, whips=10), prize=50_000,
        features=_SUPER_TRILOGY | _bombs_spare(Kind.ACTIVATOR_1, Kind.ACTIVATOR_4),
        settings={2: {"hidetrap": True}, 8: {"hidelevel": True}, 10: {"lavaflow": True, "lavarate": 50}},
    ),
    Edition(
        "lost", "The Lost Adventures of Kroz", "LOSTKROZ/MASTER2",
        ("LOST2.LEV", "LOST2B.LEV", "LOST1.LEV", "LOST4.TIT", "LOST5.MOV"),
        levels=75, last_kind=252, count_columns=74, inventory=Inventory(gems=20, whips=0), prize=50_000,
        settings={
            10: {"treerate": 40}, 31: {"treerate": 15}, 45: {"lavaflow": True, "lavarate": 30},
            62: {"hidemblock": True},
        },
        looks={56: {"appearance": "water=lava"}, 71: {"hide": "breakable_wall"}},
    ),
)
# fmt: on
