import pytest
from hypothesis import given, settings

from kroz.episode import Inventory, Level, Script, layer
from kroz.formats.files import FormatError
from kroz.formats.originals.convert import convert
from kroz.formats.originals.repairs import REPAIRS
from kroz.formats.reader import read_episode
from kroz.formats.writer import write_episode
from kroz.kinds import Kind
from kroz.objects import TYPE_OF
from tests.kroz.formats.originals.sample_release import EDITION, counts, procedure, source
from tests.kroz.formats.samples import damaged, with_cell


def converted(name, *parts):
    episode, _ = convert(EDITION[name], source(name, *parts))
    assert read_episode(write_episode(episode)) == episode
    return episode


def test_rows_may_hold_comment_marks_and_comments_may_hold_quotes():
    level = converted("lost", "(* don't *)", procedure(2, "P(*;", "*) L", before="{ FP[3]:='#'; }")).level(2)
    assert level.main == layer(["P(*;", "*) L"])


def test_rows_are_cut_to_size_and_a_stray_byte_is_the_object_of_that_number():
    level = converted("temple", procedure(3, "P\x1e" + "#" * 63)).level(3)
    assert level.main[0] == "P:" + "#" * 62


@pytest.mark.parametrize(
    ("name", "main", "text"),
    [("caverns1", "P#####", " O!U%├"), ("dungeons2", "P##U%#", " O!  ├"), ("lost", "P#!U%#", " O   ├")],
)
def test_what_an_engine_did_not_know_is_text(name, main, text):
    level = converted(name, procedure(3, "Po!U%├")).level(3)
    assert (level.main, level.text) == (layer([main]), layer([text.replace("├", "!")]))


def test_counts_are_cut_by_position_and_a_misaligned_one_is_nothing():
    row = "' 12  4   120'+ { whips }\n'3    1'"
    assert converted("lost", counts(3, row)).level(3).counts == {
        Kind.RED: 12,
        Kind.GREEN: 4,
        Kind.BREAKABLE_WALL: 120,
        Kind.STAIRS: 1,
    }


def test_counts_beyond_the_engines_columns_are_ignored():
    assert converted("caverns1", counts(3, repr("   " * 22 + "  7  9"))).level(3).counts == {Kind.PIT: 7}


def test_flags_become_features():
    flags = "HideGems:=true;hideopenwall := TRUE; HideRock:=false; GravOn:=true;GravRate:=2; T[3]:=1700;"
    level = converted("lost", procedure(3, "PL", before="Slow:=#255;Fast:=#1;", after=flags)).level(3)
    assert level.features == {
        "gravity": "on",
        "gravity_rate": "2",
        "delay_fast": "1700",
        "hide": "gem open_spell_1 open_spell_2 open_spell_3",
        "appearance": "red=floor",
    }


@pytest.mark.parametrize(("flags", "rate"), [("LavaRate:=9;", 0), ("LavaFlow:=true;LavaRate:=9;", 9)])
def test_lava_spreads_only_if_it_is_set_flowing(flags, rate):
    assert converted("lost", procedure(3, "PL", after=flags)).features_of(3).lava_rate == rate


def test_each_episode_keeps_the_habits_of_its_engine():
    kingdom, crusade, lost = converted("kingdom1"), converted("crusade"), converted("lost")
    assert (kingdom.inventory, lost.inventory) == (Inventory(gems=20, whips=1), Inventory(gems=20, whips=0))
    old, middle, new = kingdom.features_of(1), crusade.features_of(1), lost.features_of(1)
    assert (old.quake_drops, old.whippable_text, old.chance_odds) == (Kind.BREAKABLE_WALL, True, {})
    assert (middle.whippable_text, new.whippable_text) == (True, False)
    assert middle.chance_odds == {**new.chance_odds, Kind.TELEPORT_TRAP: 120}
    assert new.bomb_destroys - middle.bomb_destroys == {Kind.ACTIVATOR_1, Kind.ACTIVATOR_4}
    assert (lost.features_of(45).lava_rate, lost.features_of(56).appearance) == (30, {Kind.WATER: Kind.LAVA})


TABLETS = """
procedure Prayer; begin Flash(1,25,'You hum.'); Prayer; end;
procedure Tablet_Message(Level: integer);
 begin
  case Level of
   2,3: Flash(5,25,'It''s  cold.');
   5:begin
      Prayer;
      for x := XBot to XTop do for y := YBot to YTop do
       if PF[x,y] = 17 then begin sound(x); PF[x,y] := 27; end;
      Flash(5,25,'Done.');
      PF[PX,PY]:=58; EvapoRate:=30;
     end;
   7:begin if PF[x,y] = 4 then write(Block); Flash(5,25,'Look.'); end;
  end;
 end;
"""


def test_tablets_say_and_do_what_their_code_did():
    episode = converted("lost", TABLETS, *(procedure(number, "P!L") for number in (3, 5, 7, 9)))
    assert {
        n: level.scripts[0].source.split("\n") for n, level in enumerate(episode.levels, 1) if level.scripts
    } == {
        3: ["say It's cold."],
        5: [
            "say You hum.",
            "change water nugget",
            "say Done.",
            "fire open_spell_1",
            "set evaporation_rate 30",
        ],
        7: ["show breakable_wall", "say Look."],
    }


def test_a_tablet_cannot_multiply_its_text_without_end():
    prayer = "procedure Prayer; begin " + "Flash(1,1,'a');" * 5000 + "end;"
    tablets = "procedure Tablet_Message; begin case Level of 3: begin " + "Prayer;" * 20_000 + "end end end;"
    with pytest.raises(FormatError, match=r"level 3.*at most 500 commands"):
        converted("lost", prayer, tablets, procedure(3, "P!L"))


MOVES = """
procedure Move(XWay,YWay:integer);
 procedure Go; begin end;
 begin
  case PF[PX+XWay,PY+YWay] of
   1..3: begin Flash(1,25,'Ouch.'); end;
   {Prize} 24:begin
     if Level=20 then begin PF[62,3]:=6; Flash(1,25,'A mirage.'); end
     else begin PF[PX+XWay,PY+YWay]:=6; Flash(1,25,'At last.'); end;
    end;
   42:begin Flash(1,25,'A tablet.'); case Level of 3: Flash(1,25,'Duck.'); end; end;
  end;
 end;
"""


def test_an_artifact_wins_only_on_the_last_level():
    episode = converted("crusade", MOVES, procedure(3, "P!L"), procedure(20, "PA"), procedure(25, "PA"))
    assert episode.level(3).scripts == (Script("say Duck."),)
    assert episode.level(20).scripts == (
        Script("# An illusion.\nput stairs 60 1\nsay A mirage.", Kind.ARTIFACT),
    )
    assert episode.level(25).scripts == (Script("score 50000\nsay At last.\nwin", Kind.ARTIFACT),)


def test_a_title_comes_from_the_walls_or_from_what_the_level_holds():
    episode = converted(
        "lost", procedure(9, "PL", "#hall#of#", "#ned╢s#x#"), counts(3, repr("   " * 21 + "500"))
    )
    titles = [level.title for level in episode.levels]
    assert titles[8] == "Hall of Ned's"
    assert titles[2].split()[1] in ("Molten", "Burning", "Smouldering")
    assert len(set(titles)) == 75


@pytest.mark.parametrize(("name", "number"), [key for key, repair in REPAIRS.items() if not repair.overgrown])
def test_a_repair_changes_the_cells_that_it_names_and_no_others(name, number):
    repair = REPAIRS[name, number]
    rows = mended = layer(["PL"])
    for swap in repair.swaps:
        rows = with_cell(rows, swap.rect.x2, swap.rect.y2, TYPE_OF[swap.old].char)
        mended = with_cell(mended, swap.rect.x2, swap.rect.y2, TYPE_OF[swap.new].char)
    level = converted(name, procedure(number, *rows)).level(number)
    assert (level.main, level.fields) == (mended, repair.fields)


def test_the_level_that_is_dug_through_text_gets_forest_and_keeps_its_words():
    level = converted("temple", procedure(9, "P·hi·L")).level(9)
    assert (level.main, level.text) == (layer(["P/##/L"]), layer(["  HI"]))
    assert converted("temple", procedure(9, "P#hi#L")).level(9).main == layer(["P####L"])


def test_a_repair_that_does_not_fit_is_skipped_with_a_note():
    episode, notes = convert(EDITION["temple"], source("temple", procedure(5, "PL")))
    assert episode.level(5) == Level(episode.level(5).title, layer(["PL"]))
    assert notes == [f"Level {n} differs from the 2009 release, so it was not repaired." for n in (5, 9)]


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        (counts(4, "'***'"), "neither a grid nor counts"),
        (procedure(4).replace("FP[9]", "FQ[9]"), "lacks row 9"),
    ],
)
def test_a_missing_level_or_row_is_named(part, cause):
    with pytest.raises(FormatError, match=f"level 4: .*{cause}"):
        converted("temple", part)


SAMPLE = source("return", TABLETS, MOVES, procedure(5, "P!", after="T[1]:=9;"), procedure(20, "PA"))


@settings(max_examples=150)
@given(damaged(SAMPLE.encode(), [b"'", b"{", b"(*", b"end;", b"begin ", b"999", b"procedure ", b"\x1b"]))
def test_damaged_source_round_trips_or_is_refused(data):
    try:
        episode, _ = convert(EDITION["return"], data.decode("cp437"))
        written = write_episode(episode)
    except FormatError as error:
        assert error.level
    else:
        assert read_episode(written) == episode
