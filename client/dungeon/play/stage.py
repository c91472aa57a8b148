"""What play and replays share: a game on the field, between its bars, with its sounds and hints."""

from collections import deque
from collections.abc import Sequence

from client.dungeon import sounds
from client.dungeon.play.bars import FIELD, Bars, Message
from client.dungeon.view.field import Field, mark
from client.dungeon.view.picture import as_played
from client.dungeon.view.stamps import WHITE, Stamps
from client.ui import fonts, theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from kroz import events
from kroz.episode import Item
from kroz.game import Game
from kroz.kinds import Kind

READING_TIME, HURRIED = 4.5, 2  # Seconds for a message, and for one with others waiting.
MOST_WAITING = 3  # Any more, and a hint would come long after its cause.
LACKING = {
    Item.WHIPS: Message("You have no whips left.", kind=Kind.WHIP),
    Item.TELEPORTS: Message("You have no teleport scroll, or nowhere to land.", kind=Kind.TELEPORT),
    Item.KEYS: Message("The door is locked, and you have no key.", kind=Kind.KEY),
}


class Stage:
    def __init__(self, app: App, game: Game) -> None:
        self.app, self.game = app, game
        self.field = Field(app, FIELD, as_played(game))
        self.overview = False  # Whether the whole level is shown, whatever the zoom.
        self._zoom_switched = False
        self._scripted_zoom = game.zoom
        self._bars = Bars()
        self._messages: deque[Message] = deque(maxlen=MOST_WAITING)
        self._message_age = 0.0
        self.field.frame(game.zoom, at_once=True)

    def cut_to(self, game: Game) -> None:
        """Show another game, or another moment, with no animation."""
        self.game = game
        self._messages.clear()
        self.field.show(as_played(game))

    def show(self, happened: Sequence[events.Event]) -> None:
        """Draw and sound what the game has just done."""
        self.field.play(happened, as_played(self.game))
        sounds.play(self.app.sound, happened)
        for event in happened:
            match event:
                case events.Met(kind):
                    self._messages.append(Message.about(kind))
                case events.LevelEntered() | events.Died() | events.Won():
                    self._messages.clear()
                    self._message_age = 0
                case events.Lacked(item):
                    self.tell(LACKING[item])
                case events.ChestOpened(_, gems, whips):
                    self.tell(Message(f"You found {gems} gems and {whips} whips.", kind=Kind.CHEST))
                case events.LetterBonus(points):
                    self.tell(Message(f"All four letters, in order: {points:,} points.", "KROZ!"))
        if self.game.timers:
            self.app.redraw()

    def tell(self, message: Message) -> None:
        """Show a message at once, ahead of any hints."""
        waiting = [other for other in self._messages if other != message and other.heading]
        self._messages = deque([message, *waiting][:MOST_WAITING], maxlen=MOST_WAITING)
        self._message_age = 0

    def switch_zoom(self) -> None:
        """Between the level's own zoom and the whole level or, if it has none, a close-up."""
        self._zoom_switched = not self._zoom_switched

    def update(self, dt: float, haste: float = 1) -> None:
        zoom = self.game.zoom
        if zoom != self._scripted_zoom:
            self._scripted_zoom, self._zoom_switched = zoom, False
        if self._zoom_switched and zoom is None and not self.overview:
            self.field.follow_player()
        else:
            self.field.frame(None if self.overview or self._zoom_switched else zoom)
        self.field.update(dt * haste)
        if self._messages:
            self._message_age += dt
            if self._message_age > (HURRIED if len(self._messages) > 1 else READING_TIME):
                self._messages.popleft()
                self._message_age = 0
                self.app.redraw()

    def draw(
        self, canvas: Canvas, note: str, prompt: Message | None, marks: Sequence[Stamps] = (), *, top: bool
    ) -> None:
        """`prompt` fills the message line when nothing else does. Only the `top` scene follows the mouse."""
        controls = self.app.controls
        cell = self.field.cell_at(*controls.pointer) if top and controls.device == "mouse" else None
        self.field.marks = [*marks] if cell is None else [*marks, mark("outline", cell, WHITE, 0.6)]
        self.field.draw(canvas)
        if cell is not None:
            picture = self.field.picture
            at_player = cell == picture.player and picture.player_seen
            if kind := Kind.PLAYER if at_player else Kind(picture.faces[cell]):
                prompt = Message.about(kind)
                _draw_name(canvas, prompt.heading, self.field.locate(cell))
        self._bars.draw(canvas, self.game, note, self._messages[0] if self._messages else prompt)


def _draw_name(canvas: Canvas, name: str, cell: Rect) -> None:
    width = fonts.width(name, theme.SMALL) + 16
    x = min(max(cell.centre[0], width / 2 + 4), FIELD.right - width / 2 - 4)
    tag = Rect.around(x, cell.top + 15 if cell.top + 28 < FIELD.top else cell.y - 15, width, 22)
    canvas.box(tag, theme.faded(theme.NIGHT, 0.92), outline=theme.GOLD_DARK, cut=5)
    canvas.text(name, *tag.centre, theme.SMALL, "centre")
