"""Proves that dungeon levels can be won, by playing them through the real engine."""

from ai.solver.solutions import (
    Run,
    RunUnsolvedError,
    Solution,
    Trial,
    UnsolvedError,
    plan_of,
    solve_level,
    solve_run,
    try_level,
)

__all__ = [
    "Run",
    "RunUnsolvedError",
    "Solution",
    "Trial",
    "UnsolvedError",
    "plan_of",
    "solve_level",
    "solve_run",
    "try_level",
]
