"""Which keys and gamepad buttons do what. Each file in assets/keys is a keymap; the settings hold changes.

A key is named as the player reads it: "W", "Ctrl+S", "Shift+Tab", "Num 8", "F1", "Pad A", "Pad up".
"""

import re

import msgspec
from pyglet.window import key

from assets import ASSETS
from client.settings import Settings

FOLDER = ASSETS / "keys"
MODIFIERS = {
    "Ctrl": key.MOD_CTRL | key.MOD_COMMAND,
    "Alt": key.MOD_ALT | key.MOD_OPTION,
    "Shift": key.MOD_SHIFT,
}
MODIFIER_KEYS = {
    "Lshift",
    "Rshift",
    "Lctrl",
    "Rctrl",
    "Lalt",
    "Ralt",
    "Lcommand",
    "Rcommand",
    "Loption",
    "Roption",
    "Lwindows",
    "Rwindows",
    "Capslock",
    "F21",  # pyglet's symbol for a Mac's fn key.
}
PAD_BUTTONS = [
    *("A", "B", "X", "Y", "up", "down", "left", "right", "start", "back"),
    *("leftshoulder", "rightshoulder", "leftstick", "rightstick"),
]


def _name(symbol: int) -> str:
    return key.symbol_string(symbol).replace("_", " ").strip().capitalize()


SYMBOLS = {_name(symbol): symbol for symbol in key._key_names}
_KNOWN = {name.lower(): name for name in [*SYMBOLS, *(f"Pad {button}" for button in PAD_BUTTONS)]}
_NAMELESS = re.compile(r"user key\([0-9a-f]+\)")  # pyglet numbers keys such as ö.


def chord(symbol: int, modifiers: int = 0) -> str:
    """The name of a key press."""
    return "+".join([*(name for name, mask in MODIFIERS.items() if modifiers & mask), _name(symbol)])


def spelled(text: str) -> str:
    """A key's name in its one spelling, however it was typed."""
    *held, last = (part.strip().lower() for part in text.split("+"))
    modifiers = [name for name in MODIFIERS if name.lower() in held]
    known = last.capitalize() if _NAMELESS.fullmatch(last) else _KNOWN.get(last)
    if not known or len(modifiers) != len(held):
        raise ValueError(f"there is no key called “{text}”")
    return "+".join([*modifiers, known])


def is_pad(name: str) -> bool:
    return name.startswith("Pad ")


class Action(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    label: str
    keys: tuple[str, ...]
    repeats: bool = False  # Whether holding the key does it again and again.


class _File(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    actions: dict[str, Action]


class Keymap:
    def __init__(self, name: str, settings: Settings) -> None:
        file = msgspec.toml.decode((FOLDER / f"{name}.toml").read_bytes(), type=_File)
        self.title, self.actions = file.title, file.actions
        self._settings, self._section = settings, f"keys.{name}"
        chosen: dict[str, list[str]] = settings.read(
            self._section, dict.fromkeys(self.actions, _spelled_keys)
        )
        taken = {*names for names in chosen.values()}
        self.keys = {
            action: chosen.get(action, [name for name in names if name not in taken])
            for action, names in self._defaults().items()
        }

    def action(self, pressed: str) -> str | None:
        """What a press does. Shift counts only where a binding asks for it."""
        for name in (pressed, pressed.removeprefix("Shift+")):
            for action, names in self.keys.items():
                if name in names:
                    return action
        return None

    def hint(self, action: str, *, pad: bool = False) -> str:
        """The one key to mention in passing, or nothing if there is none."""
        names = sorted(self.keys[action], key=lambda name: is_pad(name) != pad)
        return names[0] if names else ""

    def rebind(self, action: str, pressed: str) -> str | None:
        """Make this the action's only key, or only button. Returns the action that had it before, if another."""
        loser = next(
            (other for other, names in self.keys.items() if pressed in names and other != action), None
        )
        changes = {
            action: [pressed, *(name for name in self.keys[action] if is_pad(name) != is_pad(pressed))]
        }
        if loser:
            changes[loser] = [name for name in self.keys[loser] if name != pressed]
        self._change(changes)
        return loser

    def reset(self) -> None:
        self._change(
            {action: names for action, names in self._defaults().items() if names != self.keys[action]}
        )

    def _defaults(self) -> dict[str, list[str]]:
        return {name: [spelled(text) for text in action.keys] for name, action in self.actions.items()}

    def _change(self, changes: dict[str, list[str]]) -> None:
        self.keys.update(changes)
        self._settings.write(self._section, changes)


def keymap_names() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.toml"))


def _spelled_keys(value: object) -> list[str]:
    return [
        spelled(text) for text in msgspec.convert([value] if isinstance(value, str) else value, list[str])
    ]
