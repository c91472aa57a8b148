import io
import wave

import numpy as np
import pytest

from client.music import instruments, perform
from client.music.notation import Backing, Note, Strain, triad_of
from client.music.tunes import TUNES
from client.ui.sound import RATE, as_wave
from kroz.features import PALETTES


def test_the_title_the_duel_and_every_palette_have_a_tune():
    assert set(TUNES) == {"title", "duel", *PALETTES}


def test_notation_gives_times_and_pitches():
    strain = Strain("Am Eb", "A4:2 r C#5 | Bb3:4")
    assert list(strain.notes(4)) == [Note(0, 2, 69), Note(3, 1, 73), Note(4, 4, 58)]
    backing = Backing(instruments.harp, "0:2 1+3:2", 48, 1)
    assert [note.pitch for note in backing.notes(strain, 4)] == [57, 60, 69, 51, 55, 63]


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="3 quavers, not 4"):
        list(Strain("C", "C4:3").notes(4))


@pytest.mark.parametrize("name", ["harp", "celesta", "flute", "reed", "horn", "organ", "strings", "bass"])
def test_instruments_are_in_tune_and_do_not_click(name):
    samples = getattr(instruments, name)(440, 1)
    loudest = np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)
    assert loudest / 440 == pytest.approx(round(loudest / 440), rel=0.006)
    assert samples[0] == samples[-1] == 0


def test_a_tune_reaches_the_sound_card_whole_and_with_each_ear_its_own():
    samples = perform("forges")
    with wave.open(io.BytesIO(as_wave(samples))) as file:
        frames = np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(-1, file.getnchannels())
    assert np.abs(frames / 32767 - samples).max() < 1e-4


@pytest.mark.parametrize("name", TUNES)
def test_every_bar_of_a_melody_begins_on_its_chord(name):
    tune = TUNES[name]
    for verse in tune.verses:
        downbeats = [note for note in verse.strain.notes(tune.bar_length) if not note.start % tune.bar_length]
        for note, chord in zip(downbeats, verse.strain.chords.split(), strict=True):
            assert note.pitch % 12 in {pitch % 12 for pitch in triad_of(chord)}, chord


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_never_clips_or_falls_silent_and_loops_without_a_click(name):
    samples = perform(name)
    assert samples.shape[1] == 2 and len(samples) >= 55 * RATE
    assert 0.3 < np.abs(samples).max() < 0.8
    assert min(second.std() for second in np.array_split(samples, len(samples) // RATE)) > 0.02
    bends = np.abs(np.diff(np.concatenate([samples[-2000:], samples[:2000]]), 2, axis=0))
    assert bends[1998:2000].max() <= np.delete(bends, [1998, 1999], axis=0).max()
