"""Seeded levels with everything in them, and seeded key-mashing."""

import random

from kroz.episode import SCRIPTED, Episode, FieldType, Inventory, Script
from kroz.objects import OBJECTS
from kroz.script import FIREABLE
from tests.kroz.drawing import field, level

_PLACEABLE = [row for row in OBJECTS if row.char not in ("", "P")]


def chaotic_episode(seed):
    dice = random.Random(seed)
    return Episode("Chaos", tuple(_level(dice) for _ in range(4)), inventory=Inventory(500, 30, 40, 3, 2))


def mashed_keys(seed, length):
    return "".join(random.Random(seed).choices("123467895wtr", [30] * 9 + [15, 10, 1], k=length))


def _level(dice):
    density = dice.choice([0.1, 0.4, 0.9])
    cast = dice.sample(_PLACEABLE, dice.choice([8, 30, len(_PLACEABLE)]))
    rows = [
        "".join(dice.choice(cast).char if dice.random() < density else " " for _ in range(64))
        for _ in range(23)
    ]
    switches = (
        "gravity",
        "sideways",
        "blinking_walls",
        "hide_level",
        "random_tunnels",
        "compensate_teleports",
    )
    features = {name: dice.choice(["on", "off", "off"]) for name in switches}
    features |= {name: dice.choice([0, 50]) for name in ("lava_rate", "tree_rate", "evaporation_rate")}
    return level(
        *(rows if dice.random() < 0.8 else ()),
        counts={row.kind: dice.randrange(30) for row in cast[:8]},
        fields=[field(type_, *_rect(dice), _script(dice)) for type_ in dice.sample(list(FieldType), 4)],
        scripts=[Script(_script(dice), kind) for kind in SCRIPTED],
        chance_odds="key=2 bomb=2",
        **features,
    )


def _rect(dice):
    x, y = dice.randrange(50), dice.randrange(15)
    return x, y, x + dice.randrange(14), y + dice.randrange(8)


def _script(dice):
    one, other, third = (dice.choice(_PLACEABLE).name for _ in range(3))
    commands = [
        f"change {one} {other} {' '.join(map(str, _rect(dice)))}",
        f"put {third} {dice.randrange(64)} {dice.randrange(23)}",
        f"fire {dice.choice(sorted(FIREABLE)).name}",
        f"hide {one}",
        f"show {other}",
        "set gravity on",
        "take gems 3",
    ]
    return "\n".join(dice.sample(commands, 3))
