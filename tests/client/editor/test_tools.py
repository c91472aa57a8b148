"""The tools, the selection and undo, with no window."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from client.editor.model.clips import Clip
from client.editor.model.draft import MOST_FIELDS_AND_SCRIPTS, SCATTERED_LEVEL
from client.editor.model.layers import Layer
from client.editor.model.swatches import SWATCHES, search
from client.editor.model.workbench import Tool
from kroz.episode import FieldType, Level, Script
from kroz.formats.reader import MOST_LEVELS, read_episode
from kroz.formats.writer import write_episode
from kroz.grid import HEIGHT, WIDTH, Rect, cell_at, xy
from kroz.objects import BY_CHAR
from tests.client.editor.authoring import bench_on, drawing, stroke
from tests.kroz.drawing import field, level

SHRINE = level(
    "P  ",
    " !+",
    text=["", "", "  A"],
    scripts=[Script("say Hail", at=(1, 1))],
    fields=[field("zoom", 1, 1, 2, 2)],
)


@pytest.mark.parametrize(
    ("tool", "expected"),
    [
        (Tool.PENCIL, ["####", "   #", "   #"]),
        (Tool.LINE, ["#", " ##", "   #"]),
        (Tool.RECTANGLE, ["####", "#  #", "####"]),
        (Tool.BLOCK, ["####", "####", "####"]),
    ],
)
def test_a_drag_draws_the_tools_shape_as_one_step(tool, expected):
    bench = bench_on(Level())
    bench.take_tool(tool)
    stroke(bench, (0, 0), (3, 0), (3, 2))
    assert drawing(bench.level) == expected
    bench.undo()
    assert bench.level == Level()


def test_an_ellipse_has_no_gap_to_slip_through():
    bench = bench_on(Level())
    bench.take_tool(Tool.ELLIPSE)
    stroke(bench, (0, 0), (6, 4))
    assert drawing(bench.level) == [" #####", "##   ##", "#     #", "##   ##", " #####"]


def test_a_mirror_turns_spears_and_takes_scripts_along_and_leaves_text_readable():
    before = level(
        "K!»  D", text=["", " AB  C"], scripts=[Script("win", at=(1, 0))], fields=[field("zoom", 1, 0, 2, 0)]
    )
    bench = bench_on(before)
    bench.take_tool(Tool.SELECT)
    stroke(bench, (1, 0), (4, 1))
    bench.mirror(sideways=True)
    assert (drawing(bench.level), drawing(bench.level, Layer.TEXT)) == (["K  «!D"], ["", "   ABC"])
    assert (bench.level.scripts[0].at, bench.level.fields[0].rect) == ((4, 0), (3, 0, 4, 0))
    bench.mirror(sideways=False)
    assert drawing(bench.level) == ["K    D", "   «!"]
    bench.mirror(sideways=True)
    bench.mirror(sideways=False)
    assert bench.level == before


def test_a_fill_stops_at_a_diagonal_wall():
    bench = bench_on(level("  #", " #", "#"))
    bench.take_ink("+")
    bench.take_tool(Tool.FILL)
    stroke(bench, (0, 0))
    assert drawing(bench.level) == ["++#", "+#", "#"]


def test_a_fill_colours_just_the_room():
    bench = bench_on(level("+ D", "###"))
    bench.take_layer(Layer.COLOUR)
    bench.take_tool(Tool.FILL)
    stroke(bench, (1, 0))
    assert drawing(bench.level, Layer.COLOUR) == ["cc"]
    assert drawing(bench.level) == ["+ D", "###"]


def test_the_picker_hands_back_the_tool_with_what_it_found():
    bench = bench_on(level("K"))
    bench.take_tool(Tool.LINE)
    bench.take_tool(Tool.PICKER)
    stroke(bench, (0, 0))
    stroke(bench, (2, 0), (4, 0))
    assert drawing(bench.level) == ["K KKK"]


def test_drawing_the_start_moves_it():
    bench = bench_on(level("P"))
    bench.take_ink("P")
    stroke(bench, (2, 0), (4, 0))
    assert drawing(bench.level) == ["    P"]


def test_a_stroke_that_changes_nothing_is_no_step_and_keeps_the_redo():
    bench = bench_on(SCATTERED_LEVEL)
    stroke(bench, (0, 0))
    bench.undo()
    stroke(bench, (0, 0), (9, 9), erase=True)
    assert (bench.level, bench.draft.done) == (SCATTERED_LEVEL, [])
    bench.redo()
    assert drawing(bench.level) == ["#"]


def test_a_stroke_shows_before_it_ends_and_can_be_called_off():
    bench = bench_on(Level())
    bench.press(cell_at(1, 0))
    assert drawing(bench.level) == [" #"]
    assert bench.back()
    assert (bench.level, bench.draft.done) == (Level(), [])


def test_a_moved_selection_takes_its_text_scripts_and_fields_along():
    bench = bench_on(SHRINE)
    bench.take_tool(Tool.SELECT)
    stroke(bench, (1, 1), (2, 2))
    stroke(bench, (1, 1), (4, 0))
    assert drawing(bench.level) == ["P   !+"]
    assert drawing(bench.level, Layer.TEXT) == ["", "     A"]
    assert bench.level.scripts == (Script("say Hail", at=(4, 0)),)
    assert bench.level.fields == (field("zoom", 4, 0, 5, 1),)


def test_a_selection_stops_at_the_edge_so_that_none_of_it_is_lost():
    bench = bench_on(level("", " KD"))
    bench.take_tool(Tool.SELECT)
    stroke(bench, (1, 1), (2, 1))
    stroke(bench, (2, 1), (0, 0))
    assert drawing(bench.level) == ["KD"]


def test_what_is_cut_from_one_level_can_be_pasted_into_another():
    bench = bench_on(SHRINE, level("#!", scripts=[Script("say Old", at=(1, 0))]))
    bench.take_tool(Tool.SELECT)
    stroke(bench, (1, 1), (2, 2))
    clip = bench.cut()
    assert (drawing(bench.level), bench.level.scripts, bench.level.fields) == (["P"], (), ())
    bench.draft.turn_to(2)
    bench.paste(clip)
    stroke(bench, (1, 0))
    assert drawing(bench.level) == ["#!+"]
    assert bench.level.scripts == (Script("say Hail", at=(1, 0)),)


def test_a_clip_that_was_never_put_down_leaves_no_trace():
    bench = bench_on(SHRINE)
    bench.paste(Clip.from_text("###"))
    assert drawing(bench.level)[0] == "###"
    bench.settle()
    assert bench.level == SHRINE


@pytest.mark.parametrize("text", ["# K\n+", "# K\r\n+\r\n", "   {# K}\n   {+  }\n"])
def test_rows_from_a_text_editor_can_be_pasted(text):
    clip = Clip.from_text(text)
    assert (drawing(clip.level), clip.rect) == (["# K", "+"], Rect(0, 0, 2, 1))


@pytest.mark.parametrize(("text", "cause"), [("", "nothing"), ("#,#", '","'), ("#" * 65, "larger")])
def test_other_text_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Clip.from_text(text)


def test_typing_overwrites_and_a_new_line_starts_under_the_first():
    bench = bench_on(Level())
    bench.take_layer(Layer.TEXT)
    stroke(bench, (2, 0))
    bench.type("Hi!")
    bench.backspace()
    bench.new_line()
    bench.type("<é>")
    assert drawing(bench.level, Layer.TEXT) == ["  Hi", "  <é>"]


def test_a_character_that_is_no_object_is_refused():
    bench = bench_on(Level())
    bench.type(",")
    assert (bench.level, bench.refusals) == (Level(), ['"," is not an object.'])
    assert xy(bench.cursor) == (0, 0)


def test_a_field_is_drawn_moved_resized_and_removed():
    bench = bench_on(level("P", fields=[field("zoom", 0, 0, 20, 20)]))
    bench.take_layer(Layer.FIELDS)
    bench.take_ink(FieldType.CONFUSION)
    stroke(bench, (5, 5), (2, 3))
    assert bench.level.fields[1] == field("confusion", 2, 3, 5, 5)
    bench.take_tool(Tool.SELECT)
    stroke(bench, (3, 3), (4, 4))
    stroke(bench, (6, 6), (9, 7))
    assert bench.level.fields[1] == field("confusion", 3, 4, 9, 7)
    stroke(bench, (4, 4), erase=True)
    assert bench.level.fields == (field("zoom", 0, 0, 20, 20),)


def test_levels_are_added_copied_moved_renamed_and_deleted_and_undo_turns_to_each():
    draft = bench_on(Level("One"), Level("Two")).draft

    def titles():
        return [each.title for each in draft.episode.levels], draft.number

    draft.copy_level()
    assert titles() == (["One", "One (copy)", "Two"], 2)
    draft.move_level(1)
    draft.rename_level("  Last \uffff one ")
    assert titles() == (["One", "Two", "Last one"], 3)
    draft.turn_to(1)
    draft.delete_level()
    draft.add_level(Level("New"))
    assert titles() == (["Two", "New", "Last one"], 2)
    for _ in range(3):
        draft.undo()
    assert titles() == (["One", "Two", "One (copy)"], 3)


def test_no_level_too_few_and_no_level_or_field_too_many():
    crowded = replace(SHRINE, scripts=(), fields=(field("zoom", 0, 0, 1, 1),) * MOST_FIELDS_AND_SCRIPTS)
    lone, full = bench_on(crowded), bench_on(*[Level()] * MOST_LEVELS)
    lone.draft.delete_level()
    lone.take_layer(Layer.FIELDS)
    stroke(lone, (5, 5))
    full.draft.copy_level()
    assert (len(lone.refusals), len(full.refusals)) == (2, 1)
    assert lone.draft.done == full.draft.done == []


def test_undo_has_no_limit():
    bench = bench_on(Level())
    for index in range(3000):
        bench.take_ink("#+K"[index % 3])
        stroke(bench, (0, 0))
    for _ in range(3000):
        bench.undo()
    assert bench.level == Level()


def test_the_palette_has_every_object_of_the_rules():
    assert [swatch.ink for swatch in SWATCHES[Layer.MAIN]] == list(BY_CHAR)


@pytest.mark.parametrize(
    ("query", "best"), [("key", "K"), ("K", "K"), ("wall", "#"), ("  Open_Spell 2", "≥"), ("invis door", "`")]
)
def test_a_search_puts_the_likeliest_first(query, best):
    assert search(Layer.MAIN, query)[0].ink == best


places = st.tuples(st.integers(0, 5) | st.just(WIDTH - 1), st.integers(0, 3) | st.just(HEIGHT - 1))
deeds = st.tuples(
    st.sampled_from(Layer), st.sampled_from(Tool), st.integers(0, 200), places, places, st.booleans()
)


@given(st.lists(deeds, max_size=8))
def test_whatever_is_drawn_saves_opens_undoes_and_redoes_exactly(deeds):
    bench = bench_on(SHRINE)
    for layer, tool, ink, start, end, flag in deeds:
        bench.take_layer(layer)
        bench.take_ink(SWATCHES[layer][ink % len(SWATCHES[layer])].ink)
        bench.take_tool(tool)
        stroke(bench, start, end, erase=flag and ink % 2 == 0)
        if bench.selection:
            bench.paste(bench.cut() if flag else bench.copy())
            stroke(bench, start)
    made, steps = bench.draft.episode, len(bench.draft.done)
    assert read_episode(write_episode(made)) == made
    for _ in range(steps):
        bench.undo()
    assert bench.level == SHRINE
    for _ in range(steps):
        bench.redo()
    assert bench.draft.episode == made
