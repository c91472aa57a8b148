"""Runs every benchmark but the matches of `benchmarks.strength`, which take hours. Needs a display."""

import subprocess
import sys

for name in (
    "search",
    "server",
    "startup",
    "features",
    "frames",
    "dungeon",
    "level_loading",
    "editor",
    "memory",
    "soak",
):
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
