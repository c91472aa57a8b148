"""Runs the real command in another process, and works its window through the X server with xdotool."""

import os
import subprocess
import sys
import time

from PIL import ImageGrab

from client.ui.geometry import HEIGHT


def eventually(condition, timeout=180):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.1)
    return result


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout


class Game:
    """One running `citadel`. On the tests' screen its window is exactly the size of the logical canvas."""

    def __init__(self, command, environment):
        before = set(self._windows())
        self.process = subprocess.Popen(
            command, env=os.environ | environment, stderr=subprocess.PIPE, text=True
        )

        def opened():
            assert self.process.poll() is None, self.process.stderr.read()
            return set(self._windows()) - before

        self.window = eventually(opened).pop()

    def hover(self, x, y):
        xdotool("windowraise", self.window, "mousemove", "--window", self.window, round(x), round(HEIGHT - y))

    def click(self, x, y, button=1):
        self.hover(x, y)
        xdotool("click", button)

    def press(self, *keys):
        """Keys by their X names, such as Return or ctrl+s."""
        xdotool("windowraise", self.window, "windowfocus", self.window, "key", *keys)

    def type(self, text):
        xdotool("windowraise", self.window, "windowfocus", self.window, "type", text)

    def screenshot(self, path=None):
        xdotool("windowraise", self.window)
        place = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", self.window).split())
        x, y, width, height = (int(place[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        image = ImageGrab.grab((x, y, x + width, y + height), xdisplay=os.environ["DISPLAY"])
        if path:
            image.save(path)
        return image

    def kill(self):
        """Returns what it wrote to standard error."""
        self.process.kill()
        return "" if self.process.stderr.closed else self.process.communicate()[1]

    @staticmethod
    def _windows():
        return xdotool("search", "--onlyvisible", "--name", "^Citadel$").split()


class Desktop:
    def __init__(self):
        self.program = [sys.executable, "-P", "-m", "client"]
        self._games = []

    def start(self, *arguments, **environment):
        variables = {name: str(value) for name, value in environment.items()}
        self._games.append(Game([*self.program, *arguments], variables))
        return self._games[-1]

    def close(self):
        for game in self._games:
            game.kill()
