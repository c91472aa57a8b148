"""How the rules and the search are compiled by Numba.

Compiled code checks no bounds and may not allocate. `NUMBA_DISABLE_JIT=1` runs the same code as plain Python,
slowly but with both checks, which suits a debugger.
"""

import operator
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, Protocol, cast, get_args, get_type_hints

import numba
import numpy as np
from numba.core.registry import CPUDispatcher
from numba.extending import lower_builtin

# Counting references to arrays nearly halves the speed. `_nrt=False` turns it off, and allocation with it.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

# Fields are bytes. Widening one before arithmetic keeps plain Python from overflowing where compiled code does
# not, and keeps Numba from making a float of the difference of two.
wide = cast(Callable[[int], int], np.int64)
# Twice as many of these fit in a vector register.
narrow = cast(Callable[[int], int], np.int32)


class _Rule(CPUDispatcher):  # type: ignore[misc]
    """Compiled into compiled callers, and left as plain Python for the rest."""

    def __call__(self, *arguments: Any) -> Any:
        return self.py_func(*arguments)

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        # Left alone, Numba compiles a copy for each literal, each width of integer and each array in a record.
        return super().get_call_template(tuple(map(_general, arguments)), keywords)


def _general(given: Any) -> Any:
    if isinstance(given, numba.types.Array):
        return numba.types.Array(given.dtype, given.ndim, "A")
    return numba.int64 if isinstance(given, numba.types.Integer) else numba.types.unliteral(given)


def _index_from_the_front(access: Callable[..., Any], *value: Any) -> None:
    """Tell Numba that an index into a record's array is never negative, which saves a test at every use."""

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array, index, *rest = signature.args
        unsigned = _unsigned(index)
        array = numba.types.Array(array.dtype, array.ndim, array.layout)
        usual = context.get_function(access, signature.replace(args=(array, unsigned, *rest)))
        return usual(builder, arguments)

    for index in (numba.types.Integer, numba.types.BaseTuple):
        lower_builtin(access, numba.types.NestedArray, index, *value)(lower)


def _unsigned(index: Any) -> Any:
    if isinstance(index, numba.types.Integer):
        return numba.types.Integer.from_bitwidth(index.bitwidth, signed=False)
    return numba.types.Tuple(tuple(map(_unsigned, index)))


_index_from_the_front(operator.getitem)
_index_from_the_front(operator.setitem, numba.types.Any)


def rule[F: Callable[..., Any]](function: F, *, inline: bool = False) -> F:
    """Let compiled code call `function`."""
    options = {"nopython": True, "no_cpython_wrapper": True, "forceinline": inline, **_OPTIONS}
    return function if numba.config.DISABLE_JIT else cast(F, _Rule(function, targetoptions=options))


def inlined[F: Callable[..., Any]](function: F) -> F:
    """As `rule`, for a function so small or so hot that a call would be most of its cost."""
    return rule(function, inline=True)


def compiler[F: Callable[..., Any]](folder: Path | None) -> Callable[[F], F]:
    """A decorator that compiles a function for Python to call, and keeps the result in `folder`."""

    def compiled(function: F) -> F:
        numba.config.CACHE_DIR = str(folder)
        return cast(
            F, numba.njit(cache=folder is not None, nogil=True, forceinline=False, **_OPTIONS)(function)
        )

    return compiled


class Numbers(Protocol):
    """A numpy array of integers, as compiled code sees it."""

    def __getitem__(self, index: int | tuple[int, ...], /) -> int: ...
    def __setitem__(self, index: int | tuple[int, ...], value: int, /) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[int]: ...
    def fill(self, value: int, /) -> None: ...
    def tolist(self) -> list[int]: ...


class Records[R](Protocol):
    """A numpy array of records. Reading one gives a view of it, and assigning one copies it."""

    def __getitem__(self, index: int, /) -> R: ...
    def __setitem__(self, index: int, value: R, /) -> None: ...


@cache
def layout(record: type) -> np.dtype[Any]:
    """The numpy type of a class whose fields are each `Annotated[type, dtype or record, *shape]`."""
    fields = []
    for name, hint in get_type_hints(record, include_extras=True).items():
        _, dtype, *shape = get_args(hint)
        fields.append((name, dtype if isinstance(dtype, str) else layout(dtype), tuple(shape)))
    return np.dtype((np.record, np.dtype(fields, align=True)))


def records[R](record: type[R], count: int) -> Records[R]:
    return cast(Records[R], np.zeros(count, layout(cast(type, record))))


def numbers(count: int, dtype: str) -> Numbers:
    return cast(Numbers, np.zeros(count, dtype))


def table(values: Any, dtype: str = "i2") -> Numbers:
    """A constant for compiled code to look things up in."""
    return cast(Numbers, np.array(values, dtype))
