"""Sets of octagons, as a pair of 64-bit words."""

from collections.abc import Callable
from typing import Any

from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic, overload

from citadel.compiler import inlined, wide

Octagons = tuple[int, int]


def lowest_bit(word: int) -> int:
    return (int(word) & -int(word)).bit_length() - 1


def bits_in(word: int) -> int:
    return (int(word) % 2**64).bit_count()


# Compiled, each of the two is a single instruction.
@overload(lowest_bit, strict=False)  # type: ignore[untyped-decorator]
def _lowest_bit(word: Any) -> Callable[[Any], Any]:
    return lambda word: trailing_zeros(word)


@intrinsic  # type: ignore[untyped-decorator]
def _population(_: Any, word: Any) -> Any:
    return word(word), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])


@overload(bits_in, strict=False)  # type: ignore[untyped-decorator]
def _bits_in(word: Any) -> Callable[[Any], Any]:
    return lambda word: _population(word)


@inlined
def no_octagons() -> Octagons:
    return wide(0), wide(0)


@inlined
def only(octagon: int) -> Octagons:
    bit = wide(1) << (octagon & 63)
    return (bit if octagon < 64 else 0), (0 if octagon < 64 else bit)


@inlined
def either(a: Octagons, b: Octagons) -> Octagons:
    return a[0] | b[0], a[1] | b[1]


@inlined
def both(a: Octagons, b: Octagons) -> Octagons:
    return a[0] & b[0], a[1] & b[1]


@inlined
def without(a: Octagons, b: Octagons) -> Octagons:
    return a[0] & ~b[0], a[1] & ~b[1]


@inlined
def any_in(octagons: Octagons) -> bool:
    return (octagons[0] | octagons[1]) != 0


@inlined
def take_first(octagons: Octagons) -> tuple[int, Octagons]:
    """The first octagon of a set that has one, and the rest."""
    low, high = octagons
    if low != 0:
        return lowest_bit(low), (low & (low - 1), high)
    return 64 + lowest_bit(high), (low, high & (high - 1))
