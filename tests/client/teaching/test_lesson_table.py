import pytest

from client.teaching.lessons import lessons
from client.teaching.tutorial import LessonTable


@pytest.mark.usefixtures("window")  # Importing a scene needs a display.
def test_a_second_click_on_continue_does_not_skip_a_move():
    table = LessonTable(next(lesson for lesson in lessons() if lesson.name == "curing"))
    for _ in range(2):
        table.go_on()
        table.advance()
    assert table.my_move and table.view.ply == 1
