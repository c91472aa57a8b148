"""The editor's screen. It joins the parts, and turns the keymap's actions into calls on them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from client.editor import trials
from client.editor.filing import Filing
from client.editor.forms.counts import CountsForm
from client.editor.forms.episode import EpisodeForm
from client.editor.forms.features import FeaturesForm
from client.editor.forms.scripts import ScriptsForm
from client.editor.model import recovery
from client.editor.model.clips import Clip
from client.editor.model.draft import DRAWN_LEVEL, SCATTERED_LEVEL, Draft
from client.editor.model.layers import Layer
from client.editor.model.manuscript import Manuscript
from client.editor.model.proofs import Proofs
from client.editor.model.scripts import likeliest_slot
from client.editor.model.workbench import Tool, Workbench
from client.editor.view.buttons import action_buttons
from client.editor.view.desk import Desk
from client.editor.view.layout import SEARCH, SIDEBAR, TOOLBAR, TRAY
from client.editor.view.palette import Palette
from client.editor.view.sidebar import LevelList, Report
from client.editor.view.status import draw_status
from client.editor.view.typist import Typist
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import KeyHelp, Menu, Prompt
from client.ui.scene import DIRECTIONS, Scene
from client.ui.widgets import TextField
from kroz.formats.reader import LONGEST_NAME

# These go on during a stroke or a paste. Any other action ends it first.
MID_GESTURE = {*DIRECTIONS, "use", "back", "zoom_in", "zoom_out"}
AT_THE_POINTER = {"play_here", "scripts", "paste", "delete"}


def open_editor(app: App, manuscript: Manuscript | None = None) -> None:
    editor = Editor(app, manuscript or Manuscript())
    app.push(editor)
    editor.filing.offer_recovery(recovery.left_behind())


class Editor(Scene):
    keymap = "editor"

    def __init__(self, app: App, manuscript: Manuscript, recovery_copy: Path | None = None) -> None:
        super().__init__(app)
        self.draft = draft = Draft(manuscript.opening, partial(app.toast, warning=True))
        draft.turn_to(manuscript.bookmark)
        self.bench = Workbench(draft)
        self.proofs = Proofs(draft)
        self.filing = Filing(app, draft, manuscript, recovery_copy, self._reopen)
        self.desk = Desk(app, self.bench, self.proofs)
        self.clip: Clip | None = None
        self.actions = self._list_actions()
        self._typist = self.add(Typist(self.bench))
        self._palette = self.add(Palette(self.bench, self._take_ink))
        self._search = self.add(TextField(SEARCH, placeholder="Search the palette", on_change=self._find))
        self._levels = self.add(LevelList(draft, self._turn_to, partial(self.do, "rename_level")))
        self.add(Report(draft, self.proofs))
        self._buttons = {
            button.action: self.add(button) for button in action_buttons(app.keymap("editor"), self.do)
        }
        self._refresh()

    def do(self, action: str) -> None:
        if action not in MID_GESTURE:
            self.bench.settle()
        if action in AT_THE_POINTER and self.desk.pointed is not None:
            self.bench.move(self.desk.pointed)
        self._end_search()
        self.actions[action]()
        self._refresh()

    def on_key(self, name: str) -> bool:
        if self.focus is not self._search or name not in ("Enter", "Num enter", "Escape"):
            return False
        if name != "Escape" and self._palette.query and self._palette.matches:
            self._take_ink(self._palette.matches[0].ink)
        self._end_search()
        return True

    def on_action(self, action: str) -> bool:
        if action in self.actions:
            self.do(action)
        return action in self.actions or action in ("next", "previous")

    def on_release(self, action: str) -> None:
        if action == "use":
            self.bench.lift()

    def on_hover(self, x: float, y: float) -> None:
        self.desk.hover(x, y)

    def on_press(self, x: float, y: float, button: int) -> None:
        self.desk.press(x, y, button)
        self._end_search()

    def on_drag(self, x: float, y: float, buttons: int) -> None:
        self.desk.drag(x, y)

    def on_lift(self, x: float, y: float, button: int) -> None:
        self.desk.lift()

    def on_scroll(self, x: float, y: float, amount: float) -> None:
        self.desk.scroll(x, y, amount)

    def on_drop(self, paths: list[Path]) -> None:
        self.bench.settle()
        self.filing.open_file(paths[0])

    def on_blur(self) -> None:
        self.bench.settle()
        self.desk.let_go()

    def on_cover(self) -> None:
        self.on_blur()
        self.filing.recovery.catch_up()  # There are no updates during a test play.

    def may_quit(self) -> bool:
        self.bench.settle()
        if self.filing.unsaved:
            self.filing.before_leaving(self.app.quit)
        return not self.filing.unsaved

    def on_leave(self) -> None:
        self.bench.settle()
        self.filing.close()
        self.proofs.close()

    def update(self, dt: float) -> None:
        self.desk.picture.field.update(dt)
        self.filing.recovery.update(dt)
        if self.proofs.update(dt):
            self.app.redraw()
        self._refresh()

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        self.desk.draw(canvas)
        for panel in (SIDEBAR, TRAY, TOOLBAR):
            canvas.box(
                panel, theme.STONE if panel is TOOLBAR else theme.STONE_DARK, outline=theme.STONE_LIGHT
            )
        cell, script_key = self.desk.pointed or self.bench.cursor, self.app.hint("editor", "scripts")
        draw_status(canvas, self.bench, cell, script_key, self.filing.standing)

    def _list_actions(self) -> dict[str, Callable[[], object]]:
        app, draft, bench, proofs, filing = self.app, self.draft, self.bench, self.proofs, self.filing
        return {
            **{tool: partial(bench.take_tool, tool) for tool in Tool},
            **{layer: partial(bench.take_layer, layer) for layer in Layer},
            **{way: partial(self.desk.step, dx, -dy) for way, (dx, dy) in DIRECTIONS.items()},
            "use": lambda: bench.press(bench.cursor),
            "back": lambda: bench.back() or self.actions["file"](),
            "search": lambda: setattr(self, "focus", self._search),
            "undo": bench.undo,
            "redo": bench.redo,
            "cut": lambda: self._hold(bench.cut()),
            "copy": lambda: self._hold(bench.copy()),
            "paste": self._paste,
            "select_all": bench.select_all,
            "mirror": partial(bench.mirror, sideways=True),
            "flip": partial(bench.mirror, sideways=False),
            "delete": bench.delete,
            "characters": self.desk.toggle_characters,
            "zoom_in": partial(self.desk.zoom, 1),
            "zoom_out": partial(self.desk.zoom, -1),
            "previous_level": lambda: self._turn_to(draft.number - 1),
            "next_level": lambda: self._turn_to(draft.number + 1),
            "add_level": self._add_level,
            "copy_level": draft.copy_level,
            "rename_level": lambda: app.push(
                Prompt(app, "Name the level", "Rename", draft.rename_level, draft.level.title, LONGEST_NAME)
            ),
            "raise_level": partial(draft.move_level, -1),
            "lower_level": partial(draft.move_level, 1),
            "delete_level": draft.delete_level,
            "features": lambda: app.push(FeaturesForm(app, draft)),
            "counts": lambda: app.push(CountsForm(app, draft)),
            "scripts": lambda: app.push(ScriptsForm(app, draft, likeliest_slot(draft.level, bench.cursor))),
            "episode": lambda: app.push(EpisodeForm(app, draft)),
            "play": partial(trials.play, app, draft, proofs),
            "play_here": lambda: trials.play(app, draft, proofs, bench.cursor),
            "solve": proofs.solve_or_stop,
            "keep_tape": proofs.keep_tape,
            "drop_tape": proofs.drop_tape,
            "watch": partial(trials.watch, app, draft, proofs),
            "check_all": lambda: app.push(trials.Survey(app, draft, proofs)),
            "file": partial(filing.menu, self.close),
            "new": filing.new,
            "open": filing.open,
            "save": filing.save,
            "save_as": filing.save_as,
            "leave": partial(filing.before_leaving, self.close),
            "help": lambda: app.push(KeyHelp(app, "editor")),
        }

    def _refresh(self) -> None:
        """Bring the widgets into line with the model."""
        draft, bench, proofs, buttons = self.draft, self.bench, self.proofs, self._buttons
        if self.focus is not self._search:
            self.focus = self._typist if bench.tool is Tool.TYPE else None
        self._levels.refresh()
        for action, button in buttons.items():
            button.selected = action in (bench.tool, bench.layer)
        buttons["characters"].selected = self.desk.split
        for action, steps in (("undo", draft.done), ("redo", draft.undone)):
            buttons[action].enabled, buttons[action].detail = bool(steps), steps[-1].label if steps else ""
        buttons["mirror"].enabled = buttons["flip"].enabled = bench.selection is not None
        buttons["solve"].text = "Stop" if proofs.solving else "Solve"
        buttons["keep_tape"].enabled = buttons["keep_tape"].selected = proofs.can_keep_tape
        buttons["drop_tape"].enabled = bool(draft.level.tape)
        buttons["watch"].enabled = bool(draft.level.tape) or proofs.can_keep_tape

    def _reopen(self, manuscript: Manuscript, recovery_copy: Path | None) -> None:
        editor = Editor(self.app, manuscript, recovery_copy)
        editor.clip = self.clip
        self.app.replace(self, editor)

    def _turn_to(self, number: int) -> None:
        self.bench.settle()
        self.draft.turn_to(number)

    def _add_level(self) -> None:
        kinds = {"One to draw": DRAWN_LEVEL, "One scattered by chance": SCATTERED_LEVEL}
        choices = {words: partial(self.draft.add_level, level) for words, level in kinds.items()}
        self.app.push(Menu(self.app, "Add a level", choices))

    def _take_ink(self, ink: str) -> None:
        self.bench.settle()
        self.bench.take_ink(ink)
        self._end_search()

    def _find(self, query: str) -> None:
        self._palette.query = query

    def _end_search(self) -> None:
        self._search.text = self._palette.query = ""
        self.focus = None
        self._refresh()

    def _hold(self, clip: Clip) -> None:
        self.clip = clip
        self.app.window.set_clipboard_text(clip.text)

    def _paste(self) -> None:
        """The system's clipboard has only the objects, so a clip of our own is used while the two agree."""
        text = self.app.window.get_clipboard_text()
        try:
            ours = self.clip and (not text or text.splitlines() == self.clip.text.splitlines())
            self.bench.paste(self.clip if self.clip and ours else Clip.from_text(text))
        except ValueError as error:
            self.app.toast(str(error), warning=True)
