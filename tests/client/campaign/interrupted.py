"""Run as a program: saves once for each step that a save takes, in a child that is stopped at that step.

A step is any call that storage makes to the operating system or to an open file.
"""

import errno
import io
import os
import shutil
import signal
import sys
from itertools import count

from client import library, storage
from client.campaign import saves
from client.dungeon.run import Run
from client.dungeon.shelf import AUTOSAVE, Shelf
from kroz.actions import Action

STEPS = {"mkdir", "open", "write", "flush", "fsync", "__exit__", "replace", "unlink"}


def dungeon():
    episode = library.load(sys.argv[3])
    run = Run.continued(episode, Shelf.of(episode).load(AUTOSAVE).value)
    run.act(Action.RIGHT)
    return run.keep


def hall():
    return lambda: saves.BOOKMARK.save(saves.path_of(AUTOSAVE), saves.Bookmark(saves.Place.QUESTION))


def kill(step):
    os.kill(os.getpid(), signal.SIGKILL)


def fill(step):
    if step.__name__ == "write":
        os.write(step.__self__.fileno(), b"\x84half")
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def stop_at(number, stop):
    steps = count(1)

    def watch(frame, event, function):
        if event != "c_call" or function.__name__ not in STEPS:
            return
        of_the_system = function.__module__ == "posix" or isinstance(function.__self__, io.BufferedWriter)
        if of_the_system and next(steps) == number:
            print(function.__name__, flush=True)
            stop(function)

    sys.setprofile(watch)
    return steps


def main():
    save, stop = globals()[sys.argv[1]](), globals()[sys.argv[2]]
    home = storage.home()
    for number in count(1):
        before = shutil.copytree(home, home.with_name("before"))
        if not os.fork():
            steps = stop_at(number, stop)
            try:
                save()
            except storage.StorageError:
                os._exit(3)
            os._exit(0 if next(steps) <= number else 4)
        status = os.waitstatus_to_exitcode(os.wait()[1])
        home.rename(home.with_name(f"stopped-{number:03}"))
        before.rename(home)
        if status == 0:
            return
        assert status in (3, 4, -signal.SIGKILL), status


if __name__ == "__main__":
    main()
