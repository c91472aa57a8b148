"""Strings a turn's events into one animation."""

from collections.abc import Sequence
from typing import assert_never

from citadel import events
from citadel.pieces import Kind
from client.hall.motion import blows, endings, magic, sounds, travel
from client.hall.motion.troupe import Animation, Troupe
from client.hall.stage import Stage

_AFTERMATH = events.DoorTaken | events.MirrorTurned | events.Ended


def perform(troupe: Troupe, happenings: Sequence[events.Event], after: Stage) -> Animation:
    for event in happenings:
        if not isinstance(event, _AFTERMATH):
            yield from _animation(troupe, event)
    for event in happenings:
        if isinstance(event, events.Bolt) and event.kind is Kind.WIZARD:
            yield from magic.recall(troupe, event)
    yield from travel.land(troupe)
    # A Grue or the Wall that only the events showed goes back into the dark.
    glimpsed = [figure for figure in troupe.stage.figures if not after.find(figure.kind, figure.place)]
    yield from troupe.fade(glimpsed, 0, 0.35)
    for event in happenings:
        if isinstance(event, _AFTERMATH):
            yield from _animation(troupe, event)


def _animation(troupe: Troupe, event: events.Event) -> Animation:
    match event:
        case events.Walked():
            return travel.walk(troupe, event)
        case events.Flew():
            return travel.fly(troupe, event)
        case events.Coloured():
            return travel.colour(troupe, event)
        case events.Fell():
            return travel.fall(troupe, event)
        case events.Exited():
            return travel.leave(troupe, event)
        case events.DoorTaken():
            return travel.take_door(troupe, event)
        case events.Attacked():
            return blows.attack(troupe, event)
        case events.Missed():
            return blows.miss(troupe, event)
        case events.Blocked():
            return blows.block(troupe, event)
        case events.Bolt():
            return magic.cast(troupe, event)
        case events.Stoned():
            return magic.stone(troupe, event)
        case events.Cured():
            return magic.cure(troupe, event)
        case events.Slain():
            return magic.slay(troupe, event)
        case events.Unharmed():
            return magic.shrug(troupe, event)
        case events.WallHit():
            return magic.hit_wall(troupe, event)
        case events.WallWorked():
            return magic.work_wall(troupe, event)
        case events.MirrorTurned():
            return magic.turn_mirror(troupe, event)
        case events.Ended():
            return endings.end(troupe, event)
        case events.Passed():
            return _pause(troupe)
        case _:
            assert_never(event)


def _pause(troupe: Troupe) -> Animation:
    troupe.sound(sounds.passing)
    for _ in troupe.during(0.4):
        yield
