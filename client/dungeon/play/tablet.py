"""A message from a level's script."""

from client.dungeon.view.looks import icon
from client.ui import fonts, theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import FOOTER, HEADER, MARGIN, Dialog
from client.ui.geometry import Rect
from client.ui.widgets import Label, TextBox
from kroz.events import Said
from kroz.kinds import Kind

WIDTH, PICTURE, MOST_LINES = 720, 90, 16
WORDS = theme.Style("body", 22)


class Tablet(Dialog):
    def __init__(self, app: App, said: Said) -> None:
        style = WORDS._replace(face="italic") if said.footnote else WORDS
        lines = len(fonts.wrap(said.text, style, WIDTH - 2 * MARGIN - PICTURE))
        height = max(min(lines, MOST_LINES) * style.leading, 84)
        super().__init__(app, "A footnote" if said.footnote else "A message", WIDTH, HEADER + FOOTER + height)
        page = Rect(self.body.x + PICTURE, self.body.y, self.body.width - PICTURE, height)
        if lines > MOST_LINES:
            self.add(TextBox(page, said.text, style), focus=True)
        else:
            self.add(Label(page.inset(0, (height - lines * style.leading) / 2), said.text, style, wrap=True))
        self.buttons({"Continue": self.cancel})

    def on_action(self, action: str) -> bool:
        return super().on_action("back" if action == "accept" else action)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.picture(icon(Kind.TABLET), Rect(self.body.x + 4, self.body.centre[1] - 42, 64, 84))
