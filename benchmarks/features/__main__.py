"""Times every feature, and prints a Markdown table for each interface. Needs a display, and Linux.

Each figure is the least of a few runs, with the caches of bytecode, pictures and compiled code warm unless the row
says otherwise. Growth is the time at ten times the usual size over that at the usual size, so a feature that grows
no faster than its job stays at or under 10. Peak memory is that of the whole process, at the largest size.

With WORDS, only the features whose names hold one of them are timed.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.features import commands, protocols, samples, scenes
from benchmarks.features.measuring import Cost, Feature
from benchmarks.features.sizes import home_for

INTERFACES = {
    "Command line": commands.FEATURES,
    "Window": scenes.FEATURES,
    "Engine protocol": protocols.ENGINE,
    "Network": protocols.NETWORK,
}


def homes_for(feature: Feature, kept: Path, scratch: Path) -> list[Path]:
    """Copies, so that no feature finds what another has left behind."""
    if not (scale := feature.scale):
        return [scratch]
    if not home_for(kept, scale, scale.small).exists():
        samples.make(kept, scale)
    return [shutil.copytree(home_for(kept, scale, count), scratch / str(count)) for count in scale.counts]


def cells(feature: Feature, costs: Sequence[Cost], *, cpu: bool) -> list[str]:
    seconds = [cost.cpu if cpu else cost.wall for cost in costs]
    times = [f"{1000 * each:,.{int(each < 0.01)}f}" for each in seconds]
    peak = f"{costs[-1].megabytes:.0f}" if costs[-1].megabytes else ""
    if feature.scale:
        return [feature.name, str(feature.scale), *times, f"{seconds[-1] / seconds[-2]:.1f}", peak]
    return [feature.name, "", *times[:-1], "", times[-1], "", "", peak]


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


@click.command(help=__doc__)
@click.argument("words", nargs=-1)
@click.option("--cpu", is_flag=True, help="Print CPU time, which a busy machine disturbs less.")
def main(words: tuple[str, ...], cpu: bool) -> None:
    os.environ["CITADEL_NETWORK"] = "loopback"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    subprocess.run([sys.executable, "-P", "-m", "ai.warmup"], stdout=subprocess.DEVNULL, check=True)
    with TemporaryDirectory() as kept:
        for interface, features in INTERFACES.items():
            chosen = [each for each in features if any(word in each.name for word in words or [""])]
            if chosen:
                times = ["First time"] * (features is scenes.FEATURES) + ["Small", "Usual", "Ten times"]
                print()
                print_row(f"{interface}, {'CPU ' * cpu}ms", "Sizes", *times, "Growth", "Peak MB")
                print_row("---", "---", *["--:"] * (len(times) + 2))
            for feature in chosen:
                with TemporaryDirectory() as scratch:
                    costs = feature.measure(homes_for(feature, Path(kept), Path(scratch)))
                print_row(*cells(feature, costs, cpu=cpu))


if __name__ == "__main__":
    main()
