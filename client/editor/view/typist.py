"""Takes the keyboard while the type tool is in hand."""

from pyglet.window import key

from client.editor.model.workbench import Workbench
from client.editor.view.layout import DESK
from client.ui.widgets import Widget
from client.ui.widgets.field import is_typing


class Typist(Widget):
    solid = False

    def __init__(self, bench: Workbench) -> None:
        super().__init__(DESK)
        self._bench = bench

    def on_key(self, name: str) -> bool:
        if name in ("Enter", "Num enter"):
            self._bench.new_line()
            return True
        return name not in ("Left", "Right") and is_typing(name)

    def on_text(self, text: str) -> None:
        self._bench.type(text)

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self._bench.backspace()
        elif motion == key.MOTION_DELETE:
            self._bench.delete()
