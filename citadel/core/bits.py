"""Questions about bits. Each is written plainly, and then as the instruction or two that it compiles to."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic, overload

from citadel.compiler import Numbers


def lowest_bit(word: int) -> int:
    return (int(word) & -int(word)).bit_length() - 1


def highest_bit(word: int) -> int:
    return (int(word) % 2**64).bit_length() - 1


def bits_in(word: int) -> int:
    return (int(word) % 2**64).bit_count()


def where_equal(field: Numbers, other: int | Numbers) -> int:
    """A bit for each byte of a record's field that equals a number, or its fellow in another such field."""
    return _bits_of(operator.eq(field, other))


def where_below(field: Numbers, limit: int) -> int:
    return _bits_of(operator.lt(field, limit))  # type: ignore[arg-type]


def _bits_of(answers: Any) -> int:
    return sum(1 << index for index, answer in enumerate(answers) if answer)


@intrinsic  # type: ignore[untyped-decorator]
def _population(_: Any, word: Any) -> Any:
    return word(word), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])


@intrinsic(prefer_literal=True)  # type: ignore[untyped-decorator]
def _compare(_: Any, field: Any, relation: Any, other: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        vector = ir.VectorType(ir.IntType(8), field.nitems)

        def load(kind: Any, value: Any) -> Any:
            if isinstance(kind, types.Array):
                start = context.make_array(kind)(context, builder, value).data
                return builder.load(builder.bitcast(start, vector.as_pointer()), align=1)
            byte, copies = context.cast(builder, value, kind, types.uint8), vector(None)
            for index in range(field.nitems):
                copies = builder.insert_element(copies, byte, ir.IntType(32)(index))
            return copies

        answers = builder.icmp_unsigned(
            relation.literal_value, load(field, arguments[0]), load(other, arguments[2])
        )
        return builder.zext(builder.bitcast(answers, ir.IntType(field.nitems)), ir.IntType(64))

    return types.int64(field, relation, other), generate


def _compile_as(plain: Callable[..., int], fast: Callable[..., int]) -> None:
    overload(plain, strict=False)(lambda *_: fast)


_compile_as(lowest_bit, lambda word: trailing_zeros(word))
_compile_as(highest_bit, lambda word: 63 - leading_zeros(word))
_compile_as(bits_in, lambda word: _population(word))
_compile_as(where_equal, lambda field, other: _compare(field, "==", other))
_compile_as(where_below, lambda field, limit: _compare(field, "<", limit))
