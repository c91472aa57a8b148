import numpy as np

from client.dungeon import sounds
from client.ui.sound import RATE
from kroz import events
from kroz.kinds import Kind
from tests.kroz.drawing import draw, play

# What must be heard, and a level and keys that bring it about.
SCENES = {
    "step": ("6", "P "),
    "pickup": ("6", "PW"),
    "bump": ("6", "P#"),
    "shock": ("8", "P"),
    "nothing": ("t", "P"),
    "whip": ("w", "P"),
    "break": ("w", "P/"),
    "monster step": ("555555", "P    1"),
    "monster hit": ("6", "P3"),
    "door": ("66", "PKD"),
    "chest": ("6", "PC"),
    "slow time": ("6", "PS"),
    "speed time": ("6", "PF"),
    "freeze": ("6", "PZ"),
    "blindness": ("6", "PI"),
    "zap": ("6", "P%"),
    "teleport": ("6", "P."),
    "tunnel": ("6", "PU   U"),
    "bomb": ("6", "PB"),
    "quake": ("6", "PE"),
    "lava": ("6", "PV"),
    "pit": ("6", "P="),
    "boulder": ("6", "P0"),
    "spear": ("6", "P»"),
    "rope": ("6", "P╣  ╣"),
    "spawn": ("6", "P]"),
    "theft": ("5" * 100, "P >"),
    "letter bonus": ("6666", 'P<[|"'),
    "stairs": ("6", "PL"),
    "death": ("666", "PVVV"),
    "victory": ("6", "PA"),
}


def test_each_happening_has_its_own_sound():
    for name, (keys, row) in SCENES.items():
        happened = play(draw(row, last=name == "victory"), keys)
        assert name in map(sounds.tune_for, happened), name


def test_every_tune_is_audible_distinct_and_free_of_clicks():
    waves = [sounds.speaker(name) for name in sounds.TUNES]
    assert len({wave.tobytes() for wave in waves}) == len(waves)
    for wave in waves:
        assert 0.1 < abs(wave).max() < 1 / sounds.MOST_AT_ONCE
        assert wave[0] == wave[-1] == 0
        assert len(wave) < 2 * RATE


def test_a_tone_has_the_pitch_that_it_is_given():
    last_note = sounds.speaker("victory")[-RATE // 2 :]
    assert abs(2 * np.argmax(abs(np.fft.rfft(last_note))) - 1046.5) < 3  # The C two octaves above middle C.


def test_a_hidden_activator_does_not_give_itself_away():
    assert sounds.tune_for(events.Triggered(Kind.ACTIVATOR_1, 70)) is None
