"""Pieces coming, going and crossing the floor."""

import math
from itertools import pairwise

from pyglet.math import Vec3

from citadel import events
from citadel.boards import Door
from citadel.pieces import Kind, Side
from client.hall.drawing.floor import lay_tile
from client.hall.drawing.sketch import BLACK, DUST, GOLD, ICE, PLAIN, SIDE_LIGHT, VIOLET, above
from client.hall.motion import sounds
from client.hall.motion.troupe import Animation, Troupe, eased, swell
from client.hall.stage import Figure

_CRUISING_HEIGHT = 0.95


def appear(troupe: Troupe, figure: Figure) -> Animation:
    """Out of a doorway in a shaft of light, or out of the dark. One that is already in sight takes no time."""
    if figure.opacity == 1:
        return
    entering = isinstance(figure.place, Door)
    if entering:
        troupe.sound(sounds.enter)
    for t in troupe.during(0.35 if entering else 0.2):
        figure.opacity = t
        if entering and figure.kind:
            troupe.shaft(figure.at, t, SIDE_LIGHT[figure.kind.side])
        yield
    figure.opacity = 1


def walk(troupe: Troupe, event: events.Walked) -> Animation:
    figure = troupe.stage.figure(event.kind, event.path[0])
    creeping = event.kind is Kind.GRUE
    if creeping:
        troupe.sound(sounds.slither)
    yield from appear(troupe, figure)
    pace = 0.42 if event.staggered or creeping else max(0.13, 0.3 - 0.025 * len(event.path))
    for number, (start, end) in enumerate(pairwise(map(troupe.spot, event.path))):
        if not creeping:
            troupe.sound(sounds.stagger if event.staggered else sounds.step)
        for t in troupe.during(pace):
            figure.at = start.lerp(end, eased(t))
            if creeping:
                troupe.burst("glow", start, t, BLACK, count=14, reach=0.5, fall=0.4)
                troupe.ground.lay("glow", figure.at, 2.6, BLACK.faded(swell(t)))
            elif event.staggered:
                figure.lean = 0.5 * math.sin(math.tau * t) * troupe.verve
                troupe.burst("spark", above(start, 1), t, GOLD, count=3, reach=0.4)
            else:
                figure.at = above(figure.at, 0.17 * swell(t) * troupe.verve)
                figure.lean = (-1) ** number * 0.09 * swell(t) * troupe.verve
            yield
    figure.place, figure.at, figure.lean = event.path[-1], troupe.spot(event.path[-1]), 0


def fly(troupe: Troupe, event: events.Flew) -> Animation:
    """It ends in the air. `land` brings it down once its last leg is over."""
    figure = troupe.stage.figure(event.kind, event.origin)
    yield from appear(troupe, figure)
    troupe.sound(sounds.wings)
    if figure.footing:
        for t in troupe.during(0.2):
            figure.footing = 1 - t
            figure.at = above(troupe.spot(event.origin), _CRUISING_HEIGHT * eased(t))
            yield
        figure.footing = 0
    start, end = (above(troupe.spot(place), _CRUISING_HEIGHT) for place in (event.origin, event.goal))
    wake = ("spark", GOLD) if event.kind is Kind.FAIRY else ("feather", VIOLET)
    for t in troupe.during(0.25 + 0.07 * start.distance(end)):
        figure.at = above(start.lerp(end, eased(t)), 0.3 * swell(t) * troupe.verve)
        figure.lean = -0.3 * math.cos(troupe.air.bearing(start, end)) * swell(t) * troupe.verve
        troupe.burst(wake[0], start.lerp(end, 0.2), t, wake[1], count=5, fall=1.6)
        yield
    figure.place, figure.at, figure.lean = event.goal, end, 0


def land(troupe: Troupe) -> Animation:
    """A flyer that is in the air comes down, and its perch rises to meet it."""
    for figure in (one for one in troupe.stage.figures if not one.footing and one.opacity):
        if isinstance(figure.place, Door):
            continue  # It was turned back, and stays in reserve.
        start, end = figure.at, troupe.spot(figure.place)
        troupe.sound(sounds.perch)
        for t in troupe.during(0.28):
            figure.at, figure.footing = start.lerp(end, eased(t)), t
            troupe.ripple(end, t, ICE, 1.5)
            yield
        figure.at, figure.footing = end, 1


def colour(troupe: Troupe, event: events.Coloured) -> Animation:
    yield from land(troupe)
    stage, growing = troupe.stage, event.side is Side.GOOD
    troupe.sound(sounds.growth if growing else sounds.blood)
    for t in troupe.during(0.5):
        for cell in event.cells:
            lay_tile(troupe.ground, stage.plan, cell, event.side, bare=1 - t)
            troupe.burst("leaf" if growing else "drop", troupe.spot(cell), t, PLAIN, count=4, reach=0.55)
        yield
    stage.green = stage.green.union(event.cells) if growing else stage.green.difference(event.cells)


def fall(troupe: Troupe, event: events.Fell) -> Animation:
    figure = troupe.stage.figure(event.kind, event.origin)
    yield from appear(troupe, figure)
    start, pit = figure.at, troupe.spot(event.pit)
    troupe.sound(sounds.fall)
    for t in troupe.during(1.0):
        whirl = 0.22 * swell(t) * troupe.verve
        figure.at = start.lerp(pit, min(1, 2.5 * t)) + Vec3(math.cos(12 * t), math.sin(12 * t), 0) * whirl
        figure.size, figure.lean = 1 - t**2, 9 * t**3 * troupe.verve
        figure.footing = max(0, 1 - 4 * t)
        troupe.ripple(pit, 1 - t, VIOLET, 2.8)
        troupe.burst("shard", pit, 1 - t, DUST.faded(1 - t), reach=1.1, fall=1.2)
        yield
    troupe.stage.figures.remove(figure)


def leave(troupe: Troupe, event: events.Exited) -> Animation:
    """A safe piece rises in golden light. One that leaves by its own door dwindles in the dark."""
    figure = troupe.stage.figure(event.kind, event.door)
    start = figure.at
    troupe.sound(sounds.escape if event.safe else sounds.desert)
    for t in troupe.during(0.7):
        figure.opacity = 1 - t**2
        if event.safe:
            figure.at = above(start, 0.5 * t * troupe.verve)
            troupe.shaft(start, t, GOLD, 1.5)
            troupe.burst("spark", start, t, GOLD, fall=-0.8)
        else:
            figure.size = 1 - 0.4 * t
            troupe.air.stand("glow", above(start, 0.5), 2.4, BLACK.faded(swell(t)))
        yield
    troupe.stage.figures.remove(figure)


def take_door(troupe: Troupe, event: events.DoorTaken) -> Animation:
    at, light = troupe.spot(event.door), SIDE_LIGHT[event.side]
    troupe.sound(sounds.door)
    for t in troupe.during(1.1):
        if t > 0.4:
            troupe.stage.holders[event.door] = event.side
        troupe.shaft(at, t, light, troupe.stage.plan.door_width(event.door) * 1.2)
        troupe.ripple(at, t, light, 6)
        crest = f"crest_{event.side.name.lower()}"
        troupe.air.stand(
            crest, above(at, 0.9), 1.4 - 0.6 * (1 - swell(t)) * troupe.verve, PLAIN.faded(swell(t) ** 0.5)
        )
        yield
    troupe.stage.holders[event.door] = event.side
