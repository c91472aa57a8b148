"""What a scene may ask the hall to point out. The hall works none of it out for itself."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from citadel.boards import Door, Octagon, Place, Square
from citadel.pieces import Piece


@dataclass(frozen=True)
class Marks:
    # The move being chosen.
    selected: Place | None = None
    cursor: Place | None = None  # The keyboard's. Figures in front of it fade.
    hovered: Place | None = None  # The mouse's. Figures in front of it fade.
    choices: Collection[Place] = ()  # Pieces, doors or sites for the Wall that can be chosen now.
    destinations: Mapping[Place, int | None] = frozendict()  # With a cost to show, or none.
    attacks: Collection[Octagon] = ()
    retreats: Collection[Octagon] = ()
    perils: Collection[Place | Square] = ()  # Moves that throw the piece away.
    aims: Collection[Octagon] = ()  # Where to click to cast a bolt.
    bolt: Sequence[Octagon] = ()  # A previewed bolt's path, from the caster on.

    # Aids.
    last_move: Sequence[Place] = ()  # Its path, from where it began.
    hint: Sequence[Place] = ()  # A suggested move's path.
    bolt_lines: Collection[Sequence[Octagon]] = ()  # The enemy mage's, each from the caster on.
    flyer_reach: Collection[Octagon] = ()
    threatened_doors: Collection[Door] = ()
    ghosts: Mapping[Octagon, Piece | None] = frozendict()  # Last seen here. None is the Wall.
    heat: Mapping[Octagon, float] = frozendict()  # From 0 to 1.

    def invites(self, place: Place) -> bool:
        """Whether a click on `place` would mean something."""
        offers = self.choices, self.destinations, self.attacks, self.retreats, self.perils, self.aims
        return any(place in offer for offer in offers)
