"""How the program ends when it is interrupted, or meets an error that nothing expected."""

import errno
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
lazy import platform
lazy import tempfile
lazy import traceback

lazy from client import storage


def take_charge() -> None:
    """From now on an error in any thread ends the program with one message, and Ctrl-C with none."""
    sys.excepthook = lambda _kind, error, _traceback: _complain(error)
    threading.excepthook = _end_for_thread
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:  # As it is for a script's background job.
        signal.signal(signal.SIGINT, _interrupt)


def report(error: BaseException) -> str:
    """Write a log of `error`, and return what to tell the player."""
    cause = traceback.format_exception_only(error)[0].splitlines()[0][:200]
    apology = f"Citadel stopped on an unexpected error ({cause})."
    # The arguments are left out, since they may hold a password.
    log = f"Python {sys.version}\n{platform.platform()}\n\n{''.join(traceback.format_exception(error))}"
    name = time.strftime(f"citadel-%Y-%m-%d-%H%M%S-{os.getpid()}.log")
    for at_home in (True, False):
        with suppress(storage.StorageError, OSError):  # Even looking for the temporary folder can fail.
            path = (storage.home() / "logs" if at_home else Path(tempfile.gettempdir())) / name
            storage.write_atomically(path, log.encode(errors="backslashreplace"))
            return f"{apology} The details are in {path}"
    return f"{apology} No log could be written, so here are the details.\n{log}"


def is_closed_pipe(error: BaseException) -> bool:
    """Windows reports one as an invalid argument."""
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")


def _complain(error: BaseException) -> None:
    if not is_closed_pipe(error):
        print(report(error), file=sys.stderr, flush=True)


def _end_for_thread(failure: threading.ExceptHookArgs) -> None:
    """The main thread would otherwise wait for ever on the one that failed."""
    try:
        if failure.exc_value:
            _complain(failure.exc_value)
    finally:
        os._exit(1)


def _say_nothing(*_: object) -> None:
    pass


def _interrupt(_number: int, _frame: object) -> None:
    # Numba, numpy and Python's own imports can each turn this into an error of another kind.
    sys.excepthook = sys.unraisablehook = threading.excepthook = _say_nothing
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A second Ctrl-C does not wait for the tidying up.
    raise KeyboardInterrupt
