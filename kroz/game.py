"""A game of one episode: actions go in, events come out. It knows no window and no clock."""

from collections.abc import Mapping

from msgspec.structs import replace

from kroz.actions import DIRECTION_OF, Action
from kroz.episode import Episode, FieldType, Inventory, Level
from kroz.events import Event
from kroz.features import Features
from kroz.grid import HEIGHT, WIDTH, Cell, Direction, Rect, cell_at
from kroz.kinds import Kind
from kroz.objects import TYPE_OF
from kroz.rules import sight
from kroz.rules.dice import Dice
from kroz.rules.effects.scripts import settle
from kroz.rules.effects.triggers import SPELL_TIMES
from kroz.rules.iteration import iterate
from kroz.rules.loading import load_level
from kroz.rules.player.cheats import cheat
from kroz.rules.player.steps import step
from kroz.rules.player.travel import read_scroll
from kroz.rules.player.whip import crack_whip
from kroz.rules.state import MOST_SCORE, RESTART_COST, Entry, Status
from kroz.rules.world import World, bounded_score

__all__ = ["Entry", "Game", "Status"]


class Game:
    """The same episode, entry, seed and actions always give the same game.

    >>> game = Game.new(episode, seed=7)
    >>> events = game.act(Action.RIGHT)
    """

    def __init__(self, world: World, seed: int | None = None) -> None:
        self.world = world
        self.seed = seed  # Known only until the first action, which is as late as a tape can begin.
        self.opening, world.events = world.events, []  # What happened as the first level loaded.

    @classmethod
    def new(cls, episode: Episode, seed: int, level: int = 1, inventory: Inventory | None = None) -> Game:
        """Raises ValueError if the episode has no such level."""
        return cls.enter(episode, Entry(level, inventory or episode.inventory), seed)

    @classmethod
    def enter(cls, episode: Episode, entry: Entry, seed: int) -> Game:
        """Begin exactly as `entry` says, at no cost."""
        world = load_level(episode, entry, Dice.seeded(seed))
        settle(world)
        return cls(world, seed)

    @classmethod
    def restore(cls, episode: Episode, entry: Entry, seed: int) -> Game:
        """Begin from a save or a password. That costs points, and doubles the cost of the next time."""
        dearer = min(2 * entry.restore_cost, MOST_SCORE)
        return cls.enter(episode, replace(_charged(entry, entry.restore_cost), restore_cost=dearer), seed)

    def copy(self) -> Game:
        return Game(self.world.copy())

    def act(self, action: Action) -> list[Event]:
        """Do one thing, and run the iteration that it forces. The dead can only restart."""
        world = self.world
        self.seed = None
        if action is Action.RESTART and world.status is not Status.WON:
            self._load(_charged(world.entry, RESTART_COST))
        elif world.status is Status.PLAYING:
            world.started = True
            took_time = self._perform(action)
            settle(world)
            if took_time and not world.halted:
                iterate(world)
            if world.descending:
                arrival = {"score": world.score, "inventory": world.inventory, "cell": world.player}
                self._load(replace(world.entry, number=world.number + 1, **arrival))
        events, self.world.events = self.world.events, []
        return events

    def action_toward(self, direction: Direction) -> Action:
        """The action that really goes that way, which in a confusing mist is its opposite."""
        return Action.step(direction.opposite if self.confused else direction)

    def _perform(self, action: Action) -> bool:
        if direction := DIRECTION_OF.get(action):
            return step(self.world, direction.opposite if self.confused else direction)
        if action is Action.WAIT:
            return True
        if action is Action.WHIP:
            return crack_whip(self.world)
        if action is Action.TELEPORT:
            return read_scroll(self.world)
        cheat(self.world, action)
        return False

    def _load(self, entry: Entry) -> None:
        old = self.world
        self.world = new = load_level(old.episode, entry, old.dice)
        new.met, new.invulnerable, new.iterations = old.met, old.invulnerable, old.iterations
        new.events[:0] = old.events
        settle(new)

    # The game as a whole.

    @property
    def episode(self) -> Episode:
        return self.world.episode

    @property
    def status(self) -> Status:
        return self.world.status

    @property
    def score(self) -> int:
        return self.world.score

    @property
    def inventory(self) -> Inventory:
        return self.world.inventory

    @property
    def entry(self) -> Entry:
        """What a save or a password holds."""
        return self.world.entry

    @property
    def cheated(self) -> bool:
        """If so, the game earns no high score."""
        return self.world.entry.cheated

    @property
    def iterations(self) -> int:
        return self.world.iterations

    # The level in play.

    @property
    def number(self) -> int:
        return self.world.entry.number

    @property
    def level(self) -> Level:
        return self.world.level

    @property
    def features(self) -> Features:
        return self.world.features

    @property
    def started(self) -> bool:
        """Until the level's first action, its clock must not run."""
        return self.world.started

    @property
    def player(self) -> Cell:
        return self.world.player

    @property
    def letters(self) -> int:
        """How many of K, R, O and Z have been collected in order."""
        return self.world.letters

    @property
    def timers(self) -> dict[Kind, int]:
        """The iterations left of each spell that is in force."""
        return {spell: left for spell in SPELL_TIMES if (left := self.world.time_left(spell))}

    @property
    def blind(self) -> bool:
        return self.world.time_left(Kind.BLINDNESS) > 0

    @property
    def confused(self) -> bool:
        return self.world.player in self.world.areas[FieldType.CONFUSION]

    @property
    def zoom(self) -> Rect | None:
        """What the level wants in view, or None for all of it. Of overlapping fields, the last wins."""
        for field in reversed(self.level.fields):
            if field.type is FieldType.ZOOM and field.rect.holds(self.player):
                return field.rect
        return self.features.zoom

    @property
    def gem_colour(self) -> int:
        """An index into the 16-colour PC palette."""
        return self.world.gem_colour

    @property
    def strikes(self) -> Mapping[Cell, int]:
        """How far each weakened object is gone: 1 or 2."""
        return self.world.strikes

    def faces(self) -> bytes:
        """The Kind to draw in each cell. In the player's cell, that is whatever lies underfoot."""
        return sight.faces(self.world)

    def bare_floor(self) -> list[Cell]:
        """The cells that take the floor pattern. What is merely invisible leaves a telling gap in it."""
        return self.world.cells_of(Kind.FLOOR)

    def rows(self) -> list[str]:
        """What is really there, as level characters. Text and a worm's body are given as walls."""
        starts = (cell_at(0, y) for y in range(HEIGHT))
        rows = (self.world.grid[start : start + WIDTH] for start in starts)
        return ["".join(TYPE_OF[kind].char or "#" for kind in row) for row in rows]


def _charged(entry: Entry, cost: int) -> Entry:
    return replace(entry, score=bounded_score(entry.score - cost, entry.number))
