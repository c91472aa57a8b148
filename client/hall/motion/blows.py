"""Attacks, and running into things."""

import math
from collections.abc import Generator

from pyglet.math import Vec3

from citadel import events
from citadel.boards import Octagon, Place
from citadel.pieces import Kind, Piece
from client.hall.drawing.sketch import DUST, FIRE, GOLD, PLAIN, VIOLET, above
from client.hall.motion import sounds
from client.hall.motion.travel import appear
from client.hall.motion.troupe import Animation, Troupe, eased, swell
from client.hall.stage import STONE_LINE, Figure


def figure_of(troupe: Troupe, piece: Piece) -> Figure:
    """The piece's figure, in sight at once even if it is a Grue that was unseen until now."""
    figure = troupe.stage.figure(piece.kind, piece.octagon)
    if not figure.opacity:
        figure.opacity, figure.stone = 1, STONE_LINE[piece.body]
    return figure


def attack(troupe: Troupe, event: events.Attacked) -> Animation:
    attacker, home = yield from _lunge(troupe, event.kind, event.origin, event.victim.octagon)
    victim, near = figure_of(troupe, event.victim), attacker.at
    spot = victim.at
    troupe.sound(sounds.blow)
    for t in troupe.during(0.32):
        attacker.at = near.lerp(home, eased(t))
        victim.flash, victim.lean = (1 - t) ** 2 * troupe.verve, 0.3 * swell(t) * troupe.verve
        troupe.air.stand("slash", above(spot, 0.6), 1.1, PLAIN.faded(swell(t) if troupe.calm else 1 - t))
        troupe.burst("spark", above(spot, 0.5), t, FIRE)
        yield
    attacker.at, victim.flash, victim.lean = home, 0, 0
    yield from destroy(troupe, victim) if event.destroyed else _daze(troupe, victim, event.victim.stun)


def miss(troupe: Troupe, event: events.Missed) -> Animation:
    attacker, home = yield from _lunge(troupe, event.kind, event.origin, event.octagon)
    near, spot = attacker.at, troupe.spot(event.octagon)
    troupe.sound(sounds.whiff)
    for t in troupe.during(0.35):
        attacker.at = near.lerp(home, eased(t))
        troupe.air.stand("slash", above(spot, 0.4), 0.8, DUST.faded(0.7 * swell(t)))
        yield
    attacker.at = home


def block(troupe: Troupe, event: events.Blocked) -> Animation:
    mover, home = yield from _lunge(troupe, event.kind, event.origin, event.octagon)
    near = mover.at
    obstacle = figure_of(troupe, event.grue) if event.grue else troupe.stage.figure(None, event.octagon)
    obstacle.opacity = 1
    troupe.sound(sounds.bump if event.grue else sounds.wall_met)
    for t in troupe.during(0.7):
        mover.at = near.lerp(home, eased(min(1, 2.5 * t)))
        obstacle.flash = 0.8 * (1 - t) ** 2 * troupe.verve
        troupe.ripple(obstacle.at, t, DUST if event.grue else VIOLET)
        yield
    mover.at, obstacle.flash = home, 0


def destroy(troupe: Troupe, flyer: Figure) -> Animation:
    """Only flyers can be destroyed: the Fairy goes in sparks, and the Vulture in feathers."""
    remains, paint = ("spark", GOLD) if flyer.kind is Kind.FAIRY else ("feather", VIOLET)
    troupe.sound(sounds.slain)
    for t in troupe.during(0.8):
        flyer.opacity = max(0, 1 - 2.5 * t)
        troupe.flare(flyer.at, t, paint)
        troupe.burst(remains, above(flyer.at, 0.7), t, paint, count=22, reach=1.2, fall=1.3)
        yield
    troupe.stage.figures.remove(flyer)


def _lunge(
    troupe: Troupe, kind: Kind, origin: Place, target: Octagon
) -> Generator[None, None, tuple[Figure, Vec3]]:
    """A walker leans in, and a flyer dives. Gives the figure, and the point that it should draw back to."""
    figure = troupe.stage.figure(kind, origin)
    yield from appear(troupe, figure)
    home, goal = figure.at, troupe.spot(target)
    rooted = figure.stone > 0
    near = home.lerp(goal, 0.12 if rooted else 0.62)
    if kind.flies:
        troupe.sound(sounds.dive)
    for t in troupe.during(0.24):
        figure.at = home.lerp(near, t * t * (2.7 * t - 1.7) if not troupe.calm else t)  # Draws back first.
        yield
    figure.at = near
    return figure, home


def _daze(troupe: Troupe, victim: Figure, stun: int) -> Animation:
    troupe.sound(sounds.daze)
    victim.turns_to_miss = stun  # The victim's side moves next, so it feels all of it.
    for t in troupe.during(0.55):
        victim.lean = 0.16 * math.sin(3 * math.tau * t) * (1 - t) * troupe.verve
        for star in range(4):
            angle = math.tau * (star / 4 + t * troupe.verve)
            orbit = Vec3(0.38 * math.cos(angle), 0.25 * math.sin(angle), 1.05)
            troupe.air.stand("spark", victim.at + orbit, 0.34, GOLD.faded(swell(t)))
        troupe.air.number(
            stun, above(victim.at, 1.4 + 0.2 * t * troupe.verve), 0.6, GOLD.faded(swell(t) ** 0.5)
        )
        yield
    victim.lean = 0
