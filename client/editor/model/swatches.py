"""What the palette offers on each layer."""

from string import ascii_lowercase, ascii_uppercase, digits, punctuation
from typing import NamedTuple

from client.editor.model.layers import BLANK, HEX_DIGITS, Layer
from kroz.episode import FieldType
from kroz.objects import OBJECTS


class Swatch(NamedTuple):
    ink: str  # A cell's character, or a field's type.
    title: str
    group: str
    hint: str
    name: str = ""  # What scripts and features call it.


_COLOURS = (
    *("Black", "Blue", "Green", "Cyan", "Red", "Magenta", "Brown", "Light grey"),
    *("Dark grey", "Light blue", "Light green", "Light cyan", "Light red", "Pink", "Yellow", "White"),
)
_LETTERS = {
    "Capitals": ascii_uppercase,
    "Small letters": ascii_lowercase,
    "Digits": digits,
    "Signs": punctuation,
}
_FIELDS = {
    FieldType.TELEPORT_TARGET: "If a level has any, teleports land only in these.",
    FieldType.NO_TELEPORT: "Teleports never land here.",
    FieldType.ROPE_PATH: "A falling rope waits at an obstacle, and goes on once it is gone.",
    FieldType.CONFUSION: "Direction keys are reversed here.",
    FieldType.NO_QUAKE: "Quakes drop nothing here.",
    FieldType.NO_VANISH: "Walls do not vanish here.",
    FieldType.NO_SPAWN: "No enemy is created here.",
    FieldType.NO_GROWTH: "Lava and trees do not spread here.",
    FieldType.ZOOM: "The view frames this while the player is in it.",
    FieldType.SCRIPT: "Its script runs when the player first enters it.",
}


def titled(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _letter(char: str, group: str = "") -> Swatch:
    return Swatch(char, f"Text “{char}”", group, "A block of stone. It hides the object in its cell.")


SWATCHES = {
    Layer.MAIN: [Swatch(row.char, row.title, row.group, row.hint, row.name) for row in OBJECTS if row.char],
    Layer.TEXT: [
        Swatch(BLANK, "No text", "", "The object in the cell shows again."),
        *(_letter(char, group) for group, chars in _LETTERS.items() for char in chars),
    ],
    Layer.COLOUR: [
        Swatch(BLANK, "No colour", "", "The cell keeps its own colours."),
        *(
            Swatch(digit, title, "Colours", "Tints the floor, and whatever is on it.")
            for digit, title in zip(HEX_DIGITS, _COLOURS, strict=True)
        ),
    ],
    Layer.FIELDS: [Swatch(kind, titled(kind), "Field effects", _FIELDS[kind]) for kind in FieldType],
}


def swatch_of(layer: Layer, ink: str) -> Swatch:
    """The text layer can hold letters that the palette does not offer."""
    return next((swatch for swatch in SWATCHES[layer] if swatch.ink == ink), _letter(ink))


def search(layer: Layer, query: str) -> list[Swatch]:
    """Those that have every word, best first: by character, by name, by part of a name, then by meaning."""
    words = query.lower().replace("_", " ").split()

    def rank(swatch: Swatch) -> tuple[bool, ...]:
        names = swatch.title.lower(), swatch.name.replace("_", " ")
        texts = " ".join(names), " ".join([*names, swatch.group, swatch.hint]).lower()
        found = (all(word in text for word in words) for text in texts)
        return swatch.ink == query.strip(), " ".join(words) in names, *found

    found = [swatch for swatch in SWATCHES[layer] if any(rank(swatch))]
    return sorted(found, key=rank, reverse=True) if words else found
