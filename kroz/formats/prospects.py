"""The best that could happen on a level: all that may appear on it, vanish from it or be gained there."""

from typing import Any

from kroz.episode import MOST_HELD, Episode, Item
from kroz.features import read_feature
from kroz.formats.census import census, drawn
from kroz.formats.doors import fewest_doors
from kroz.grid import WIDTH, xy
from kroz.kinds import DOORS, TUNNELS, Kind
from kroz.rules.effects.triggers import BRIDGES
from kroz.script import Change, Command, Fire, Give, Put, SetFeature, Win, parse_script

# Whatever no whip can break, and the objects that get rid of it. Bombs and scripts are counted elsewhere.
_REMOVED_BY: dict[Kind, set[Kind]] = {
    Kind.WALL: set(),
    Kind.INVISIBLE_WALL: set(),
    Kind.TEXT: {Kind.SPEAR_LEFT, Kind.SPEAR_RIGHT},
    Kind.WATER: set(BRIDGES),
    Kind.PIT: set(BRIDGES),
    Kind.OPENABLE_WALL_1: {Kind.OPEN_SPELL_1},
    Kind.OPENABLE_WALL_2: {Kind.OPEN_SPELL_2},
    Kind.OPENABLE_WALL_3: {Kind.OPEN_SPELL_3},
    Kind.DOOR: set(),
    Kind.INVISIBLE_DOOR: set(),
}
_REMOVED_UNDER = {"whippable_text": Kind.TEXT, "evaporation_rate": Kind.WATER}


class Prospects:
    """Every answer errs toward the player. Scripts count as run, whether or not they can be reached."""

    def __init__(self, episode: Episode, number: int) -> None:
        self.level = level = episode.level(number)
        self.census = census(level)
        self._last = number == len(episode.levels)
        self._features = episode.features_of(number)
        self._commands: list[Command] = [*parse_script(effect.script) for effect in level.fields]
        self._scripts = [(script, parse_script(script.source)) for script in level.scripts]
        self._commands += [*commands for _, commands in self._scripts]
        self.made = self._made()
        self._possible = set(self.census) | self.made

    def _made(self) -> set[Kind]:
        """What scripts and quakes may add."""
        made = {command.new for command in self._commands if isinstance(command, Change)}
        made |= {command.kind for command in self._commands if isinstance(command, Put | Fire)}
        if Kind.QUAKE_TRAP in made or Kind.QUAKE_TRAP in self.census:
            made.update(self._values("quake_drops"))
        return made

    def _values(self, feature: str) -> list[Any]:
        """Each value that a feature may have in the course of the level."""
        later = [c.value for c in self._commands if isinstance(c, SetFeature) and c.name == feature]
        return [getattr(self._features, feature), *(read_feature(feature, value) for value in later)]

    def exits(self) -> frozenset[Kind]:
        """The objects here that end the level. Floor stands for a field whose script wins."""
        exits = {Kind.STAIRS}
        exits |= {script.kind for script, commands in self._scripts if Win() in commands}
        if self._last:
            scripted = {script.kind for script, _ in self._scripts if script.at is None}
            exits |= {Kind.ARTIFACT, Kind.AMULET} - scripted
        by_field = any(Win() in parse_script(effect.script) for effect in self.level.fields)
        return frozenset(exits & self._possible | ({Kind.FLOOR} if by_field else set()))

    def keys(self) -> int:
        return self._gains(Item.KEYS, Kind.KEY)

    def teleports(self) -> int:
        offered = any(self._values("compensate_teleports")) or Kind.COMPENSATION_TELEPORT in self._possible
        return self._gains(Item.TELEPORTS, Kind.TELEPORT) + offered

    def _gains(self, item: Item, kind: Kind) -> int:
        """The most of an item that the player could come by here, as a `kind` or as a gift."""
        gifts = [c.number for c in self._commands if isinstance(c, Give) and c.item is item and c.number > 0]
        # A script may run once for each of many objects, and may make any number more.
        unbounded = kind in self.made or (gifts and self._may_repeat())
        return MOST_HELD if unbounded else self.census[kind] + sum(gifts)

    def _may_repeat(self) -> bool:
        kinds = {script.kind for script, _ in self._scripts}
        return any(kind in self.made or kind is Kind.MESSAGE_TREE or self.census[kind] > 1 for kind in kinds)

    def fewest_doors(self, has_teleport: bool) -> int | None:
        """None if every exit is out of reach. Where chance or a script places the exit, this assumes 0."""
        exits, loose = self.exits(), self.made | set(self.level.counts)
        if not self.census[Kind.PLAYER] or not exits or Kind.FLOOR in exits or exits & loose:
            return 0
        bombed = frozenset[Kind]().union(*self._values("bomb_destroys"))
        obstacles = {kind for kind, removers in _REMOVED_BY.items() if not removers & self._possible}
        obstacles -= {kind for feature, kind in _REMOVED_UNDER.items() if any(self._values(feature))}
        obstacles -= {command.old for command in self._commands if isinstance(command, Change)}
        if Kind.WALL_VANISH in self._possible and Kind.INVISIBLE_WALL in bombed:
            bombed |= {Kind.WALL}  # Once it is invisible.
        if Kind.BOMB in loose or Kind.EXPLODER in self._possible:
            obstacles -= bombed
        if Kind.INVISIBLE_DOOR not in obstacles or Kind.DOOR not in obstacles:
            obstacles -= DOORS  # The one turns into the other.
        teleports = (
            has_teleport
            or bool(self._possible & {Kind.TELEPORT_TRAP, Kind.WANDERING_TUNNEL})
            or bool(loose & TUNNELS)
        )
        drawing = bytearray(drawn(self.level))
        for x, y in (xy(command.cell) for command in self._commands if isinstance(command, Put)):
            if drawing[y * WIDTH + x] in obstacles:
                drawing[y * WIDTH + x] = Kind.FLOOR
        return fewest_doors(bytes(drawing), exits, frozenset(obstacles), bombed, teleports)
