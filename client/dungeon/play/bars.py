"""The title bar above the field, and the message line and status bar below it."""

from typing import NamedTuple

from ai.endless import seed_of
from client.dungeon.view.looks import icon
from client.ui import fonts, theme
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.quads import Quads
from kroz.episode import Inventory
from kroz.game import Game
from kroz.kinds import LETTERS, Kind
from kroz.objects import TYPE_OF
from kroz.rules.effects.triggers import SPELL_TIMES

TITLE_BAR = Rect(0, 682, 1280, 38)
FIELD = Rect(0, 82, 1280, 600)
MESSAGE_LINE = Rect(0, 50, 1280, 32)
STATUS_BAR = Rect(0, 0, 1280, 50)

FEW_GEMS = 5
NUMBER = theme.Style("display", 25)
LABEL = theme.CAPTION.tinted(theme.MUTED)
UNLIT = (255, 255, 255, 45)


class Message(NamedTuple):
    text: str
    heading: str = ""
    kind: Kind | None = None  # Its picture goes first.

    @classmethod
    def about(cls, kind: Kind) -> Message:
        return cls(TYPE_OF[kind].hint, "You" if kind is Kind.PLAYER else TYPE_OF[kind].title, kind)


class _Reading(NamedTuple):
    """All that the bars show."""

    number: int
    levels: int | None  # None in the endless dungeon.
    title: str
    note: str
    score: int
    inventory: Inventory
    letters: int
    spells: tuple[tuple[Kind, float], ...]  # Each with the share of it that is left.
    palette: str
    gem_colour: int
    message: Message | None
    scale: float

    def icon(self, kind: Kind) -> str:
        return icon(kind, self.palette, self.gem_colour if kind is Kind.GEM else 0)


class Bars:
    """Repaints only when something that it shows has changed."""

    def __init__(self) -> None:
        self._reading: _Reading | None = None
        self._recording: tuple[Quads, list[str]] = Quads(), []

    def draw(self, canvas: Canvas, game: Game, note: str, message: Message | None) -> None:
        """`note` goes at the left of the title bar."""
        spells = tuple((kind, left / SPELL_TIMES[kind]) for kind, left in game.timers.items())
        levels = None if seed_of(game.episode) else len(game.episode.levels)
        reading = _Reading(
            game.number, levels, game.level.title, note, game.score, game.inventory,
            game.world.letters, spells, game.features.palette, game.gem_colour, message, canvas.scale,
        )  # fmt: skip
        if reading != self._reading:
            self._reading, self._recording = reading, canvas.record(lambda _: _paint(canvas, reading))
        canvas.replay(self._recording)


def _paint(canvas: Canvas, reading: _Reading) -> None:
    for bar, edge in ((TITLE_BAR, TITLE_BAR.y), (STATUS_BAR, STATUS_BAR.top)):
        canvas.box(bar, theme.STONE, lower=theme.STONE_DARK)
        canvas.box(Rect(0, edge, bar.width, 1), theme.GOLD_DARK)
    middle, y = TITLE_BAR.centre
    canvas.text(reading.note, 32, y, theme.NOTE, room=290)
    canvas.text(reading.title or f"Level {reading.number}", middle, y, theme.HEADING, "centre", 600)
    of_all = f" of {reading.levels}" if reading.levels else ""
    canvas.text(f"Level {reading.number}{of_all}", 1138, y, theme.BUTTON, "right")
    _paint_status(canvas, reading)
    if reading.message:
        _paint_message(canvas, reading.message, reading)


def _paint_status(canvas: Canvas, reading: _Reading) -> None:
    held, y = reading.inventory, STATUS_BAR.centre[1]
    counters = (
        (Kind.GEM, "Gems", held.gems),
        (Kind.WHIP, "Whips", held.whips),
        (Kind.POWER_RING, "Power", held.power),
        (Kind.TELEPORT, "Teleports", held.teleports),
        (Kind.KEY, "Keys", held.keys),
    )
    for index, (kind, name, count) in enumerate(counters):
        x = 30 + 132 * index
        danger = kind is Kind.GEM and count <= FEW_GEMS
        if danger:
            canvas.box(Rect(x - 8, 3, 124, 44), theme.CRIMSON_DARK, outline=theme.CRIMSON, cut=7)
        picture = reading.icon(kind)
        canvas.picture(picture, Rect(x, y - 19.5, 30, 39), theme.WHITE if count else (255, 255, 255, 110))
        canvas.text(name, x + 38, y + 14, LABEL.tinted(theme.PARCHMENT) if danger else LABEL)
        canvas.text(f"{count:,}", x + 38, y - 7, NUMBER if count else NUMBER.tinted(theme.MUTED), room=90)
    for index, (kind, share) in enumerate(reading.spells):
        x = 720 + 44 * index
        canvas.picture(icon(kind), Rect(x + 3, y - 14, 28, 36))
        canvas.box(Rect(x, y - 20, 34, 4), theme.NIGHT)
        canvas.box(Rect(x, y - 20, 34 * share, 4), theme.GOLD)
    for index, kind in enumerate(LETTERS):
        tint = theme.WHITE if index < reading.letters else UNLIT
        canvas.picture(icon(kind), Rect(930 + 26 * index, y - 15.5, 24, 31), tint)
    canvas.text("Score", 1248, y + 14, LABEL, "right")
    canvas.text(f"{reading.score:,}", 1248, y - 7, NUMBER.tinted(theme.GOLD), "right", 190)


def _paint_message(canvas: Canvas, message: Message, reading: _Reading) -> None:
    middle, y = MESSAGE_LINE.centre
    heading = theme.BOLD.tinted(theme.GOLD)
    widths = (
        0 if message.kind is None else 30,
        fonts.width(message.heading, heading) + 12 if message.heading else 0,
        fonts.width(message.text, theme.BODY),
    )
    x = max(middle - sum(widths) / 2, 32)
    if message.kind is not None:
        canvas.picture(reading.icon(message.kind), Rect(x, y - 13, 20, 26))
    canvas.text(message.heading, x + widths[0], y, heading)
    canvas.text(message.text, x + widths[0] + widths[1], y, room=1216 - widths[0] - widths[1])
