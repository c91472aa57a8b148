"""Panels that open over a scene and hold the input until they close."""

from collections.abc import Callable, Mapping
from functools import partial

from client.ui import fonts, theme
from client.ui.canvas import Canvas
from client.ui.geometry import SCREEN, Rect
from client.ui.scene import Scene
from client.ui.widgets import Button, Label, ListBox, Row, TextField
from client.ui.widgets.buttons import Look
lazy from client.ui.app import App

type Answer = Callable[[], object] | None

MARGIN, HEADER, FOOTER = 28, 76, 84
MESSAGE_WIDTH = 560


class Dialog(Scene):
    """A titled panel. Put widgets in `body`, and a row of `buttons` under it. The back key closes it."""

    opaque = False

    def __init__(self, app: App, title: str, width: float, height: float) -> None:
        super().__init__(app)
        self.title = title
        self.rect = rect = Rect.around(*SCREEN.centre, width, height)
        self.body = Rect(rect.x + MARGIN, rect.y + FOOTER, width - 2 * MARGIN, height - HEADER - FOOTER)

    def buttons(self, actions: Mapping[str, Callable[[], object]], look: Look = "primary") -> list[Button]:
        """The first has the `look`, and the focus if nothing else does."""
        widths = [max(Button.width_for(text), 120) for text in actions]
        x = self.rect.centre[0] - (sum(widths) + 12 * (len(widths) - 1)) / 2
        row: list[Button] = []
        for (text, action), width in zip(actions.items(), widths, strict=True):
            button = Button(Rect(x, self.rect.y + 24, width, 42), text, action, look="plain" if row else look)
            row.append(self.add(button, focus=self.focus is None))
            x += width + 12
        return row

    def closing(self, answer: Answer) -> Callable[[], None]:
        """An action that closes the dialog and then gives the answer."""

        def act() -> None:
            self.close()
            if answer:
                answer()

        return act

    def cancel(self) -> None:
        self.close()

    def on_action(self, action: str) -> bool:
        if action == "back":
            self.cancel()
        return action == "back"

    def draw(self, canvas: Canvas) -> None:
        canvas.box(SCREEN, theme.faded(theme.NIGHT, 0.62))
        canvas.panel(self.rect)
        canvas.label(self.title, self.rect.inset(MARGIN, 12).row(0, 44), theme.HEADING, "centre")
        canvas.rule(self.body.x, self.rect.top - 60, self.body.width)


class Question(Dialog):
    """A message and its answers, each of which closes it. The back key gives the last answer."""

    def __init__(
        self, app: App, title: str, message: str, answers: Mapping[str, Answer], look: Look = "primary"
    ) -> None:
        width = max(
            MESSAGE_WIDTH, sum(max(Button.width_for(text), 120) + 12 for text in answers) + 2 * MARGIN
        )
        lines = fonts.wrap(message, theme.BODY, width - 2 * MARGIN)
        super().__init__(app, title, width, HEADER + FOOTER + len(lines) * theme.BODY.leading + 4)
        self.add(Label(self.body, message, align="centre", wrap=True))
        self._answers = self.buttons({text: self.closing(answer) for text, answer in answers.items()}, look)
        if look == "danger":
            self.focus = self._answers[-1]  # A second press of the accept key must not do the harm.

    def cancel(self) -> None:
        self._answers[-1].on_click()


def tell(app: App, title: str, message: str, then: Answer = None) -> None:
    app.push(Question(app, title, message, {"OK": then}))


def confirm(app: App, title: str, message: str, verb: str, then: Answer) -> None:
    """Ask before something that cannot be taken back."""
    app.push(Question(app, title, message, {verb: then, "Cancel": None}, "danger"))


class Prompt(Dialog):
    """Asks for one line of text, which may not be blank."""

    def __init__(
        self,
        app: App,
        title: str,
        verb: str,
        then: Callable[[str], object],
        text: str = "",
        limit: int = 200,
    ) -> None:
        super().__init__(app, title, MESSAGE_WIDTH, HEADER + FOOTER + 48)
        self._then = then
        field = TextField(self.body.row(0, 42), text, limit=limit, on_submit=lambda _: self._submit())
        self.field = self.add(field, focus=True)
        self.field.all_selected = True
        self.buttons({verb: self._submit, "Cancel": self.cancel})

    def _submit(self) -> None:
        if text := self.field.text.strip():
            self.closing(partial(self._then, text))()


class Menu(Dialog):
    """A column of choices, each of which closes it."""

    def __init__(self, app: App, title: str, choices: Mapping[str, Answer]) -> None:
        pitch = min(48, 580 / len(choices))
        super().__init__(app, title, 380, HEADER + len(choices) * pitch + 22)
        for index, (text, answer) in enumerate(choices.items()):
            self.add(Button(self.body.row(index, pitch - 8, 8), text, self.closing(answer)), focus=not index)

    def on_press(self, x: float, y: float, button: int) -> None:
        if not self.rect.holds(x, y):
            self.cancel()


class KeyHelp(Dialog):
    """The live keys of a keymap. Choosing one rebinds it."""

    def __init__(self, app: App, keymap: str) -> None:
        self._keymap = app.keymap(keymap)
        super().__init__(app, f"Controls: {self._keymap.title}", 760, 650)
        self._waiting_for: str | None = None
        self._list: ListBox[str] = ListBox(self.body.row(0, self.body.height - 34), on_choose=self._ask)
        self.add(self._list, focus=True)
        self._note = self.add(Label(self.body._replace(height=26), "", theme.NOTE, "centre"))
        self.buttons({"Done": self.cancel, "Restore defaults": self._reset})
        self._show("Choose an action to give it another key or gamepad button.")

    def on_key(self, name: str) -> bool:
        action, self._waiting_for = self._waiting_for, None
        if action is None:
            return False
        if name == "Escape":
            self._show("Nothing was changed.")
        elif loser := self._keymap.rebind(action, name):
            self._show(f"{name} was taken from “{self._keymap.actions[loser].label}”.")
        else:
            self._show(f"“{self._keymap.actions[action].label}” is now {name}.")
        return True

    def _ask(self, action: str) -> None:
        self._waiting_for = action
        self._show(f"Press the new key or button for “{self._keymap.actions[action].label}”, or Escape.")

    def _reset(self) -> None:
        self._keymap.reset()
        self._show("The default controls are back.")

    def _show(self, note: str) -> None:
        self._note.text = note
        self._note.style = theme.BOLD.tinted(theme.GOLD) if self._waiting_for else theme.NOTE
        keys = self._keymap.keys
        self._list.set_rows(
            [
                Row(name, action.label, ",  ".join(keys[name]) or "none")
                for name, action in self._keymap.actions.items()
            ]
        )
