"""Errors, interruptions and closed pipes, in the real program with a fault planted in it."""

import errno
import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from client import storage
from tests.client.dungeon.staging import ROOM, enter, episode_of, tap, where, written
from tests.kroz.drawing import level

EPISODE = episode_of(level(*ROOM))
FAULTY_COMMAND = """
import threading, time
from client import commands

def fail():
    raise {}

@commands.main.command()
def here():
    fail()

@commands.main.command()
def aside():
    threading.Thread(target=fail).start()
    time.sleep(500)
"""
# Takes a step that has not been autosaved, and then meets the fault. Any dialog is printed and answered.
FAULTY_WINDOW = """
import client.ui, gc, os, signal, threading, pyglet
loop = pyglet.app.run

def run(**options):
    from client.ui.app import App
    from client.ui.scene import Scene
    from kroz.actions import Action

    class Broken(Scene):
        def update(self, dt):
            1 / 0

        def on_leave(self):
            raise KeyError("again")

    app = next(it for it in gc.get_objects() if type(it) is App and it.scenes)
    if hasattr(app.top, "act"):
        app.top.act(Action("6"))
        app.post(lambda: {})
    else:
        print(*app.canvas.written)
        app.post(app.top.cancel)
    loop(**options)

pyglet.app.run = run
"""


def start(*arguments, planted="", **options):
    program = f"{planted}\nfrom client.__main__ import main\nmain()"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    # A test runner that was started in the background would pass on its deafness to Ctrl-C.
    hearing = "import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
    return subprocess.Popen([sys.executable, "-c", hearing + program, *arguments], text=True, **pipes)


def finish(process):
    try:
        return *process.communicate(timeout=500), process.returncode
    finally:
        process.kill()


def log_named_in(complaint):
    [line] = complaint.splitlines()
    return Path(line.partition("The details are in ")[2])


@pytest.mark.parametrize(
    ("command", "error"), [("here", "KeyError"), ("here", "EOFError"), ("aside", "KeyError")]
)
def test_an_error_in_a_command_gives_one_message_and_a_log(home, command, error):
    _, complaint, status = finish(start(command, planted=FAULTY_COMMAND.format(error)))
    log = log_named_in(complaint.strip())
    assert status == 1 and error in complaint
    assert log.parent == home / "logs" and "in fail" in log.read_text()


def test_the_log_goes_elsewhere_if_the_home_folder_cannot_take_it(home, tmp_path, monkeypatch):
    home.write_text("A file in the folder's way stops even root.")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    _, complaint, _ = finish(start("here", planted=FAULTY_COMMAND.format("KeyError")))
    assert log_named_in(complaint).parent == tmp_path and "in fail" in log_named_in(complaint).read_text()


def test_ctrl_c_ends_a_command_quietly(home):
    demo = start("demo", "--text")
    assert demo.stdout.readline().startswith("Game 1")
    demo.send_signal(signal.SIGINT)
    _, complaint, status = finish(demo)
    assert (complaint.strip(), status) == ("", -signal.SIGINT) and not home.exists()


@pytest.mark.parametrize("arguments", [("--help",), ("demo", "--text"), ("engine",)])
def test_a_closed_pipe_ends_a_command_quietly(arguments, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    (orders := tmp_path / "orders").write_text("go depth 3\n")
    with orders.open() as source, os.fdopen(writer) as closed:
        assert finish(start(*arguments, stdin=source, stdout=closed))[1] == ""


def test_help_loads_none_of_the_heavy_libraries():
    planted = (
        "import atexit, sys\n"
        "atexit.register(lambda: print({'click', 'numba', 'pyglet', 'twisted'} & set(sys.modules)))"
    )
    output, _, status = finish(start("--help", planted=planted))
    assert status == 0 and "Commands:" in output and output.endswith("{'click'}\n")


def play_until(fault, tmp_path):
    path = written(EPISODE, tmp_path / "pits.xml")
    return finish(start("adventure", path, planted=FAULTY_WINDOW.format(fault)))


# As Windows and macOS deliver events, and as an M1 Mac runs the clock.
THROUGH_CTYPES = "__import__('ctypes').CFUNCTYPE(None)({})()"


@pytest.mark.parametrize(
    "fault",
    [
        "app.push(Broken(app))",
        "threading.Thread(target=lambda: 1 / 0).start()",
        "setattr(app.top, 'on_key', lambda _: 1 / 0) or "
        + THROUGH_CTYPES.format("lambda: app.window.dispatch_event('on_key_press', 32, 0)"),
        "app.push(Broken(app)) or " + THROUGH_CTYPES.format("lambda: app._tick(0)"),
    ],
    ids=["scene", "thread", "event through ctypes", "tick through ctypes"],
)
def test_an_error_in_the_window_saves_the_game_and_says_where_the_log_is(ui, tmp_path, fault):
    dialog, complaint, status = play_until(fault, tmp_path)
    log = log_named_in(complaint)
    assert status == 1 and "ZeroDivisionError" in log.read_text()
    assert "Something went wrong" in dialog and log.name in dialog.replace(" ", "")
    assert where(enter(ui, EPISODE)) == (5, 3)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_saves_the_game_and_closes_the_window_quietly(ui, tmp_path, name):
    assert play_until(f"os.kill(os.getpid(), signal.{name})", tmp_path) == ("", "", 0)
    assert where(enter(ui, EPISODE)) == (5, 3)


def test_on_a_full_disk_the_adventure_asks_before_it_goes_and_can_be_saved_later(ui, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    scene = enter(ui, EPISODE)
    scene.keep()
    tap(ui, "Right")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        for leave in (scene.close, lambda: ui.send("on_close")):
            leave()
            assert "anyway?" in ui.text() and "No space left" in ui.text()
            ui.click("Cancel")
            assert ui.top is scene
    ui.send("on_close")
    assert not ui.app.scenes
    ui.restart()
    assert where(enter(ui, EPISODE)) == (5, 3)


def test_two_copies_can_save_to_one_file_at_once(home):
    program = """
from client import storage
for number in range(150):
    storage.Format("count", 1, int).save(storage.home() / "count", number)
"""
    copies = [subprocess.Popen([sys.executable, "-c", program]) for _ in range(2)]
    assert [copy.wait(500) for copy in copies] == [0, 0]
    assert storage.Format("count", 1, int).load(home / "count").value == 149


def test_a_letter_that_the_output_cannot_carry_is_escaped(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    path = written(episode_of(replace(level("P L"), title="Подвал")), tmp_path / "pits.xml")
    output, complaint, status = finish(start("check", path))
    assert ascii("Подвал").strip("'") in output and (complaint, status) == ("", 0)
