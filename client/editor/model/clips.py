"""A rectangle of a level with all that is in it: the three grids, its scripts and its fields."""

from dataclasses import dataclass, replace

from client.editor.model.layers import BLANK, GRIDS, Layer, can_hold, char_at, painted, rows_of
from client.editor.model.shapes import corners, shifted, spanning
from kroz.episode import FieldEffect, Level, Script, layer
from kroz.formats.files import quoted
from kroz.grid import HEIGHT, WIDTH, Cell, Rect, cell_at, xy
from kroz.kinds import Kind
from kroz.objects import TYPE_OF

# Objects that point. Each is the mirror image of the one as far from the other end.
_SIDEWAYS = (Kind.SPEAR_LEFT, Kind.BRIDGE_LEFT, Kind.BRIDGE_RIGHT, Kind.SPEAR_RIGHT)
_UPRIGHT = (Kind.BRIDGE_UP, Kind.BRIDGE_DOWN)


@dataclass(frozen=True)
class Clip:
    """Levels never change, so a clip need only remember where it came from."""

    level: Level
    rect: Rect

    @classmethod
    def from_text(cls, text: str) -> Clip:
        """Rows of object characters, bare or in an episode file's braces. Raises ValueError."""
        lines = text.strip("\r\n").splitlines()
        rows = [line.strip()[1:].removesuffix("}") if "{" in line else line for line in lines]
        if not any(rows):
            raise ValueError("There is nothing to paste.")
        width = max(map(len, rows))
        if width > WIDTH or len(rows) > HEIGHT:
            raise ValueError(f"The copied text is larger than a level, which is {WIDTH} by {HEIGHT}.")
        if strangers := [char for char in "".join(rows) if not can_hold(Layer.MAIN, char)]:
            raise ValueError(f"The copied text holds {quoted(strangers[0])}, which is not an object.")
        return cls(Level(main=layer(rows)), Rect(0, 0, width - 1, len(rows) - 1))

    @property
    def text(self) -> str:
        x1, y1, x2, y2 = self.rect
        return "\n".join(f"{{{row[x1 : x2 + 1]}}}" for row in rows_of(self.level, Layer.MAIN)[y1 : y2 + 1])

    def mirrored(self, *, sideways: bool) -> Clip:
        """Spears and bridges turn with it, and text still reads forwards."""
        level, rect = self.level, self.rect

        def image(cell: Cell) -> Cell:
            x, y = xy(cell)
            return cell_at(rect.x1 + rect.x2 - x, y) if sideways else cell_at(x, rect.y1 + rect.y2 - y)

        pointers = "".join(TYPE_OF[kind].char for kind in (_SIDEWAYS if sideways else _UPRIGHT))
        turned = replace(
            level, main=layer(row.translate(str.maketrans(pointers, pointers[::-1])) for row in level.main)
        )
        if sideways:  # Each row of text is reversed in place here, and so comes out of the mirror as it was.
            rows = (row[: rect.x1] + _backwards(row[rect.x1 : rect.x2 + 1]) for row in level.text)
            turned = replace(turned, text=layer(rows))
        for grid in GRIDS:
            level = painted(level, grid, {image(cell): char_at(turned, grid, cell) for cell in rect.cells()})
        scripts = (replace(script, at=xy(image(cell))) for cell, script in self._scripts())
        fields = (
            replace(effect, rect=spanning(*map(image, corners(effect.rect)))) for effect in self._fields()
        )
        return Clip(replace(level, scripts=tuple(scripts), fields=tuple(fields)), rect)

    def pasted(self, level: Level, target: Rect) -> Level:
        """`target` has the clip's size. Its cells and their scripts are replaced, and its fields stay."""
        dx, dy = target.x1 - self.rect.x1, target.y1 - self.rect.y1
        offset = corners(target)[0] - corners(self.rect)[0]
        for grid in GRIDS:
            chars = {cell + offset: char_at(self.level, grid, cell) for cell in self.rect.cells()}
            level = painted(level, grid, chars)
        scripts = [script for script in level.scripts if not _script_in(target, script)]
        scripts += [replace(script, at=xy(cell + offset)) for cell, script in self._scripts()]
        fields = [replace(effect, rect=shifted(effect.rect, dx, dy)) for effect in self._fields()]
        fields = [*level.fields, *(effect for effect in fields if effect not in level.fields)]
        return replace(level, scripts=tuple(scripts), fields=tuple(fields))

    def _scripts(self) -> list[tuple[Cell, Script]]:
        return [
            (cell_at(*each.at), each)
            for each in self.level.scripts
            if each.at and _script_in(self.rect, each)
        ]

    def _fields(self) -> list[FieldEffect]:
        return [effect for effect in self.level.fields if _field_in(self.rect, effect)]


def cleared(level: Level, rect: Rect) -> Level:
    """Without all that a clip of the rectangle would take."""
    for grid in GRIDS:
        level = painted(level, grid, dict.fromkeys(rect.cells(), BLANK))
    return replace(
        level,
        scripts=tuple(script for script in level.scripts if not _script_in(rect, script)),
        fields=tuple(effect for effect in level.fields if not _field_in(rect, effect)),
    )


def _backwards(row: str) -> str:
    words = row.strip()
    return row.replace(words, words[::-1])


def _script_in(rect: Rect, script: Script) -> bool:
    return script.at is not None and rect.holds(cell_at(*script.at))


def _field_in(rect: Rect, effect: FieldEffect) -> bool:
    return all(map(rect.holds, corners(effect.rect)))
