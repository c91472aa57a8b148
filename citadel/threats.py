"""Warnings for a player, worked out from the position as that player sees it (`View.position`)."""

from dataclasses import dataclass

from citadel.boards import Door, Octagon
from citadel.chronicle import events_of
from citadel.events import Bolt, DoorTaken, Event, Exited, Fell, Stoned
from citadel.moves import Action, Move
from citadel.pieces import Side
from citadel.position import Position


@dataclass(frozen=True)
class Threats:
    """What the enemy could do with its next move."""

    bolts: tuple[Bolt, ...]
    flyer_reach: frozenset[Octagon]  # Where its flyer could land or attack, even from reserve.
    doors: frozenset[Door]  # Those that it could take.


def preview(position: Position, move: Move) -> tuple[Event, ...]:
    """What a legal move would do if nothing unseen were in the way, and the Fool stopped at his first step."""
    return events_of(position.play(move))


def threats_to(side: Side, position: Position) -> Threats:
    theirs = position.after_waiting() if position.to_move is side else position
    moves = theirs.legal_moves
    flights = [move for move in moves if (kind := theirs.mover(move)) and kind.flies]
    casts = [*preview(theirs, move) for move in moves if move.action is Action.CAST]
    return Threats(
        tuple(event for event in casts if isinstance(event, Bolt)),
        frozenset(move.goal for move in flights if isinstance(move.goal, Octagon)),
        frozenset(
            move.goal for move in moves if isinstance(move.goal, Door) and theirs.holder(move.goal) is side
        ),
    )


def exposes_mage(position: Position, move: Move) -> bool:
    """Whether a legal move would let the enemy turn the mover's mage to stone in reply."""
    after = position.play(move).after
    return any(
        isinstance(event, Stoned) and event.piece.kind.is_mage
        for reply in after.legal_moves
        if reply.action is Action.CAST
        for event in preview(after, reply)
    )


def throws_piece_away(position: Position, move: Move) -> bool:
    """Whether a legal move loses the piece for nothing: down a pit, or out by a home door that is already held."""
    events = preview(position, move)
    lost = any(isinstance(event, Fell) or (isinstance(event, Exited) and not event.safe) for event in events)
    return lost and not any(isinstance(event, DoorTaken) for event in events)
