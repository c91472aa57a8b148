"""Bolts and what they do, the Wall of Illusion, and the Mirror."""

import math
from itertools import pairwise

from pyglet.math import Vec3

from citadel import events
from citadel.pieces import Body, Kind
from client.hall.drawing.sketch import DUST, GOLD, ICE, LEAF, PLAIN, VIOLET, above
from client.hall.motion import sounds
from client.hall.motion.blows import destroy, figure_of
from client.hall.motion.troupe import Animation, Troupe, eased, swell
from client.hall.stage import FLAT, STONE_LINE, UPRIGHT

_BOLT_HEIGHT = 0.6
_BOLT_SPEED = 10  # Files a second.


def cast(troupe: Troupe, event: events.Bolt) -> Animation:
    caster, is_talon = troupe.stage.figure(event.kind, event.path[0]), event.kind is Kind.WIZARD
    light = GOLD if is_talon else LEAF
    troupe.sound(sounds.talon if is_talon else sounds.spell)
    for t in troupe.during(0.3):
        caster.lean = 0.12 * swell(t) * troupe.verve
        troupe.ripple(caster.at, 1 - t, light)
        troupe.burst("spark", above(caster.at, _BOLT_HEIGHT), 1 - t, light, fall=1.2)
        yield
    caster.lean = 0
    yield from _hurl(troupe, event.kind, _corners(troupe, event), _BOLT_SPEED)


def recall(troupe: Troupe, event: events.Bolt) -> Animation:
    """The Talon flies home the way it went, once its work is done."""
    yield from _hurl(troupe, event.kind, _corners(troupe, event)[::-1], 1.7 * _BOLT_SPEED)
    troupe.sound(sounds.catch)


def _corners(troupe: Troupe, event: events.Bolt) -> list[Vec3]:
    """Where the bolt starts, glances and ends. One that hits nothing goes on past the edge."""
    end = troupe.spot(event.path[-1])
    if not event.hit:
        end += (end - troupe.spot(event.path[-2])).normalize()
    mirror = [troupe.spot(troupe.stage.plan.board.mirror)] if event.glanced else []
    return [above(point, _BOLT_HEIGHT) for point in (troupe.spot(event.path[0]), *mirror, end)]


def _hurl(troupe: Troupe, kind: Kind, corners: list[Vec3], speed: float) -> Animation:
    picture, light = ("talon", GOLD) if kind is Kind.WIZARD else ("spell", LEAF)
    for leg, (start, end) in enumerate(pairwise(corners)):
        if leg:
            troupe.sound(sounds.glance)
        length = start.distance(end)
        for t in troupe.during(0.08 + length / speed):
            air, at = troupe.air, start.lerp(end, t)
            if leg:
                troupe.flare(above(start, -0.55), t, ICE, 3)
                troupe.burst("spark", start, t, ICE)
            troupe.ground.lay("glow", above(at, -_BOLT_HEIGHT), 2.4, light.shining(0.5))
            for behind in range(12):
                tail = start.lerp(end, max(0, t - 0.13 * behind / length))
                air.stand("glow", tail, 0.95 - 0.06 * behind, light.shining(0.55 - 0.04 * behind))
            spin = air.bearing(start, end) if kind is Kind.WIZARD else 0.5 * math.sin(14 * t) * troupe.verve
            air.stand(picture, at, 0.8, lean=spin)
            yield


def stone(troupe: Troupe, event: events.Stoned) -> Animation:
    whole_way = event.piece.body is Body.STATUE
    figure = troupe.stage.figure(event.piece.kind, event.piece.octagon)
    figure.opacity, figure.no_cure = 1, False
    was, line = figure.stone, STONE_LINE[event.piece.body]
    troupe.sound(sounds.stoning if whole_way else sounds.half_stoning)
    for t in troupe.during(0.9 if whole_way else 0.6):
        figure.stone = was + (line - was) * t
        figure.lean = 0.04 * math.sin(45 * t) * (1 - t) * troupe.verve
        troupe.flare(figure.at, t, PLAIN)
        troupe.ripple(figure.at, t, DUST)
        troupe.burst("shard", above(figure.at, 0.6 * line), t, DUST, count=12 if whole_way else 6, fall=1.5)
        yield
    figure.stone, figure.lean = line, 0


def cure(troupe: Troupe, event: events.Cured) -> Animation:
    figure = troupe.stage.figure(event.piece.kind, event.piece.octagon)
    was, line = figure.stone or 1, STONE_LINE[event.piece.body]  # An unseen Grue was a statue.
    figure.opacity = 1
    troupe.sound(sounds.cure)
    for t in troupe.during(0.9):
        figure.stone = was + (line - was) * t
        troupe.shaft(figure.at, t, ICE)
        troupe.burst("spark", figure.at, t, PLAIN, count=14, reach=0.6, fall=-0.6)
        yield
    figure.stone = line


def slay(troupe: Troupe, event: events.Slain) -> Animation:
    yield from destroy(troupe, figure_of(troupe, event.piece))


def shrug(troupe: Troupe, event: events.Unharmed) -> Animation:
    figure = figure_of(troupe, event.piece)
    troupe.sound(sounds.fizzle)
    for t in troupe.during(0.4):
        troupe.air.stand("wave", above(figure.at, 0.55), 1.5, ICE.shining(0.6 * swell(t)))
        yield


def hit_wall(troupe: Troupe, event: events.WallHit) -> Animation:
    wall, stands = troupe.stage.figure(None, event.octagon), event.strength > 0
    wall.opacity, middle = 1, above(wall.at, 0.5)
    troupe.sound(sounds.wall_hit if stands else sounds.wall_destroyed)
    for t in troupe.during(0.75 if stands else 1.2):
        wall.flash = (1 - t) ** 2 * troupe.verve
        troupe.flare(wall.at, t, VIOLET, 2.5 if stands else 6)
        if stands:
            wall.lean = 0.08 * math.sin(30 * t) * (1 - t) * troupe.verve
            troupe.burst("shard", middle, t, VIOLET, count=5, fall=1.6)
            troupe.air.number(event.strength, above(wall.at, 1.45), 0.55, PLAIN.faded(swell(t) ** 0.5))
        else:
            wall.opacity = max(0, 1 - 2 * t)
            troupe.ripple(wall.at, t, VIOLET, 6)
            troupe.burst("shard", middle, t, VIOLET, count=36, reach=2.2, fall=1.4)
        yield
    wall.flash, wall.lean, wall.opacity = 0, 0, float(stands)


def work_wall(troupe: Troupe, event: events.WallWorked) -> Animation:
    """Where the event names no octagon there is only the sound, and it lasts just as long."""
    octagon = event.after.octagon or event.before.octagon
    wall = troupe.stage.figure(None, octagon) if octagon else None
    rising = event.after.octagon is not None
    troupe.sound(sounds.wall_worked)
    for t in troupe.during(0.55):
        if wall:
            wall.opacity = t if rising else 1 - t
            wall.size = 1 - 0.6 * (1 - wall.opacity) * troupe.verve
            troupe.ripple(wall.at, t, VIOLET)
        yield
    if wall:
        wall.opacity, wall.size = float(rising), 1


def turn_mirror(troupe: Troupe, event: events.MirrorTurned) -> Animation:
    stage = troupe.stage
    start, end = stage.mirror_angle, UPRIGHT if event.upright else FLAT
    flourish = math.copysign(math.pi, end - start) * troupe.verve  # Its two faces are alike.
    troupe.sound(sounds.mirror)
    for t in troupe.during(1.0):
        stage.mirror_angle = start + (end + flourish - start) * eased(t)
        troupe.ripple(Vec3(), t, ICE, 3.5)
        troupe.burst("spark", Vec3(0, 0, 0.5), t, ICE, count=8, fall=0.3)
        yield
    stage.mirror_angle = end
