import os
import shutil
import subprocess

import pytest

import client.ui  # noqa: F401  (sets pyglet's options before any test imports its windowing)


@pytest.fixture(scope="session")
def display():
    """A virtual screen of the tests' own, so that no window opens on the developer's."""
    if not shutil.which("Xvfb"):
        pytest.skip("window tests need Xvfb (on Debian, the xvfb package)")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        name = os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
        yield name
        server.terminate()


@pytest.fixture(scope="session")
def window(display):
    import pyglet

    from client.ui.launch import open_window

    pyglet.options.audio = ("silent",)
    window = open_window()
    yield window
    window.close()


@pytest.fixture
def ui(window, home):
    """A fresh app with no scenes yet, in a real window, on a clock that moves only when the test says."""
    from tests.client.driver import Driver

    driver = Driver(window)
    yield driver
    driver.close()


@pytest.fixture
def desktop(display, home):
    """Starts the game in processes of its own, to be worked through the X server."""
    if not shutil.which("xdotool"):
        pytest.skip("end-to-end tests need xdotool")
    from tests.client.desktop import Desktop

    desktop = Desktop()
    yield desktop
    desktop.close()
