"""Finds a new collection of puzzles, and writes it over the old one."""

from itertools import count

import click

from ai.puzzles.collection import FILE, write_puzzles
from ai.puzzles.finding import find_puzzles


@click.command(help=__doc__)
@click.option("--seed", default=1, show_default=True, help="Of the first game.")
def main(seed: int) -> None:
    finds = []
    for find in find_puzzles(count(seed)):
        finds.append(find)
        click.echo(f"{len(finds)}. {find.puzzle.goal.value} in {find.puzzle.moves}: {find.puzzle.position}")
    finds.sort(key=lambda find: (find.puzzle.moves, find.subtlety))
    FILE.write_text(write_puzzles(find.puzzle for find in finds))


if __name__ == "__main__":
    main()
