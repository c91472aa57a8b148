"""Makes the GNU C library give freed memory back to the system. Other systems' allocators do so by themselves."""

import ctypes
import gc
import sys

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8  # From malloc.h.
LARGE_BLOCK = 1 << 20  # Bytes.

_libc = ctypes.CDLL(None) if sys.platform == "linux" else None


def keep_small() -> None:
    """Left alone, it learns to put pictures and tunes in a heap for each thread, and those seldom shrink."""
    if mallopt := getattr(_libc, "mallopt", None):
        mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
        mallopt(M_ARENA_MAX, 1)


def release() -> None:
    """Free whatever is out of reach, and give back the gaps that it leaves."""
    gc.collect()
    if malloc_trim := getattr(_libc, "malloc_trim", None):
        malloc_trim(0)
