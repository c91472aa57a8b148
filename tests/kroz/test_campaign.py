"""The campaign that ships: it uses the whole engine, and it can be won, but not by luck or by haste."""

from dataclasses import astuple

import pytest
from click.testing import CliRunner

from ai.solver import plan_of, try_level
from ai.solver.pilot import Budget, Pilot
from ai.solver.solutions import LEVEL_WORK
from client import library
from client.commands.solver import verify
from kroz.episode import FieldType
from kroz.features import PALETTES
from kroz.formats.census import census
from kroz.formats.checks import check_level
from kroz.game import Game
from kroz.kinds import Kind
from kroz.objects import OBJECTS
from kroz.saving.replay import Playback, verify_level
from kroz.saving.tape import read_tape
from kroz.script import USAGE
from tests.kroz.drawing import draw

NUMBERS = range(1, 41)
LATER = range(11, 41)
PIECES = ("Pugney", "Snoot", "Moadikum", "Fool", "Uncle", "Rebecca", "Fairy", "Trembyle")


@pytest.fixture(scope="module")
def campaign():
    return library.load("campaign")


@pytest.fixture(scope="module")
def carried(campaign):
    """What the unbroken run brings into each level, by number."""
    playback = Playback(campaign, read_tape(campaign.tape))
    entries = {}
    while not playback.finished:
        entries.setdefault(playback.game.number, playback.game.entry.inventory)
        playback.step()
    return entries


def scripts_of(level):
    return [script.source for script in level.scripts] + [field.script for field in level.fields]


def rush(game):
    """Make for the exit by the cheapest way there is, fighting well but running no errands."""
    pilot = Pilot(game, Budget(LEVEL_WORK, lambda: False))
    pilot.go(pilot.world.cells_among(frozenset({Kind.STAIRS, Kind.ARTIFACT})))
    return pilot.won


def test_there_are_four_chapters_of_ten_levels(campaign):
    palettes = [campaign.features_of(number).palette for number in NUMBERS]
    chapters = [palette for palette in PALETTES for _ in range(10)]
    assert palettes[:-1] == chapters[:-1]  # The last level passes through all four.
    assert len({level.title for level in campaign.levels} - {""}) == len(campaign.levels) == 40


def test_no_level_has_a_fault(campaign):
    faults = {number: check_level(campaign, number, tapes=False) for number in NUMBERS}
    assert not any(faults.values()), faults


def test_every_object_is_used(campaign):
    used = {*census(level) for level in campaign.levels}
    assert [row.name for row in OBJECTS if row.kind not in used] == []


def test_every_field_effect_is_used(campaign):
    assert {field.type for level in campaign.levels for field in level.fields} == set(FieldType)


def test_every_script_command_is_used(campaign):
    lines = [line for level in campaign.levels for text in scripts_of(level) for line in text.splitlines()]
    assert set(USAGE) - {line.split()[0] for line in lines if line.strip()} == set()


@pytest.mark.parametrize("piece", PIECES)
def test_each_piece_speaks_on_the_level_named_for_it(campaign, piece):
    (level,) = (level for level in campaign.levels if piece in level.title)
    assert any(piece in text for text in scripts_of(level))


def test_verify_replays_every_tape_and_the_unbroken_run():
    result = CliRunner().invoke(verify, ["campaign"])
    assert result.exit_code == 0, result.output
    assert "The unbroken run is won" in result.output
    assert "40 of 40 levels" in result.output


@pytest.mark.parametrize("number", NUMBERS)
def test_a_level_is_proved_from_no_more_than_the_run_carries(campaign, carried, number):
    stated = plan_of(campaign, number).start
    assert verify_level(campaign, number).entry.inventory == stated
    assert all(map(int.__le__, astuple(stated), astuple(carried[number]), strict=True)), carried[number]


def test_a_rush_wins_a_level_that_asks_for_nothing_more():
    assert rush(draw("P 1 X 3 V D L", fill="#", keys=1))


@pytest.mark.parametrize("number", LATER)
def test_a_rush_does_not_win_a_later_level(campaign, carried, number):
    assert [seed for seed in (1, 2, 3) if rush(Game.new(campaign, seed, number, carried[number]))] == []


@pytest.mark.slow
@pytest.mark.parametrize("number", NUMBERS)
def test_a_level_is_won_on_18_of_20_seeds(campaign, number):
    trial = try_level(campaign, number, range(1, 21), plan_of(campaign, number).start)
    assert len(trial.solutions) >= 18, trial.failures
