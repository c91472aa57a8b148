import subprocess
import sys

import click

TIMINGS = "search server startup features frames dungeon level_loading editor memory soak"
MATCHES = "strength wall"


@click.command()
@click.option("--matches", is_flag=True, help="Also play the AI's matches, which take an hour and a half.")
def main(matches: bool) -> None:
    """Run every benchmark. Needs a display."""
    for name in TIMINGS.split() + MATCHES.split() * matches:
        print(f"\n== {name}", flush=True)
        subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)


if __name__ == "__main__":
    main()
