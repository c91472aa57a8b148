"""The puppets, and the fire and light that play on them."""

import math
from collections.abc import Iterable, Iterator
from enum import Enum
from random import Random

from client.campaign.story.beats import Moment
from client.campaign.story.cutouts import Placed, Pose, prop, sheet
from client.ui.theme import Colour

FIRELIGHT = (255, 150, 60)
MUTANT_FEET, MUTANT_FACE, MUTANT_PALM = 500 + 1100j, 500 + 330j, 935 + 400j
HERO_FEET = 60 + 146j


class Mood(Enum):
    """The Mutant's brows, his mouth at rest and in speech, and the tilt of his head and of his claw."""

    SCORN = "scorn", "sneer", "open", -5, 14
    SLY = "sly", "grin", "open", 4, 4
    GLEE = "sly", "laugh", "grin", -8, -8
    DISGUST = "disgust", "frown", "open", 7, 30
    WRATH = "sly", "frown", "open", 2, -6
    SHOCK = "shock", "laugh", "open", 0, -10

    def __init__(self, brows: str, mouth: str, speaking: str, tilt: float, reach: float) -> None:
        self.brows, self.mouth, self.speaking, self.tilt, self.reach = brows, mouth, speaking, tilt, reach


def mutant(pose: Pose, moment: Moment, mood: Mood) -> Iterator[Placed]:
    parts = sheet("mutant")

    def jointed(name: str, on: Pose, degrees: float) -> Placed:
        return Placed(parts[name], on.turned(degrees, parts[name].pivot))

    laughing = abs(moment.wave(0.5)) if mood is Mood.GLEE else 0
    chest = pose.moved(4j * moment.wave(3.4) - 12j * laughing)
    speaking = moment.talking and moment.wave(0.21) > -0.2
    head = jointed("head", chest.moved(-4j * speaking), mood.tilt + 1.5 * moment.wave(4.3))
    blinking = moment.clock % 3.7 > 3.56 and mood is not Mood.SHOCK
    yield Placed(parts["collar"], chest)
    yield jointed("tentacle", chest, 7 * moment.wave(2.9))
    yield Placed(parts["body"], pose)
    yield jointed("claw", chest, mood.reach + 3 * moment.wave(3.1, 0.3))
    yield Placed(parts["shoulders"], chest)
    yield jointed("stalk", head.pose, 12 * moment.wave(2.3))
    yield head
    yield Placed(parts["pupils"], head.pose.moved(0 if mood is Mood.SHOCK else -7 + 7j + 3 * moment.wave(5)))
    yield Placed(parts["eyelids"], head.pose, blinking)
    yield Placed(parts[f"brows-{mood.brows}"], head.pose)
    yield Placed(parts[f"mouth-{mood.mouth}"], head.pose, not speaking)
    yield Placed(parts[f"mouth-{mood.speaking}"], head.pose, speaking)


def hero(
    pose: Pose, face: str, *, arm: float = 0, hat: Pose | None = None, ashen: bool = False
) -> list[Placed]:
    """`hat` is where the hat is, if it has left its owner."""
    parts = sheet("hero")
    return [
        Placed(parts["arm"], pose.turned(arm, parts["arm"].pivot), stone=ashen),
        Placed(parts["body"], pose, stone=ashen),
        Placed(parts[f"face-{face}"], pose),
        Placed(parts["hat"], hat or pose, stone=ashen),
    ]


def hero_from_behind(on: Pose, at: complex, scale: float, moment: Moment) -> Placed:
    return prop(sheet("hero")["back"], on, at, scale, 1.2 * moment.wave(3.7))


def petrified(figure: Iterable[Placed], share: float) -> Iterator[Placed]:
    for placed in figure:
        yield placed._replace(opacity=placed.opacity * (share < 1))
        yield placed._replace(opacity=placed.opacity * share, stone=True)


def light(on: Pose, at: complex, radius: float, tint: Colour, opacity: float = 1) -> Placed:
    return prop(sheet("effects")["light"], on, at, radius / 100, opacity=opacity, tint=tint)


def flame(on: Pose, at: complex, size: float, moment: Moment) -> Placed:
    phase = at.real / 97  # No two flicker together.
    flicker = 1 + 0.07 * moment.wave(0.31, phase) + 0.05 * moment.wave(0.53, phase)
    return prop(sheet("effects")["flame"], on, at, size * flicker, 5 * moment.wave(0.83, phase))


def fireball(on: Pose, at: complex, radius: float, moment: Moment) -> Iterator[Placed]:
    ball = sheet("effects")["fireball"]
    yield light(on, at, 3 * radius, FIRELIGHT)
    yield prop(ball, on, at, radius / 85, moment.clock * -200, 0.6)
    yield prop(ball, on, at, radius / 100, moment.clock * -340)


def sparks(
    on: Pose,
    corner: complex,
    size: complex,
    moment: Moment,
    tint: Colour,
    count: int = 16,
    scale: float = 0.4,
) -> Iterator[Placed]:
    """Motes that drift up through a rectangle."""
    chance = Random(count)
    for _ in range(count):
        across, age = chance.random(), (chance.random() + moment.clock / chance.uniform(3, 7)) % 1
        at = corner + complex(size.real * across + 14 * math.sin(9 * (age + across)), size.imag * (1 - age))
        twinkle = math.sin(math.pi * age)
        yield prop(sheet("effects")["spark"], on, at, scale * chance.uniform(0.5, 1), 0, twinkle, tint)
