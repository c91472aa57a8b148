"""The end of a match, lit so as to show what decided it."""

from pyglet.math import Vec3

from citadel import events
from citadel.outcomes import Reason
from citadel.pieces import Side
from client.hall.drawing.sketch import DUST, GOLD, PLAIN, SIDE_LIGHT, above
from client.hall.motion import sounds
from client.hall.motion.troupe import Animation, Troupe, eased, swell

# What rises over the Mirror, beside the winner's crest.
_EMBLEMS = {
    Reason.LIMIT: "hourglass",
    Reason.STALL: "scales",
    Reason.AGREEMENT: "scales",
    Reason.TIME: "hourglass",
    Reason.RESIGNATION: "white_flag",
}


def end(troupe: Troupe, event: events.Ended) -> Animation:
    winner, reason = event.outcome.winner, event.outcome.reason
    light = GOLD if winner is None else SIDE_LIGHT[winner]
    emblems = [] if winner is None else [f"crest_{winner.name.lower()}"]
    if reason in _EMBLEMS:
        emblems.append(_EMBLEMS[reason])
    troupe.sound(sounds.ending, winner, reason)
    for t in troupe.during(2.0):
        if winner is not None:
            _show_cause(troupe, winner, reason, t)
        troupe.ripple(Vec3(), t, light, 16)
        middle = Vec3(0, 0, 1.6 + 0.5 * eased(t) * troupe.verve)
        troupe.air.stand("glow", middle, 6, light.shining(0.6 * swell(t)))
        troupe.burst("spark", middle, t, GOLD, count=30, reach=4.5, fall=2)
        for n, emblem in enumerate(emblems):
            shift = 1.9 * (n - (len(emblems) - 1) / 2)
            troupe.air.stand(emblem, middle, 1.8, PLAIN.faded(min(1, 2.5 * swell(t))), shift=shift)
        yield


def _show_cause(troupe: Troupe, winner: Side, reason: Reason, t: float) -> None:
    stage, light = troupe.stage, SIDE_LIGHT[winner]
    board = stage.plan.board
    match reason:
        case Reason.DOORS | Reason.EXODUS:
            for door in (door for door in board.doors if door.home is not winner):
                troupe.shaft(troupe.spot(door), t, light if reason is Reason.DOORS else GOLD, 4)
                if reason is Reason.EXODUS:
                    troupe.burst("spark", troupe.spot(door), t, PLAIN, count=16, reach=1.5, fall=-1.5)
        case Reason.STONE:
            for figure in (figure for figure in stage.figures if figure.stone == 1):
                troupe.shaft(figure.at, t, DUST)
                troupe.burst("shard", above(figure.at, 0.6), t, DUST, count=5)
        case Reason.TERRITORY | Reason.LIMIT | Reason.STALL:
            for octagon in board.octagons:
                at = troupe.spot(octagon)
                if (octagon in stage.green) == (winner is Side.GOOD) and abs(at.length() - 9 * t) < 1.5:
                    strength = 0.5 * (1 - abs(at.length() - 9 * t) / 1.5)
                    troupe.ground.lay("fill", at, stage.plan.octagon_width, light.shining(strength))
