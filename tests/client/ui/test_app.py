import gc
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

from client.options import Options
from client.ui import fonts, theme
from client.ui.bindings import Keymap, keymap_names
from client.ui.dialogs import KeyHelp
from client.ui.geometry import Rect
from client.ui.scene import Scene

STRIPES = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
<path d="M0 0h2v2H0z"/><path d="M1 0h1v2H1z" fill="#fff"/></svg>"""


class Diary(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.entries = []
        for hook in ("on_show", "on_cover", "on_leave", "on_blur", "on_drop", "on_action", "on_release"):
            setattr(self, hook, lambda *details, hook=hook: self.entries.append((hook, *details)))


def test_a_frame_is_drawn_only_when_asked_for_and_never_while_minimised(ui):
    ui.show(Scene(ui.app))
    ui.wait(1)
    ui.app.draw()
    ui.wait(5)
    assert not ui.app.wants_frame
    ui.send("on_hide")
    ui.app.redraw()
    assert not ui.app.wants_frame
    ui.send("on_show")
    assert ui.app.wants_frame


def test_a_scene_hears_of_its_life_and_of_keys_lost_with_the_focus(ui):
    diary = ui.show(Diary(ui.app))
    ui.show(Scene(ui.app)).close()
    ui.hold("Up")
    ui.send("on_deactivate")
    ui.send("on_file_drop", 0, 0, ["cave.xml"])
    ui.send("on_close")
    assert diary.entries == [
        *[("on_show",), ("on_cover",), ("on_show",)],
        *[("on_action", "up"), ("on_release", "up"), ("on_blur",)],
        *[("on_drop", [Path("cave.xml")]), ("on_leave",)],
    ]


def test_a_key_that_comes_up_under_another_name_is_let_go(ui):
    ui.show(Scene(ui.app))
    ui.hold("Up")
    ui.press("Q")
    assert list(ui.app.controls.held.values()) == ["up"]
    ui.release("Num up")
    assert not ui.app.controls.held


def test_a_screen_that_has_been_left_is_freed(ui):
    ui.show(Scene(ui.app))
    left = weakref.ref(ui.show(Diary(ui.app)))
    gc.collect()  # It is now as old as a screen that has been played on.
    ui.top.close()
    ui.wait(0.1)
    assert left() is None


def test_art_is_rasterised_again_for_a_larger_window_rather_than_stretched(ui):
    scene = ui.show(Scene(ui.app))
    scene.draw = lambda canvas: canvas.picture(STRIPES, Rect(0, 0, 80, 80))
    ui.screenshot()
    ui.resize(1600, 900)
    shot = ui.screenshot().convert("L")
    assert [shot.getpixel((x, 850)) for x in (48, 49, 50, 51, 99)] == [0, 0, 255, 255, 255]


def test_background_work_answers_and_fails_on_the_windows_thread(ui):
    ui.show(Scene(ui.app))
    results = []
    ui.app.in_background(lambda: 6 * 7, results.append)
    assert ui.until(lambda: results) == [42]
    ui.app.in_background(lambda: 1 / 0, results.append)
    with pytest.raises(ZeroDivisionError):
        ui.until(lambda: False)


def test_wrapping_keeps_every_word_within_the_room():
    text = "The Wizard throws the Talon " + "m" * 80
    lines = fonts.wrap(text, theme.BODY, 150)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(fonts.width(line, theme.BODY) for line in lines) <= 150


def test_options_are_saved(ui):
    ui.show(Options(ui.app))
    ui.click("Reduced motion")
    ui.click("Animation speed")
    ui.restart()
    assert (ui.app.general.reduced_motion, ui.app.general.animation_speed) == (True, 2)


def test_a_rebound_key_works_is_shown_and_is_remembered(ui):
    ui.show(KeyHelp(ui.app, "duel"))
    ui.click("Aim a bolt")
    ui.press("T")
    assert "T was taken from “Show or hide threats”." in ui.text()
    ui.restart()
    keymap = ui.app.keymap("duel")
    assert [keymap.action(name) for name in ("T", "C", "Pad X")] == ["cast", None, "cast"]
    ui.show(KeyHelp(ui.app, "duel"))
    assert "T,  Pad X Aim a bolt" in ui.text()
    ui.click("Restore defaults")
    assert keymap.action("T") == "threats"


def test_keys_typed_into_the_settings_are_checked(ui, home):
    home.mkdir()
    (home / "settings.toml").write_text('[keys.duel]\nundo = "shift + ctrl+backspace"\ncast = ["Wand"]\n')
    ui.restart()
    ui.show(Scene(ui.app))
    keymap = ui.app.keymap("duel")
    assert (keymap.action("Ctrl+Shift+Backspace"), keymap.action("C")) == ("undo", "cast")
    assert "“Wand”" in ui.text()


@pytest.mark.parametrize("name", keymap_names())
def test_no_keymap_gives_one_key_two_meanings(ui, name):
    keys = [*names for names in Keymap(name, ui.app.settings).keys.values()]
    assert len(keys) == len(set(keys))


def test_sound_is_quiet_on_standard_error_with_or_without_a_device():
    program = """
import numpy
from client.settings import Settings
from client.ui.sound import Sound
sound = Sound(Settings(print), lambda later: later(), lambda work, done: done(work()))
sound.play(numpy.zeros, 100)
sound.music(numpy.zeros, (100, 2))
sound.music(None)
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
