"""A child process for work that would stall the window from a thread, because it keeps the interpreter's lock."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from functools import partial
from typing import TypeVar

T = TypeVar("T")


class Worker:
    """Does one job at a time, in order. `post` has a call made on the window's thread."""

    def __init__(self, post: Callable[[Callable[[], object]], None]) -> None:
        self._post = post
        self._closed = False
        os.environ["PYTHONSAFEPATH"] = (
            "1"  # As `python -P`: the child imports nothing from the current folder.
        )
        self._pool = multiprocessing.get_context("spawn").Pool(
            1, signal.signal, (signal.SIGINT, signal.SIG_IGN)
        )

    def run(self, job: Callable[[], T], done: Callable[[T], object]) -> None:
        """`job` and its result must pickle. An error is raised on the window's thread."""

        def deliver(result: T) -> None:
            if not self._closed:
                done(result)

        def fail(error: BaseException) -> None:
            raise error

        self._pool.apply_async(
            job,
            callback=lambda result: self._post(partial(deliver, result)),
            error_callback=lambda error: self._post(partial(fail, error)),
        )

    def close(self) -> None:
        """Abandon whatever is unfinished."""
        self._closed = True
        self._pool.terminate()
