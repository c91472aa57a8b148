"""Where Good should think that the Wall is."""

from functools import lru_cache

from citadel import events
from citadel.boards import Octagon
from citadel.chronicle import events_of
from citadel.moves import Action
from citadel.position import Turn
from citadel.view import View


def wall_belief(view: View) -> dict[Octagon, float]:
    """The chance of each octagon, from Good's view. Empty unless the Wall is standing.

    It is on ground that was crimson and empty when it was set, and that nothing has stood on, walked over or
    shot through since. Each such octagon is taken to be as likely as the next.
    """
    position = view.remembered
    if not position.wall_is_unseen:
        return {position.wall.octagon: 1.0} if position.wall.octagon else {}
    cleared, when_set = set(position.pieces), view.start
    for turn in reversed(view.turns):
        if turn.record.move.action is Action.SET:
            when_set = turn.before
            break
        cleared |= _found_clear(turn)
    places = [at for at in when_set.wall_ground if at not in cleared]
    return dict.fromkeys(places, 1 / max(len(places), 1))


@lru_cache(maxsize=512)
def _found_clear(turn: Turn) -> frozenset[Octagon]:
    clear = set(turn.after.pieces)
    for event in events_of(turn):
        if isinstance(event, events.Walked | events.Bolt):
            clear.update(place for place in event.path if isinstance(place, Octagon))
        elif isinstance(event, events.Missed):
            clear.add(event.octagon)
    return frozenset(clear)
