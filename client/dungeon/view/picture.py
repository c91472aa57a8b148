"""What a level looks like at one moment: all that the drawing code knows of a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kroz.episode import FieldType, Level
from kroz.features import Features
from kroz.game import Game
from kroz.grid import CELLS, SIZE, Cell, Rect
from kroz.kinds import Kind
from kroz.objects import BY_CHAR


@dataclass(frozen=True)
class Setting:
    """The part of a picture that play leaves alone."""

    palette: str = "cellars"
    floor_pattern: str = "plain"
    gem_colour: int = 0
    text: tuple[str, ...] = ()
    colour: tuple[str, ...] = ()
    mists: tuple[Rect, ...] = ()
    marked: bool = False  # Look-alikes carry a number or a sign.

    @classmethod
    def of(cls, level: Level, features: Features, gem_colour: int = 0, *, marked: bool = False) -> Setting:
        # Seen from the side, the ground behind the player is a wall.
        pattern = (
            "bricks" if features.sideways and features.floor_pattern == "plain" else features.floor_pattern
        )
        mists = tuple(effect.rect for effect in level.fields if effect.type is FieldType.CONFUSION)
        return cls(features.palette, pattern, gem_colour, level.text, level.colour, mists, marked)


@dataclass(frozen=True)
class Picture:
    faces: bytes  # The Kind to draw, by cell.
    setting: Setting = Setting()
    strikes: Mapping[Cell, int] = frozendict()
    player: Cell | None = None
    player_seen: bool = True
    patterned: Sequence[Cell] | None = None  # Where the floor takes its pattern, if not everywhere.


def as_played(game: Game) -> Picture:
    """What the player sees."""
    setting = Setting.of(game.level, game.features, game.gem_colour)
    # Invisible things leave gaps in a level's own pattern, and some levels make a puzzle of that.
    patterned = None if game.features.floor_pattern == "plain" else [*game.bare_floor(), game.player]
    return Picture(game.faces(), setting, dict(game.strikes), game.player, not game.blind, patterned)


def as_it_is(game: Game) -> Picture:
    """A game with everything shown for what it is."""
    return Picture(bytes(game.world.grid), Setting.of(game.level, game.features, marked=True))


def as_drawn(level: Level, features: Features) -> Picture:
    """What the author drew, with nothing hidden or disguised, and nothing scattered yet."""
    faces = bytearray([Kind.FENCE]) * SIZE
    main, text = ("".join(layer).ljust(len(CELLS)) for layer in (level.main, level.text))
    for cell, char, letter in zip(CELLS, main, text, strict=True):
        faces[cell] = BY_CHAR[char].kind if letter == " " else Kind.TEXT
    return Picture(bytes(faces), Setting.of(level, features, marked=True))
