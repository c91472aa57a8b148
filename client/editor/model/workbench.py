"""The author's hand on the level: tool, layer, brush, cursor, selection and the gesture under way."""

from enum import StrEnum, auto

from client.editor.model import gestures, shapes
from client.editor.model.clips import Clip, cleared
from client.editor.model.draft import Draft
from client.editor.model.gestures import Brush, Gesture
from client.editor.model.layers import BLANK, Layer, can_hold, char_at, painted
from kroz.episode import FieldType, Level
from kroz.formats.files import quoted
from kroz.grid import WHOLE_LEVEL, WIDTH, Cell, Rect, cell_at, xy


class Tool(StrEnum):
    PENCIL = auto()
    LINE = auto()
    RECTANGLE = auto()
    BLOCK = auto()
    ELLIPSE = auto()
    FILL = auto()
    PICKER = auto()
    SELECT = auto()
    TYPE = auto()


_SHAPES = {
    Tool.LINE: shapes.line,
    Tool.RECTANGLE: shapes.frame,
    Tool.BLOCK: shapes.block,
    Tool.ELLIPSE: shapes.ellipse,
}
_PAINTING = {Tool.PENCIL, Tool.FILL, *_SHAPES}
_REFUSALS = {
    Layer.MAIN: "is not an object",
    Layer.TEXT: "cannot stand alone",
    Layer.COLOUR: "is not a hex digit",
}


class Workbench:
    """A gesture shows in `level` at once, and reaches the draft as one step when it is lifted."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.tool = self._painting_tool = Tool.PENCIL
        self.layer = Layer.MAIN
        self.inks = {Layer.MAIN: "#", Layer.TEXT: "A", Layer.COLOUR: "c", Layer.FIELDS: FieldType.NO_TELEPORT}
        self.cursor = cell_at(0, 0)
        self.selection: Rect | None = None
        self.pasting = False  # If so, a clip follows the pointer until the next press.
        self._gesture: Gesture | None = None
        self._label = ""
        self._preview: Level | None = None
        self._margin = 0  # The column that a new line of typing starts in.

    @property
    def level(self) -> Level:
        return self._preview or self.draft.level

    @property
    def grid(self) -> Layer:
        """The layer whose characters are shown and typed."""
        return Layer.MAIN if self.layer is Layer.FIELDS else self.layer

    @property
    def busy(self) -> bool:
        return self._gesture is not None

    def take_tool(self, tool: Tool) -> None:
        self.tool = tool
        if tool in _PAINTING:
            self._painting_tool, self.selection = tool, None

    def take_layer(self, layer: Layer) -> None:
        """Text is usually typed, and the other layers drawn."""
        self.layer = layer
        if layer is Layer.TEXT:
            self.take_tool(Tool.TYPE)
        elif self.tool is Tool.TYPE:
            self.take_tool(self._painting_tool)

    def take_ink(self, ink: str) -> None:
        self.inks[self.layer] = ink
        self.take_tool(self._painting_tool)

    def pick(self, cell: Cell) -> None:
        if self.layer is not Layer.FIELDS:
            self.take_ink(char_at(self.level, self.layer, cell))
        elif (index := gestures.field_at(self.level, cell)) is not None:
            self.take_ink(self.level.fields[index].type)

    def press(self, cell: Cell, *, erase: bool = False) -> None:
        if self.pasting and not erase:
            self.move(cell)
            self.lift()
        elif self.busy:
            self.cancel()
        else:
            self.move(cell)
            self._use_tool(cell, erase)

    def move(self, cell: Cell) -> None:
        self.cursor, self._margin = cell, xy(cell)[0]
        if self._gesture:
            self._preview, self.selection = self._gesture(cell)

    def step(self, dx: int, dy: int) -> None:
        self.move(self._beside(dx, dy))

    def lift(self) -> None:
        if self._preview:
            self.draft.change_level(self._label, self._preview)
        self._gesture, self._preview, self.pasting = None, None, False

    def cancel(self) -> None:
        self._preview = self.selection = None
        self.lift()

    def settle(self) -> None:
        """Before anything else happens, a stroke is kept and a clip that was never put down is not."""
        if self.pasting:
            self.cancel()
        self.lift()

    def back(self) -> bool:
        """Let go of one thing. Returns whether there was any."""
        if self.busy or self.selection:
            self.cancel()
        elif self.tool not in _PAINTING:
            self.take_tool(self._painting_tool)
        else:
            return False
        return True

    def undo(self) -> None:
        self.selection = None
        self.draft.undo()

    def redo(self) -> None:
        self.selection = None
        self.draft.redo()

    def select_all(self) -> None:
        self.tool, self.selection = Tool.SELECT, WHOLE_LEVEL

    def copy(self) -> Clip:
        return Clip(self.level, self.selection or shapes.spanning(self.cursor, self.cursor))

    def cut(self) -> Clip:
        clip = self.copy()
        self.draft.change_level("cut", cleared(self.level, clip.rect))
        return clip

    def paste(self, clip: Clip) -> None:
        self.tool, self.pasting = Tool.SELECT, True
        self._begin("paste", gestures.paste(self.level, clip, shapes.corners(clip.rect)[0]))

    def mirror(self, *, sideways: bool) -> None:
        if rect := self.selection:
            image = self.copy().mirrored(sideways=sideways)
            self.draft.change_level("mirror", image.pasted(cleared(self.level, rect), rect))
        else:
            self.draft.refuse("Select something to mirror first.")

    def delete(self) -> None:
        """The selection on every layer, or else what this layer has at the cursor."""
        if self.selection:
            level = cleared(self.level, self.selection)
        elif self.layer is not Layer.FIELDS or self.tool is Tool.TYPE:
            level = painted(self.level, self.grid, {self.cursor: BLANK})
        elif (index := gestures.field_at(self.level, self.cursor)) is not None:
            level = gestures.with_field(self.level, index)
        else:
            return
        self.draft.change_level("delete", level)

    def type(self, text: str) -> None:
        """Overwrite from the cursor on. Past the right edge, typing goes on in the next row."""
        self.selection = None
        for char in text.lower() if self.grid is Layer.COLOUR else text:
            if not can_hold(self.grid, char):
                self.draft.refuse(f"{quoted(char)} {_REFUSALS[self.grid]}.")
                return
            self.draft.change_level("type", Brush(self.grid, char).over(self.level, [self.cursor]))
            if xy(self.cursor)[0] == WIDTH - 1:
                self.new_line()
            else:
                self.cursor = self._beside(1, 0)

    def new_line(self) -> None:
        self.cursor = shapes.nearest_cell(self._margin, xy(self.cursor)[1] + 1)

    def backspace(self) -> None:
        self.cursor, self.selection = self._beside(-1, 0), None
        self.delete()

    def _beside(self, dx: int, dy: int) -> Cell:
        x, y = xy(self.cursor)
        return shapes.nearest_cell(x + dx, y + dy)

    def _use_tool(self, cell: Cell, erase: bool) -> None:
        level, selection, self.selection = self.level, self.selection, None
        if self.tool is Tool.PICKER and not erase:
            self.pick(cell)
        elif self.tool is Tool.TYPE and not erase:
            return
        elif self.tool is Tool.SELECT and not erase:
            self._grasp(level, cell, selection)
        elif self.layer is not Layer.FIELDS:
            self._paint(level, cell, Brush(self.layer, BLANK if erase else self.inks[self.layer]))
        elif erase:
            self.delete()
        else:
            self._begin("draw a field", gestures.draw_field(level, cell, FieldType(self.inks[self.layer])))

    def _grasp(self, level: Level, cell: Cell, selection: Rect | None) -> None:
        if selection and selection.holds(cell):
            self._begin("move", gestures.carry(level, cell, selection))
        elif self.layer is Layer.FIELDS and (index := gestures.field_at(level, cell)) is not None:
            self._begin("move a field", gestures.adjust_field(level, cell, index))
        else:
            self._begin("select", gestures.select(level, cell))

    def _paint(self, level: Level, cell: Cell, brush: Brush) -> None:
        label = "erase" if brush.char == BLANK else "draw"
        if self.tool in _SHAPES:
            self._begin(label, gestures.shape(level, cell, brush, _SHAPES[self.tool]))
        else:
            self._begin(
                label, (gestures.fill if self.tool is Tool.FILL else gestures.pencil)(level, cell, brush)
            )

    def _begin(self, label: str, gesture: Gesture) -> None:
        self._label, self._gesture = label, gesture
        self.move(self.cursor)
