from dataclasses import replace

import pytest

from kroz.actions import Action
from kroz.episode import Episode, FieldEffect, FieldType, Inventory, Level, Script, layer
from kroz.formats.checks import Fault, check_episode, check_level
from kroz.game import Game
from kroz.grid import Rect
from kroz.kinds import Kind
from kroz.saving.replay import Recorder
from kroz.saving.tape import write_tape


def corridor(cells, script="", **parts):
    """One row of cells in solid rock, with a tablet's script."""
    rows = [cells.ljust(64, "#"), *["#" * 64] * 22]
    return Level(main=layer(rows), **{"scripts": (Script(script),) if script else (), **parts})


def messages(*levels, **parts):
    """The faults of the last level, which both entry points must agree on."""
    episode = Episode("", levels, **parts)
    faults = check_level(episode, len(levels))
    assert faults == check_episode(episode)[-1]
    return " ".join(fault.message for fault in faults)


@pytest.mark.parametrize(
    ("level", "fault"),
    [
        (corridor(" L"), "There is no start."),
        (corridor("PL", text=layer(["A"])), "There is no start."),
        (corridor("PPL"), "There are 2 starts"),
        (corridor("P+"), "There is no exit"),
        (corridor("P!", "say Hello"), "There is no exit"),
        (corridor("P+", "win"), "There is no exit"),
        (corridor("PA", scripts=(Script("say A mirage", Kind.ARTIFACT),)), "There is no exit"),
        (Level(counts={Kind.GEM: 5, Kind.STAIRS: 0}), "There is no exit"),
        (corridor("P#L"), "No exit can be reached"),
        (corridor("P≥4L"), "No exit can be reached"),
        (corridor("PT#L"), "No exit can be reached"),
        (corridor("PUL"), "A lone tunnel"),
        (Level(counts={Kind.STAIRS: 1, Kind.TUNNEL: 1}), "A lone tunnel"),
        (corridor("PKD`L"), "Too few keys: the way out takes 2, and a player can have 1."),
        (corridor("PB    DL"), "Too few keys"),
        (
            Level(counts={Kind.STAIRS: 1, Kind.RED: 1471}),
            "they ask for 1,472 objects, and there is room for 1,471",
        ),
        (corridor("P L", counts={Kind.GEM: 2}), "room for 1."),
        (corridor("P!L", scripts=(Script("win", at=(2, 0)),)), "holds no tablet"),
    ],
)
def test_a_fault_is_found(level, fault):
    assert fault in messages(level)


@pytest.mark.parametrize(
    "level",
    [
        corridor("PL"),
        corridor("PA"),
        corridor("P!", "win"),
        corridor("P! ", "put stairs 2 0"),
        corridor("P!+", "change gem stairs"),
        corridor("P ", fields=(FieldEffect(FieldType.SCRIPT, Rect(1, 0, 1, 0), "win"),)),
        corridor("P ", counts={Kind.STAIRS: 1}),
        corridor("PX/\\Y0~VL"),
        corridor("P±4L"),
        corridor("P!4L", "fire open_spell_1"),
        corridor("P!#L", "put floor 2 0"),
        corridor("P!RL", "change water floor"),
        corridor("P!RL", "set evaporation_rate 50"),
        corridor("På==L"),
        corridor("P» L", text=layer(["  A"])),
        corridor("PNB#L"),
        corridor("PU#U L"),
        corridor("P!U#  L", "put tunnel 4 0"),
        corridor("PT# L"),
        corridor("P.D L"),
        corridor("PD L", features={"compensate_teleports": "on"}),
        corridor("PKDL"),
        corridor("DDPL"),
        corridor("PB   DL"),
        corridor("PgDL"),
        corridor("P!DL", "give keys 1"),
        corridor("P!!DDL", "give keys 1"),
        corridor("P!++DDL", "change gem key"),
        Level(counts={Kind.STAIRS: 1, Kind.DOOR: 1470}),
    ],
)
def test_a_level_that_may_be_won_has_no_fault(level):
    assert messages(level) == ""


def test_keys_carry_over_unless_they_had_to_be_spent():
    assert messages(corridor("PKL"), corridor("PDL")) == ""
    assert messages(corridor("PDL"), inventory=Inventory(keys=1)) == ""
    assert messages(corridor("DKPL"), corridor("PDL")) == ""
    assert "Too few keys" in messages(corridor("PKDL"), corridor("PDL"))


def test_an_unscripted_artifact_is_an_exit_only_on_the_last_level():
    first, last = check_episode(Episode("", (corridor("PA"), corridor("PA"))))
    assert ([fault.message[:16] for fault in first], last) == (["There is no exit"], [])


def test_a_fault_points_at_its_cell():
    assert check_level(Episode("", (corridor("P UL"),)), 1) == [Fault("A lone tunnel leads nowhere.", (2, 0))]


def test_a_tape_must_still_win():
    level = corridor("P L")
    recorder = Recorder(Game.new(Episode("", (level,)), seed=1))
    for _ in range(2):
        recorder.act(Action.RIGHT)
    tape = write_tape(recorder.tape)
    assert messages(replace(level, tape=tape), tape=tape) == ""

    longer = corridor("P  L")
    assert "level's tape no longer wins" in messages(replace(longer, tape=tape))
    assert "level's tape no longer wins" in messages(replace(level, tape="scribble"))
    assert check_level(Episode("", (replace(longer, tape=tape),)), 1, tapes=False) == []
    assert "episode's tape" in check_episode(Episode("", (longer,), tape=tape))[0][0].message
