"""The transposition table: what has been learned about positions, by their hash."""

from typing import Annotated, Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function, int32_t, voidptr_t
from numba.extending import intrinsic, overload

from ai.search.work import DECIDED
from citadel.compiler import Numbers, inlined, layout, table, wide
from citadel.core.bolts import MIRROR_TURNS
from citadel.core.state import State
from citadel.outcomes import LAST_TURN, STALL_COUNT

ENTRIES = 2**19  # 8 MB.
EXACT, AT_LEAST, AT_MOST = 3, 1, 2

_HORIZON = 12  # Plies.
_WORDS = cast(Any, layout(State).fields)["turn"][1] // 8
_SALTS = table(np.random.default_rng(1).integers(2**62, size=_WORDS) * 2 + 1, "i8")


class Table:
    # Each entry is `key ^ data` and then `data`, so one that two threads have torn fails its check.
    entries: Annotated[Numbers, "i8", ENTRIES, 2]


def words_in(pos: State) -> Numbers:
    """The record's bytes, read as 64-bit words."""
    return cast(Numbers, np.frombuffer(cast(Any, pos).tobytes(), np.int64))


@intrinsic  # type: ignore[untyped-decorator]
def _as_words(_: Any, pos: Any) -> Any:
    words = types.CPointer(types.int64)
    return words(pos), lambda context, builder, _, arguments: builder.bitcast(
        arguments[0], context.get_value_type(words)
    )


@overload(words_in, strict=False)  # type: ignore[untyped-decorator]
def _words_in(pos: Any) -> Any:
    return lambda pos: _as_words(pos)


@inlined
def mix(key: int, word: int, salt: int) -> int:
    word *= salt
    return key + (word ^ word >> 29) * salt


@inlined
def key_of(pos: State) -> int:
    """Hash a position from scratch. At a dozen words, that costs less than keeping a key up to date."""
    key, words = wide(0), words_in(pos)
    for index in range(_WORDS):
        key = mix(key, words[index], _SALTS[index])
    return key ^ key >> 32


@inlined
def timed(key: int, pos: State) -> int:
    """A position is worth something else when the Mirror is about to turn, or the game to run out."""
    quiet = wide(pos.quiet) if pos.quiet >= STALL_COUNT - _HORIZON else 0
    turn = wide(pos.turn) if 2 * (LAST_TURN - pos.turn) < _HORIZON else wide(pos.turn) % MIRROR_TURNS
    return mix(key, quiet << 16 | turn, _SALTS[0])


def fetch(memory: Table, key: int) -> None:
    """Start bringing a key's entry from memory. That takes about as long as an evaluation."""


@intrinsic  # type: ignore[untyped-decorator]
def _prefetch(_: Any, entry: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, arguments: Any) -> None:
        start = builder.bitcast(context.make_array(entry)(context, builder, arguments[0]).data, voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [voidptr_t, int32_t, int32_t, int32_t])
        to_read, keep_near, data = int32_t(0), int32_t(3), int32_t(1)
        builder.call(
            get_or_insert_function(builder.module, kind, "llvm.prefetch.p0"),
            [start, to_read, keep_near, data],
        )

    return types.void(entry), generate


@overload(fetch, strict=False)  # type: ignore[untyped-decorator]
def _fetch(memory: Any, key: Any) -> Any:
    return lambda memory, key: _prefetch(memory.entries[key & (ENTRIES - 1)])


@inlined
def probe(memory: Table, key: int) -> int:
    """The data stored for a key, or 0."""
    slot = key & (ENTRIES - 1)
    data = memory.entries[slot, 1]
    return data if memory.entries[slot, 0] ^ data == key else 0


@inlined
def store(memory: Table, key: int, move: int, score: int, depth: int, bound: int, ply: int) -> None:
    # A forced win is stored as plies from here, since the same position may be met at another ply.
    score += ply if score > DECIDED else -ply if score < -DECIDED else 0
    slot, data = key & (ENTRIES - 1), move | bound << 32 | depth << 34 | score << 48
    memory.entries[slot, 0] = key ^ data
    memory.entries[slot, 1] = data


@inlined
def move_in(data: int) -> int:
    return data & 0x7FFFFFFF


@inlined
def bound_in(data: int) -> int:
    return data >> 32 & 3


@inlined
def depth_in(data: int) -> int:
    return data >> 34 & 127


@inlined
def score_in(data: int, ply: int) -> int:
    score = data >> 48
    return score - (ply if score > DECIDED else -ply if score < -DECIDED else 0)
