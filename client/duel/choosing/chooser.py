"""Narrows a seat's legal moves down to one, a click at a time. It knows only the position as that seat sees it."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum
from functools import cached_property

from citadel.boards import Octagon, Place, Square
from citadel.events import Attacked, Bolt, Fell
from citadel.moves import Action, Move
from citadel.pieces import Kind
from citadel.position import Position
from citadel.threats import preview, throws_piece_away
from client.hall.marks import Marks


class Token(Enum):
    WALL = "the Wall"


# A piece on the floor is known by its octagon, and one in reserve by its kind.
type Source = Octagon | Kind | Token
type Target = Place | Kind | Token


class Chooser:
    """One step of a choice. `pick` gives the next step, or the move."""

    def __init__(
        self,
        position: Position,
        moves: Sequence[Move],
        source: Source | None = None,
        *,
        goal: Place | None = None,
        aiming: bool = False,
    ) -> None:
        self.position, self.moves = position, moves
        self.source = source
        self.goal = goal  # Chosen, when there is still a retreat or a door to choose.
        self.aiming = aiming

    @cached_property
    def sources(self) -> list[Source]:
        return list(dict.fromkeys(source for move in self.moves if (source := _source_of(move))))

    @cached_property
    def _own_moves(self) -> list[Move]:
        return [move for move in self.moves if _source_of(move) == self.source]

    @property
    def kind(self) -> Kind | None:
        """Of the piece in hand."""
        if isinstance(self.source, Octagon):
            return self.position.pieces[self.source].kind
        return self.source if isinstance(self.source, Kind) else None

    @property
    def caster(self) -> Octagon | None:
        """Where the mage stands, if it can cast."""
        origins = (move.origin for move in self.moves if move.action is Action.CAST)
        return next((origin for origin in origins if isinstance(origin, Octagon)), None)

    @property
    def placeless(self) -> Move | None:
        """The move, if any, that has no place to click: lifting or readying the Wall, or a pass."""
        return next(
            (move for move in self._own_moves if not move.goal and move.action is not Action.CAST), None
        )

    @cached_property
    def offers(self) -> dict[Place, list[Move]]:
        """The places that can be picked next, each with the moves that it leaves open."""
        if self.aiming:
            # Where paths cross beyond the Mirror, an octagon belongs to the bolt that reaches it first.
            reached = [(step, at, move) for move, path in self._bolts.items() for step, at in enumerate(path)]
            reached.sort(key=lambda entry: entry[0], reverse=True)
            return {at: [move] for _, at, move in reached if at is not self.source}
        offers = defaultdict(list)
        for move in self._own_moves:
            place = move.goal if self.goal is None else (move.landing or move.origin)
            if place and self.goal in (None, move.goal):
                offers[place].append(move)
        return dict(offers)

    @property
    def stops(self) -> Sequence[Target]:
        """What the keyboard steps through: one place for each way to go on."""
        if self.aiming:
            return [path[1] for path in self._bolts.values()]
        return list(self.offers) or self.sources

    def move_at(self, target: Target | None) -> Move | None:
        """The move that picking `target` would make, or lead to."""
        moves = self.offers.get(target, []) if isinstance(target, Place) else []
        return min(moves, key=self.position.cost, default=None)

    def pick(self, target: Target) -> Chooser | Move | None:
        """None if the target means nothing now."""
        if (move := self.move_at(target)) and isinstance(target, Place):
            flies = self.kind is not None and self.kind.flies
            # A flyer's route changes nothing, but a walker colours the way from its door.
            undecided = move.landing or (len(self.offers[target]) > 1 and not flies)
            return self._with(self.source, goal=target) if undecided and self.goal is None else move
        if target is self.position.wall.octagon:
            target = Token.WALL
        if target == self.source:
            if self.source is self.caster:
                return self.toggle_aim()
            return self.placeless or self._with(None)
        source = next((source for source in self.sources if source == target), None)
        return self._with(source) if source else None

    def toggle_aim(self) -> Chooser:
        return self._with(self.caster, aiming=not self.aiming) if self.caster else self

    def back(self) -> Chooser:
        return self._with(self.source if self.goal or self.aiming else None)

    def marks(self, pointed: Target | None) -> Marks:
        move = self.move_at(pointed)
        if self.aiming:
            aims = {place for place in self.offers if isinstance(place, Octagon)}
            return Marks(selected=self.caster, aims=aims, bolt=self._bolts[move] if move else ())
        if self.goal:
            retreats = {place for place in self.offers if isinstance(place, Octagon)}
            return Marks(selected=self.goal, retreats=retreats, choices=set(self.offers) - retreats)
        return self._resting_marks

    @cached_property
    def _resting_marks(self) -> Marks:
        if self.source is None:
            return Marks(choices={at for source in self.sources if (at := self._place_of(source))})
        destinations: dict[Place, int | None] = {}
        attacks: set[Octagon] = set()
        perils: set[Place | Square] = set()
        for place in self.offers:
            move = self.move_at(place)
            assert move
            if move.action is Action.SET:
                destinations[place] = None
                continue
            events = preview(self.position, move)
            if throws_piece_away(self.position, move):
                perils |= {place, *(event.pit for event in events if isinstance(event, Fell))}
            elif isinstance(place, Octagon) and any(isinstance(event, Attacked) for event in events):
                attacks.add(place)
            else:
                is_free = self.kind and self.kind.is_mage  # A mage has no points to run out of.
                destinations[place] = None if is_free else self.position.cost(move) or None
        return Marks(
            selected=self._place_of(self.source), destinations=destinations, attacks=attacks, perils=perils
        )

    @cached_property
    def _bolts(self) -> dict[Move, tuple[Octagon, ...]]:
        casts = [move for move in self.moves if move.action is Action.CAST]
        return {
            move: event.path
            for move in casts
            for event in preview(self.position, move)
            if isinstance(event, Bolt)
        }

    def _place_of(self, source: Source) -> Octagon | None:
        if source is Token.WALL:
            return self.position.wall.octagon
        return source if isinstance(source, Octagon) else None

    def _with(self, source: Source | None, *, goal: Place | None = None, aiming: bool = False) -> Chooser:
        return Chooser(self.position, self.moves, source, goal=goal, aiming=aiming)


def _source_of(move: Move) -> Source | None:
    if move.action in (Action.SET, Action.LIFT, Action.READY):
        return Token.WALL
    return move.origin if isinstance(move.origin, Octagon) else move.entrant
