"""Scripts while they are being written, with no window."""

import pytest

from client.editor.model.notepad import MOST_IN_LINE, Notepad
from client.editor.model.scripts import FieldSlot, ObjectSlot, PlanSlot, likeliest_slot, slots_of, vetted
from kroz.episode import Script
from kroz.grid import cell_at
from kroz.kinds import Kind
from tests.kroz.drawing import field, level

TABLET = ObjectSlot(Kind.TABLET, (2, 0))
HALL = level("P ! A", scripts=[Script("say Gone", at=(9, 9))], fields=[field("script", 0, 2, 3, 3)])


def test_every_faulty_line_is_named_and_kept_as_a_comment():
    source, faults = vetted(TABLET, "\n  say Hello\nsing\n\ngive gems many\n")
    assert source == "say Hello\n# sing\n\n# give gems many"
    assert faults == {3: "there is no command called 'sing'", 5: "'many' is not a whole number"}


def test_a_plan_is_held_to_its_own_language():
    assert list(vetted(PlanSlot(), "go 3 4\nsay Hello")[1]) == [2]


def test_a_script_whose_object_has_gone_can_still_be_reached():
    titles = [slot.title(HALL) for slot in slots_of(HALL)]
    assert titles[:4] == ["Tablet at 2, 0", "Quest artifact at 4, 0", "Field at 0, 2", "Tablet at 9, 9"]


@pytest.mark.parametrize(
    ("place", "slot"), [((2, 0), TABLET), ((1, 3), FieldSlot(0)), ((30, 5), ObjectSlot(Kind.TABLET, (9, 9)))]
)
def test_the_script_under_the_cursor_is_the_one_that_opens(place, slot):
    assert likeliest_slot(HALL, cell_at(*place)) == slot


def test_emptying_a_script_removes_it():
    written = TABLET.write(HALL, "win")
    assert written.scripts[-1] == Script("win", at=(2, 0))
    assert TABLET.write(written, "") == HALL


def test_a_notepad_replaces_its_selection_and_undoes_that():
    pad = Notepad("say one")
    pad.move(4, select=True)
    pad.insert("two\r\nsay\tthree\x1b")
    pad.erase(-1)
    assert pad.text == "say two\nsay three"
    pad.undo()
    pad.undo()
    assert pad.text == "say one"
    pad.redo()
    assert pad.text == "say two\nsay three "


def test_a_notepad_refuses_more_than_a_file_holds():
    pad = Notepad("say")
    with pytest.raises(ValueError, match="There is room for"):
        pad.insert("o" * MOST_IN_LINE)
    assert pad.text == "say"
