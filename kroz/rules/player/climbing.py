"""Which steps and pushes a side view and a rope allow. The rules and the path-finders all ask here."""

from kroz.features import Features
from kroz.grid import Direction
from kroz.kinds import DROP_ROPES, Kind

HANDHOLDS = frozenset({Kind.ROPE, *DROP_ROPES})


def may_step(features: Features, under: int, step: int, found: int) -> bool:
    """Whether a player standing on `under` may try a step into `found`."""
    upward = step < Direction.LEFT
    return not (features.sideways and upward) or under == Kind.ROPE or found in HANDHOLDS


def may_push(under: int, step: int) -> bool:
    return under != Kind.ROPE or step in (Direction.LEFT, Direction.RIGHT)
