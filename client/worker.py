"""Slow work in another process. In a thread it would hold the interpreter, and the window would stall."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from multiprocessing.pool import AsyncResult, Pool
from typing import Any


class Worker:
    """Does one job at a time. The process starts with the first."""

    def __init__(self) -> None:
        self._pool: Pool | None = None
        self._job: tuple[AsyncResult[Any], Callable[[Any], object]] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start[T](self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """`work` must pickle. `done` gets its result during a later `poll`."""
        if self._pool is None:
            os.environ["PYTHONSAFEPATH"] = "1"  # As `python -P`: import nothing from the current folder.
            self._pool = multiprocessing.get_context("spawn").Pool(1, _stand_apart)
        self._job = self._pool.apply_async(work), done

    def poll(self) -> bool:
        """Returns whether a job has just ended."""
        if self._job is None or not self._job[0].ready():
            return False
        (result, done), self._job = self._job, None
        done(result.get())
        return True

    def stop(self) -> None:
        if self._pool:
            self._pool.terminate()
        self._pool = self._job = None


def _stand_apart() -> None:
    """Leave signals to the window. A pool whose child was killed, as by a closing terminal, hangs when stopped."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setsid()
