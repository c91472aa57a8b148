"""The scores. Each has two strains of eight bars, which come round in different hands."""

from client.music import instruments as on
from client.music.notation import Backing, Strain, Tune, Verse

LOW, MIDDLE, HIGH = 36, 48, 60


def _title() -> Tune:
    """A slow march in D minor."""
    theme = Strain(
        "Dm Bb F C Gm Dm A Dm",
        "D4:2 A4:3 G4 F4 E4 | F4:3 G4 F4:2 D4:2 | C4:2 F4 G4 A4:2 C5:2 | G4:6 E4:2 |"
        "D4:2 G4 A4 Bb4:2 D5:2 | A4:3 G4 F4:2 D4:2 | E4:2 A4:2 G4:2 C#4:2 | D4:6 r:2",
    )
    answer = Strain(
        "F C Dm Am Bb F Gm A",
        "A4:2 C5:2 F5:3 E5 | E5:2 D5 C5 G4:4 | F4:2 A4:2 D5:3 C5 | C5:2 B4 A4 E4:4 |"
        "D4:2 F4:2 Bb4:2 D5:2 | C5:3 Bb4 A4:2 F4:2 | G4:2 Bb4:2 D5:2 Bb4:2 | A4:4 C#5:2 E5:2",
    )
    quiet = Backing(on.harp, "0 2 3 4 5 4 3 2", MIDDLE, 0.36, -0.5), Backing(on.bass, "0:6 2:2", LOW, 0.6)
    full = *quiet, Backing(on.strings, "0+1+2:8", MIDDLE + 5, 0.3, 0.5)
    marching = *full, Backing(on.drum, "0:3 0 0:4", LOW, 0.7)
    verses = Verse(theme, on.horn, full), Verse(answer, on.flute, quiet), Verse(theme, on.horn, marching, 1)
    return Tune(192, 8, verses)


def _cellars() -> Tune:
    """On tiptoe, in A minor."""
    theme = Strain(
        "Am Am Dm E Am F E Am",
        "A4 r C5 r E5 r C5 B4 | A4 r E4 r A4:2 r:2 | D5 r F5 r A5 r F5 E5 | E5 D#5 E5 B4 G#4:2 r:2 |"
        "A4 r C5 r E5 r A5 G5 | F5:2 C5 r A4:2 C5 r | B4 C5 B4 A4 G#4:2 B4:2 | A4:2 E4 r A4:2 r:2",
    )
    answer = Strain(
        "C G Am Em F C Dm E",
        "G4:2 C5:2 E5:3 F5 | D5:3 C5 B4:2 G4:2 | A4:2 C5:2 E5:3 F5 | E5:3 D5 B4:4 |"
        "A4:2 C5:2 F5:2 A5:2 | G5:3 F5 E5:2 C5:2 | D5 E5 F5:2 A4:2 D5:2 | B4:2 G#4:2 E4:2 r:2",
    )
    creeping = (
        Backing(on.bass, "0:2 r:2 2:2 r:2", LOW, 0.7),
        Backing(on.pizzicato, "r:2 1+2+3:2 r:2 1+2+3:2", MIDDLE, 0.26, 0.5),
    )
    bolder = *creeping, Backing(on.shaker, "r 0 r 0 r 0 0 0", LOW, 0.16, -0.6)
    verses = (
        Verse(theme, on.pizzicato, creeping),
        Verse(theme, on.reed, bolder, -1),
        Verse(answer, on.flute, (*creeping, Backing(on.strings, "0+2:8", MIDDLE, 0.25, -0.4))),
        Verse(theme, on.celesta, bolder),
    )
    return Tune(224, 8, verses)


def _grottoes() -> Tune:
    """A boat song in E Dorian."""
    theme = Strain(
        "Em A Em D G D Bm Em",
        "B4:3 E5:2 F#5 | E5:3 C#5:3 | B4:2 G4 B4:2 E5 | D5:3 A4:3 |"
        "B4:2 D5 G5:3 | F#5:2 E5 D5:3 | F#5:2 D5 B4:2 D5 | E5:6",
    )
    answer = Strain(
        "C G Am Em C D Am B",
        "G5:3 E5:2 C5 | D5:3 B4:3 | C5:2 E5 A5:3 | G5:2 F#5 E5:3 |"
        "E5:2 G5 C6:3 | A5:2 G5 F#5:3 | E5:2 C5 A4:2 C5 | B4:3 D#5:3",
    )
    ripples = Backing(on.harp, "0 2 3 4 3 2", MIDDLE, 0.4, -0.4), Backing(on.bass, "0:6", LOW, 0.55)
    dripping = *ripples, Backing(on.celesta, "r:2 5 r:2 3", HIGH + 7, 0.13, 0.8)
    deep = *ripples, Backing(on.strings, "0+1+2:6", MIDDLE + 5, 0.28, 0.4)
    verses = (
        Verse(theme, on.celesta, ripples),
        Verse(theme, on.flute, dripping),
        Verse(answer, on.flute, deep),
        Verse(theme, on.harp, deep),
    )
    return Tune(168, 6, verses)


def _forges() -> Tune:
    """Hammers in threes and twos, in C minor."""
    theme = Strain(
        "Cm Cm Db Cm Fm Ab G Cm",
        "C4:3 Eb4:3 G4:2 | G4 F4 Eb4 F4 G4:4 | Ab4:3 F4:3 Db4:2 | Eb4 D4 C4:4 r:2 |"
        "F4:3 Ab4:3 C5:2 | C5 Bb4 Ab4 Bb4 C5:2 Eb5:2 | D5:3 B4:3 G4:2 | C5:4 r:4",
    )
    answer = Strain(
        "Ab Bb Eb Cm Ab Fm Db G",
        "Eb5:6 C5:2 | D5:3 Bb4:3 F4:2 | G4:3 Bb4:3 Eb5:2 | Eb5:2 D5:2 C5:4 |"
        "C5:3 Eb5:3 Ab5:2 | F5:3 C5:3 Ab4:2 | Ab4:3 F4:3 Db5:2 | B4:4 D5:2 G4:2",
    )
    bellows = Backing(on.bass, "0 0 3 0 0 3 0 2", LOW, 0.65), Backing(on.drum, "0:3 0:3 0:2", LOW, 0.8)
    hammers = *bellows, Backing(on.anvil, "r:3 0:3 0:2", LOW, 0.2, 0.6)
    roaring = *hammers, Backing(on.horn, "0+2 r:2 0+2 r:2 1+3 r", MIDDLE, 0.3, -0.5)
    verses = (
        Verse(theme, on.reed, hammers),
        Verse(theme, on.horn, roaring),
        Verse(answer, on.horn, (*bellows, Backing(on.strings, "0+1+2:8", MIDDLE + 5, 0.33, -0.4))),
        Verse(theme, on.organ, (*roaring, Backing(on.shaker, "0 0 0 0 0 0 0 0", LOW, 0.14, -0.7))),
    )
    return Tune(252, 8, verses)


def _sanctum() -> Tune:
    """A sarabande in G minor."""
    theme = Strain(
        "Gm D Eb Bb Cm Gm D Gm",
        "G4:2 Bb4:3 C5 | A4:2 F#4:4 | G4:2 Eb5:3 D5 | D5:2 Bb4:4 |"
        "C5:2 Eb5:3 F5 | D5:2 Bb4:3 G4 | A4:2 D5:2 F#4:2 | G4:6",
    )
    answer = Strain(
        "Bb F Cm Gm Eb Ab Cm D",
        "F5:2 D5:3 Bb4 | C5:2 A4:4 | G5:2 Eb5:3 C5 | D5:2 Bb4:4 |"
        "Bb4:2 Eb5:2 G5:2 | Ab5:3 G5 Eb5:2 | Eb5:2 D5 C5 G4:2 | A4:4 F#4:2",
    )
    pedal = Backing(on.organ, "0:6", LOW, 0.55)
    chords = pedal, Backing(on.organ, "0+1+2:2 1+2+3:4", MIDDLE, 0.24, -0.4)
    choir = pedal, Backing(on.strings, "0+1+2:6", MIDDLE + 5, 0.33, 0.4)
    tolling = *chords, Backing(on.celesta, "3 5 4 3 2 4", HIGH, 0.2, 0.6), Backing(on.drum, "0:6", LOW, 0.6)
    verses = Verse(theme, on.organ, chords), Verse(answer, on.celesta, choir), Verse(theme, on.horn, tolling)
    return Tune(138, 6, verses)


def _duel() -> Tune:
    """A ticking clock in B minor, kept spare so that a player can think."""
    theme = Strain(
        "Bm G D A Em Bm F# Bm",
        "F#4:3 B4 D5:2 C#5 B4 | B4:4 G4:2 r:2 | A4:3 D5 F#5:2 E5 D5 | C#5:4 A4:2 r:2 |"
        "G4:2 B4:2 E5:3 D5 | D5:2 C#5 B4 F#4:4 | A#4:2 C#5:2 F#5:2 A#4:2 | B4:6 r:2",
    )
    answer = Strain(
        "G A F#m Bm Em A G F#",
        "D5:2 G5:4 F#5 E5 | E5:4 C#5:2 A4:2 | C#5:2 F#5:4 E5 D5 | D5:4 B4:4 |"
        "B4:2 E5:2 G5:3 F#5 | E5:2 C#5:2 A4:4 | B4:2 D5:2 G5:2 D5:2 | C#5:4 A#4:4",
    )
    ticking = Backing(on.pizzicato, "0 2 3 2 4 2 3 2", MIDDLE, 0.34, 0.5), Backing(on.bass, "0:8", LOW, 0.6)
    brooding = *ticking, Backing(on.strings, "0+1+2:8", MIDDLE + 3, 0.26, -0.5)
    verses = (
        Verse(theme, on.harp, ticking),
        Verse(answer, on.flute, brooding),
        Verse(theme, on.reed, brooding, -1),
        Verse(answer, on.celesta, ticking),
    )
    return Tune(188, 8, verses)


TUNES = {
    "title": _title(),
    "cellars": _cellars(),
    "grottoes": _grottoes(),
    "forges": _forges(),
    "sanctum": _sanctum(),
    "duel": _duel(),
}
