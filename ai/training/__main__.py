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
@click.option("--nodes", default=2000, show_default=True)
@click.option("--seed", type=int)
def play(out: Path, source: Path, minutes: float, nodes: int, seed: int | None) -> None:
    """Write positions from self-play to OUT, a .npy file."""
    network, seeds, deadline = weights.load(source), Random(seed), time.monotonic() + 60 * minutes
    games: list[Array] = []
    while not games or time.monotonic() < deadline:
        games.append(np.array(play_game(network, nodes, seeds.getrandbits(63)), SAMPLE))
    samples = np.concatenate(games, dtype=SAMPLE)
    np.save(out, samples.view(np.uint8))
    click.echo(f"{len(samples)} positions from {sum(len(game) > 0 for game in games)} games")


@main.command()
@click.argument("files", nargs=-1, required=True, type=_EXISTING)
@click.option("--out", type=click.Path(path_type=Path), default=weights.SHIPPED)
@click.option(
    "--neurons", type=click.IntRange(0, 64), default=32, show_default=True, help="0 fits plain terms."
)
@click.option("--epochs", default=8, show_default=True)
@click.option("--rate", default=0.004, show_default=True)
@click.option("--decay", default=1e-5, show_default=True)
@click.option("--hindsight", default=0.85, show_default=True, help="0 trusts the search, and 1 the result.")
def fit(
    files: tuple[Path, ...], out: Path, neurons: int, epochs: int, rate: float, decay: float, hindsight: float
) -> None:
    """Fit weights to the positions in FILES. The last twentieth is held back, to measure the fit."""
    samples = np.concatenate([np.load(file) for file in files]).view(SAMPLE)
    kept = samples["at_rest"]
    targets, samples = targets_of(samples, hindsight)[kept], samples[kept]
    data = (*features_of(samples), samples["state"]["side"], targets)
    split = len(samples) * 19 // 20
    model = Model(neurons, seed=0)
    for epoch in model.fit(tuple(part[:split] for part in data), epochs, rate, decay):
        seen, held = (
            model.loss(*(part[rows] for part in data)) for rows in (slice(0, split, 19), slice(split, None))
        )
        click.echo(f"epoch {epoch + 1}: error {seen:.5f} on {split} positions, {held:.5f} on those held back")
    np.savez_compressed(out, allow_pickle=False, **model.whole_numbers())


main()
