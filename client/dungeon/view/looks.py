"""Which drawing shows each kind of object. Most are found by the kind's name."""

import re
from functools import cache
from typing import NamedTuple

from client.dungeon.view.tileset import DRAWINGS, Tileset
from kroz.kinds import Kind


class Look(NamedTuple):
    figure: str = ""  # What stands on the ground, and can glide.
    ground: str = ""  # What replaces the floor.
    rim: str = ""  # Cells with the same rim join up, and it is drawn round the whole.
    tall: bool = False  # It casts a shadow on the floor.
    faint: bool = False  # Invisible by nature, and drawn only when a level or the editor asks.
    mark: str = ""  # Tells it from its look-alikes in the editor.


FAINT = 0.4

_MASONRY = Look(ground="wall", rim="masonry", tall=True)
_RUBBLE = Look("breakable-wall", tall=True)
_WATER = Look(ground="water", rim="shore")

_PARTICULAR = {
    Kind.FLOOR: Look(),
    Kind.FENCE: Look(),  # Its drawing depends on the side, so `tiling` places it.
    Kind.WALL: _MASONRY,
    Kind.OPENABLE_WALL_1: _MASONRY._replace(mark="1"),
    Kind.OPENABLE_WALL_2: _MASONRY._replace(mark="2"),
    Kind.OPENABLE_WALL_3: _MASONRY._replace(ground="granite", mark="3"),
    Kind.DOOR: _MASONRY._replace(figure="door"),
    Kind.BREAKABLE_WALL: _RUBBLE,
    Kind.GREY_WALL: _RUBBLE._replace(figure="grey-wall"),
    Kind.EXPLODING_WALL: _RUBBLE._replace(mark="1"),
    Kind.EXPLODING_WALL_2: _RUBBLE._replace(mark="2"),
    Kind.INVISIBLE_WALL: Look("wall", faint=True),
    Kind.INVISIBLE_BREAKABLE_WALL: Look("breakable-wall", faint=True),
    Kind.INVISIBLE_DOOR: Look("door", faint=True),
    Kind.TEXT: Look(ground="plaque", rim="frame", tall=True),
    Kind.WATER: _WATER,
    Kind.ALLIGATOR: _WATER._replace(figure="alligator"),
    Kind.LAVA: Look(ground="lava", rim="crust"),
    Kind.PIT: Look(ground="pit", rim="brink"),
    Kind.MESSAGE_TREE: Look("tree", mark="!"),
    Kind.SURROUND_WALLS: Look("surround", mark="X"),
    Kind.SURROUND_BOULDERS: Look("surround", mark="0"),
    Kind.SURROUND_GEMS: Look("surround", mark="+"),
    Kind.SURROUND_BLINDNESS: Look("surround", mark="I"),
    Kind.SURROUND_WHIPS: Look("surround", mark="W"),
    Kind.SURROUND_NUGGETS: Look("surround", mark="*"),
    Kind.SURROUND_TREES: Look("surround", mark="\\"),
}

# A drawing with several slots is an animation, except for these, where each cell keeps one of them.
VARIED = frozenset({"floor", "wall", "forest", "gem"})


def _by_name(kind: Kind) -> Look:
    """Numbered kinds, such as ACTIVATOR_3, share one drawing."""
    name, *number = re.split(r"_(?=\d)", kind.name.lower())
    return Look(name.replace("_", "-"), mark="".join(number))


LOOKS = {kind: _PARTICULAR[kind] if kind in _PARTICULAR else _by_name(kind) for kind in Kind}


def slot_for(kind: Kind) -> int:
    """The one slot that best stands for a kind, in an effect or a list."""
    look = LOOKS[kind]
    return DRAWINGS[look.figure or look.ground or ("fence-across" if kind is Kind.FENCE else "floor")].slot


@cache
def icon(kind: Kind, palette: str = "cellars", variation: int = 0) -> str:
    """An SVG of one object, for `Canvas.picture` and the rows of a list."""
    tileset = Tileset(palette)
    return tileset.document(icon_markup(kind, tileset, variation))


def icon_markup(kind: Kind, tileset: Tileset, variation: int = 0) -> str:
    """The element that draws one object at the origin of a tile set's document."""
    look = LOOKS[kind]
    slots = [DRAWINGS[look.ground].slot] if look.ground else []
    if look.rim:
        slots += [DRAWINGS[f"{look.rim}.{side}"].slot for side in ("north", "west", "east", "south")]
    if look.figure or not look.ground:
        slots.append(slot_for(kind) + (variation and variation % DRAWINGS[look.figure].frames))
    if kind is Kind.TEXT:
        slots.append(tileset.slot_of("A"))
    return f'<g opacity="{FAINT if look.faint else 1}">{"".join(map(tileset.markup, slots))}</g>'
