"""Tells a finished turn as events. It decides nothing: it reads what the rules did."""

from collections.abc import Iterator

from citadel import events
from citadel.boards import Cell, Door, Heading, Octagon, Place
from citadel.core.bolts import past_the_mirror
from citadel.core.floor import PIT
from citadel.core.state import NOBODY, NOWHERE
from citadel.core.walking import next_step
from citadel.events import Event
from citadel.moves import Action
from citadel.pieces import Body, Kind
from citadel.position import Turn


def events_of(turn: Turn) -> tuple[Event, ...]:
    return (*_deeds(turn), *_aftermath(turn))


def _deeds(turn: Turn) -> Iterator[Event]:
    move, before = turn.record.move, turn.before
    kind, origin = before.mover(move), move.origin
    if kind is None or origin is None:
        passed = move.action is Action.PASS
        yield events.Passed(turn.side) if passed else events.WallWorked(before.wall, turn.after.wall)
    elif isinstance(origin, Octagon) and move.heading is not None:
        yield from _bolt(turn, kind, origin, move.heading)
    elif move.goal is not None:
        if isinstance(origin, Octagon) and before.pieces[origin].body is Body.HALF_STONED:
            yield from _strike(turn, kind, origin, move.goal)
        else:
            yield from (_flight if kind.flies else _walk)(turn, kind, origin, move.goal)


def _aftermath(turn: Turn) -> Iterator[Event]:
    before, after = turn.before, turn.after
    for door in before.board.doors:
        if after.holder(door) is not before.holder(door):
            yield events.DoorTaken(door, turn.side)
    if after.outcome:
        yield events.Ended(after.outcome)
    elif after.mirror_upright != before.mirror_upright:
        yield events.MirrorTurned(after.mirror_upright)


def _met(turn: Turn) -> Octagon | None:
    met = int(turn.after.state.met)
    return None if met == NOWHERE else turn.after.board.octagons[met]


def _attack(turn: Turn, kind: Kind, origin: Place, octagon: Octagon) -> Event:
    survivor = turn.after.pieces.get(octagon)
    return events.Attacked(kind, origin, survivor or turn.before.pieces[octagon], destroyed=survivor is None)


def _meeting(turn: Turn, kind: Kind, origin: Place, octagon: Octagon) -> Event:
    victim = int(turn.after.state.victim)
    if victim != NOBODY and turn.before.state.place[victim] == octagon.number:
        return _attack(turn, kind, origin, octagon)
    return events.Blocked(kind, origin, octagon, turn.after.pieces.get(octagon))


def _exit(turn: Turn, kind: Kind, door: Door) -> Event:
    return events.Exited(kind, door, safe=door.home is not turn.side)


def _strike(turn: Turn, kind: Kind, origin: Octagon, goal: Place) -> Iterator[Event]:
    if isinstance(goal, Octagon):
        yield _meeting(turn, kind, origin, goal) if _met(turn) else events.Missed(kind, origin, goal)


def _walk(turn: Turn, kind: Kind, at: Place, chosen: Place) -> Iterator[Event]:
    board, met = turn.before.board, _met(turn)
    unpainted = set(turn.before.setup.green ^ turn.after.setup.green)
    for leg, goal in enumerate((chosen, *turn.record.stagger)):
        path, trodden = [at], list[Cell]()
        end: Event | None = None
        while at is not goal and end is None:
            square, number = next_step(turn.before.floor, at.number, goal.number)
            ahead = board.place_numbered[number]
            steps = board.steps[at].values() if isinstance(at, Octagon) else ()
            crossed = next((step.square for step in steps if step.octagon is ahead), None)
            if square == PIT and crossed and isinstance(at, Octagon):
                end = events.Fell(kind, at, crossed)
            elif met and ahead is met:
                end = _meeting(turn, kind, at, met)
            else:
                path.append(at := ahead)
                trodden += [cell for cell in (crossed, ahead) if cell and not isinstance(cell, Door)]
        if len(path) > 1:
            yield events.Walked(kind, tuple(path), staggered=leg > 0)
        if painted := tuple(cell for cell in trodden if cell in unpainted):
            unpainted.difference_update(painted)
            yield events.Coloured(turn.side, painted)
        if end:
            yield end
        elif isinstance(at, Door):
            yield _exit(turn, kind, at)


def _flight(turn: Turn, kind: Kind, origin: Place, goal: Place) -> Iterator[Event]:
    yield events.Flew(kind, origin, goal)
    if isinstance(goal, Door):
        yield _exit(turn, kind, goal)
        return
    landing = turn.record.move.landing or goal
    if landing is not goal:
        yield _attack(turn, kind, goal, goal)
        yield events.Flew(kind, goal, landing)
    if _met(turn):
        yield _meeting(turn, kind, landing, landing)
        yield events.Flew(kind, landing, origin)
    elif turn.before.colour(landing) is not turn.side:
        yield events.Coloured(turn.side, (landing,))


def _bolt(turn: Turn, kind: Kind, origin: Octagon, heading: Heading) -> Iterator[Event]:
    before, met = turn.before, _met(turn)
    path, bearing = [origin], int(heading)
    while len(path) == 1 or path[-1] is not met:
        if path[-1] is before.board.mirror:
            bearing = past_the_mirror(before.state, bearing)
        ahead = before.floor.beyond[path[-1].number, bearing]
        if ahead == NOWHERE:
            break
        path.append(before.board.octagons[ahead])
    yield events.Bolt(kind, heading, tuple(path), glanced=bearing != heading, hit=met is not None)
    if met is None:
        return
    was, now = before.pieces.get(met), turn.after.pieces.get(met)
    if was is None:
        yield events.WallHit(met, turn.after.wall.strength)
    elif now is None:
        yield events.Slain(was)
    elif now.body is was.body:
        yield events.Unharmed(now)
    else:
        yield events.Stoned(now) if now.body > was.body else events.Cured(now)
