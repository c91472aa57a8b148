"""What a feature is to this benchmark, and how its cost is read."""

import ctypes
import os
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from benchmarks.features.sizes import Scale


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float | None = None  # The peak of a process that did nothing else.


@dataclass(frozen=True)
class Feature:
    """`measure` is given a home folder for each size, or one empty folder, and returns a cost for each.

    It may put one more before them: that of the first time in a process, on the smallest input.
    """

    name: str
    measure: Callable[[Sequence[Path]], Sequence[Cost]]
    scale: Scale | None = None


def timed(work: Callable[[], object], *helpers: int) -> Cost:
    """The CPU time is that of this process, of children that end meanwhile, and of the processes in `helpers`."""

    def cpu() -> float:
        ended = os.times()
        return time.process_time() + ended.children_user + ended.children_system + sum(map(_cpu_of, helpers))

    cpu_before, began = cpu(), time.perf_counter()
    work()
    return Cost(time.perf_counter() - began, cpu() - cpu_before)


def best(measure: Callable[[], Cost], runs: int = 3, patience: float = 0.5) -> Cost:
    """The least of several runs, which stop early once they have used `patience` seconds of CPU."""
    costs = [measure()]
    while len(costs) < runs and sum(cost.cpu for cost in costs) < patience:
        costs.append(measure())
    return Cost(min(cost.wall for cost in costs), min(cost.cpu for cost in costs), costs[0].megabytes)


def peak_megabytes(status: str) -> float:
    """From a process's status in /proc. The peak that getrusage gives is inherited from the parent."""
    return int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0]) * 1024 / 1e6


def _cpu_of(process: int) -> float:
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(process, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)
