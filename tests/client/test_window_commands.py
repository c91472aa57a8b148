"""The real commands, in processes of their own."""

import os
import subprocess
import sys

import pytest

from client.duel import saves
from client.duel.start import has_unfinished
from tests.client.desktop import eventually
from tests.client.duel.playing import open_duel, spot


def citadel(*arguments, **environment):
    variables = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | environment
    command = [sys.executable, "-P", "-m", "client", *arguments]
    return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=500)


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")
@pytest.mark.parametrize("arguments", [(), ("play",), ("demo",)])
def test_with_no_display_it_points_to_the_text_demo(arguments):
    run = citadel(*arguments)
    assert run.returncode == 2
    assert "no display" in run.stderr and "./play demo --text" in run.stderr
    assert "Traceback" not in run.stderr


def test_with_an_old_opengl_it_points_to_the_text_demo(display):
    run = citadel(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
    assert run.returncode == 2
    assert "OpenGL 3.3" in run.stderr and "./play demo --text" in run.stderr


def test_the_title_appears_without_the_compiler_or_the_network(display):
    program = """
import sys
from client.ui.launch import open_window
window = open_window()
import client.commands
from client.title import Title
from client.ui.app import App
app = App(window)
app.push(Title(app))
app.draw()
for name in (*client.commands.window.BEHIND_THE_TITLE, "client.duel.shelf"):
    __import__(name)
print(sorted({"numba", "twisted"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "[]\n"


def test_real_clicks_and_keys_make_moves_that_survive_a_kill(ui, desktop):
    entrance = spot(open_duel(ui), "c1")
    game = desktop.start("play", "--side", "good", "--level", "1")

    def records():
        return [saved.snapshot.records for saved in saves.listing().values() if saved]

    # Nothing outside the process says when it is ready, and until then this input does nothing.
    eventually(lambda: game.click(*entrance) or has_unfinished(), timeout=500)
    eventually(lambda: game.press("Tab", "Return") or any(len(moves) > 2 for moves in records()))
    assert game.kill() == ""
    assert records()[0][0] == "W@1-c1"


@pytest.mark.slow
def test_the_windowed_demo_ends_after_its_games(display, home):
    home.mkdir()
    (home / "settings.toml").write_text("[general]\nanimation_speed = 8\n")
    run = citadel(
        "demo", "--games", "1", "--seed", "1", "--evil-level", "1", "--board", "lattice", DISPLAY=display
    )
    assert (run.returncode, run.stderr) == (0, "")
