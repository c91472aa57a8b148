"""The real thing, which cannot be kept here. Point KROZ_SOURCE at a folder or zip of Apogee's source release."""

import os
import random
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from ai.solver.solutions import plan_of, try_level
from kroz.actions import Action
from kroz.episode import Inventory
from kroz.formats.checks import check_episode
from kroz.formats.originals.convert import convert
from kroz.formats.originals.release import read_release
from kroz.formats.reader import read_document
from kroz.formats.writer import write_episode
from kroz.game import Game, Status
from kroz.grid import cell_at
from kroz.paths import Walk
from tests.kroz.formats.originals.sample_release import EDITION
from tests.kroz.formats.samples import with_cell

SOURCE = os.environ.get("KROZ_SOURCE")
INPUTS = 2000
PLANS = {
    level: plan["text"]
    for plan in tomllib.loads(Path(__file__).with_name("plans.toml").read_text())["plan"]
    for level in plan["levels"]
}

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not SOURCE, reason="KROZ_SOURCE does not name a copy of Apogee's Kroz source release"),
]


@pytest.fixture(scope="module")
def documents():
    found = {}
    for name, source in read_release(Path(SOURCE)).items():
        episode, notes = convert(EDITION[name], source)
        assert notes == []
        found[name] = read_document(write_episode(episode))
        assert found[name].episode == episode
    return found


def test_all_330_levels_are_there_with_titles(documents):
    levels = [*document.episode.levels for document in documents.values()]
    assert (len(levels), sum(level.ordered for level in levels)) == (330, 180)
    assert all(level.title for level in levels)


@pytest.mark.parametrize("name", EDITION)
def test_no_level_has_a_fault(documents, name):
    faults = check_episode(documents[name].episode)
    assert {number: found for number, found in enumerate(faults, 1) if found} == {}


@pytest.mark.parametrize("name", ["caverns1", "caverns2"])
def test_the_keys_beyond_the_forked_river_can_be_fetched_on_foot(documents, name):
    game = Game.new(documents[name].episode, 1, 14, Inventory(gems=300, power=7))
    game.act(Action.WHIP)
    for x, y in [(36, 18), (43, 10), (48, 13)]:
        walk = Walk(cell_at(x, y), rush=True)
        while action := walk.next_action(game):
            game.act(action)
    assert game.inventory.keys == 1
    assert Walk(cell_at(24, 21), rush=True).route(game)


@pytest.mark.parametrize("name", EDITION)
def test_the_solver_wins_every_level_that_has_no_plan(documents, name):
    episode = documents[name].episode
    numbers = [number for number in range(1, len(episode.levels) + 1) if f"{name} {number}" not in PLANS]
    assert [number for number in numbers if not try_level(episode, number, [1]).passed] == []


@pytest.mark.parametrize("level", PLANS)
def test_each_other_level_is_won_with_its_plan(documents, level):
    name, number = level.split()[0], int(level.split()[1])
    episode = replace(
        documents[name].episode, inventory=Inventory(gems=150, whips=120, teleports=20, power=3)
    )
    episode = episode.with_level(number, replace(episode.level(number), plan=PLANS[level]))
    carried = plan_of(episode, number).start or episode.inventory
    assert any(try_level(episode, number, [seed], carried, effort=2).passed for seed in (2, 1))


@pytest.mark.parametrize("name", EDITION)
def test_a_one_cell_edit_is_a_one_line_diff(documents, name):
    document = documents[name]
    *earlier, last = document.episode.levels
    episode = replace(
        document.episode, levels=(*earlier, replace(last, main=with_cell(last.main, 5, 5, "e")))
    )
    lines = zip(document.data.split(b"\n"), write_episode(episode, document).split(b"\n"), strict=True)
    assert sum(old != new for old, new in lines) == 1


@pytest.mark.parametrize("name", EDITION)
def test_every_level_survives_random_input(documents, name):
    """Dying or leaving starts the level again, so that every input is spent on it."""
    episode = documents[name].episode
    supplies = Inventory(gems=300, whips=300, teleports=300, keys=20)
    for number in range(1, len(episode.levels) + 1):
        chance = random.Random(f"{name} {number}")
        game = Game.new(episode, number, number, supplies)
        for key in chance.choices("123456789" * 3 + "wwt", k=INPUTS):
            game.act(Action(key))
            if game.status is not Status.PLAYING or game.number != number:
                game = Game.new(episode, chance.getrandbits(32), number, supplies)
        assert "".join(game.rows()).count("P") == 1, f"level {number}"
