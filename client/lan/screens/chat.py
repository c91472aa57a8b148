"""What has been said, and a line to say more."""

from client.duel.portraits import BRIGHT
from client.ui import theme
from client.ui.app import App
from client.ui.dialogs import Dialog
from client.ui.geometry import Rect
from client.ui.scene import Scene
from client.ui.widgets import TextBox, TextField
from net.client.session import Session
from net.messages import Said, Say
from net.text import LONGEST_LINE, plain

FIELD_HEIGHT = 40


def line_of(said: Said) -> str:
    """The seat is shown too, so that a spectator cannot pass for a player by taking their name."""
    return f"{'Spectator' if said.seat is None else said.seat.label} {said.name}: {said.text}"


class ChatBox:
    """Adds its two widgets to a scene."""

    def __init__(self, scene: Scene, rect: Rect, session: Session) -> None:
        self._session = session
        self._shown: list[Said] = []
        above = Rect(rect.x, rect.y + FIELD_HEIGHT + 6, rect.width, rect.height - FIELD_HEIGHT - 6)
        self._history = scene.add(TextBox(above, style=theme.SMALL))
        line = rect._replace(height=FIELD_HEIGHT)
        self.field = scene.add(
            TextField(line, placeholder="Say something", limit=LONGEST_LINE, on_submit=self._say)
        )

    def refresh(self) -> None:
        self._session.unread.clear()
        if (chat := list(self._session.chat)) != self._shown:
            self._shown = chat
            self._history.set_text("")
            for said in chat:
                self._history.append(line_of(said), theme.MUTED if said.seat is None else BRIGHT[said.seat])

    def _say(self, text: str) -> None:
        # While the link is down the words stay in the field, to be sent when it is back.
        if plain(text) and self._session.online:
            self._session.send(Say(text))
            self.field.text = ""


class Chat(Dialog):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, "Chat", 640, 480)
        self._box = ChatBox(self, self.body, session)
        self.focus = self._box.field
        self.buttons({"Back to the hall": self.cancel}, "plain")
        self._box.refresh()

    def update(self, dt: float) -> None:
        self._box.refresh()
