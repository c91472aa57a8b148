import time
from pathlib import Path
from random import Random

import click
import numpy as np

from ai import weights
from ai.training.fitting import Array, Model, features_of, targets_of
from ai.training.selfplay import SAMPLE, play_game

_EXISTING = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group()
def main() -> None:
    """Play games, fit weights to them, and repeat. Run one `play` for each core."""


@main.command()
@click.argument("out", type=click.Path(path_type=Path))
@click.option("--weights", "source", type=_EXISTING, default=weights.SHIPPED)
@click.option("--minutes", default=5.0, show_default=True)
@click.option("--nodes", default=1500, show_default=True)
@click.option("--seed", type=int)
def play(out: Path, source: Path, minutes: float, nodes: int, seed: int | None) -> None:
    """Write positions from self-play to OUT, a .npy file."""
    fitted, seeds, deadline = weights.load(source), Random(seed), time.monotonic() + 60 * minutes
    games: list[Array] = []
    while not games or time.monotonic() < deadline:
        games.append(np.array(play_game(fitted, nodes, seeds.getrandbits(63)), SAMPLE))
    samples = np.concatenate(games, dtype=SAMPLE)
    np.save(out, samples.view(np.uint8))
    click.echo(f"{len(samples)} positions from {sum(len(game) > 0 for game in games)} games")


@main.command()
@click.argument("files", nargs=-1, required=True, type=_EXISTING)
@click.option("--out", type=click.Path(path_type=Path), default=weights.SHIPPED)
@click.option("--epochs", default=8, show_default=True)
@click.option("--hindsight", default=0.85, show_default=True, help="0 trusts the search, and 1 the result.")
@click.option("--keep", default=0.5, show_default=True, help="The shipped weights' share in the new ones.")
def fit(files: tuple[Path, ...], out: Path, epochs: int, hindsight: float, keep: float) -> None:
    """Fit weights to the positions in FILES. The last twentieth is held back, to measure the fit."""
    samples = np.concatenate([np.load(file) for file in files]).view(SAMPLE)
    at_rest = samples["at_rest"]
    data = (*features_of(samples[at_rest]), targets_of(samples, hindsight)[at_rest])
    split = len(data[0]) * 19 // 20
    model, held_back = Model(weights.load()), [part[split:] for part in data]
    shipped = model.weights.copy()
    click.echo(f"{split} positions. Error on those held back: {model.loss(*held_back):.5f}")
    for epoch in model.fit(tuple(part[:split] for part in data), epochs):
        click.echo(f"after epoch {epoch + 1}: {model.loss(*held_back):.5f}")
    model.weights += keep * (shipped - model.weights)  # What earlier games taught.
    click.echo(f"with the shipped weights' share: {model.loss(*held_back):.5f}")
    np.save(out, model.whole_numbers())


if __name__ == "__main__":
    main()
