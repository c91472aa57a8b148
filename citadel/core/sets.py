"""Sets of octagons, as a pair of 64-bit words."""

from citadel.compiler import inlined, wide
from citadel.core.bits import highest_bit, lowest_bit

Octagons = tuple[int, int]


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
def first_of(octagons: Octagons) -> int:
    """In board order, of a set that has one."""
    low, high = octagons
    return lowest_bit(low) if low != 0 else 64 + lowest_bit(high)


@inlined
def last_of(octagons: Octagons) -> int:
    low, high = octagons
    return 64 + highest_bit(high) if high != 0 else highest_bit(low)


@inlined
def take_first(octagons: Octagons) -> tuple[int, Octagons]:
    """The first octagon of a set that has one, and the rest."""
    low, high = octagons
    return first_of(octagons), (low & (low - 1), high if low != 0 else high & (high - 1))
