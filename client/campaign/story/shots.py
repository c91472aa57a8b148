"""Each shot lays out one frame, from back to front, for any moment."""

from collections.abc import Iterator
from functools import cache

from citadel.pieces import Kind, Side
from client.campaign.story import cast
from client.campaign.story.beats import Moment
from client.campaign.story.cast import FIRELIGHT, HERO_FEET, Mood, flame, light, petrified, sparks
from client.campaign.story.cutouts import CENTRE, Cutout, Placed, Pose, camera, prop, sheet
from client.duel.portraits import PORTRAITS
from client.ui.theme import GOLD, WHITE

# The hall's perspective, as assets/art/story/hall.svg is drawn. A plinth is so far across, and so deep.
VANISHING_POINT, FOCAL_LENGTH, EYE_HEIGHT = 640 + 230j, 700, 5.2
PLINTHS = [
    *((side * across, 20.2) for across in (5.4, 7) for side in (-1, 1)),
    *((side * 7.5, depth) for depth in (17.6, 15, 12.8, 10.9) for side in (-1, 1)),
]
STATUE_SCALE, PLINTH_HEIGHT = 0.0175, 1.1

THRONE_ROOM, FACE = (CENTRE, 1.0), (640 + 285j, 1.75)
BALCONY_VIEW, BALCONY_SPOT = CENTRE + 55j, 640 + 604j
MAGIC = (170, 255, 190)


def approach(moment: Moment) -> Iterator[Placed]:
    """The hero walks up to the Citadel by night."""
    view, walked = camera(CENTRE + 20, 1.04), moment.during(0, 5)
    yield from (Placed(sheet("citadel")[name], view) for name in ("night", "castle"))
    step = abs(moment.wave(0.6)) * (walked < 1)
    at = 380 + 600j + walked * (400 - 30j) - 7j * step
    yield cast.hero_from_behind(view, at, 1.3 - 0.65 * walked, moment)


def descent(moment: Moment) -> Iterator[Placed]:
    """Down through the four chapters, to what waits beneath them."""
    view = camera(CENTRE + 1680j * moment.during(0, 9))
    yield from (Placed(sheet("citadel")[name], view) for name in ("night", "depths", "castle"))


def lair(moment: Moment) -> Iterator[Placed]:
    view = camera(640 + 2040j + 190j * (closer := moment.during(0, 4)), 1 + 1.2 * closer)
    yield Placed(sheet("citadel")["depths"], view)
    yield Placed(sheet("citadel")["eyes"], view, moment.during(1, 2))


def panorama(moment: Moment) -> Iterator[Placed]:
    """From the rose window, back and down to the balcony."""
    away = 1 - moment.during(0, 6)
    view = camera(BALCONY_VIEW - 305j * away, 1 + 0.4 * away)
    yield from _hall(view, moment)
    yield from _balcony(camera(BALCONY_VIEW - 145j * away, 1 + 0.9 * away).moved(140j * away), moment)


def far_end(moment: Moment) -> Iterator[Placed]:
    """Over the rail, towards the throne."""
    closer = moment.during(0, 6)
    yield from _hall(camera(BALCONY_VIEW - 85j * closer, 1 + 0.75 * closer), moment)
    yield from _balcony(camera(BALCONY_VIEW - 230j * closer, 1 + 1.1 * closer), moment)


def awakening(moment: Moment) -> Iterator[Placed]:
    view = camera(CENTRE + 20j, 1.1 - 0.04 * moment.during(0, 6))
    yield from _hall(view, moment, freed=True)
    yield from sparks(view, 100 + 150j, 1080 + 450j, moment, GOLD, 28, 0.7)


def close_up(mood: Mood, moment: Moment) -> Iterator[Placed]:
    yield from _throne(camera(*THRONE_ROOM), moment, mood)
    yield from _ledge(Pose(), moment)


def zoom(mood: Mood, moment: Moment) -> Iterator[Placed]:
    closer = moment.during(0, 2.5)
    (start, wide), (end, tight) = THRONE_ROOM, FACE
    yield from _throne(camera(start + (end - start) * closer, wide + (tight - wide) * closer), moment, mood)
    yield from _ledge(Pose(closer * (-420 + 340j)), moment)


def face(mood: Mood, moment: Moment) -> Iterator[Placed]:
    return _throne(camera(*FACE), moment, mood)


def hurl(moment: Moment) -> Iterator[Placed]:
    """A fireball swells in his claw, and comes straight at the camera."""
    grown, thrown = moment.during(0, 1.3), moment.during(1.5, 2.6)
    view = _shaken(moment, 5 * grown)
    yield from _throne(view, moment, Mood.WRATH)
    palm = _enthroned(Pose()).of(cast.MUTANT_PALM)
    yield from cast.fireball(
        view, palm + (CENTRE - palm) * thrown, 10 + 130 * grown + 1300 * thrown**2, moment
    )


def roast(moment: Moment) -> Iterator[Placed]:
    """The flames die down, and the hat comes back to earth."""
    blaze = 1 - moment.during(1.1, 2.3)
    view = _shaken(moment, 12 * blaze)
    yield Placed(sheet("walls")["doorway"], view)
    yield from (flame(view, x + 304j, 0.5, moment) for x in (250, 1030))
    pose, aloft = view.placing(HERO_FEET, BALCONY_SPOT, 2.7), 1 - moment.during(2.2, 3.4)
    hat = pose.moved(-210j * aloft).turned(12 + 300 * aloft, 60 + 45j)
    yield light(view, 640 + 450j, 330, FIRELIGHT, 0.55)
    yield from cast.hero(pose, "aghast", hat=hat, ashen=True)
    yield flame(hat, 66 + 24j, 0.11, moment)
    yield from sparks(view, 520 + 120j, 240 + 420j, moment, FIRELIGHT)
    for offset, size in ((-250, 1.5), (260, 1.6), (-140, 2.4), (150, 2.3), (0, 3.3)):
        yield flame(view, BALCONY_SPOT + offset + 30j, size * blaze, moment)._replace(opacity=4 * blaze)
    yield light(view, CENTRE, 2200, (255, 236, 170), 1 - moment.during(0, 0.7))


def petrify(moment: Moment) -> Iterator[Placed]:
    """His own spell takes him."""
    stone = moment.during(0.8, 3.2)
    view = _shaken(moment, 24 * stone * (1 - stone))
    yield from _throne(view, moment, None)
    yield light(view, CENTRE, 800, MAGIC, 3.4 * stone * (1 - stone))
    yield from petrified(cast.mutant(_enthroned(view), Moment(0), Mood.SHOCK), stone)
    yield from sparks(view, 300 + 40j, 680 + 600j, moment, MAGIC, 24, 0.9)


def dawn(moment: Moment) -> Iterator[Placed]:
    """Good's eight pieces and the hero, outside at last."""
    view = camera(CENTRE, 1.08 - 0.08 * moment.during(0, 6))
    yield from (Placed(sheet("citadel")[name], view) for name in ("dawn", "castle"))
    places = (500, 780, 380, 900, 260, 1020, 140, 1140)
    for x, friend in zip(places, _friends(), strict=True):
        yield prop(friend, view, x + 585j - 12j * abs(moment.wave(1.3, x / 310)), 1.05)
    pose = view.placing(HERO_FEET, 640 + 596j, 1.5)
    yield from cast.hero(pose, "glad", arm=-105 + 20 * moment.wave(0.7))
    yield from sparks(view, 100j, 1280 + 480j, moment, WHITE, 20, 0.5)


def finale(moment: Moment) -> Iterator[Placed]:
    return dawn(moment._replace(time=moment.time + 6))


@cache
def _friends() -> list[Cutout]:
    return [Cutout.whole(PORTRAITS[kind], HERO_FEET) for kind in Kind if kind.side is Side.GOOD]


def _shaken(moment: Moment, reach: float) -> Pose:
    """A little closer than usual, so that the edge of the set never shows."""
    return camera(CENTRE + reach * complex(moment.wave(0.11), moment.wave(0.17)), 1.04)


def _ledge(view: Pose, moment: Moment) -> Iterator[Placed]:
    yield Placed(sheet("walls")["ledge"], view)
    yield cast.hero_from_behind(view, 95 + 576j, 1.2, moment)


def _enthroned(view: Pose) -> Pose:
    return view.placing(cast.MUTANT_FACE, 640 + 268j, 0.72)


def _throne(view: Pose, moment: Moment, mood: Mood | None) -> Iterator[Placed]:
    yield Placed(sheet("walls")["throne"], view)
    for x in (190, 1090):
        yield light(view, x + 390j, 230, FIRELIGHT, 0.5 + 0.06 * moment.wave(0.37))
        yield flame(view, x + 452j, 0.95, moment)
    yield from sparks(view, 100, 1080 + 600j, moment, FIRELIGHT)
    if mood:
        yield from cast.mutant(_enthroned(view), moment, mood)


def _hall(view: Pose, moment: Moment, *, freed: bool = False) -> Iterator[Placed]:
    yield Placed(sheet("hall")["hall"], view)
    figures = list(sheet("challengers").values())
    for index, (across, depth) in enumerate(PLINTHS):
        figure = figures[(index // 2 + 2 * (across > 0)) % len(figures)]
        nearness = FOCAL_LENGTH / depth
        top = VANISHING_POINT + complex(across, EYE_HEIGHT - PLINTH_HEIGHT) * nearness
        alive = moment.during(0.6 + 0.2 * index, 1.2 + 0.2 * index) if freed else 0
        hop = -0.3j * nearness * alive * abs(moment.wave(0.9, index / 2.7))
        yield prop(sheet("effects")["plinth"], view, top, nearness * PLINTH_HEIGHT / 138)
        yield from petrified([prop(figure, view, top + hop, nearness * STATUE_SCALE)], 1 - alive)
    seated = view.placing(cast.MUTANT_FEET, 640 + 378j, 0.19)
    mutant = cast.mutant(seated, Moment(0), Mood.SHOCK) if freed else cast.mutant(seated, moment, Mood.SCORN)
    yield from (placed._replace(stone=freed) for placed in mutant)
    for x in (505, 775):
        yield light(view, x + 372j, 70, FIRELIGHT, 0.7)
        yield flame(view, x + 400j, 0.27, moment)


def _balcony(view: Pose, moment: Moment) -> Iterator[Placed]:
    yield Placed(sheet("hall")["balcony"], view)
    yield cast.hero_from_behind(view, 330 + 622j, 1.15, moment)
