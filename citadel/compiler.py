"""How the rules and the search are compiled by Numba, and where the result is kept.

Compiled code checks no bounds and may not allocate. `NUMBA_DISABLE_JIT=1` runs the same code as plain Python,
slowly but with both checks, which suits a debugger.
"""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast, get_args, get_type_hints

import numba
import numpy as np
import platformdirs
from numba.extending import register_jitable

F = TypeVar("F", bound=Callable[..., Any])
R = TypeVar("R")

CACHE = platformdirs.user_cache_path("citadel", appauthor=False) / "compiled"
UNUSED_FOR = 30 * 24 * 3600  # Seconds after which another version's compiled code is thrown away.

# Counting references to arrays nearly halves the speed. `_nrt=False` turns it off, and allocation with it.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}

# Fields are bytes. Widening one before arithmetic keeps plain Python from overflowing where compiled code does
# not, and spares Numba a second copy of each function that it is passed to.
wide = cast(Callable[[int], int], np.int64)


def rule(function: F) -> F:
    """Let compiled code call `function`."""
    return cast(F, register_jitable(**_OPTIONS)(function))


def inlined(function: F) -> F:
    """As `rule`, for a function so small or so hot that a call would be most of its cost."""
    return cast(F, register_jitable(forceinline=True, **_OPTIONS)(function))


class Compiler:
    """A decorator that compiles a function for Python to call, and keeps the result between runs.

    Numba notices a change only to a function's own file, and would go on running an old rule. So the cache
    is named after a digest of all the `sources` that are compiled into it.
    """

    def __init__(self, name: str, *sources: Path) -> None:
        self.sources = sources
        files = [file for source in sources for file in (sorted(source.glob("*.py")) or [source])]
        digest = sha256(b"".join(file.read_bytes() for file in files) + numba.__version__.encode())
        self.folder = CACHE / f"{name}-{digest.hexdigest()[:16]}"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder).close()
            os.utime(self.folder)
            self.caches = True
        except OSError:
            self.caches = False  # With nowhere to write, every run compiles afresh.

    def __call__(self, function: F) -> F:
        numba.config.CACHE_DIR = str(self.folder)
        return cast(F, numba.njit(cache=self.caches, nogil=True, **_OPTIONS)(function))


def prune_cache() -> None:
    """Throw away compiled code that no installed version has used lately."""
    for folder in CACHE.glob("*"):
        with suppress(OSError):
            if folder.stat().st_mtime < time.time() - UNUSED_FOR:
                shutil.rmtree(folder)


class Numbers(Protocol):
    """A numpy array of integers, as compiled code sees it."""

    def __getitem__(self, index: int | tuple[int, ...], /) -> int: ...
    def __setitem__(self, index: int | tuple[int, ...], value: int, /) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[int]: ...
    def fill(self, value: int, /) -> None: ...
    def tolist(self) -> list[int]: ...


class Records(Protocol[R]):
    """A numpy array of records. Reading one gives a view of it, and assigning one copies it."""

    def __getitem__(self, index: int, /) -> R: ...
    def __setitem__(self, index: int, value: R, /) -> None: ...


def layout(record: type) -> np.dtype[Any]:
    """The numpy type of a class whose fields are each `Annotated[type, dtype, *shape]`."""
    fields = []
    for name, hint in get_type_hints(record, include_extras=True).items():
        _, dtype, *shape = get_args(hint)
        fields.append((name, dtype, tuple(shape)))
    return np.dtype((np.record, np.dtype(fields, align=True)))


def records(record: type[R], count: int) -> Records[R]:
    return cast(Records[R], np.zeros(count, layout(record)))


def numbers(count: int, dtype: str) -> Numbers:
    return cast(Numbers, np.zeros(count, dtype))


def table(values: Any, dtype: str = "i2") -> Numbers:
    """A constant for compiled code to look things up in."""
    return cast(Numbers, np.array(values, dtype))
