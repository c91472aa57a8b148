"""The bar along the top: a scene's commands on the left, and how the match stands on the right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from citadel.outcomes import LAST_TURN, STALL_COUNT
from citadel.position import Position
from client.duel.choosing.words import mirror_effect
from client.duel.portraits import BRIGHT, DARK
from client.ui import fonts, theme
from client.ui.canvas import Canvas
from client.ui.geometry import SCREEN, Rect
from client.ui.theme import Style
from client.ui.widgets import Button
from client.wording import counted

BAR = SCREEN.row(0, 36)
COMMAND = Style("display", 14)
FACT = Style("body", 17)
STALL_MATTERS = STALL_COUNT // 2 + 1  # Moves left.
LIMIT_MATTERS = 20  # Turns left.
DOOR_SIZE = 20


@dataclass(frozen=True)
class Command:
    """An entry of the menu strip, and of the menu that the keyboard opens."""

    text: str
    run: Callable[[], object]
    action: str | None = None  # Its key, in the duel's keymap.
    enabled: bool = True


def strip_buttons(commands: Sequence[Command], hint: Callable[[str], str]) -> list[Button]:
    buttons, x = [], 6.0
    for command in commands:
        rect = Rect(x, BAR.y + 4, round(fonts.width(command.text, COMMAND)) + 20, BAR.height - 7)
        tooltip = hint(command.action) if command.action else ""
        button = Button(rect, command.text, command.run, look="flat", style=COMMAND, tooltip=tooltip)
        button.enabled, button.focusable = command.enabled, False
        buttons.append(button)
        x = rect.right
    return buttons


def paint_bar(canvas: Canvas, position: Position) -> dict[Rect, str]:
    """Returns the places on it that have more to say when pointed at."""
    canvas.glow(BAR, (0, 0, 0, 200), 10)
    canvas.box(BAR, theme.STONE, lower=theme.STONE_DARK)
    canvas.box(BAR._replace(height=1), theme.GOLD_DARK)
    x, y, notes = BAR.right - 14, BAR.centre[1], {}
    for text, note, urgent in _facts(position):
        width = canvas.text(text, x, y, FACT.tinted(theme.WARNING) if urgent else FACT, "right")
        notes[Rect(x - width, BAR.y, width, BAR.height)] = note
        x -= width + 24
        canvas.box(Rect.around(x + 12, y, 6, 6), theme.GOLD_DARK, cut=3)
    right = x
    for door in reversed(position.board.doors):
        holder = position.holder(door)
        # The shape tells the holders apart as well as the colour does: Good's are round, and Evil's square.
        shield = Rect(x - DOOR_SIZE, y - DOOR_SIZE / 2, DOOR_SIZE, DOOR_SIZE)
        canvas.box(shield, DARK[holder], outline=BRIGHT[holder], cut=0 if holder else 6)
        canvas.text(door.name[1:], *shield.centre, theme.CAPTION.tinted(theme.PARCHMENT), "centre")
        x -= DOOR_SIZE + 3
    x -= canvas.text("Doors", x - 4, y, FACT, "right")
    holders = ", ".join(f"{door.name[1:]} {position.holder(door).label}" for door in position.board.doors)
    notes[Rect(x, BAR.y, right - x, BAR.height)] = f"Doors held: {holders}. Take both of the enemy's to win."
    return notes


def _facts(position: Position) -> list[tuple[str, str, bool]]:
    """From the right: the words, what they mean, and whether they are a warning."""
    turn, wait = min(position.turn, LAST_TURN), position.turns_until_mirror_turns
    late = LAST_TURN - turn < LIMIT_MATTERS
    mirror = "upright" if position.mirror_upright else "flat"
    facts = [
        (f"Turn {turn}" + f" of {LAST_TURN}" * late, f"After turn {LAST_TURN} the higher score wins.", late),
        (f"Mirror {mirror}, flips in {wait}", mirror_effect(position), False),
    ]
    if position.moves_until_stall <= STALL_MATTERS:
        left = counted(position.moves_until_stall, "move")
        meaning = (
            "Unless a piece enters, escapes, is stoned or slain, or a door falls, the score will decide."
        )
        facts.append((f"Stall in {left}", meaning, True))
    return facts
